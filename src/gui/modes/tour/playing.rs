//! A tour as time passes: it plays, waits at a question, and goes on to the next chapter.

use super::chapters::{CHAPTERS, Subject};
use super::state::{Audience, Landing, SPEEDS, Tour};
use crate::text::Text;

/// A question waits this long for someone who has touched nothing yet.
const QUESTION_SECONDS: f64 = 15.0;

impl Tour {
    pub fn advance(&mut self, seconds: f64, text: &Text) -> Result<(), String> {
        let place = self.script.as_ref().map(|script| script.now().0);
        self.answered.take_if(|(asked, _)| Some(*asked) != place);
        if self.job.is_some() {
            self.waited += seconds;
        } else if self.question().is_some() {
            self.asked_for += seconds;
            if !self.attended && self.asked_for > QUESTION_SECONDS {
                self.predict(None);
            }
        } else {
            self.asked_for = 0.0;
            self.play(seconds * SPEEDS[self.speed]);
        }
        self.take_script(self.audience == Audience::Recording, text)
    }

    fn play(&mut self, seconds: f64) {
        if let Some(aside) = &mut self.aside {
            aside.advance(seconds);
            self.aside.take_if(|aside| self.playing && aside.is_over());
        } else if let Some(script) = self.script.as_mut().filter(|_| self.stale.is_none()) {
            if let Some(stop) = self.stop_at {
                script.seek((script.time() + seconds).min(stop));
                self.stop_at = self.stop_at.filter(|_| script.time() < stop);
            } else if self.playing {
                script.advance(seconds);
                if script.is_over() {
                    self.go_on();
                }
            }
        }
    }

    /// What follows the end of a script.
    fn go_on(&mut self) {
        let loops = self.has_controls() && self.subject != Subject::Turn;
        match self.subject {
            _ if self.attended && self.is_at_ending() => self.playing = false,
            Subject::Chapter(number) if !self.one_chapter && (loops || number < CHAPTERS) => {
                self.turn_to(number % CHAPTERS + 1, Landing::Start)
            }
            _ if loops => self.script.iter_mut().for_each(|script| script.seek(0.0)),
            _ => {
                self.playing = false;
                self.finished = true;
            }
        }
    }

    pub(super) fn turn_to(&mut self, chapter: usize, landing: Landing) {
        self.subject = Subject::Chapter(chapter);
        self.stale = Some(landing);
        self.controls.undo_changes();
    }
}
