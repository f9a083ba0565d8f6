//! Things that went wrong, or were written to disk. A player sees them; an exhibit keeps them for its staff.

use std::collections::VecDeque;

use super::action::{ModeCommand, Pending};
use super::dispatch::{Dispatch, Handle};
use crate::gui::prelude::*;

const SHOWN_SECONDS: f32 = 9.0;
/// A link's mistake comes while the visitor is still taking in the whole screen.
const SHOWN_SECONDS_FOR_LINK: f32 = 20.0;
const MOST_KEPT: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire.in_set(Step::Advance))
        .add_systems(Dispatch, dismiss.before(Handle::Admit));
}

/// A tap on the notice that is on screen.
#[derive(Debug, Clone, PartialEq)]
pub struct DismissNotice;

impl ModeCommand for DismissNotice {}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<String>,
    /// These come first, and an exhibit shows them too, since whoever opened the link is there.
    about_link: VecDeque<String>,
    /// What the latest press was answered with.
    answer: Option<String>,
    age: f32,
    for_staff: bool,
}

impl Notices {
    /// From now on notices wait in the staff panel, starting with `problem`.
    pub fn keep_for_staff(&mut self, problem: Option<String>) {
        self.for_staff = true;
        self.queue.extend(problem);
    }

    /// A notice that is still waiting is not repeated, on screen or in the log.
    pub fn post(&mut self, notice: String) {
        if !self.queue.contains(&notice) {
            crate::log::note(&notice);
            if self.queue.len() == MOST_KEPT {
                self.queue.pop_back();
            }
            self.queue.push_back(notice);
        }
    }

    /// Says at once what came of a press, in place of the answer to an earlier one.
    pub fn answer(&mut self, notice: String) {
        let earlier = self.answer.replace(notice.clone());
        self.withdraw(&earlier.unwrap_or_default());
        crate::log::note(&notice);
        self.queue.push_front(notice);
        self.queue.truncate(MOST_KEPT);
        self.age = 0.0;
    }

    pub fn post_about_link(&mut self, notice: String) {
        if self.about_link.len() < MOST_KEPT {
            crate::log::note(&notice);
            self.about_link.push_back(notice);
        }
    }

    /// Takes back a notice whose cause has passed.
    pub fn withdraw(&mut self, notice: &str) {
        self.queue.retain(|waiting| waiting != notice);
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.queue.iter()
    }

    pub fn wait_for_staff(&self) -> bool {
        self.for_staff && !self.queue.is_empty()
    }

    pub fn on_screen(&self) -> Option<&String> {
        let own = self.queue.front().filter(|_| !self.for_staff);
        self.about_link.front().or(own)
    }

    fn show_next(&mut self) {
        self.age = 0.0;
        if self.about_link.pop_front().is_none() && !self.for_staff {
            self.queue.pop_front();
        }
    }
}

fn dismiss(mut pending: ResMut<Pending>, mut notices: ResMut<Notices>) {
    if pending.take_command::<DismissNotice>().is_some() {
        notices.show_next();
    }
}

fn expire(time: Res<Time>, mut notices: ResMut<Notices>) {
    let seconds = match notices.about_link.is_empty() {
        true => SHOWN_SECONDS,
        false => SHOWN_SECONDS_FOR_LINK,
    };
    if notices.on_screen().is_some() {
        notices.age += time.delta_secs();
        if notices.age > seconds {
            notices.show_next();
        }
    }
}
