//! A match, played through its public interface.

use nimatron::game::{Choices, First, Match, Opponent, Refusal, Setup, Side};
use nimatron::player::Options;
use nimatron::rules::Source::{Both, Row};
use nimatron::rules::{self, Game, Move, Position, Rule, RulesError};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn start(game: Game, board: &str, opponent: Opponent) -> Match {
    let board = board.parse().unwrap();
    Match::new(
        Setup {
            game,
            rule: game.default_rule(),
            board,
            opponent,
            ..Setup::default()
        },
        1,
    )
    .unwrap()
}

fn nim(board: &str) -> Match {
    start(Game::Nim, board, Opponent::Quantum)
}

fn take(row: usize, take: u8) -> Move {
    Move {
        from: Row(row),
        take,
    }
}

fn play(game: &mut Match, moves: &[(usize, u8)]) {
    moves
        .iter()
        .for_each(|&(row, lamps)| game.play(take(row, lamps)).unwrap());
}

#[test]
fn a_touched_row_locks_the_others_until_it_is_relit() {
    let mut game = nim("1,3,4,7");
    assert_eq!(game.end_turn(), Err(Refusal::EmptyTurn));
    assert_eq!(game.relight(), Err(Refusal::NothingToRelight));
    assert_eq!(game.press(Row(4), 1), Err(Refusal::RowEmpty));
    assert_eq!(game.press(Both, 1), Err(Refusal::RowEmpty));
    game.press(Row(0), 1).unwrap();
    assert_eq!(game.press(Row(0), 1), Err(Refusal::RowEmpty));
    assert_eq!(game.press(Row(0), 255), Err(Refusal::RowEmpty));
    assert_eq!(game.press(Row(1), 1), Err(Refusal::OtherRow(Row(0))));
    assert_eq!(game.select(take(1, 1)), Err(Refusal::OtherRow(Row(0))));
    game.relight().unwrap();
    game.select(take(3, 5)).unwrap();
    game.select(take(3, 2)).unwrap();
    assert_eq!(game.lit().rows(), [1, 3, 4, 5]);
    assert_eq!(game.position().board().rows(), [1, 3, 4, 7]);
    assert_eq!(game.end_turn(), Ok(take(3, 2)));
    assert_eq!(game.press(Row(0), 1), Err(Refusal::NotYourTurn));
}

#[test]
fn matching_the_other_row_takes_from_both_in_wythoff() {
    let mut game = start(Game::Wythoff, "4,9", Opponent::Relay);
    game.select(take(1, 3)).unwrap();
    assert_eq!(game.select(take(0, 2)), Err(Refusal::OtherRow(Row(1))));
    game.select(take(0, 3)).unwrap();
    game.press(Both, 1).unwrap();
    assert_eq!(game.press(Both, 1), Err(Refusal::RowEmpty));
    assert_eq!(game.lit().rows(), [0, 5]);
    assert_eq!(
        game.end_turn(),
        Ok(Move {
            from: Both,
            take: 4
        })
    );
}

#[test]
fn odds_counts_what_each_side_holds_and_the_odd_hand_wins() {
    let mut game = start(Game::Odds, "7", Opponent::Human);
    game.press(Row(0), 3).unwrap();
    assert_eq!(game.press(Row(0), 1), Err(Refusal::TooMany));
    assert_eq!(
        (game.held_by(Side::Player), game.held_by(Side::Second)),
        (3, 0)
    );
    game.end_turn().unwrap();
    play(&mut game, &[(0, 2)]);
    assert_eq!(game.press(Row(0), 3), Err(Refusal::RowEmpty));
    play(&mut game, &[(0, 1), (0, 1)]);
    assert_eq!(
        (game.held_by(Side::Player), game.held_by(Side::Second)),
        (4, 3)
    );
    assert_eq!(game.winner(), Some(Side::Second));
}

#[test]
fn the_rule_decides_who_the_last_lamp_favours() {
    for (rule, first, winner) in [
        (Rule::Misere, First::Player, Side::Machine),
        (Rule::Misere, First::Machine, Side::Player),
        (Rule::Normal, First::Player, Side::Player),
        (Rule::Normal, First::Machine, Side::Machine),
    ] {
        let setup = Setup {
            rule,
            first,
            board: "2".parse().unwrap(),
            ..Setup::default()
        };
        let mut game = Match::new(setup, 1).unwrap();
        play(&mut game, &[(0, 2)]);
        assert_eq!(game.winner(), Some(winner));
        assert_eq!(game.press(Row(0), 1), Err(Refusal::GameOver));
    }
}

#[test]
fn undo_and_redo_step_over_the_machines_reply() {
    let mut game = nim("1,3,4,7");
    play(&mut game, &[(0, 1), (1, 1)]);
    game.press(Row(3), 2).unwrap();
    assert!(game.undo());
    assert_eq!(
        (game.history().len(), game.draft(), game.helped()),
        (2, None, false)
    );
    assert!(game.undo() && !game.undo() && game.helped());
    assert_eq!(game.lit().rows(), [1, 3, 4, 7]);
    assert!(game.redo() && !game.redo());
    assert_eq!(game.lit().rows(), [0, 2, 4, 7]);
    game.undo();
    play(&mut game, &[(2, 1)]);
    assert!(!game.can_redo());
}

