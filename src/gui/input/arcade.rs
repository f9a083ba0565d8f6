//! An exhibit's switches, which bounce, chatter, stick and get leant on.

use std::collections::HashMap;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode;

use crate::gui::cabinet::DeskButton;
use crate::gui::flow::Action;
use crate::gui::prelude::*;

/// Closures closer together than this are one press.
const BOUNCE: f64 = 0.06;
/// Holding End Turn this long relights the turn's lamps.
const HOLD: f64 = 0.8;
/// A switch held this long is stuck, and no longer counts as a hand on the buttons.
const STUCK: f64 = 3.0;
/// No turn needs more presses of one button running; a switch that sends more is faulty until
/// it has been quiet for a while.
const MOST_IN_A_ROW: u32 = 20;
const QUIET: f64 = 30.0;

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
    in_a_row: u32,
    /// End Turn, waiting to learn whether this is a press or a hold.
    undecided: bool,
}

#[derive(Resource, Default)]
pub struct Arcade(HashMap<Switch, Contact>);

impl Arcade {
    pub fn advance(&mut self, seconds: f64) -> Option<Action> {
        let mut action = None;
        self.0.retain(|_, contact| {
            contact.still += seconds;
            if contact.undecided && contact.still > HOLD {
                (contact.undecided, action) = (false, Some(Action::RelightAll));
            }
            contact.down || contact.still < QUIET
        });
        action
    }

    pub fn release_all(&mut self) {
        self.0
            .values_mut()
            .for_each(|contact| (contact.down, contact.undecided) = (false, false));
    }

    /// The action that this change of `switch` amounts to. A keyboard that is being `typed` on
    /// does not bounce, and its keys overlap.
    pub fn change(
        &mut self,
        switch: Switch,
        down: bool,
        action: Action,
        typed: bool,
    ) -> Option<Action> {
        let is_hand = |contact: &Contact| {
            contact.down && contact.still < STUCK && contact.in_a_row <= MOST_IN_A_ROW
        };
        let crowded = !typed
            && self
                .0
                .iter()
                .filter(|(other, contact)| **other != switch && is_hand(contact))
                .count()
                >= 2;
        let contact = self.0.entry(switch).or_insert(Contact {
            still: QUIET,
            ..Contact::default()
        });
        if contact.down == down {
            return None;
        }
        let bounced = !typed && contact.still < BOUNCE;
        (contact.down, contact.still) = (down, 0.0);
        if !down {
            return std::mem::take(&mut contact.undecided)
                .then_some(Action::Desk(DeskButton::Wide));
        }
        contact.in_a_row = contact.in_a_row.saturating_add(1);
        if bounced || contact.in_a_row > MOST_IN_A_ROW {
            return None;
        }
        let waits = !crowded && action == Action::Desk(DeskButton::Wide);
        contact.undecided = waits;
        for (_, other) in self.0.iter_mut().filter(|(other, _)| **other != switch) {
            // End Turn pressed together with another button is a slap, not a move.
            other.undecided = false;
            if other.in_a_row <= MOST_IN_A_ROW {
                other.in_a_row = 0;
            }
        }
        Some(action).filter(|_| !crowded && !waits)
    }
}
