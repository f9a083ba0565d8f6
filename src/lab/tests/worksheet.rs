//! The lesson's answers are the simulator's, for the tracks that the worksheet draws.

use super::*;
use crate::text::Text;

const WORKSHEET: &str = include_str!("../../../docs/worksheet.html");
const LESSON: &str = include_str!("../../../docs/lesson.md");

/// What stands between each `start` and the `end` after it.
fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    (text.split(start).skip(1)).filter_map(move |rest| rest.split(end).next())
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

#[test]
fn each_drawn_track_has_its_answer() {
    let text = Text::new(Some("en"), None);
    let questions = Vec::from_iter(WORKSHEET.lines().filter(|line| line.contains("data-lamps")));
    assert_eq!(questions.len(), LESSON.matches("` | ").count());
    for row in questions {
        let first = |start, end| between(row, start, end).next().unwrap();
        let tiles = Vec::from_iter(between(row, "data-tile=\"", '"')).join(" ");
        let track = track(first("data-lamps=\"", '"').parse().unwrap(), &tiles);
        let words = between(row, "<i ", '<').filter_map(|tile| tile.rsplit('>').next());
        assert!(
            words.eq(track.tiles().iter().map(|tile| text.tile_name(tile.kind()))),
            "{row}"
        );

        let chances = Trace::of(&track).chances();
        let possible = chances
            .iter()
            .enumerate()
            .filter(|(_, chance)| **chance > 0.0);
        let each = possible
            .map(|(pattern, &chance)| format!("{} {}", track.label(pattern), percent(chance)));
        let result = match track.lamps() {
            1 => format!("lit {}", percent(chances[1])),
            _ => Vec::from_iter(each).join(", "),
        };
        let answer = format!("| {} | `{track}` | {result} |", first("<th>", '<'));
        assert!(LESSON.contains(&answer), "{answer}");
    }
}

#[test]
fn the_worked_spread_has_the_real_pieces() {
    let text = Text::new(Some("en"), None);
    let (trace, tile) = (Trace::of(&track(1, "h1 z1")), Tile::Spread(Lamp(1)));
    let before = &trace.branches(2)[0].state;
    let [dark, lit] = [0, 1].map(|pattern| text.height(before.bars()[pattern].re));
    assert!(WORKSHEET.contains(&format!("dark has {dark} and lit has {lit}")));
    for (pattern, name) in ["dark", "lit"].into_iter().enumerate() {
        let pieces = before
            .pieces(tile)
            .into_iter()
            .filter(|piece| piece.to == pattern);
        let sum = before.after(tile).bars()[pattern];
        let cells = pieces
            .map(|piece| piece.amount)
            .chain([sum])
            .map(|it| text.height(it.re));
        let cells = Vec::from_iter(cells).join(" | ");
        let answer = format!("| on {name} | {cells} | {} |", percent(sum.norm_sqr()));
        assert!(LESSON.contains(&answer), "{answer}");
    }
}
