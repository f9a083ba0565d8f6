//! A recording that cannot be finished.

use super::rig::{Rig, launch};
use crate::gui::platform::desktop::failure::Failure;
use crate::gui::platform::desktop::record::{self, Recorder};
use crate::gui::{GuiError, TourOpening};
use crate::player::Options;

#[test]
fn a_chapter_that_fails_is_an_error_and_leaves_the_old_recording() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tour.gif");
    std::fs::write(&path, "the old one").unwrap();
    let mut rig = Rig::new(launch(TourOpening {
        chapter: Some(6),
        recording: true,
        brain: Options {
            noise: Some(7.0),
            ..Options::default()
        },
        ..TourOpening::default()
    }));
    rig.app.init_resource::<Failure>();
    record::start(&mut rig.app, Recorder::prepare(&path).unwrap());
    rig.frame();

    let exit = rig.app.should_exit().expect("the recording goes on");
    let error = rig.get::<Failure>().result(exit).unwrap_err();
    assert!(
        matches!(&error, GuiError::RecordingFailed(cause) if cause.contains("noise")),
        "{error}"
    );
    drop(rig);
    assert_eq!(std::fs::read(&path).unwrap(), b"the old one");
}
