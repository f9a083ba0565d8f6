//! One visit: how long it has lasted, and when to ask whether it is over.

use crate::store::KioskConfig;

/// Presses that lead to no move for this long are a fault, such as a switch that closes now and
/// then by itself. Four times the idle time counts instead, if that is longer.
const LONGEST_LOITERING: f64 = 300.0;
/// The same for the staff panel, which such a switch must not hold open for good.
const LONGEST_SERVICE: f64 = 1800.0;

/// What whoever is there is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Deciding,
    WatchingShow,
    WatchingMove,
    /// Using the unlocked staff panel.
    Servicing,
}

/// The times are in seconds.
#[derive(Debug, Default)]
pub struct Visit {
    /// Since anyone last did anything.
    idle: f64,
    since_progress: f64,
    serviced: f64,
    elapsed: f64,
    /// The time until the visitor last did anything. It leaves out the wait for the reset.
    length: f64,
    /// The lab or Qubit Nim has been seen to its end, and the farewell has not followed yet.
    pub has_finished_something: bool,
}

impl Visit {
    pub fn pass(&mut self, seconds: f64, doing: Doing) {
        if doing == Doing::Servicing {
            self.serviced += seconds;
        } else {
            self.elapsed += seconds;
            self.since_progress += seconds;
        }
        match doing {
            Doing::Deciding | Doing::Servicing => self.idle += seconds,
            Doing::WatchingShow => self.length = self.elapsed,
            Doing::WatchingMove => {
                self.length = self.elapsed;
                self.since_progress = 0.0;
            }
        }
    }

    /// Something has happened that no faulty switch could bring about.
    pub fn note_progress(&mut self) {
        self.since_progress = 0.0;
        self.serviced = 0.0;
    }

    pub fn note_press(&mut self, config: &KioskConfig) {
        let patience = LONGEST_LOITERING.max(4.0 * f64::from(config.idle_seconds));
        if self.since_progress <= patience && self.serviced <= LONGEST_SERVICE {
            self.idle = 0.0;
            self.length = self.elapsed;
        }
    }

    /// The seconds left, once the exhibit has begun to ask whether anyone is there.
    pub fn countdown(&self, config: &KioskConfig) -> Option<u32> {
        let overdue = self.idle - f64::from(config.idle_seconds);
        (overdue >= 0.0).then(|| (f64::from(config.warning_seconds) - overdue).ceil() as u32)
    }

    pub fn elapsed(&self) -> f64 {
        self.elapsed
    }

    pub fn length(&self) -> u32 {
        self.length.round() as u32
    }
}
