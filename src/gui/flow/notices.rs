//! Things that went wrong, or were written to disk. A player sees them; an exhibit keeps them for its staff.

use std::collections::VecDeque;
use std::io::Write;

use super::HouseLights;
use crate::gui::prelude::*;

const SHOWN_SECONDS: f32 = 9.0;
const MOST_KEPT: usize = 4;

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
            // A closed standard error is no reason to stop.
            let _ = writeln!(std::io::stderr(), "note: {notice}");
            if self.queue.len() == MOST_KEPT {
                self.queue.pop_back();
            }
            self.queue.push_back(notice);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.queue.iter()
    }

    pub fn on_screen(&self) -> Option<&String> {
        self.queue.front().filter(|_| !self.for_staff)
    }
}

pub fn expire(time: Res<Time>, mut notices: ResMut<Notices>) {
    if notices.on_screen().is_some() {
        notices.age += time.delta_secs();
        if notices.age > SHOWN_SECONDS {
            notices.age = 0.0;
            notices.queue.pop_front();
        }
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    notices: Res<Notices>,
    lights: Res<HouseLights>,
    text: Res<Wording>,
) {
    if let Some(notice) = notices.on_screen() {
        let card = layout.cabinet.rect(70.0, 8.0, 810.0, 254.0);
        canvas.plaque(card, 16.0, palette::NIGHT, palette::ORANGE);
        canvas.write(
            notice,
            Style::body(28.0, palette::CREAM),
            card.shrink(14.0),
            Align2::CENTER_CENTER,
        );
    } else if !notices.queue.is_empty() {
        let corner = layout.cabinet.rect(16.0, 16.0, 236.0, 110.0);
        canvas.write(
            &text.get("staff-attention"),
            Style::body(18.0, palette::MIST),
            corner,
            Align2::LEFT_TOP,
        );
    }
    if !lights.on {
        canvas.plate(layout.screen.expand(4.0), 0.0, Color32::BLACK);
    }
}
