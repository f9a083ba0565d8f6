//! Every screen of the lab in every language: nothing clipped, cramped, overlapping or missing.

use super::{ANSWERS, free_play, task};
use crate::gui::Launch;
use crate::gui::model::Action;
use crate::gui::modes::home::HomePage;
use crate::gui::modes::lab::{LabCommand, LabPage};
use crate::gui::tests::lettering::{Faults, in_every_language_and};
use crate::gui::tests::rig::Rig;

const SIZES: [(u32, u32); 6] = [
    (1280, 720),
    (1024, 768),
    (1080, 1920),
    (360, 740),
    (740, 360),
    (360, 640),
];

#[test]
fn every_task_is_legible() {
    in_every_language_and(&SIZES, |faults, open| {
        let mut rig = open(task(1));
        for (number, keys) in (1..).zip(ANSWERS) {
            rig.act(LabCommand::Task(number));
            for part in keys.split_inclusive('>') {
                for _ in 0..2 {
                    rig.act(Action::Hint);
                    faults.inspect(&mut rig);
                }
                for keys in part
                    .split_inclusive(' ')
                    .flat_map(|keys| keys.split_inclusive('!'))
                {
                    rig.type_in(keys);
                    faults.inspect(&mut rig);
                }
            }
            for _ in 0..2 {
                rig.rest();
                rig.act(LabCommand::World);
                faults.inspect(&mut rig);
            }
        }
        faults.inspect_pages(&mut rig, &[LabPage::Tasks, LabPage::Lamps]);
        faults.inspect_pages(&mut rig, &[HomePage::Main]);
    });
}

fn inspect_free_play(faults: &mut Faults, open: &dyn Fn(Launch) -> Rig) {
    let long = "h1 h2 h3 mark5 amplify z2 x3 cx13 ".repeat(3);
    for (lamps, tiles) in [
        (1, "h1 s1 h1"),
        (2, "h1 h2 look1 look2 h1"),
        (3, "h1 cx13 look3 h2"),
        (3, "h1 h2 h3 mark5 amplify h1"),
        (3, &long),
    ] {
        let mut rig = open(free_play(lamps, tiles));
        for command in [
            LabCommand::Prepare,
            LabCommand::Run(1000),
            LabCommand::RunOnce,
        ] {
            rig.act(command);
            rig.rest();
            faults.inspect(&mut rig);
        }
    }
}

#[test]
fn free_play_and_the_one_minute_lab_are_legible() {
    in_every_language_and(&SIZES, |faults, open| {
        inspect_free_play(faults, open);
        let mut rig = open(task(1));
        rig.act(LabCommand::Minute);
        for keys in ["", "!", "!", "!", "2"] {
            rig.type_in(keys);
            faults.inspect(&mut rig);
        }
    });
}
