//! After any run of actions, a restart gives the same screen.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tempfile::TempDir;

use super::close;
use crate::class::Set;
use crate::game::{Choices, Opponent};
use crate::gui::Launch;
use crate::gui::model::{Action, DeskButton, Mode, Opening, Widget};
use crate::gui::modes::class::{self, PupilCommand, Screen, ScreenCommand, SetOpening, SetRun};
use crate::gui::modes::fair::{self, FairCommand};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::lab::{self, Lab, LabCommand};
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::qubits::{self, QubitCommand, QubitSession};
use crate::gui::prelude::*;
use crate::gui::show::Chart;
use crate::gui::tests::fair::{table, win};
use crate::gui::tests::rig::{Rig, launch, setup};
use crate::gui::views::bench::BenchScene;
use crate::quantum::{Generator, generator};
use crate::store::{Pace, Store};

/// Each mode that keeps its place, and the ways into it.
fn entrances() -> Vec<(Mode, Action)> {
    let tables = [1, 2, 5, 21, 22, 28].map(|number| PlayCommand::Table(table(number)));
    let games = tables.into_iter().chain([PlayCommand::Resume(0)]);
    let mut entrances = Vec::from_iter(games.map(|command| (play::MODE, command.into())));
    entrances.extend([
        (fair::MODE, FairCommand::Streak.into()),
        (fair::MODE, FairCommand::Daily.into()),
        (lab::MODE, LabCommand::FreePlay.into()),
    ]);
    entrances.extend([3, 7, 9, 14, 15].map(|task| (lab::MODE, LabCommand::Task(task).into())));
    let table = |number| QubitCommand::Table(crate::qubits::Table::numbered(number).unwrap());
    entrances.extend([31, 33, 36].map(|number| (qubits::MODE, table(number).into())));
    entrances
}

fn any_action(rig: &Rig, dice: &mut Generator) -> Action {
    use Action::*;
    let controls = Vec::from_iter(rig.scene().sheet.controls());
    let control = controls.choose(dice).map(|control| &control.widget);
    match (dice.random_range(0..30), control) {
        (0, _) => entrances().choose(dice).unwrap().1.clone(),
        // The main menu leads to the settings, and to Quit.
        (1..7, Some(Widget::Button(Some(action)))) if *action != Action::open(HomePage::Main) => {
            action.clone()
        }
        (7..10, _) => [Undo, Redo, Hint, Erase, NewGame, Close]
            .choose(dice)
            .unwrap()
            .clone(),
        (10..18, _) => Desk(DeskButton::Wide),
        _ => Digit(dice.random_range(1..5)),
    }
}

/// What is on screen once everything has come to rest.
fn screen(rig: &mut Rig) -> String {
    for _ in 0..3 {
        if rig.is_in(play::MODE) {
            rig.until_my_turn();
        }
        if rig.is_in(qubits::MODE) {
            rig.until(|rig| {
                let session = rig.get::<QubitSession>();
                !session.machine_is_moving() || session.is_held()
            });
        }
        rig.tick(5.0);
    }
    rig.settle();
    // Like a menu, the lab's hint and its picture of the real world are only a look aside.
    let lab = rig.get::<Lab>();
    let (shows_hint, shows_world) = (lab.shows_hint, lab.shows_world);
    if rig.is_in(lab::MODE) && (shows_hint || shows_world) {
        rig.act(if shows_hint {
            Action::Hint
        } else {
            LabCommand::World.into()
        });
        return screen(rig);
    }
    let (scene, mode) = (rig.scene(), *rig.get::<State<Mode>>().get());
    let controls = Vec::from_iter(scene.sheet.controls());
    let shown = match mode {
        // The bench's cursor, its tally and its edits to undo are not kept.
        lab::MODE => {
            let bench = scene.own_picture::<BenchScene>().unwrap();
            let labels = Vec::from_iter(controls.iter().map(|control| &control.label));
            let words = (&bench.heading, &scene.picture.caption, labels);
            let work = (bench.bench.track(), &bench.guesses, &bench.progress);
            format!(
                "{words:?}\n{work:?}\n{:?}",
                rig.get::<Lab>().attempt.answers()
            )
        }
        qubits::MODE => {
            let (game, cabinet) = (&rig.get::<QubitSession>().game, &scene.cabinet);
            let lamps = (&cabinet.lit, cabinet.legend, &cabinet.plates);
            let labels = Vec::from_iter(controls.iter().map(|control| &control.label));
            format!(
                "{:?}\n{labels:?}\n{lamps:?}\n{game:?}",
                scene.picture.caption
            )
        }
        _ => {
            let mut picture = scene.picture.clone();
            if let Chart::Token { seconds, .. } = &mut picture.chart {
                *seconds = 0.0;
            }
            let controls = Vec::from_iter(controls.iter().map(|it| (&it.label, it.takes_focus())));
            let cabinet = (mode != class::MODE).then_some(&scene.cabinet);
            format!("{controls:?}\n{cabinet:?}\n{picture:?}")
        }
    };
    format!("{mode:?}\n{}\n{shown}", scene.address)
}

