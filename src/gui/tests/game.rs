//! The flow of a game at the desktop.

use bevy::input::keyboard::KeyCode::*;

use super::rig::{Rig, board, setup};
use crate::events::Event;
use crate::game::{Choices, First, Opponent, Side};
use crate::gui::model::{Action, GameSession, Notices};
use crate::gui::show::Chart;
use crate::gui::views::cabinet::Filament;
use crate::player::{Level, Options};
use crate::rules::{Game, Rule};
use crate::store::Pace;

fn playing(rows: &str, pace: Pace) -> Rig {
    Rig::playing(setup(rows, Choices::default()), pace)
}

#[test]
fn a_whole_game_sends_its_events_in_order() {
    let mut rig = playing("2,1", Pace::Instant);
    rig.keys(&[Digit1, Digit1, Enter]);
    rig.until_my_turn();
    let lamps = |rows| Event::Lamps { board: board(rows) };
    let expected = [
        Event::Ready,
        Event::Start {
            board: board("2,1"),
            game: Game::Nim,
            rule: Rule::Misere,
        },
        lamps("2,1"),
        Event::Turn {
            side: Side::Player,
            board: board("2,1"),
        },
        lamps("1,1"),
        lamps("0,1"),
        Event::Move {
            side: Side::Player,
            board: board("2,1"),
            after: board("0,1"),
            outcome: None,
        },
        Event::Turn {
            side: Side::Machine,
            board: board("0,1"),
        },
        Event::Move {
            side: Side::Machine,
            board: board("0,1"),
            after: board("0,0"),
            outcome: Some("010 100".into()),
        },
        lamps("0,0"),
        Event::End {
            winner: Side::Player,
            helped: false,
        },
    ];
    assert_eq!(rig.all_events(), expected);
    assert!(matches!(
        rig.scene().picture.chart,
        Chart::Token { helped: false, .. }
    ));
}

#[test]
fn an_empty_turn_and_a_second_row_are_refused_in_words() {
    let mut rig = playing("1,3,5,7", Pace::Instant);
    let refusal = |rig: &Rig| {
        rig.scene()
            .cabinet
            .refusal
            .clone()
            .map(|(words, _)| words)
            .unwrap_or_default()
    };
    rig.keys(&[Enter]);
    assert!(refusal(&rig).contains("at least one lamp"));
    rig.keys(&[Digit3, Digit4]);
    assert!(refusal(&rig).contains("row 3"));
    assert_eq!(rig.lit(), "1,3,4,7");
    rig.keys(&[Backspace, Digit4]);
    assert_eq!(
        (rig.lit(), refusal(&rig)),
        ("1,3,5,6".into(), String::new())
    );
}

#[test]
fn a_new_game_never_receives_the_old_move() {
    for wait in [0.0, 5.0] {
        let mut rig = playing("1,3,5,7", Pace::Normal);
        rig.keys(&[Digit3, Enter]);
        rig.wait(wait);
        rig.events();
        rig.keys(&[KeyN]);
        rig.settle();
        rig.wait(60.0);
        let start = board("1,3,5,7");
        assert_eq!(
            rig.events(),
            [
                Event::Abandon,
                Event::Start {
                    board: start.clone(),
                    game: Game::Nim,
                    rule: Rule::Misere,
                },
                Event::Turn {
                    side: Side::Player,
                    board: start
                }
            ]
        );
    }
}

#[test]
fn space_skips_even_before_the_circuit_has_run() {
    let mut rig = playing("1,3,5,7", Pace::Slow);
    rig.keys(&[Digit3, Enter, Space]);
    assert_eq!(rig.until_my_turn(), 0.0);
    assert!(rig.game().position().is_safe());
}

#[test]
fn a_panic_in_the_background_task_is_survived() {
    for tries in [0, 2] {
        let mut rig = playing("1,3,5,7", Pace::Normal);
        rig.keys(&[Digit3, Enter]);
        rig.app
            .world_mut()
            .resource_mut::<GameSession>()
            .sabotage(tries);
        rig.settle();
        assert!(
            rig.get::<Notices>()
                .all()
                .any(|notice| notice.contains("a deliberate fault"))
        );
        rig.until(|rig| rig.game().history().len() == 2);
        assert!(rig.game().position().is_safe());
    }
}

#[test]
fn a_hint_teaches_before_it_tells_and_counts_as_help() {
    let mut rig = playing("2,1", Pace::Instant);
    let mut halos = Vec::new();
    for _ in 0..3 {
        rig.keys(&[KeyH]);
        rig.wait(1.5);
        halos.push(
            rig.scene()
                .picture
                .halos
                .iter()
                .filter(|halo| halo.presence > 0.0)
                .count(),
        );
    }
    assert_eq!(halos, [0, 0, 1]);
    rig.play_well();
    rig.until_my_turn();
    assert_eq!(
        rig.events().last(),
        Some(&Event::End {
            winner: Side::Player,
            helped: true
        })
    );
}

