//! The one place where actions take effect. Each goes to the first of these that wants it: the
//! exhibit, an open menu, the demo, the game.

use super::action::Queue;
use super::{Action, Controls, Direction, Preference};
use crate::game::Match;
use crate::gui::cabinet::{Desk, DeskButton};
use crate::gui::demo::{Audience, Demo, Lesson};
use crate::gui::menus::Page;
use crate::gui::prelude::*;
use crate::gui::show::Stride;

pub fn apply_actions(mut queue: ResMut<Queue>, mut controls: Controls) {
    for action in queue.0.drain(..) {
        if !controls.demo.is_on() && controls.kiosk.is_none() {
            controls.table.open(&controls.text);
        }
        if let Some(action) = controls.admit(action) {
            controls.apply(action);
        }
    }
}

impl Controls<'_> {
    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.through_menus(action) else {
            return;
        };
        match action {
            Action::Quit => _ = self.exit.write(AppExit::Success),
            Action::ToggleFullscreen => {
                self.prefer(&Preference::Fullscreen(!self.settings.fullscreen))
            }
            Action::Prefer(preference) => self.prefer(&preference),
            Action::Visit(visit) => self.visit(visit),
            Action::Export => self.export(),
            Action::Digit(digit @ 1..) => {
                self.apply(Action::Desk(DeskButton::Round(usize::from(digit) - 1)))
            }
            action if self.demo.is_on() => self.apply_to_demo(action),
            action => self.apply_to_game(action),
        }
    }

    pub fn prefer(&mut self, preference: &Preference) {
        self.settings.set(preference);
        self.storage.save_preferences(self.settings.stored());
        if let Preference::Language(tag) = preference {
            self.text.switch(tag);
        }
    }

    fn apply_to_game(&mut self, action: Action) {
        let (table, text) = (&mut *self.table, &**self.text);
        match action {
            Action::Desk(button) => self.push(button),
            Action::Confirm => self.push(DeskButton::Wide),
            Action::Choose if table.awaits_person() => {
                let button = DeskButton::Round(table.cursor);
                self.push(button);
            }
            Action::Choose if table.over_for().is_some() => self.push(DeskButton::Wide),
            Action::Choose | Action::Skip => table.skip(text),
            Action::Lamp(socket) => table.click(socket),
            Action::Erase => table.relight(),
            Action::RelightAll => table.relight_all(),
            Action::Navigate(direction) => {
                let forward = matches!(direction, Direction::Right | Direction::Down);
                let buttons = Desk(table.panel()).round_buttons();
                if table.machine_is_moving() {
                    table.step(forward);
                } else {
                    table.cursor = (table.cursor + if forward { 1 } else { buttons - 1 }) % buttons;
                }
            }
            Action::Undo => table.travel(text, |game| _ = game.undo()),
            Action::Redo => table.travel(text, |game| _ = game.redo()),
            Action::RewindTo(ply) => table.travel(text, |game: &mut Match| game.rewind_to(ply)),
            Action::Hint if self.settings.hints => table.hint(),
            Action::NewGame => self.play_again(),
            Action::ResumeShelved => {
                if let Some(game) = self.storage.unshelve(table.game()) {
                    self.sit_down(game, false);
                }
            }
            Action::Why => {
                if let Some(run) = table.last_turn() {
                    let audience = if self.kiosk.is_some() {
                        Audience::Visitor
                    } else {
                        Audience::Player
                    };
                    *self.demo = Demo::replaying(audience, run.clone(), table.panel(), text);
                }
            }
            Action::Tour => {
                *self.demo =
                    Demo::opening(Audience::Player, None, None, None, Default::default(), 1940)
            }
            Action::Back if self.kiosk.is_none() => self.menu.open(Page::Main),
            _ => {}
        }
    }

    fn play_again(&mut self) {
        let setup = match &mut self.kiosk {
            Some(kiosk) => kiosk.next_setup(),
            None => self.table.game().setup().clone(),
        };
        self.start(setup, false);
    }

    fn push(&mut self, button: DeskButton) {
        self.pushed.push(button);
        let at_exhibit = self.kiosk.is_some();
        match (button, self.table.over_for()) {
            (DeskButton::Round(index), _) => self.table.press(index),
            // A second press of End Turn must not sweep the result away.
            (DeskButton::Wide, Some(seconds)) if seconds < 0.4 => {}
            (DeskButton::Wide, Some(_)) if !at_exhibit => self.play_again(),
            (DeskButton::Wide, _) if at_exhibit && self.table.machine_is_moving() => {
                self.table.skip(&self.text)
            }
            (DeskButton::Wide, _) if at_exhibit && self.table.game().draft().is_none() => {
                self.menu.open(Page::Short)
            }
            (DeskButton::Wide, _) => self.table.end_turn(&self.text),
        }
    }

    fn apply_to_demo(&mut self, action: Action) {
        let (returns, may_edit) = (self.demo.returns_to_game(), self.demo.has_lectern());
        if let Action::Desk(button) = action {
            self.pushed.push(button);
        }
        let lesson = match action {
            Action::Lesson(Lesson::Leave)
            | Action::Back
            | Action::Erase
            | Action::Why
            | Action::Confirm
            | Action::Desk(DeskButton::Wide)
                if returns =>
            {
                return *self.demo = Demo::default();
            }
            Action::NewGame if returns => return self.play_again(),
            Action::Back => return self.menu.open(Page::Main),
            Action::Lesson(lesson) => lesson,
            Action::Skip | Action::Choose | Action::Confirm | Action::Desk(DeskButton::Wide) => {
                Lesson::PlayOrPause
            }
            Action::Navigate(direction) => Lesson::Step(
                if self.demo.view.by_gate {
                    Stride::Gate
                } else {
                    Stride::Stage
                },
                direction == Direction::Right,
            ),
            Action::Undo => Lesson::Step(Stride::Gate, false),
            Action::Redo => Lesson::Step(Stride::Gate, true),
            Action::Lamp(socket) if may_edit => Lesson::SetLamp(socket),
            Action::Desk(DeskButton::Round(row)) if may_edit => Lesson::TakeLamp(row),
            Action::Desk(DeskButton::Round(_)) => Lesson::Next,
            _ => return,
        };
        self.demo.apply(lesson, &self.text);
    }
}
