//! Going back from an ending, and what the ending is then worth.

use bevy::input::keyboard::KeyCode::*;

use crate::fair::{HintStep, Table, Token};
use crate::game::{Choices, Match, Opponent, Side};
use crate::gui::model::{Action, GameSession, Wording};
use crate::gui::modes::play::{PlayCommand, SavedGames};
use crate::gui::show::Chart;
use crate::gui::tests::fair::{at_table, table, win};
use crate::gui::tests::rig::{Rig, setup};
use crate::store::Pace;

fn body(rig: &Rig) -> &str {
    &rig.scene().picture.caption.body
}

fn lost_free_game() -> Rig {
    let mut rig = Rig::playing(setup("3,1", Choices::default()), Pace::Instant);
    for row in [Digit2, Digit1] {
        rig.keys(&[row, Enter]);
        rig.until_my_turn();
    }
    rig
}

#[test]
fn a_double_click_on_retry_or_take_it_back_goes_back_once_and_stays_there() {
    let mut slipped = at_table(2, Pace::Normal);
    slipped.keys(&[Digit1, Enter]);
    for (mut rig, label) in [
        (lost_free_game(), "Retry from move 1"),
        (slipped, "Take it back"),
    ] {
        let button = rig.control(label);
        rig.click(button);
        for second_press in [Action::Redo, Action::Hint] {
            rig.click(button);
            rig.act(second_press);
            assert!(
                rig.game().history().is_empty() && rig.game().can_redo(),
                "{label}"
            );
        }
        rig.wait(1.0);
        rig.keys(&[KeyR]);
        assert!(!rig.game().history().is_empty());
    }
}

#[test]
fn gold_stays_gold_after_undo_and_redo_and_after_a_helped_game_at_its_table() {
    let mut rig = at_table(1, Pace::Instant);
    let is_gold = |rig: &Rig| {
        matches!(
            rig.scene().picture.chart,
            Chart::Token { helped: false, .. }
        ) && !body(rig).contains("silver")
    };
    win(&mut rig);
    rig.keys(&[KeyU, KeyR]);
    assert!(is_gold(&rig), "{}", body(&rig));
    rig.keys(&[KeyN, KeyH]);
    win(&mut rig);
    assert!(rig.game().helped() && is_gold(&rig), "{}", body(&rig));
}

#[test]
fn in_free_play_a_win_after_a_retry_announces_no_token_as_none_is_stored() {
    let mut rig = lost_free_game();
    rig.tap_on("Retry from move 1");
    win(&mut rig);
    assert_eq!(rig.get::<SavedGames>().record.wins(), 0);
    assert!(!matches!(rig.scene().picture.chart, Chart::Token { .. }));
    assert!(body(&rig).contains("only the first result counts"));
}

#[test]
fn the_score_of_two_people_follows_the_winner_on_screen_and_waits_for_them() {
    let two = Choices {
        opponent: Some(Opponent::Human),
        ..Choices::default()
    };
    let mut rig = Rig::playing(setup("2", two), Pace::Instant);
    let score = |rig: &Rig| rig.scene().cabinet.plates[0].clone();
    rig.keys(&[Digit1, Digit1, Enter]);
    assert!(score(&rig).contains("0 : 1"));
    rig.keys(&[KeyU, Digit1, Enter, Digit1, Enter]);
    assert_eq!(rig.game().winner(), Some(Side::Player));
    assert!(score(&rig).contains("1 : 0"));
    rig.keys(&[KeyN, Digit1, Enter]);
    rig.act(PlayCommand::Table(table(1)));
    rig.act(PlayCommand::Resume(0));
    assert!(score(&rig).contains("1 : 0"));
}

#[test]
fn a_wrong_choice_of_who_starts_is_named_and_can_be_made_again() {
    for at in Table::all().filter(|at| at.lets_player_choose()) {
        let mut rig = at_table(at.number(), Pace::Instant);
        let should_pass = rig.game().position().is_safe();
        rig.wait(1.0);
        rig.keys(if should_pass {
            &[Digit1, Enter]
        } else {
            &[Enter]
        });
        // The machine's moves are made for it, because at two of these tables it may blunder.
        let mut game = rig.game().clone();
        while game.winner().is_none() {
            if game.to_move().is_person() {
                let hint = rig.get::<Wording>().hint(&game, HintStep::Row);
                assert!(
                    hint.contains("The mistake was") && game.can_undo(),
                    "{hint}"
                );
            }
            game.play(game.position().candidates()[0]).unwrap();
        }
        rig.put_in_hand(game);
        let named = if should_pass {
            "to move first"
        } else {
            "to let the machine start"
        };
        assert!(body(&rig).contains(named), "{}", body(&rig));
        rig.act(PlayCommand::ChooseAgain);
        assert!(Table::offers_pass(rig.game()));
        let mut game = rig.game().clone();
        if should_pass {
            game = Table::passed(&game).unwrap();
        }
        while game.winner().is_none() {
            game.play(game.position().candidates()[0]).unwrap();
        }
        assert_eq!(Token::earned_by(&game), Some(Token::Silver));
    }
}

#[test]
fn undo_takes_back_a_pass() {
    let mut rig = at_table(30, Pace::Instant);
    rig.wait(1.0);
    rig.keys(&[Enter]);
    rig.until_my_turn();
    rig.keys(&[KeyU]);
    assert!(Table::offers_pass(rig.game()) && rig.game().helped());
}

#[test]
fn hints_speak_only_of_what_is_on_the_board() {
    let rig = at_table(1, Pace::Instant);
    let text = rig.get::<Wording>();
    for at in Table::all() {
        let mut game = at.game(1).unwrap();
        while game.winner().is_none() {
            let hints = HintStep::ALL.map(|step| text.hint(&game, step)).join(" ");
            let lamps = game.position().board();
            let names_fours = hints.contains("into fours");
            assert!(
                !(hints.contains("column") || names_fours && lamps.longest() >= 8),
                "{hints}"
            );
            assert!(lamps.lamps() > 1 || !hints.contains("slip"), "{hints}");
            assert!(game.can_undo() || !hints.contains("Undo"), "{hints}");
            game.play(game.position().legal_moves()[0]).unwrap();
        }
    }
}

impl Rig {
    fn put_in_hand(&mut self, game: Match) {
        let world = self.app.world_mut();
        world.resource_mut::<GameSession>().begin(game);
        self.frame();
    }
}
