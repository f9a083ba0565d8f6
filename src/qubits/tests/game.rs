use std::collections::BTreeSet;

use super::*;
use crate::fair::Token;
use crate::game::Side;

/// A look is followed by `+` if it finds its lamp lit.
fn played(mut game: Match, steps: &str) -> Match {
    for word in steps.split_whitespace() {
        let step = word.trim_end_matches('+').parse().unwrap();
        assert!(game.replay(step, word.ends_with('+')), "{word}");
    }
    game
}

fn at_table(number: u8, steps: &str) -> Match {
    played(Match::at_table(Table::numbered(number).unwrap(), 1), steps)
}

fn legal(game: &Match) -> String {
    spelt(&Vec::from_iter(game.position().steps()))
}

#[test]
fn a_turn_is_a_take_or_tiles_and_a_look_binds_to_its_row() {
    assert_eq!(legal(&at_table(37, "h1")), "end cx12");
    assert_eq!(
        legal(&at_table(31, "h1 end")),
        "take1from2 take2from2 look1"
    );
    assert_eq!(legal(&at_table(31, "h1 end look1")), "take1from1");
    let twins = at_table(37, "h1 cx12 end look1+");
    assert_eq!(twins.position().lamps.board().rows(), [2, 1]);
}

#[test]
fn a_look_that_empties_its_row_starts_the_turn_again_and_may_lose_the_game() {
    let start = |board| Match::new(setup(board, "h1", "", ""), 1).unwrap();
    assert_eq!(legal(&played(start("1,1"), "look1")), "take1from2");
    assert_eq!(played(start("1"), "look1").winner(), Some(Side::Machine));
}

#[test]
fn a_lamp_that_turns_dark_passes_the_end_to_its_neighbour() {
    let lamps = |tiles| setup("3", tiles, "", "").position().unwrap().lamps;
    assert_eq!(lamps("h1 z1 h1").board().rows(), [2]);
    let boards = lamps("h1 z1 h1 h1").boards().into_iter();
    assert_eq!(
        Vec::from_iter(boards.map(|(board, _)| board.lamps())),
        [1, 2]
    );
}

#[test]
fn tiles_come_back_freely_but_a_look_is_help_and_is_drawn_afresh() {
    let mut game = at_table(35, "h1 z1");
    game.undo();
    assert_eq!((game.history().len(), game.helped()), (1, false));
    let mut game = at_table(31, "h1 end take1from2");
    let mut found = BTreeSet::new();
    for _ in 0..20 {
        assert!(game.play(Step::Look(0)));
        found.insert(game.history()[3].lit);
        game.undo();
    }
    assert_eq!((found.len(), game.helped()), (2, true));
    game.undo();
    assert!(game.history().is_empty() && !game.can_undo());
}

#[test]
fn a_look_finds_its_lamp_lit_in_half_of_all_games() {
    let is_lit = |seed: &u64| {
        let mut game = played(Match::at_table(Table::FIRST, *seed), "h1 end");
        game.play(Step::Look(0)) && game.history()[2].lit
    };
    // Five standard deviations of 4,000 tosses are 158.
    let lit = (0..4000).filter(is_lit).count();
    assert!(lit.abs_diff(2000) < 158, "{lit}");
}

#[test]
fn luck_is_kept_apart_from_play() {
    let solution = Solution::of(at_table(31, "").position());
    let unlucky = at_table(31, "h1 end take1from2 look1 take1from1 take1from2");
    assert_eq!(unlucky.winner(), Some(Side::Machine));
    assert_eq!(unlucky.costliest_move(Side::Player, &solution), None);
    let look = &unlucky.moves(&solution)[2];
    assert_eq!((look.after.share(), look.drawn), (0.5, Some(Chance::NONE)));

    let mut lucky = at_table(
        31,
        "h1 end take1from2 look1+ take1from1 take1from1 take1from2",
    );
    assert_eq!(lucky.token(&solution), Some(Token::Gold));
    lucky.note_hint();
    assert_eq!(lucky.token(&solution), Some(Token::Silver));

    let careless = at_table(31, "take2from1 take2from2");
    let slip = careless.costliest_move(Side::Player, &solution).unwrap();
    assert_eq!((slip.start, slip.cost()), (0, 0.5));
}

#[test]
fn a_saved_game_comes_back_whole_and_a_tampered_one_is_refused() {
    let mut game = at_table(37, "h1 cx12 end look1+ take1from1");
    assert!(game.put_out(1, 1));
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Match>(&json).unwrap(), game);
    for (good, bad, cause) in [
        ("cx12", "cx21", "step 2"),
        ("[true]", "[]", "step 4"),
        ("look1", "look9", "step 4"),
        ("[1,1]", "[9,1]", "under way"),
    ] {
        let error = serde_json::from_str::<Match>(&json.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_hand_is_read_as_people_type_it() {
    for text in ["h,z,cx", "Link; SPREAD sign", "[cx, h, z]"] {
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), "h,z,cx");
    }
    assert_eq!("none".parse(), Ok(Hand::default()));
}

#[test]
fn each_tile_is_explained_by_what_it_did() {
    for (tiles, step, effect) in [
        ("", "h1", Effect::Split),
        ("h1", "h1", Effect::Cancelled { lit: true }),
        ("h1 z1", "h1", Effect::Cancelled { lit: false }),
        ("h1 cx12", "h1", Effect::SplitTwin),
        ("h1 cx12 h1", "h2", Effect::Thinned),
        ("h1", "cx12", Effect::Twinned),
        ("h1 cx12", "cx12", Effect::Parted),
        ("h1 h2", "cx12", Effect::Switched),
    ] {
        let game = played(
            Match::new(setup("2,2", tiles, "h,cx", ""), 1).unwrap(),
            step,
        );
        assert_eq!(game.history()[0].effect(), Some(effect), "{tiles} {step}");
    }
}
