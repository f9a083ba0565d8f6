//! The lab on a projector, worked with a clicker.

use std::collections::BTreeSet;

use bevy::input::keyboard::KeyCode::*;

use super::task;
use crate::gui::Launch;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::modes::lab::Lab;
use crate::gui::tests::lettering::in_every_language_and;
use crate::gui::tests::rig::Rig;
use crate::lab::TASKS;

#[test]
fn a_clicker_goes_through_every_task_with_labels_of_20_pixels() {
    let small = std::cell::RefCell::new(BTreeSet::new());
    in_every_language_and(&[(1024, 768)], |faults, open| {
        let mut rig = open(task(1));
        rig.keys(&[F5]);
        for _ in 0..160 {
            rig.keys(&[PageDown]);
            rig.rest();
            faults.inspect(&mut rig);
            let scale = rig.get::<Layout>().scale;
            let lettered = rig.get::<Canvas>().lettered.iter();
            let too_small = lettered.filter(|it| it.size * scale < 20.0 && !it.text.is_empty());
            (small.borrow_mut()).extend(too_small.map(|it| format!("{}: {}", it.size, it.text)));
        }
        assert_eq!(rig.solved(), Vec::from_iter(1..=TASKS.len()));
    });
    assert!(small.borrow().is_empty(), "{:#?}", small.borrow());
}

#[test]
fn a_presenter_steps_back_blanks_the_screen_and_stops() {
    let mut rig = Rig::new(Launch {
        size: Some((1024, 768)),
        ..task(3)
    });
    rig.keys(&[PageDown]);
    assert!(rig.bench().cover.is_some());
    rig.keys(&[F5, PageDown]);
    rig.rest();
    assert!(rig.scene().sheet.rows.is_empty() && rig.bench().bench.cursor() == 2.0);
    rig.keys(&[PageUp, KeyB]);
    assert!(!rig.scene().room.lights_on);
    rig.keys(&[PageUp]);
    rig.rest();
    assert!(rig.scene().room.lights_on && rig.bench().bench.cursor() == 1.0);
    rig.keys(&[Escape]);
    assert!(!rig.get::<Lab>().presenter.is_on && !rig.has_page());
}
