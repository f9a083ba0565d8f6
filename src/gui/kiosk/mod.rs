//! The exhibit: the attract loop, a visit, the idle countdown and the opening hours.

mod pin;
mod visit;

use jiff::civil::DateTime;
use rand::Rng;

pub use visit::Visit;

use super::demo::{Audience, Demo};
use super::flow::{Controls, HouseLights, Preference};
use super::prelude::*;
use crate::game::Setup;
use crate::player::{Level, Options};
use crate::rules::{Game, starts};
use crate::store::{KioskConfig, Preferences};

/// The chapters that the attract loop shows between its games.
const SCENES: [usize; 6] = [2, 3, 5, 6, 4, 7];
const PAUSE_AFTER_EXHIBITION: f32 = 5.0;
const INPUTS_REMEMBERED: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_floor
            .run_if(resource_exists::<Kiosk>)
            .in_set(Step::Advance)
            .before(super::flow::Advancing),
    );
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Floor {
    /// Before the first frame, or outside the opening hours.
    Closed,
    Attract,
    Visit,
    /// The staff panel was called with no visitor there.
    Staff,
}

impl Floor {
    pub fn is_attended(self) -> bool {
        matches!(self, Self::Visit | Self::Staff)
    }
}

#[derive(Resource)]
pub struct Kiosk {
    pub config: KioskConfig,
    brain: Options,
    pub floor: Floor,
    /// Seconds since the visitor last did anything.
    idle: f64,
    /// Seconds since the machine last had a move to make.
    since_move: f64,
    pub game: Game,
    pub level: Level,
    starts_given: usize,
    scenes_shown: usize,
    pub lock: pin::Lock,
    /// The latest inputs and what each is bound to, for the staff's input test.
    pub inputs: Vec<String>,
    /// The local time. Only the opening hours read it, so a jump harms nothing else.
    pub clock: fn() -> DateTime,
}

impl Kiosk {
    pub fn new(config: KioskConfig, brain: Options) -> Self {
        Self {
            game: config.games.first().copied().unwrap_or(Game::Nim),
            level: config.level,
            config,
            brain,
            floor: Floor::Closed,
            idle: 0.0,
            since_move: 0.0,
            starts_given: 0,
            scenes_shown: 0,
            lock: pin::Lock::default(),
            inputs: Vec::new(),
            clock: || jiff::ZonedDateTime::now().datetime(),
        }
    }

    pub fn preferences(&self) -> Preferences {
        let config = &self.config;
        Preferences {
            volume: config.volume,
            muted: false,
            language: Some(config.language.clone()),
            pace: config.pace,
            hints: config.hints,
            reduced_motion: config.reduced_motion,
            high_contrast: config.high_contrast,
            fullscreen: true,
        }
    }

    fn setup(&self, start: usize, brain: Options) -> Setup {
        let rule = self
            .config
            .rule
            .filter(|_| self.game != Game::Odds)
            .unwrap_or(self.game.default_rule());
        let boards = starts(self.game, rule);
        let setup = Setup {
            game: self.game,
            rule,
            board: boards[start % boards.len()].clone(),
            brain,
            ..Setup::default()
        };
        // The command line's circuit may not suit every game on offer.
        if setup.position().is_ok() {
            setup
        } else {
            Setup {
                brain: Options {
                    level: brain.level,
                    ..Options::default()
                },
                ..setup
            }
        }
    }

    /// The next of the nine starts, with the visitor to move.
    pub fn next_setup(&mut self) -> Setup {
        self.starts_given += 1;
        self.setup(
            self.starts_given - 1,
            Options {
                level: Some(self.level),
                ..self.brain
            },
        )
    }

    /// The seconds left, once the exhibit has begun to ask whether anyone is there.
    pub fn countdown(&self) -> Option<u32> {
        let overdue = self.idle - f64::from(self.config.idle_seconds);
        (self.floor.is_attended() && overdue >= 0.0)
            .then(|| (f64::from(self.config.warning_seconds) - overdue).ceil() as u32)
    }

