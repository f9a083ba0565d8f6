//! A class, through the real app.

mod pupils;
mod teachers;

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::window::WindowEvent;

use super::lettering::in_every_language_and;
use super::rig::{Rig, launch};
use crate::class::{HandIn, Inbox, Prediction, QuestionRecord, Set};
use crate::events::Event;
use crate::gui::model::{
    Action, CopyText, FileGiven, Notices, Opening, ProgressReplaced, Storage, TextPasted,
};
use crate::gui::modes::class::*;
use crate::gui::modes::qubits::QubitSession;
use crate::gui::prelude::*;
use crate::gui::views::bench::BenchScene;
use crate::gui::views::class::{ClassScene, Content};
use crate::gui::{LabOpening, Launch, PlayOpening};
use crate::lab::{Lamp, Question, Track};
use crate::store::{Pace, Store};

#[derive(Resource, Default)]
struct Clipboard(String);

fn set(spelled: &str) -> Set {
    spelled.parse().unwrap()
}

fn pupil(spelled: &str) -> SetOpening {
    SetOpening::new(set(spelled), Default::default())
}

fn free_play(tiles: &str) -> LabOpening {
    LabOpening {
        task: None,
        track: Track::parse(None, tiles).ok(),
    }
}

fn open_in(folder: &Path, opening: impl Opening + 'static) -> Rig {
    let mut rig = Rig::new(Launch {
        store: Store::open(Some(folder)),
        pace: Some(Pace::Instant),
        ..launch(opening)
    });
    let copy = |text: On<CopyText>, mut clipboard: ResMut<Clipboard>| clipboard.0 = text.0.clone();
    rig.app.init_resource::<Clipboard>().add_observer(copy);
    rig.wait(0.5);
    rig
}

/// So many pupils, each of whom guessed differently at every question.
fn codes(spelled: &str, pupils: u16) -> String {
    let code = |serial: u16| {
        let guess = serial % 5 * 250;
        let record = QuestionRecord {
            solved: true,
            hints: (serial % 2).into(),
            tries: 1,
            predictions: vec![Prediction {
                question: Question::Lit(Lamp(1)),
                guess,
                truth: 1000,
                is_right: guess == 1000,
            }],
        };
        let answers = set(spelled)
            .topics()
            .into_iter()
            .map(|it| (it, record.clone()));
        let name = format!("{serial} Maximiliane Wolkenstein-Rodenegg");
        let (name, answers) = (name.parse().unwrap(), answers.collect());
        HandIn {
            name,
            serial,
            answers,
        }
        .code()
    };
    Vec::from_iter((0..pupils).map(code)).join("\n")
}

impl Rig {
    fn press_on(&mut self, labels: &[&str]) {
        for label in labels {
            self.tap_on(label);
            self.wait(1.0);
        }
    }

    fn answer(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.keys(&[key]);
            self.wait(1.0);
        }
    }

    /// Each letter comes from a key that has another meaning outside a text.
    fn type_words(&mut self, words: &str) {
        for letter in words.chars().map(String::from) {
            let key = KeyboardInput {
                key_code: if letter == " " { Space } else { Digit1 },
                logical_key: Key::Character(letter.as_str().into()),
                state: ButtonState::Pressed,
                text: Some(letter.into()),
                repeat: false,
                window: self.window,
            };
            self.app
                .world_mut()
                .write_message(WindowEvent::KeyboardInput(key));
        }
        self.frame();
    }

    fn paste(&mut self, text: &str) {
        self.app.world_mut().trigger(TextPasted(text.to_owned()));
        self.wait(0.3);
    }

    fn handed_in(&mut self) -> Vec<String> {
        let code = |event| match event {
            Event::HandIn { code } => Some(code),
            _ => None,
        };
        self.events().into_iter().filter_map(code).collect()
    }

    fn class_content(&self) -> &Content {
        &self.scene().own_picture::<ClassScene>().unwrap().content
    }
}

fn sheet(codes: &[String]) -> Vec<String> {
    let mut inbox = Inbox::default();
    inbox.read(&codes.join(" "));
    inbox.classes()[0]
        .csv()
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect()
}
