//! Tells a finger's tap from a resting palm and from many fingers at once.

use std::collections::HashMap;

use bevy::input::touch::TouchPhase;

use super::arcade::HOLD_SECONDS;
use super::pointer::{Pointer, Surface};
use crate::gui::prelude::*;

/// Touches that land this close in time are a hand, not a finger.
const TOGETHER: f64 = 0.2;
/// On an exhibit, a touch that has rested this long is a palm, and lets go of what it held.
const PALM_SECONDS: f64 = 5.0;
const FURTHEST_TAP: f32 = 45.0;
/// A screen that never reports some touches ending must not fill memory with them.
const MOST_TOUCHES: usize = 32;

struct Finger {
    start: Pos2,
    age: f64,
    dragged: bool,
    alone: bool,
    /// Its hold has been reported.
    has_held: bool,
}

impl Finger {
    /// It has stayed too long for a tap, though it may still become a drag.
    fn is_resting(&self) -> bool {
        self.age > HOLD_SECONDS && !self.dragged
    }
}

#[derive(Default)]
pub struct Fingers {
    down: HashMap<u64, Finger>,
    /// The touch that the menus follow: always the newest, so a palm never keeps the pointer.
    leader: Option<u64>,
}

impl Fingers {
    /// Returns the place of a finger that has just become a hold.
    pub fn advance(
        &mut self,
        seconds: f64,
        pointer: &mut Pointer,
        surface: &Surface,
    ) -> Option<Pos2> {
        self.down
            .values_mut()
            .for_each(|finger| finger.age += seconds);
        let finger = (self.down.get_mut(&self.leader?)).filter(|finger| finger.is_resting())?;
        let held = (!std::mem::replace(&mut finger.has_held, true)).then_some(finger.start);
        if finger.age > PALM_SECONDS && surface.scene.room.unattended {
            self.dismiss_leader(pointer);
        }
        held
    }

    /// Where the only touch is being held still.
    pub fn held(&self) -> Option<Pos2> {
        self.down
            .values()
            .find(|finger| self.down.len() == 1 && finger.alone && !finger.dragged)
            .map(|finger| finger.start)
    }

    fn dismiss_leader(&mut self, pointer: &mut Pointer) {
        if self.leader.take().is_some() {
            pointer.cancel();
        }
    }

    /// Returns the place of a finished tap.
    pub fn touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Pos2,
        pointer: &mut Pointer,
        surface: &Surface,
    ) -> Option<Pos2> {
        let leads = self.leader == Some(id);
        match phase {
            TouchPhase::Started => {
                if self.down.len() >= MOST_TOUCHES {
                    self.down.retain(|_, finger| finger.age < TOGETHER);
                }
                let mut alone = true;
                for other in self.down.values_mut().filter(|other| other.age < TOGETHER) {
                    other.alone = false;
                    alone = false;
                }
                self.dismiss_leader(pointer);
                self.down.insert(
                    id,
                    Finger {
                        start: at,
                        age: 0.0,
                        dragged: false,
                        alone,
                        has_held: false,
                    },
                );
                if alone && !pointer.is_overshoot(at, surface) {
                    self.leader = Some(id);
                    pointer.move_to(at);
                    pointer.press_menus(at, true);
                }
                None
            }
            TouchPhase::Moved => {
                let finger = self.down.get_mut(&id)?;
                finger.dragged |= finger.start.distance(at) > FURTHEST_TAP;
                if leads {
                    pointer.move_to(at);
                }
                None
            }
            TouchPhase::Ended if leads && !self.down.get(&id)?.is_resting() => {
                self.leader = None;
                pointer.press_menus(at, false);
                pointer.lift();
                self.down
                    .remove(&id)
                    .filter(|finger| !finger.dragged)
                    .map(|finger| finger.start)
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.down.remove(&id);
                if leads {
                    self.dismiss_leader(pointer);
                }
                None
            }
        }
    }
}
