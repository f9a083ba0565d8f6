//! Whatever is under way in the lab comes back.

use std::path::Path;

use rand::seq::IndexedRandom;

use super::{free_play, task};
use crate::gui::model::{Action, Storage};
use crate::gui::modes::lab::{Lab, LabCommand};
use crate::gui::modes::play::PlayCommand;
use crate::gui::tests::rig::{Rig, launch};
use crate::gui::{LabOpening, Launch};
use crate::lab::{Phase, TASKS, Track};
use crate::quantum::generator;
use crate::store::Store;

fn open_in(folder: &Path, launch: Launch) -> Rig {
    Rig::new(Launch {
        store: Store::open(Some(folder)),
        ..launch
    })
}

fn restart(rig: Rig, folder: &Path) -> Rig {
    rig.get::<Storage>().flush();
    drop(rig);
    open_in(folder, launch(LabOpening::default()))
}

#[test]
fn each_task_and_free_play_keep_their_own_track() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), free_play(3, "h1 cx13"));
    for (number, keys) in [(4, "1 2"), (6, "12")] {
        rig.act(LabCommand::Task(number));
        rig.type_in(keys);
    }
    rig.act(PlayCommand::Enter);
    let mut rig = restart(rig, folder.path());
    assert_eq!(rig.scene().address.to_string(), "mode=lab&task=6&tiles=h2");
    for (command, track) in [
        (LabCommand::Task(4), "h1 z1"),
        (LabCommand::FreePlay, "h1 cx13"),
        (LabCommand::Task(4), "h1 z1"),
        (LabCommand::Restart, ""),
    ] {
        rig.act(command);
        assert_eq!(rig.track(), track);
    }
    rig.frame();
    assert_eq!(restart(rig, folder.path()).track(), "");
}

#[test]
fn a_second_copy_sees_the_work_of_the_first_and_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [4, 6].map(|number| open_in(folder.path(), task(number)));
    for (rig, keys) in copies.iter_mut().zip(["1 2", "12"]) {
        rig.type_in(keys);
        rig.get::<Storage>().flush();
    }
    for (rig, (other, track)) in copies.iter_mut().zip([(6, "h2"), (4, "h1 z1")]) {
        rig.act(LabCommand::Task(other));
        assert_eq!(rig.track(), track);
    }
}

#[test]
fn a_link_into_a_task_brings_its_track_to_the_step_that_takes_it() {
    let track = Track::parse_for_task(9, "h1,h2,sealed").ok();
    let rig = Rig::new(launch(LabOpening {
        task: Some(9),
        track,
    }));
    assert_eq!(rig.get::<Lab>().attempt.step_index(), 2);
    assert_eq!(
        rig.scene().address.to_string(),
        "mode=lab&task=9&tiles=h1,h2,sealed"
    );
}

#[test]
fn after_any_run_of_presses_a_restart_gives_the_same_task_track_and_words() {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), generator(Some(23)));
    let mut rig = open_in(folder.path(), task(1));
    for number in 1..=TASKS.len() + 1 {
        rig.act(LabCommand::Task(number));
        for _ in 0..25 {
            rig.type_in(
                ["1", "1", "2", "3", "4", "!", ">"]
                    .choose(&mut dice)
                    .unwrap(),
            );
        }
        if matches!(rig.get::<Lab>().attempt.phase(), Phase::Shot(_)) {
            rig.act(LabCommand::Next);
        }
        rig.act(Action::Erase);
        let screen = |rig: &mut Rig| {
            rig.rest();
            rig.rest();
            let (scene, bench) = (rig.scene(), rig.bench());
            let words = (bench.heading.clone(), scene.picture.caption.body.clone());
            (scene.address.to_string(), words, bench.guesses.clone())
        };
        let before = screen(&mut rig);
        rig = restart(rig, folder.path());
        assert_eq!(screen(&mut rig), before);
    }
}
