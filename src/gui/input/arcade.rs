//! An exhibit's switches, which bounce, chatter, stick and get leant on.

use std::collections::HashMap;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode;

use crate::gui::model::{Action, DeskButton};
use crate::gui::prelude::*;

/// A button or a finger that is down for longer is being held, not pressed.
pub const HOLD_SECONDS: f64 = 0.9;
/// Closures closer together than this are one press.
const BOUNCE: f64 = 0.06;
/// Switches that close within this time, and are down together, are a slap.
const TOGETHER: f64 = 0.15;
/// A switch held this long is stuck, and no longer counts as a hand on the buttons.
const STUCK: f64 = 3.0;
/// A switch with more recent presses than this is chattering. They fade over [`MEMORY`] seconds,
/// so the limit is a burst of twenty, or one a second for good.
const MOST_RECENT: f64 = 20.0;
const MEMORY: f64 = 20.0;
/// A hand stops mashing and a faulty switch does not, so a pause this long clears its record.
const REST: f64 = 0.8;

const END_TURN: Action = Action::Desk(DeskButton::Wide);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Switch {
    Key(KeyCode),
    Pad(GamepadButton),
}

#[derive(Default)]
struct Contact {
    down: bool,
    /// Seconds since it last opened or closed.
    still: f64,
    recent: f64,
    /// End Turn, for this many closures, waiting to learn whether it is a press or a hold.
    undecided: Option<u8>,
}

impl Contact {
    fn is_chattering(&self) -> bool {
        self.recent > MOST_RECENT
    }
}

#[derive(Resource, Default)]
pub struct Contacts(HashMap<Switch, Contact>);

impl Contacts {
    pub fn advance(&mut self, seconds: f64) -> Option<Action> {
        let mut action = None;
        self.0.retain(|_, contact| {
            contact.still += seconds;
            contact.recent *= (-seconds / MEMORY).exp();
            if contact.still >= REST {
                contact.recent = 0.0;
            }
            let (settles, meaning) = if contact.down {
                (HOLD_SECONDS, Action::RelightAll)
            } else {
                (BOUNCE, END_TURN)
            };
            if contact
                .undecided
                .take_if(|_| contact.still >= settles)
                .is_some()
            {
                action = Some(meaning);
            }
            contact.down || contact.still < STUCK
        });
        action
    }

    pub fn release_all(&mut self) {
        self.0
            .values_mut()
            .for_each(|contact| (contact.down, contact.undecided) = (false, None));
    }

    /// The actions that this change of `switch` amounts to. A keyboard that is being `typed` on
    /// does not bounce, and its keys overlap.
    pub fn change(
        &mut self,
        switch: Switch,
        down: bool,
        action: Action,
        typed: bool,
    ) -> Vec<Action> {
        let others = || {
            self.0
                .iter()
                .filter(|(other, contact)| **other != switch && contact.down && !typed)
                .map(|(_, contact)| contact)
        };
        // One faulty switch must not block the others, but several closing together are a hand.
        let crowded = others()
            .filter(|other| {
                other.still
                    < if other.is_chattering() {
                        TOGETHER
                    } else {
                        STUCK
                    }
            })
            .count()
            >= 2;
        let slapped = others().any(|other| other.still < TOGETHER && !other.is_chattering());
        let contact = self.0.entry(switch).or_insert(Contact {
            still: STUCK,
            ..Contact::default()
        });
        if std::mem::replace(&mut contact.down, down) == down {
            return Vec::new();
        }
        let bounced = std::mem::take(&mut contact.still) < BOUNCE && !typed;
        if down && bounced {
            // A switch that bounces a few times was pressed. One that keeps bouncing is faulty.
            contact.undecided = contact
                .undecided
                .map(|closures| closures + 1)
                .filter(|&closures| closures <= 5);
        } else if down {
            contact.recent += 1.0;
        }
        let (counts, is_end_turn) = (
            down && !bounced && !contact.is_chattering(),
            action == END_TURN,
        );
        if counts {
            contact.undecided = (is_end_turn && !slapped).then_some(1);
        }
        // Each slap of a whole hand counts against all the switches under it.
        for contact in self
            .0
            .values_mut()
            .filter(|contact| down && crowded && contact.down)
        {
            contact.recent += 1.0;
            contact.undecided = None;
        }
        if !counts {
            return Vec::new();
        }
        // End Turn counts before this press if it has been let go, and not at all if it is still down.
        let others = self.0.iter_mut().filter(|(other, _)| **other != switch);
        let earlier = others.filter_map(|(_, other)| {
            (other.undecided.take().is_some() && !other.down).then_some(END_TURN)
        });
        earlier
            .chain((!is_end_turn && !crowded).then_some(action))
            .collect()
    }
}
