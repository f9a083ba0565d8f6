//! The row of controls that is always on screen.

use super::{Control, Page, Row};
use crate::gui::demo::{CHAPTERS, Lesson, Subject};
use crate::gui::flow::{Action, Controls};
use crate::gui::kiosk::Floor;
use crate::gui::prelude::*;

impl Controls<'_> {
    pub(super) fn dock(&self) -> Vec<Row> {
        let controls = match self.kiosk.as_ref().map(|kiosk| kiosk.floor) {
            Some(Floor::Closed | Floor::Staff) => Vec::new(),
            Some(Floor::Attract) => vec![
                self.button("attract-invitation", Action::Presence)
                    .primary(),
            ],
            Some(Floor::Visit) if self.demo.is_on() => {
                vec![
                    self.button("dock-next", Action::Lesson(Lesson::Next)),
                    self.button("lectern-leave", Action::Lesson(Lesson::Leave))
                        .primary(),
                ]
            }
            Some(Floor::Visit) => self.visitors_dock(),
            None if self.demo.has_lectern() => return self.lectern(),
            None if self.demo.is_on() => vec![Control::readout(self.subject_line())],
            None => self.players_dock(),
        };
        vec![Row::of(controls)]
    }

    pub(super) fn subject_line(&self) -> String {
        match self.demo.subject {
            Subject::Chapter(number) => say!(
                self.text,
                "chapter-line",
                number = number,
                count = CHAPTERS,
                name = self.text.get(&format!("chapter-{number}"))
            ),
            Subject::Board => self.text.get("lectern-own-board"),
            Subject::Turn => self.text.get("lectern-last-turn"),
        }
    }

    /// Whatever helps most just now: skipping, going back to the losing move, or a hint.
    fn helper(&self) -> Control {
        let (game, may_undo) = (
            self.table.game(),
            self.kiosk.is_none() || self.settings.hints,
        );
        match game.losing_move().filter(|_| may_undo) {
            _ if self.table.machine_is_moving() => self.button("dock-skip", Action::Skip),
            Some(ply) => Control::button(
                say!(self.text, "dock-play-on", number = ply + 1),
                Action::RewindTo(ply),
            )
            .primary(),
            None => self.hint_button(),
        }
    }

    pub(super) fn hint_button(&self) -> Control {
        let key = if self.table.is_hinting() {
            "dock-next"
        } else {
            "dock-hint"
        };
        self.button(key, Action::Hint)
            .enabled(self.settings.hints && self.table.awaits_person())
    }

    fn players_dock(&self) -> Vec<Control> {
        let game = self.table.game();
        vec![
            self.button("dock-menu", Action::Open(Page::Main)),
            self.button("dock-new-game", Action::Open(Page::Board))
                .wide(1.25),
            self.button("dock-undo", Action::Undo)
                .enabled(game.can_undo()),
            self.button("dock-redo", Action::Redo)
                .enabled(game.can_redo()),
            self.helper().wide(1.4),
            self.button("dock-why", Action::Why)
                .enabled(self.table.last_turn().is_some())
                .wide(1.5),
        ]
    }

    fn visitors_dock(&self) -> Vec<Control> {
        vec![
            self.button("guide-heading", Action::Open(Page::HowToPlay)),
            self.helper(),
            self.what_happened().wide(1.3),
            self.button("settings-language", Action::Open(Page::Languages(0))),
            self.button("dock-new-game", Action::Open(Page::AnotherGame)),
        ]
    }

    pub(super) fn what_happened(&self) -> Control {
        self.button("dock-what-happened", Action::Why)
            .enabled(self.table.last_turn().is_some())
    }
}
