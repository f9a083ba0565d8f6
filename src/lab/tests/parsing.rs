use super::*;

#[test]
fn a_track_is_read_however_it_is_typed() {
    let twins = Track::new(2, &[Tile::Spread(Lamp(1)), link(1, 2)]).unwrap();
    for text in [
        "h1 cx12",
        "H1,CX12",
        " h1 ,\tcx12,\r\n",
        "[\"h1\", \"cx12\"]",
        "Spread1; Link12",
    ] {
        assert_eq!(Track::parse(None, text).as_ref(), Ok(&twins), "{text}");
    }
}

fn link(from: usize, to: usize) -> Tile {
    let (from, to) = (Lamp(from), Lamp(to));
    Tile::Link { from, to }
}

#[test]
fn every_tile_reads_back_as_it_is_written() {
    for tile in every_tile(3) {
        assert_eq!(track(3, &tile.to_string()).tiles(), [tile]);
    }
}

#[test]
fn a_track_gets_the_lamps_that_it_needs_unless_they_are_given() {
    for (text, lamps) in [("", 1), ("mark1", 1), ("mark2", 2), ("h1 cx13", 3)] {
        assert_eq!(Track::parse(None, text).unwrap().lamps(), lamps, "{text}");
    }
    assert_eq!(track(3, "h1").lamps(), 3);
}

#[test]
fn a_bad_track_names_its_tile_and_what_is_allowed() {
    let too_long = "x1 ".repeat(24) + "z1";
    for (lamps, text, expected) in [
        (1, "h1 Y1", ["\"Y1\" is not a tile", "x1, h1"]),
        (2, "h3", ["\"h3\" does not fit 2 lamps", "from 1 to 2"]),
        (2, "h0", ["\"h0\"", "from 1 to 2"]),
        (2, "h", ["\"h\"", "hN"]),
        (2, "mark4", ["\"mark4\"", "mark0 to mark3"]),
        (3, "mark101", ["\"mark101\"", "mark0 to mark7"]),
        (2, "cx11", ["\"cx11\"", "two lamps"]),
        (3, "cx123", ["\"cx123\"", "cxNM"]),
        (1, "cx12", ["\"cx12\" does not fit 1 lamp", "amplify"]),
        (1, "amplify2", ["\"amplify2\"", "amplify"]),
        (1, "h99999999999999999999", ["\"h999", "h1"]),
        (1, "é１", ["\"é１\"", "h1"]),
        (1, &too_long, ["\"z1\" is tile 25", "at most 24"]),
        (4, "h1", ["not 4", "1 to 3"]),
    ] {
        let message = Track::parse(Some(lamps), text).unwrap_err().to_string();
        assert!(
            expected.iter().all(|part| message.contains(part)),
            "{message}"
        );
    }
}