#[test]
fn a_lost_game_names_the_losing_move_and_plays_on_from_it_without_a_second_end() {
    let mut rig = playing("3,1", Pace::Instant);
    rig.keys(&[Digit2, Enter]);
    rig.until_my_turn();
    rig.keys(&[Digit1, Enter]);
    assert!(
        rig.scene()
            .picture
            .caption
            .body
            .contains("move 1: “Row 2, take 1”")
    );
    rig.events();
    rig.tap_on("Retry from move 1");
    assert_eq!(rig.lit(), "3,1");
    rig.play_well();
    rig.until_my_turn();
    assert_eq!(rig.game().winner(), Some(Side::Player));
    assert!(
        !rig.events()
            .iter()
            .any(|event| matches!(event, Event::End { .. }))
    );
}

#[test]
fn undo_and_redo_bring_back_the_machine_s_own_histogram() {
    let mut rig = playing("1,3,5,7", Pace::Instant);
    rig.keys(&[Digit3, Enter]);
    rig.until_my_turn();
    let seen = rig.scene().picture.chart.clone();
    rig.keys(&[KeyU]);
    assert_eq!(
        (rig.lit(), &rig.scene().picture.chart),
        ("1,3,5,7".into(), &Chart::Guide)
    );
    rig.keys(&[KeyR]);
    rig.settle();
    assert!(matches!(seen, Chart::Histogram(_)) && rig.scene().picture.chart == seen);
}

#[test]
fn the_relay_machine_takes_two_seconds() {
    let choices = Choices {
        opponent: Some(Opponent::Relay),
        first: Some(First::Machine),
        ..Choices::default()
    };
    let mut rig = Rig::playing(setup("1,3,4,7", choices), Pace::Normal);
    assert!((1.8..2.2).contains(&rig.until_my_turn()));
    assert!(
        rig.game().position().is_safe() && matches!(rig.scene().picture.chart, Chart::Theory(..))
    );
}

#[test]
fn two_people_take_turns_and_get_no_token() {
    let mut rig = Rig::playing(
        setup(
            "2,1",
            Choices {
                opponent: Some(Opponent::Human),
                ..Choices::default()
            },
        ),
        Pace::Normal,
    );
    rig.keys(&[Digit2, Enter, Digit1, Enter, Digit1, Enter]);
    assert_eq!(
        rig.events().last(),
        Some(&Event::End {
            winner: Side::Second,
            helped: false
        })
    );
    assert!(!matches!(rig.scene().picture.chart, Chart::Token { .. }));
}

#[test]
fn every_game_can_be_won_against_every_level() {
    for (game, level) in Game::ALL
        .into_iter()
        .flat_map(|game| Level::ALL.map(|level| (game, level)))
    {
        let brain = Options {
            level: Some(level),
            ..Options::default()
        };
        let mut rig = Rig::playing(
            Choices {
                game: Some(game),
                brain,
                ..Choices::default()
            }
            .setup()
            .unwrap(),
            Pace::Instant,
        );
        while rig.game().winner().is_none() {
            rig.play_well();
            rig.until_my_turn();
        }
        assert_eq!(rig.game().winner(), Some(Side::Player), "{game} {level}");
    }
}

#[test]
fn the_machine_owns_up_to_a_blunder() {
    let brain = Options {
        noise: Some(1.0),
        shots: Some(16),
        ..Options::default()
    };
    let mut rig = Rig::playing(
        setup(
            "3,5,7,6",
            Choices {
                first: Some(First::Machine),
                brain,
                ..Choices::default()
            },
        ),
        Pace::Instant,
    );
    rig.until_my_turn();
    while rig.game().winner().is_none() {
        rig.play_well();
        rig.until_my_turn();
    }
    let blunder = rig.game().turning_point(Side::Machine).unwrap() + 1;
    assert!(rig.scene().picture.caption.body.contains(&format!(
        "At move {blunder}, noise made the machine go wrong"
    )));
    rig.wait(1.0);
    rig.act(Action::Confirm);
    assert!(rig.game().winner().is_none());
}

#[test]
fn a_lamp_cools_in_about_400_ms_and_warms_in_about_80_at_any_frame_rate() {
    for frame in [0.004, 0.02] {
        let mut rig = playing("1", Pace::Normal);
        let mut seconds_until = |action, heat: f32| {
            rig.send(action);
            let frames = (1..500).find(|_| {
                rig.tick(frame);
                let world = rig.app.world_mut();
                let mut lamps = world.query::<&Filament>();
                lamps.iter(world).map(|lamp| lamp.heat).sum::<f32>() == heat
            });
            f64::from(frames.unwrap_or(0)) * frame
        };
        assert!((0.35..0.45).contains(&seconds_until(Action::Digit(1), 0.0)));
        assert!((0.06..0.11).contains(&seconds_until(Action::Erase, 1.0)));
    }
}
