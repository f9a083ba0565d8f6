//! After any run of actions, a restart gives the same screen.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tempfile::TempDir;

use super::close;
use crate::game::{Choices, Opponent};
use crate::gui::model::{Action, DeskButton, Mode, Widget};
use crate::gui::modes::fair::{self, FairCommand};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::lab::{self, Lab, LabCommand};
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::qubits::{self, QubitCommand, QubitSession};
use crate::gui::prelude::*;
use crate::gui::show::Chart;
use crate::gui::tests::fair::table;
use crate::gui::tests::rig::{Rig, setup};
use crate::quantum::{Generator, generator};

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
    entrances.extend([3, 7, 10].map(|task| (lab::MODE, LabCommand::Task(task).into())));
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
            rig.until(|rig| !rig.get::<QubitSession>().machine_is_moving());
        }
        rig.tick(5.0);
    }
    rig.settle();
    let scene = rig.scene();
    // The bench's cursor and its tally are only on show. The work is the track and the answers.
    if rig.is_in(lab::MODE) {
        let (attempt, address) = (&rig.get::<Lab>().attempt, &scene.address);
        let (track, answers) = (attempt.bench.track(), attempt.answers());
        return format!("{address}\n{track:?}\n{answers:?}\n{:?}", attempt.phase());
    }
    if rig.is_in(qubits::MODE) {
        let (game, cabinet) = (&rig.get::<QubitSession>().game, &scene.cabinet);
        let lamps = (&cabinet.lit, cabinet.legend, &cabinet.plates);
        return format!("{}\n{lamps:?}\n{game:?}", scene.address);
    }
    let mut picture = scene.picture.clone();
    if let Chart::Token { seconds, .. } = &mut picture.chart {
        *seconds = 0.0;
    }
    let controls = scene.sheet.controls();
    let controls = Vec::from_iter(controls.map(|control| (&control.label, control.takes_focus())));
    let mode = rig.get::<State<Mode>>().get();
    let (cabinet, address) = (&scene.cabinet, &scene.address);
    format!("{mode:?}\n{address}\n{controls:?}\n{cabinet:?}\n{picture:?}")
}

#[test]
fn after_any_run_of_actions_a_restart_gives_the_same_screen() {
    let (mut modes_seen, mut endings_seen) = (Vec::new(), 0);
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
            for _ in 0..dice.random_range(1..25) {
                rig.send(any_action(&rig, &mut dice));
                rig.tick(0.7);
                rig.settle();
            }
            rig.act(Action::Close);
            if !entrances().iter().any(|(mode, _)| rig.is_in(*mode)) {
                rig.act(PlayCommand::Enter);
            }
            let before = screen(&mut rig);
            modes_seen.push(*rig.get::<State<Mode>>().get());
            endings_seen += usize::from(rig.game().winner().is_some());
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
    assert!(endings_seen > 0);
}
