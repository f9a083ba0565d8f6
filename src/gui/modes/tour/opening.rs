//! The ways into the tour: from the command line, and from another mode.

use super::state::{Audience, Tour};
use crate::game::SetupError;
use crate::gui::model::{
    EnterMode, GameRng, GameSession, Mode, Notices, Opening, Profile, Wording,
};
use crate::gui::prelude::*;
use crate::player::Options;
use crate::rules::{Position, Rule};
use crate::store::{Pace, Store};

pub const MODE: Mode = Mode("tour");

pub fn plugin(app: &mut App) {
    // Leaving drops the script, and cancels its job.
    let forget = |mut tour: ResMut<Tour>| *tour = Tour::default();
    app.init_resource::<Tour>()
        .add_observer(start)
        .add_systems(OnExit(MODE), forget);
}

/// Enters this mode with a tour that is ready to begin.
#[derive(Event)]
pub struct StartTour(pub Tour);

impl StartTour {
    /// The very turn that the quantum machine last played, if it has played one.
    pub fn last_turn(audience: Audience, session: &GameSession, text: &Text) -> Option<Self> {
        let run = session.last_turn()?.clone();
        Some(Self(Tour::replaying(audience, run, session.panel(), text)))
    }

    /// The tour has a speed control of its own, which starts as near to `pace` as it can.
    pub fn at(mut self, pace: Pace) -> Self {
        self.0.speed = match pace {
            Pace::Slow => 0,
            Pace::Normal => 1,
            Pace::Fast => 2,
            Pace::Instant => 3,
        };
        self
    }
}

fn start(mut start: On<StartTour>, mut tour: ResMut<Tour>, mut commands: Commands) {
    *tour = std::mem::take(&mut start.event_mut().0);
    commands.trigger(EnterMode(MODE));
}

#[derive(Default)]
pub struct TourOpening {
    pub position: Option<Position>,
    pub rule: Option<Rule>,
    pub chapter: Option<usize>,
    pub brain: Options,
    pub pace: Option<Pace>,
    pub recording: bool,
}

impl Opening for TourOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn profile(&self, store: &Store) -> Profile {
        match self.recording {
            true => Profile::anonymous(store),
            false => Profile::personal(store),
        }
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        let world = app.world_mut();
        let audience = if self.recording {
            Audience::Recording
        } else {
            Audience::Class
        };
        let seed = world.resource::<GameRng>().opening();
        let tour = Tour::opening(
            audience,
            self.position,
            self.rule,
            self.chapter,
            self.brain,
            seed,
        );
        let StartTour(mut tour) = StartTour(tour).at(self.pace.unwrap_or(Pace::Normal));
        if let Err(cause) = tour.wait_for_script(world.resource::<Wording>()) {
            world.resource_mut::<Notices>().post(cause);
        }
        world.insert_resource(tour);
        Ok(())
    }
}