    /// Presses that lead to no move for this long are a fault, such as a switch that closes now
    /// and then by itself, and stop holding off the reset.
    fn is_loitering(&self) -> bool {
        self.since_move > (4.0 * f64::from(self.config.idle_seconds)).max(300.0)
    }

    pub fn is_audible(&self) -> bool {
        self.floor.is_attended() || (self.floor == Floor::Attract && self.config.attract_sound)
    }

    pub fn note_input(&mut self, description: String) {
        self.inputs.insert(0, description);
        self.inputs.truncate(INPUTS_REMEMBERED);
    }
}

fn run_floor(time: Res<Time>, mut controls: Controls, mut lights: ResMut<HouseLights>) {
    let animating = controls.menu.page.is_none()
        && if controls.demo.is_on() {
            controls.demo.is_lively()
        } else {
            controls.table.machine_is_moving()
        };
    let Some(kiosk) = controls.kiosk.as_deref_mut() else {
        return;
    };
    kiosk.lock.wait(time.delta_secs_f64());
    if kiosk.floor.is_attended() && !animating {
        kiosk.idle += time.delta_secs_f64();
    }
    let in_play = !kiosk.floor.is_attended() || (animating && !controls.demo.is_on());
    kiosk.since_move = if in_play {
        0.0
    } else {
        kiosk.since_move + time.delta_secs_f64()
    };
    let unattended = if kiosk.config.hours.is_open((kiosk.clock)()) {
        Floor::Attract
    } else {
        Floor::Closed
    };
    match kiosk.floor {
        _ if kiosk.countdown() == Some(0) => controls.reset(unattended),
        Floor::Staff if controls.menu.page.is_none() => controls.reset(unattended),
        Floor::Visit if controls.demo.is_finished() => *controls.demo = Demo::default(),
        Floor::Visit | Floor::Staff => {}
        floor if floor != unattended => controls.reset(unattended),
        Floor::Closed => controls.table.leave(),
        Floor::Attract if controls.demo.is_finished() => controls.play_exhibition(),
        Floor::Attract
            if !controls.demo.is_on()
                && controls.table.over_for() > Some(PAUSE_AFTER_EXHIBITION) =>
        {
            kiosk.scenes_shown += 1;
            let chapter = SCENES[(kiosk.scenes_shown - 1) % SCENES.len()];
            let rule = kiosk.config.rule;
            *controls.demo = Demo::opening(
                Audience::Crowd,
                None,
                rule,
                Some(chapter),
                Options::default(),
                controls.dice.0.next_u64(),
            );
        }
        Floor::Attract => {}
    }
    lights.on = controls
        .kiosk
        .as_ref()
        .is_some_and(|kiosk| kiosk.floor != Floor::Closed);
}

impl Controls<'_> {
    /// Forgets the visitor: their game, their choices and their language.
    fn reset(&mut self, floor: Floor) {
        let Some(kiosk) = self.kiosk.as_deref_mut() else {
            return;
        };
        (kiosk.floor, kiosk.idle, kiosk.level) = (floor, 0.0, kiosk.config.level);
        kiosk.game = kiosk.config.games.first().copied().unwrap_or(Game::Nim);
        let language = Preference::Language(kiosk.config.language.clone());
        self.prefer(&language);
        self.menu.close();
        *self.demo = Demo::default();
        self.table.leave();
        if floor == Floor::Attract {
            self.table.announce_attract();
            self.play_exhibition();
        }
    }

    /// The machine against itself, without noise, on one of the longer starts.
    fn play_exhibition(&mut self) {
        if let Some(setup) = self
            .kiosk
            .as_ref()
            .map(|kiosk| kiosk.setup(7 - kiosk.scenes_shown % 4, Options::default()))
        {
            self.start(setup, true);
        }
    }
}
