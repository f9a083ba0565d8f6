//! Opening pages and walking them without a pointer. An open page takes every action that is
//! meant for the cabinet behind it.

use super::model::Seat;
use super::{Page, Row, Widget};
use crate::game::Setup;
use crate::gui::cabinet::DeskButton;
use crate::gui::demo::Lesson;
use crate::gui::flow::{Action, Controls, Direction};
use crate::gui::prelude::*;

pub(super) const MOST_DIGITS: usize = 12;

#[derive(Resource, Default)]
pub struct Menu {
    pub page: Option<Page>,
    focus: Option<Seat>,
    /// The game being set up.
    pub setup: Setup,
    /// What has been typed on the keypad.
    pub digits: String,
}

fn seats(rows: &[Row]) -> Vec<Seat> {
    let seats = rows.iter().enumerate().flat_map(|(row, line)| {
        line.controls()
            .iter()
            .enumerate()
            .map(move |(place, control)| ((row, place), control))
    });
    seats
        .filter(|(_, control)| control.takes_focus())
        .map(|(seat, _)| seat)
        .collect()
}

impl Menu {
    pub fn open(&mut self, page: Page) {
        self.page = Some(page);
        self.focus = (!page.is_cards() && !page.is_keypad())
            .then_some((0, usize::from(page == Page::Opponent)));
        self.digits.clear();
    }

    pub fn close(&mut self) {
        (self.page, self.focus) = (None, None);
    }

    /// The focus, or the next control if its own has gone.
    pub fn focus_in(&self, rows: &[Row]) -> Option<Seat> {
        let (focus, seats) = (self.focus?, seats(rows));
        seats
            .iter()
            .find(|&&seat| seat >= focus)
            .or(seats.last())
            .copied()
    }

    fn move_focus(&mut self, rows: &[Row], direction: Direction) {
        let seats = seats(rows);
        let Some((focus, index)) = self
            .focus_in(rows)
            .and_then(|focus| Some((focus, seats.iter().position(|&seat| seat == focus)?)))
        else {
            return self.focus = seats.first().copied();
        };
        let step = if matches!(
            direction,
            Direction::Down | Direction::Right | Direction::Next
        ) {
            1
        } else {
            seats.len() - 1
        };
        let mut onward =
            (1..=seats.len()).map(|distance| seats[(index + distance * step) % seats.len()]);
        self.focus = if matches!(direction, Direction::Up | Direction::Down) {
            let across = |(row, place): Seat| (2 * place + 1) * 1000 / rows[row].controls().len();
            let row = onward.find(|seat| seat.0 != focus.0).unwrap_or(focus).0;
            seats
                .iter()
                .copied()
                .filter(|seat| seat.0 == row)
                .min_by_key(|&seat| across(seat).abs_diff(across(focus)))
        } else {
            onward.next()
        };
    }
}

