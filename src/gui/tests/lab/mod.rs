//! The lab, worked through the real app.

mod booths;
mod errands;
mod inputs;
mod keeping;
mod ladder;
mod legible;
mod minute;
mod presenting;
mod tasks;

use bevy::input::keyboard::KeyCode::{self, *};

use super::rig::{Rig, launch};
use crate::events::Event;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::modes::lab::{Lab, LabCommand};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchLayout, BenchScene, Spot};
use crate::gui::{LabOpening, Launch};
use crate::lab::Track;

const DIGITS: [KeyCode; 10] = [
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
];

fn task(number: usize) -> Launch {
    launch(LabOpening {
        task: Some(number),
        track: None,
    })
}

fn free_play(lamps: usize, tiles: &str) -> Launch {
    launch(LabOpening {
        task: None,
        track: Some(Track::parse(Some(lamps), tiles).unwrap()),
    })
}

impl Rig {
    fn bench_layout(&self) -> BenchLayout {
        BenchLayout::of(self.get::<Layout>()).unwrap()
    }

    fn bench(&self) -> &BenchScene {
        self.scene().own_picture().unwrap()
    }

    fn track(&self) -> String {
        self.get::<Lab>().track().to_string()
    }

    fn spot(&mut self, wanted: Spot) -> Rect {
        self.frame();
        let spots = self.bench().spots(&self.bench_layout());
        let found = spots.into_iter().find(|&(spot, _)| spot == wanted);
        found.unwrap_or_else(|| panic!("no {wanted:?}")).1
    }

    fn tap_spot(&mut self, spot: Spot) {
        let point = self.spot(spot).center();
        self.tap(point);
    }

    /// Lets whatever is moving come to rest.
    fn rest(&mut self) {
        self.frame();
        self.tick(60.0);
        self.frame();
    }

    /// Digits are themselves, `!` is Enter, `>` is N and `*` deals 100 rounds.
    /// The bench rests after each.
    fn type_in(&mut self, keys: &str) {
        for key in keys.chars().filter(|key| *key != ' ') {
            match key {
                '*' => self.act(LabCommand::Deal(100)),
                '!' => self.keys(&[Enter]),
                '>' => self.keys(&[KeyN]),
                digit => self.keys(&[DIGITS[digit.to_digit(10).unwrap() as usize]]),
            }
            self.rest();
        }
    }

    fn shows(&self, words: &str) -> bool {
        let mut lettered = self.get::<Canvas>().lettered.iter();
        lettered.any(|piece| piece.text.contains(words))
    }

    fn solved(&mut self) -> Vec<usize> {
        let task = |event| match event {
            Event::Solved { task } => Some(task),
            _ => None,
        };
        self.events().into_iter().filter_map(task).collect()
    }
}

/// One way through each task, for `type_in`. That of the twelfth ends with the duel's first run.
const ANSWERS: [&str; 15] = [
    "1",
    "2",
    "1 3 !",
    "1 2 1",
    "1 !",
    "11 12",
    "11 21 > 3 ! > 4 3 !",
    "3 !",
    "12 > 4 ! > 11 12 2 3 !",
    "11 12 13 23 23 ! > 4 !",
    "12 15 2 > 10 11 12 13 2",
    "1 3 > 11 12 13 23 !",
    "21 11",
    "! 1 * > 3 !",
    "15 16 > 3 13 5 17 > ! *",
];