#[test]
fn two_people_undo_one_move_at_a_time_and_the_machines_opening_stays() {
    let mut game = start(Game::Nim, "3,3", Opponent::Human);
    play(&mut game, &[(0, 1), (1, 1)]);
    game.undo();
    assert_eq!((game.history().len(), game.to_move()), (1, Side::Second));

    let mut game = Match::new(
        Setup {
            first: First::Machine,
            ..Setup::default()
        },
        1,
    )
    .unwrap();
    play(&mut game, &[(0, 1)]);
    assert!(!game.can_undo() && !game.undo());
}

#[test]
fn a_game_ends_once_whatever_is_undone() {
    let mut game = nim("2");
    assert_eq!(game.take_ending(), None);
    play(&mut game, &[(0, 1), (0, 1)]);
    assert_eq!(game.take_ending(), Some(Side::Player));
    assert!(game.undo() && game.redo() && game.has_ended());
    assert_eq!(
        (game.winner(), game.take_ending()),
        (Some(Side::Player), None)
    );
}

#[test]
fn a_resignation_ends_the_game_and_can_be_undone() {
    let mut game = nim("3,4");
    play(&mut game, &[(0, 1)]);
    game.resign();
    assert_eq!(game.winner(), Some(Side::Player));
    assert_eq!(game.play(take(0, 1)), Err(RulesError::GameOver));
    game.undo();
    assert_eq!((game.winner(), game.history().len()), (None, 0));
}

#[test]
fn the_turning_point_is_the_last_win_given_away() {
    let mut game = nim("4,5");
    // 4,4 keeps the win; 4,3 is forced; 4,2 gives it away; 2,2 takes it; 1,2 was lost already.
    play(&mut game, &[(1, 1), (1, 1), (1, 1), (0, 2), (0, 1)]);
    assert_eq!(
        (
            game.turning_point(Side::Player),
            game.turning_point(Side::Machine)
        ),
        (Some(2), None)
    );
    game.rewind_to(2);
    assert_eq!(
        (game.lit().rows(), game.to_move()),
        (&[4, 3][..], Side::Player)
    );
    assert!(game.helped());
}

#[test]
fn neighbouring_seeds_share_no_turn() {
    let games = (0..20).map(|seed| Match::new(Setup::default(), seed).unwrap());
    let seeds = games.flat_map(|game| (0..30).map(move |ply| game.seed_for(ply)));
    assert_eq!(seeds.collect::<std::collections::HashSet<_>>().len(), 600);
}

#[test]
fn choices_are_completed_by_the_game_and_checked() {
    assert!(!Choices::default().defines_game());
    let wythoff = Choices {
        game: Some(Game::Wythoff),
        ..Choices::default()
    };
    let setup = wythoff.setup().unwrap();
    assert!(wythoff.defines_game());
    assert_eq!((setup.rule, setup.board.rows().len()), (Rule::Normal, 2));
    assert!(
        Choices {
            board: "1,2,3".parse().ok(),
            ..wythoff
        }
        .setup()
        .is_err()
    );
    let brain = Options {
        shots: Some(0),
        ..Options::default()
    };
    assert!(
        Choices {
            brain,
            opponent: Some(Opponent::Relay),
            ..Choices::default()
        }
        .setup()
        .is_err()
    );
}

#[test]
fn random_actions_keep_a_match_legal_and_saveable() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut finished = 0;
    for _ in 0..150 {
        let (kind, rule) = (
            *Game::ALL.choose(rng).unwrap(),
            *Rule::ALL.choose(rng).unwrap(),
        );
        let setup = Setup {
            game: kind,
            rule,
            board: rules::random_start(kind, rule, rng),
            first: *First::ALL.choose(rng).unwrap(),
            opponent: *Opponent::ALL.choose(rng).unwrap(),
            brain: Options::default(),
        };
        let opening = setup.position().unwrap();
        let mut game = Match::new(setup, rng.random()).unwrap();
        for _ in 0..100 {
            let before = game.clone();
            if !act_at_random(&mut game, rng) {
                assert_eq!(game, before, "a refused action changed the game");
            }
            assert_consistent(&game, opening.clone());
        }
        finished += u32::from(game.has_ended());
    }
    assert!(finished > 50, "only {finished} games reached their end");
}

/// Returns false if the action was refused.
fn act_at_random(game: &mut Match, rng: &mut Xoshiro256PlusPlus) -> bool {
    let from = *[Row(0), Row(0), Row(1), Row(2), Row(3), Row(9), Both]
        .choose(rng)
        .unwrap();
    let take = rng.random_range(0..5);
    match rng.random_range(0..60) {
        0 => game.resign(),
        1 => game.rewind_to(rng.random_range(0..20)),
        2..8 => return game.take_ending().is_some(),
        8..12 => return game.undo(),
        12..16 => return game.redo(),
        16..20 => return game.relight().is_ok(),
        20..30 => return game.press(from, take).is_ok(),
        30..38 => return game.select(Move { from, take }).is_ok(),
        38..46 => return game.end_turn().is_ok(),
        _ => return game.play(Move { from, take }).is_ok(),
    }
    true
}

fn assert_consistent(game: &Match, mut position: Position) {
    for entry in game.history() {
        assert_eq!(entry.before, position);
        position = position.play(entry.played).unwrap();
    }
    assert_eq!(game.position(), &position);
    assert!(
        game.history()
            .windows(2)
            .all(|pair| pair[0].side != pair[1].side)
    );
    assert!(game.draft().is_none_or(|draft| position.is_legal(draft)));
    assert_eq!(
        (game.can_undo(), game.can_redo()),
        (game.clone().undo(), game.clone().redo())
    );
    let saved = serde_json::to_string(game).unwrap();
    assert_eq!(&serde_json::from_str::<Match>(&saved).unwrap(), game);
}
