//! A task that another mode sends the learner to, and the way back from it.

use crate::gui::model::{Action, Address};
use crate::gui::prelude::*;
use crate::lab::{SavedAttempt, Task};

/// Opens the lab on a task, apart from the learner's own places there.
#[derive(Event, Debug, Clone)]
pub struct Errand {
    pub subject: Subject,
    /// Without it, the answers are fresh.
    pub resume: Option<SavedAttempt>,
    /// In place of the task's number.
    pub heading: Option<String>,
    /// In place of the lab's own small lamps: which are lit, and the index of the one in hand.
    pub progress: Option<(Vec<bool>, usize)>,
    /// The key of a button's words and its action. It is always there.
    pub back: Option<(&'static str, Action)>,
    /// The same for the button that takes the place of Next task.
    pub onward: (&'static str, Action),
    pub address: Option<Address>,
    /// A clicker gives the answers, so it has no place in a pupil's work.
    pub can_be_presented: bool,
}

#[derive(Debug, Clone)]
pub enum Subject {
    Numbered(usize),
    Own {
        task: Task,
        title: String,
        prompt: String,
    },
}

/// The attempt of the errand in hand has changed.
#[derive(Event)]
pub struct ErrandProgress(pub SavedAttempt);

impl Errand {
    /// One of the lab's tasks, from which a button with the words `key` leads `back`.
    pub fn visit(task: usize, key: &'static str, back: Action) -> Self {
        Self {
            subject: Subject::Numbered(task),
            resume: None,
            heading: None,
            progress: None,
            back: Some((key, back.clone())),
            onward: (key, back),
            // The task's own address would reload as the learner's own go at it, with no way back.
            address: Some(Address::default()),
            can_be_presented: false,
        }
    }
}

/// Buttons that other modes add to free play: the key of the words, and the action.
#[derive(Resource, Default)]
pub struct FreePlayOffers(pub Vec<(&'static str, Action)>);

pub trait FreePlayOffer {
    fn offer_in_free_play(&mut self, key: &'static str, action: impl Into<Action>) -> &mut Self;
}

impl FreePlayOffer for App {
    fn offer_in_free_play(&mut self, key: &'static str, action: impl Into<Action>) -> &mut Self {
        let mut offers = self.world_mut().get_resource_or_init::<FreePlayOffers>();
        offers.0.push((key, action.into()));
        self
    }
}
