//! The open pages, and walking them without a pointer. An open page takes every action that is
//! meant for the cabinet behind it.

use super::action::{Action, ActionQueue, Direction, ModeCommand, ModePage, Page, Pending};
use super::desk::DeskButton;
use super::dispatch::{Compose, Dispatch, Handle, Write};
use super::scene::Scene;
use super::sheet::{Control, FocusPosition, Form, Row, Sheet, Widget};
use crate::gui::prelude::*;

pub const MOST_DIGITS: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(Dispatch, handle.in_set(Handle::Menu))
        .add_systems(Compose, show_focus.in_set(Write::Finish));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Focus {
    #[default]
    Nowhere,
    /// On the first control, unless the page has keys of its own.
    Opened,
    At(FocusPosition),
}

/// A screen reader or a browser's Tab key has gone to this control of the open page.
#[derive(Debug, Clone, PartialEq)]
pub struct FocusOn(pub FocusPosition);

impl ModeCommand for FocusOn {}

#[derive(Resource, Default)]
pub struct Menu {
    /// The open page last, after those that led to it.
    pages: Vec<Page>,
    focus: Focus,
    /// What has been typed on the keypad.
    pub digits: String,
}

fn positions(rows: &[Row]) -> Vec<FocusPosition> {
    let positions = rows.iter().enumerate().flat_map(|(row, line)| {
        line.controls()
            .iter()
            .enumerate()
            .map(move |(place, control)| ((row, place), control))
    });
    positions
        .filter(|(_, control)| control.takes_focus())
        .map(|(position, _)| position)
        .collect()
}

impl Menu {
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    /// How many pages are open.
    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.pages.len()
    }

    /// The open page, if it is one of this kind.
    pub fn page<P: ModePage>(&self) -> Option<P> {
        self.pages.last()?.get()
    }

    /// Whether `page` is open, on top or under others.
    pub fn holds(&self, page: impl Into<Page>) -> bool {
        self.pages.contains(&page.into())
    }

    /// Opens `page` over the open one. A page that is open already comes back to the top.
    pub fn open(&mut self, page: impl Into<Page>) {
        let page = page.into();
        if let Some(depth) = self.pages.iter().position(|open| *open == page) {
            self.pages.truncate(depth);
        }
        self.pages.push(page);
        self.focus = Focus::Opened;
        self.digits.clear();
    }

    /// Opens `page` with nothing to go back to.
    pub fn open_alone(&mut self, page: impl Into<Page>) {
        self.close();
        self.open(page);
    }

    pub fn close(&mut self) {
        self.pages.clear();
        self.focus = Focus::Nowhere;
    }

    fn back(&mut self) {
        self.pages.pop();
        self.focus = if self.is_open() {
            Focus::Opened
        } else {
            Focus::Nowhere
        };
    }

    /// The focus, or the next control if its own has gone.
    fn focus_in(&self, sheet: &Sheet) -> Option<FocusPosition> {
        let focus = match self.focus {
            Focus::Opened if sheet.form != Form::Cards && !sheet.keypad => (0, 0),
            Focus::Opened | Focus::Nowhere => return None,
            Focus::At(position) => position,
        };
        let positions = positions(&sheet.rows);
        positions
            .iter()
            .find(|&&position| position >= focus)
            .or(positions.last())
            .copied()
    }

    fn focused<'a>(&self, sheet: &'a Sheet) -> Option<&'a Control> {
        let (row, place) = self.focus_in(sheet)?;
        sheet.rows[row].controls().get(place)
    }

    fn move_focus(&mut self, sheet: &Sheet, direction: Direction) {
        let rows = &sheet.rows;
        let positions = positions(rows);
        let Some((focus, index)) = self.focus_in(sheet).and_then(|focus| {
            Some((
                focus,
                positions.iter().position(|&position| position == focus)?,
            ))
        }) else {
            return self.focus = positions.first().copied().map_or(Focus::Nowhere, Focus::At);
        };
        let step = if direction.is_forward() {
            1
        } else {
            positions.len() - 1
        };
        let mut onward = (1..=positions.len())
            .map(|distance| positions[(index + distance * step) % positions.len()]);
        let position = if matches!(direction, Direction::Up | Direction::Down) {
            let across =
                |(row, place): FocusPosition| (2 * place + 1) * 1000 / rows[row].controls().len();
            let row = onward
                .find(|position| position.0 != focus.0)
                .unwrap_or(focus)
                .0;
            positions
                .iter()
                .copied()
                .filter(|position| position.0 == row)
                .min_by_key(|&position| across(position).abs_diff(across(focus)))
        } else {
            onward.next()
        };
        self.focus = position.map_or(Focus::Nowhere, Focus::At);
    }
}

