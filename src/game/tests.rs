//! The parts of a match that only the window and the terminal use.

use super::*;
use crate::player::{CircuitKind, Level, Options};
use crate::quantum::generator;
use crate::rules::{Rule, Source};

fn setup(game: Game, board: &str) -> Setup {
    Setup {
        game,
        rule: Rule::Normal,
        board: board.parse().unwrap(),
        ..Setup::default()
    }
}

#[test]
fn a_click_puts_out_a_lamp_and_those_after_it_or_relights_it() {
    let mut game = Match::new(setup(Game::Nim, "5,2"), 0).unwrap();
    let mut click = |row, index| game.click(row, index).map(|()| game.lit().to_string());
    assert_eq!(click(0, 1).unwrap(), "1,2");
    assert_eq!(click(1, 0), Err(Refusal::OtherRow(Source::Row(0))));
    assert_eq!(click(0, 2).unwrap(), "3,2");
    assert_eq!(click(0, 5), Err(Refusal::RowEmpty));
    assert_eq!(click(0, 4).unwrap(), "5,2");
    assert_eq!(click(1, 0).unwrap(), "5,0");
    game.end_turn().unwrap();
    assert_eq!(game.draft_after_click(1, 0), Err(Refusal::NotYourTurn));
}

#[test]
fn matching_clicks_in_wythoffs_game_take_from_both_rows() {
    let mut game = Match::new(setup(Game::Wythoff, "4,6"), 0).unwrap();
    let mut click = |row, index| game.click(row, index).map(|()| game.lit().to_string());
    assert_eq!(click(0, 2).unwrap(), "2,6");
    assert_eq!(click(1, 4).unwrap(), "2,4");
    assert_eq!(click(1, 3).unwrap(), "1,3");
}

#[test]
fn the_quick_check_of_a_set_up_agrees_with_building_its_circuit() {
    let boards = [
        setup(Game::Nim, "7,7,7,7"),
        setup(Game::Nim, "8,1"),
        setup(Game::Nim, "15,15,15,15,15,15,15,14"),
        setup(Game::Wythoff, "14,15"),
        setup(Game::Odds, "27"),
    ];
    let figures = [
        (None, None, None, None),
        (Some(Level::Easy), None, None, None),
        (None, Some(2), None, None),
        (None, Some(13), None, None),
        (None, None, Some(0), None),
        (None, None, Some(1_000_000), Some(0.01)),
        (Some(Level::Medium), None, None, Some(2.0)),
    ];
    for mut setup in boards {
        for circuit in CircuitKind::ALL {
            for (level, rounds, shots, noise) in figures {
                setup.brain = Options {
                    circuit: Some(circuit),
                    level,
                    rounds,
                    shots,
                    noise,
                    readout: None,
                };
                assert_eq!(setup.fits_window(), setup.position().is_ok(), "{setup:?}");
            }
        }
    }
}

#[test]
fn an_edit_drops_a_circuit_that_no_longer_suits_and_keeps_the_level() {
    let edit = |setup: &Setup, edit: SetupEdit| edit.applied_to(setup, &mut generator(Some(1)));
    let easy = edit(&Setup::default(), SetupEdit::Level(Level::Easy));
    let unaided = edit(&easy, SetupEdit::Circuit(CircuitKind::Unaided));
    assert_eq!(unaided.brain.circuit, Some(CircuitKind::Unaided));
    let odds = edit(&unaided, SetupEdit::Game(Game::Odds));
    assert_eq!((odds.game, odds.brain), (Game::Odds, easy.brain));
    assert!(!odds.suits(CircuitKind::Unaided) && odds.suits(CircuitKind::Lean));
    assert_eq!(edit(&odds, SetupEdit::Board("4".parse().unwrap())), odds);
}
