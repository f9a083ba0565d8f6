//! Random input by the hundred thousand.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::touch::TouchPhase;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::kiosk::config;
use super::rig::{Rig, languages};
use crate::events::Event;
use crate::game::Setup;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Direction, EnterMode, GameSession, Notices, Widget};
use crate::gui::model::{DeskButton, Socket};
use crate::gui::modes::play;
use crate::gui::prelude::*;
use crate::quantum::{Generator, generator};
use crate::store::Pace;

/// Anything that a key, a lamp or a control on screen could ask for, short of quitting.
fn any_action(rig: &Rig, dice: &mut Generator) -> Action {
    use Direction::*;
    let controls = Vec::from_iter(rig.scene().sheet.controls());
    let action = match (
        dice.random_range(0..20),
        controls.choose(dice).map(|control| &control.widget),
    ) {
        (0..5, Some(Widget::Button(Some(action)))) => action.clone(),
        (0..5, Some(Widget::Slider { set, .. })) => set(dice.random()),
        (5..9, _) => Action::Digit(dice.random_range(0..6)),
        (9..11, _) => Action::Lamp(Socket {
            row: dice.random_range(0..8),
            index: dice.random_range(0..15),
        }),
        (11..15, _) => Action::Desk(DeskButton::Wide),
        (15, _) => Action::Navigate(
            *[Up, Down, Left, Right, Next, Previous]
                .choose(dice)
                .unwrap(),
        ),
        _ => {
            use Action::*;
            [
                Back, Erase, RelightAll, Skip, Skip, Undo, Redo, Hint, NewGame, Why, Confirm,
                Choose, Close,
            ]
            .choose(dice)
            .unwrap()
            .clone()
        }
    };
    if matches!(action, Action::Quit | Action::Export) {
        Action::Close
    } else {
        action
    }
}

fn check_position(rig: &Rig) {
    let game = rig.game();
    let replayed = game
        .history()
        .iter()
        .fold(game.setup().position().unwrap(), |position, entry| {
            position.play(entry.played).unwrap()
        });
    assert_eq!(&replayed, game.position());
    assert!(game.draft().is_none_or(|draft| replayed.is_legal(draft)));
}

/// How the notice of a failed run begins in each language, since the monkey can change it.
fn failure_notices() -> Vec<String> {
    let start = |language| {
        let text = Text::new(Some(language), None);
        let notice = say!(text, "notice-run-failed", cause = "@");
        let start = notice.split_once('@').unwrap().0.to_owned();
        assert!(!start.is_empty(), "{notice}");
        start
    };
    languages().into_iter().map(start).collect()
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing() {
    let (mut rig, mut dice) = (
        Rig::playing(Setup::default(), Pace::Fast),
        generator(Some(7)),
    );
    let (mut endings, failures) = (0, failure_notices());
    for round in 1..=10_000 {
        (0..10).for_each(|_| rig.send(any_action(&rig, &mut dice)));
        rig.tick(*[0.0, 0.02, 0.5, 4.0].choose(&mut dice).unwrap());
        check_position(&rig);
        if round % 25 == 0 {
            // Left alone, the turn must come back to a person.
            rig.send(Action::Close);
            rig.app.world_mut().trigger(EnterMode(play::MODE));
            rig.tick(0.0);
            rig.send(Action::Skip);
            rig.until_my_turn();
            let session = rig.get::<GameSession>();
            assert!(session.awaits_person() == rig.game().winner().is_none());
        }
        endings += rig
            .events()
            .iter()
            .filter(|event| matches!(event, Event::End { .. }))
            .count();
        let is_failure = |notice: &&String| failures.iter().any(|start| notice.starts_with(start));
        assert_eq!(rig.get::<Notices>().all().find(is_failure), None);
    }
    assert!(endings > 0);
}

/// Plays `games` at an exhibit with random buttons and touches. Returns the most entities seen.
fn soak(rig: &mut Rig, dice: &mut Generator, games: usize) -> usize {
    const KEYS: [KeyCode; 9] = [
        Digit1, Digit2, Digit3, Digit4, Enter, Enter, Enter, Escape, F12,
    ];
    let (mut played, mut most) = (0, 0);
    while played < games {
        match dice.random_range(0..200) {
            0..4 => (0..2).for_each(|_| rig.tick(2.5)),
            4..12 => {
                let point = rig
                    .get::<Layout>()
                    .screen
                    .lerp_inside(vec2(dice.random(), dice.random()));
                [TouchPhase::Started, TouchPhase::Ended]
                    .into_iter()
                    .for_each(|phase| rig.touch(1, phase, point));
                rig.frame();
                rig.show_menus();
            }
            _ => {
                let key = *KEYS.choose(dice).unwrap();
                [true, false]
                    .into_iter()
                    .for_each(|down| rig.switch(key, down));
                rig.tick(0.7);
            }
        }
        if rig.get::<GameSession>().is_working() {
            rig.settle();
        }
        check_position(rig);
        assert!(!rig.exited());
        played += rig
            .events()
            .iter()
            .filter(|event| matches!(event, Event::Start { .. }))
            .count();
        most = most.max(rig.app.world().entities().count_spawned() as usize);
    }
    most
}

fn busy_exhibit() -> Rig {
    Rig::exhibit(config(
        "idle_seconds = 1\nwarning_seconds = 1\npace = \"instant\"\npin = \"90909\"\ngames = [\"nim\", \"wythoff\", \"odds\"]",
    ))
}

#[test]
fn random_visitors_leave_no_entity_behind() {
    let mut rig = busy_exhibit();
    let at_first = rig.app.world().entities().count_spawned() as usize;
    // The largest panel on offer has a few more lamps than the first.
    assert!(soak(&mut rig, &mut generator(Some(3)), 100) <= at_first + 10);
}