/// Where an action goes after the menu has seen it.
enum Routing {
    Used,
    /// It is for the mode.
    Passed(Action),
    /// It stands for the action of a control.
    Became(Action),
}

fn handle(
    mut pending: ResMut<Pending>,
    mut queue: ResMut<ActionQueue>,
    mut menu: ResMut<Menu>,
    mut scene: ResMut<Scene>,
) {
    if let Some(FocusOn(position)) = pending.take_command()
        && menu.is_open()
    {
        menu.focus = Focus::At(position);
    }
    let Some(action) = pending.0.take() else {
        return;
    };
    let routing = if menu.is_open() {
        if let (Action::Desk(button), Form::Cards) = (&action, scene.sheet.form) {
            scene.pushed.push(*button);
        }
        menu.through_page(action, &scene.sheet)
    } else {
        menu.through_dock(action, &scene.sheet)
    };
    match routing {
        Routing::Used => {}
        Routing::Passed(action) => pending.0 = Some(action),
        Routing::Became(action) => queue.follow_with(action),
    }
}

fn show_focus(menu: Res<Menu>, mut scene: ResMut<Scene>) {
    scene.focus = menu.focus_in(&scene.sheet);
}

impl Menu {
    fn through_page(&mut self, action: Action, sheet: &Sheet) -> Routing {
        let cards = sheet.form == Form::Cards;
        match action {
            Action::Open(page) => self.open(page),
            Action::Switch(page) => {
                self.pages.pop();
                self.pages.push(page);
            }
            Action::Close => self.close(),
            Action::Digit(digit) if sheet.keypad => {
                self.digits.push(char::from(b'0' + digit));
                self.digits.truncate(MOST_DIGITS);
            }
            Action::Erase if sheet.keypad && self.digits.pop().is_some() => {}
            Action::Back | Action::Erase => self.back(),
            Action::Confirm if sheet.keypad && self.focus_in(sheet).is_none() => {
                return Routing::Passed(Action::Submit);
            }
            Action::Confirm | Action::Choose | Action::Skip => return self.press_focused(sheet),
            Action::Navigate(direction) => return self.navigate(direction, sheet),
            Action::Desk(DeskButton::Round(index)) if cards => {
                let card = sheet.controls().nth(index).and_then(Control::action);
                return card.cloned().map_or(Routing::Used, Routing::Became);
            }
            // With five buttons, this is the only way out.
            Action::Desk(DeskButton::Wide) if cards || sheet.keypad => self.close(),
            Action::Command {
                keeps_page_open: true,
                ..
            }
            | Action::Submit
            | Action::File(_)
            | Action::CallStaff
            | Action::ToggleFullscreen
            | Action::Quit => return Routing::Passed(action),
            // Anything else must be on the page itself, and closes it.
            _ if sheet
                .controls()
                .any(|control| control.action() == Some(&action)) =>
            {
                self.close();
                return Routing::Passed(action);
            }
            _ => {}
        }
        Routing::Used
    }

    fn through_dock(&mut self, action: Action, sheet: &Sheet) -> Routing {
        let focused = self.focus != Focus::Nowhere;
        match action {
            Action::Open(page) => self.open(page),
            Action::Navigate(direction)
                if focused || matches!(direction, Direction::Next | Direction::Previous) =>
            {
                return self.navigate(direction, sheet);
            }
            Action::Confirm | Action::Choose if focused => return self.press_focused(sheet),
            Action::Back | Action::Erase if focused => self.focus = Focus::Nowhere,
            // After a press on the cabinet, Enter means End Turn again, not a control of the dock.
            Action::Desk(_) | Action::Digit(_) | Action::Lamp(_) => {
                self.focus = Focus::Nowhere;
                return Routing::Passed(action);
            }
            _ => return Routing::Passed(action),
        }
        Routing::Used
    }

    fn navigate(&mut self, direction: Direction, sheet: &Sheet) -> Routing {
        let widget = self.focused(sheet).map(|control| &control.widget);
        if let Some(&Widget::Slider {
            value, steps, set, ..
        }) = widget
            && matches!(direction, Direction::Left | Direction::Right)
        {
            let way = if direction == Direction::Left {
                -1.0
            } else {
                1.0
            };
            return Routing::Became(set((value + way / f32::from(steps)).clamp(0.0, 1.0)));
        }
        self.move_focus(sheet, direction);
        Routing::Used
    }

    fn press_focused(&mut self, sheet: &Sheet) -> Routing {
        match self.focused(sheet).and_then(Control::action) {
            Some(action) => Routing::Became(action.clone()),
            // Left and right move a slider, so Enter is what leads to the next control.
            None => {
                self.move_focus(sheet, Direction::Next);
                Routing::Used
            }
        }
    }
}
