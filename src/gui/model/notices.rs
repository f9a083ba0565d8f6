//! Things that went wrong, or were written to disk. A player sees them; an exhibit keeps them for its staff.

use std::collections::VecDeque;

use crate::gui::prelude::*;

const SHOWN_SECONDS: f32 = 9.0;
const MOST_KEPT: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire.in_set(Step::Advance));
}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<String>,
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
        self.queue.front().filter(|_| !self.for_staff)
    }
}

fn expire(time: Res<Time>, mut notices: ResMut<Notices>) {
    if notices.on_screen().is_some() {
        notices.age += time.delta_secs();
        if notices.age > SHOWN_SECONDS {
            notices.age = 0.0;
            notices.queue.pop_front();
        }
    }
}