fn act_at_random(rig: &mut Rig, dice: &mut Generator, is_wanted: impl Fn(&Action) -> bool) {
    for _ in 0..dice.random_range(1..25) {
        let action = any_action(rig, dice);
        if is_wanted(&action) {
            rig.send(action);
        }
        rig.tick(0.7);
        rig.settle();
    }
    rig.act(Action::Close);
}

#[test]
fn after_any_run_of_actions_a_restart_gives_the_same_screen() {
    let mut modes_seen = Vec::new();
    for (seed, opponent) in (0..).zip([Opponent::Quantum, Opponent::Human, Opponent::Relay]) {
        let (folder, mut dice) = (TempDir::new().unwrap(), generator(Some(seed)));
        let choices = Choices {
            opponent: Some(opponent),
            ..Choices::default()
        };
        let mut rig = Rig::playing_in(folder.path(), Some(setup("2,3,4", choices)));
        for restart in 0..16 {
            if restart % 2 == 1 {
                let visits = |mode: &Mode| modes_seen.iter().filter(|seen| *seen == mode).count();
                let mut entrances = entrances();
                entrances.shuffle(&mut dice);
                let rarest = entrances.into_iter().min_by_key(|(mode, _)| visits(mode));
                rig.send(rarest.unwrap().1);
            }
            act_at_random(&mut rig, &mut dice, |_| true);
            // Random presses seldom finish a game.
            if restart == 8 {
                rig.act(PlayCommand::Table(table(1)));
                rig.act(Action::NewGame);
                win(&mut rig);
            }
            if !entrances().iter().any(|(mode, _)| rig.is_in(*mode)) {
                rig.act(PlayCommand::Enter);
            }
            let before = screen(&mut rig);
            modes_seen.push(*rig.get::<State<Mode>>().get());
            close(rig);
            rig = Rig::playing_in(folder.path(), None);
            assert_eq!(screen(&mut rig), before, "seed {seed}, restart {restart}");
        }
    }
    assert!(
        entrances()
            .iter()
            .all(|(mode, _)| modes_seen.contains(mode))
    );
}

#[test]
fn a_set_comes_back_on_the_same_screen_with_or_without_its_link() {
    let set: Set = "3,table2,9,table31,14".parse().unwrap();
    let (folder, mut dice) = (TempDir::new().unwrap(), generator(Some(27)));
    let follow_link = |is_reload: bool| {
        let mut opening = SetOpening::new(set.clone(), Default::default());
        if is_reload {
            opening.resume();
        }
        Rig::new(Launch {
            pace: Some(Pace::Instant),
            store: Store::open(Some(folder.path())),
            ..launch(opening)
        })
    };
    // These would leave the set, or wait for typing.
    let stays = |action: &Action| {
        !entrances().iter().any(|(_, entrance)| entrance == action)
            && action.command() != Some(&PupilCommand::AskName)
    };
    let (mut rig, mut modes_seen) = (follow_link(false), Vec::new());
    for restart in 0..21 {
        // The sixth place is the hand-in page.
        match restart % 7 {
            6 => rig.act(ScreenCommand::Show(Screen::Questions)),
            place => {
                rig.act(PupilCommand::Go(place));
                act_at_random(&mut rig, &mut dice, stays);
            }
        }
        let before = (screen(&mut rig), rig.get::<SetRun>().work.clone());
        let is_in_set = rig.scene().address == rig.get::<SetRun>().address();
        if !is_in_set {
            continue;
        }
        modes_seen.push(*rig.get::<State<Mode>>().get());
        close(rig);
        rig = match restart % 2 {
            0 => Rig::playing_in(folder.path(), None),
            _ => follow_link(true),
        };
        let after = (screen(&mut rig), rig.get::<SetRun>().work.clone());
        assert_eq!(after, before, "restart {restart}");
    }
    for mode in [class::MODE, lab::MODE, play::MODE, qubits::MODE] {
        assert!(modes_seen.contains(&mode), "{mode:?}");
    }
}