impl Controls<'_> {
    /// Handles what the menus can, and returns what is left for the demo or the game.
    pub fn through_menus(&mut self, action: Action) -> Option<Action> {
        let Some(page) = self.menu.page else {
            return self.through_dock(action);
        };
        match action {
            Action::Open(next) => self.open(next),
            Action::Close => self.menu.close(),
            Action::Digit(digit) if page.is_keypad() => {
                self.menu.digits.push(char::from(b'0' + digit));
                self.menu.digits.truncate(MOST_DIGITS);
            }
            Action::Erase if page.is_keypad() && self.menu.digits.pop().is_some() => {}
            Action::Back | Action::Erase => match page.parent() {
                Some(parent) => self.menu.open(parent),
                None => self.menu.close(),
            },
            Action::Confirm if page.is_keypad() && self.menu.focus.is_none() => self.submit(page),
            Action::Submit => self.submit(page),
            Action::Confirm | Action::Choose | Action::Skip => self.press_focused(),
            Action::Navigate(direction) => self.navigate(direction),
            Action::Desk(button) if page.is_cards() => self.press_card(button),
            Action::Desk(DeskButton::Wide) if page == Page::Pin => self.menu.close(),
            Action::Edit(edit) => {
                self.menu.setup = edit.applied_to(&self.menu.setup, &mut self.dice.0)
            }
            Action::Start => self.start(self.menu.setup.clone(), false),
            Action::Prefer(_) | Action::Visit(_) | Action::ToggleFullscreen | Action::Quit => {
                return Some(action);
            }
            // Anything else must be on the page itself, and closes it.
            _ if self
                .sheet()
                .controls()
                .any(|control| control.action() == Some(&action)) =>
            {
                self.menu.close();
                return Some(action);
            }
            _ => {}
        }
        None
    }

    fn through_dock(&mut self, action: Action) -> Option<Action> {
        let focused = self.menu.focus.is_some();
        match action {
            Action::Open(page) => self.open(page),
            Action::Navigate(direction @ (Direction::Next | Direction::Previous)) => {
                self.navigate(direction)
            }
            Action::Navigate(direction) if focused => self.navigate(direction),
            Action::Navigate(direction @ (Direction::Up | Direction::Down))
                if self.demo.has_lectern() =>
            {
                self.navigate(direction)
            }
            Action::Confirm | Action::Choose if focused => self.press_focused(),
            Action::Back | Action::Erase if focused => self.menu.focus = None,
            // A hand on the cabinet takes Enter back from the dock.
            Action::Desk(_) | Action::Digit(_) | Action::Lamp(_) => {
                self.menu.focus = None;
                return Some(action);
            }
            _ => return Some(action),
        }
        None
    }

    fn open(&mut self, page: Page) {
        let in_setup = |page: Page| matches!(page, Page::Board | Page::Opponent);
        if in_setup(page) && !self.menu.page.is_some_and(in_setup) {
            self.menu.setup = self.table.game().setup().clone();
        }
        if let (Page::InputTest, Some(kiosk)) = (page, &mut self.kiosk) {
            // The latest inputs include the PIN.
            kiosk.inputs.clear();
        }
        self.menu.open(page);
    }

    fn navigate(&mut self, direction: Direction) {
        let rows = self.sheet().rows;
        let focused = self
            .menu
            .focus_in(&rows)
            .map(|(row, place)| &rows[row].controls()[place].widget);
        match (focused, direction) {
            (
                Some(&Widget::Slider {
                    value, steps, set, ..
                }),
                Direction::Left | Direction::Right,
            ) => {
                let nudge = if direction == Direction::Left {
                    -1.0
                } else {
                    1.0
                } / f32::from(steps);
                self.apply(set((value + nudge).clamp(0.0, 1.0)));
            }
            _ => self.menu.move_focus(&rows, direction),
        }
    }

    fn press_focused(&mut self) {
        let rows = self.sheet().rows;
        match self
            .menu
            .focus_in(&rows)
            .map(|(row, place)| &rows[row].controls()[place])
        {
            Some(control) => match control.action() {
                Some(action) => self.apply(action.clone()),
                // A slider keeps left and right for itself, so this is the way on.
                None => self.menu.move_focus(&rows, Direction::Next),
            },
            None => self.menu.move_focus(&rows, Direction::Next),
        }
    }

    fn press_card(&mut self, button: DeskButton) {
        self.pushed.push(button);
        let DeskButton::Round(index) = button else {
            return self.menu.close();
        };
        let action = self
            .sheet()
            .controls()
            .nth(index)
            .and_then(|card| card.action().cloned());
        if let Some(action) = action {
            self.apply(action);
        }
    }

    fn submit(&mut self, page: Page) {
        let digits = std::mem::take(&mut self.menu.digits);
        match (page, digits.parse()) {
            (Page::Pin, Ok(_)) => self.try_pin(&digits),
            // Enter may be End Turn, and the only way out for someone with five buttons.
            (Page::Pin, Err(_)) => self.menu.close(),
            (Page::Seed, Ok(seed)) => {
                self.menu.close();
                self.apply(Action::Lesson(Lesson::Seed(seed)));
            }
            _ => {}
        }
    }
}
