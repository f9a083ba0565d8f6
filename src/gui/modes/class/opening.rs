//! The ways in from the command line or an address: a pupil's, and a teacher's.

use super::commands::{MODE, OpenScreen, PupilCommand, Screen};
use super::place;
use super::pupil::SetRun;
use super::teacher::Draft;
use crate::class::{Name, Set};
use crate::game::SetupError;
use crate::gui::model::{ActionQueue, Mode, Opening, Storage};
use crate::gui::modes::play::PlayOpening;
use crate::gui::prelude::*;

pub struct SetOpening {
    set: Set,
    name: Name,
    is_reload: bool,
}

impl SetOpening {
    pub fn new(set: Set, name: Name) -> Self {
        Self {
            set,
            name,
            is_reload: false,
        }
    }
}

impl Opening for SetOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        self.is_reload = true;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        if self.is_reload && place::was_open(&self.set, &self.name, app.world().resource()) {
            return Box::new(PlayOpening { setup: None }).open(app);
        }
        let world = app.world_mut();
        let run = SetRun::recalled(self.set, self.name, world.resource::<Storage>());
        // Whoever follows the link may not be the pupil who left this work, so they are shown it first.
        if self.is_reload || !run.may_be_anothers() {
            let go = PupilCommand::Go(run.work.at);
            world.resource_mut::<ActionQueue>().follow_with(go);
        }
        world.resource_mut::<OpenScreen>().screen = Screen::Questions;
        world.insert_resource(run);
        Ok(())
    }
}

/// With a set it shows that set, and with none the one that was last put together.
pub struct TeacherOpening(pub Option<Set>);

impl Opening for TeacherOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        if let Some(set) = self.0 {
            app.world_mut().resource_mut::<Draft>().look_at(set);
        }
        Ok(())
    }
}
