//! What a page is made of.

use super::action::Action;
use super::art::{Art, Badge, Thumbnail};
use crate::gui::canvas::Layout;
use crate::gui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    StageBack,
    StageOn,
    GateBack,
    GateOn,
}

#[derive(Debug, Clone)]
pub enum Widget {
    /// Disabled without an action.
    Button(Option<Action>),
    /// A value from 0 to 1 in so many steps, with ticks at `marks`.
    Slider {
        value: f32,
        steps: u16,
        marks: Vec<f32>,
        set: fn(f32) -> Action,
    },
    Readout,
}

#[derive(Debug, Clone)]
pub struct Control {
    pub label: String,
    pub widget: Widget,
    /// Drawn in place of the label, which a screen reader still gets.
    pub icon: Option<Icon>,
    /// Whether a choice or a switch is on; `None` for a plain button.
    pub lit: Option<bool>,
    pub primary: bool,
    /// Its share of the row's width.
    pub weight: f32,
    /// In ordinary controls. A row is as high as its tallest.
    pub height: f32,
    /// Drawn in place of the label or, with a detail, beside it.
    pub art: Option<Art>,
    /// A second line, under the label.
    pub detail: Option<String>,
    /// Seldom needed, and so drawn back.
    pub quiet: bool,
}

impl Control {
    pub fn new(label: String, widget: Widget) -> Self {
        Self {
            label,
            widget,
            icon: None,
            lit: None,
            primary: false,
            weight: 1.0,
            height: 1.0,
            art: None,
            detail: None,
            quiet: false,
        }
    }

    pub fn button(label: String, action: impl Into<Action>) -> Self {
        Self::new(label, Widget::Button(Some(action.into())))
    }

    pub fn choice(label: String, lit: bool, action: impl Into<Action>) -> Self {
        Self {
            lit: Some(lit),
            ..Self::button(label, action)
        }
    }

    pub fn readout(label: String) -> Self {
        Self::new(label, Widget::Readout)
    }

    /// Keeps a place in a row.
    pub fn blank() -> Self {
        Self::readout(String::new())
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled {
            self
        } else {
            Self {
                widget: Widget::Button(None),
                ..self
            }
        }
    }

    pub fn wide(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn tall(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn art(self, art: impl Into<Art>) -> Self {
        Self {
            art: Some(art.into()),
            ..self
        }
    }

    pub fn detail(self, detail: String) -> Self {
        Self {
            detail: Some(detail),
            ..self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            quiet: true,
            ..self
        }
    }

    /// Whether it is a board to pick among others.
    pub fn is_lamps(&self) -> bool {
        matches!(self.art, Some(Art::Lamps(_))) && self.lit.is_some()
    }

    /// All that it says, for a screen reader, after the `name` of its row.
    pub fn spoken(&self, name: &str) -> String {
        let verdict = match &self.art {
            Some(Art::Lamps(Thumbnail {
                badge: Some(Badge::Verdict(_, verdict)),
                ..
            })) => Some(verdict),
            _ => None,
        };
        let first = format!("{name} {}", self.label).trim().to_owned();
        let lines = [Some(&first), self.detail.as_ref(), verdict];
        Vec::from_iter(lines.into_iter().flatten().map(String::as_str)).join("\n")
    }

    pub fn action(&self) -> Option<&Action> {
        match &self.widget {
            Widget::Button(action) => action.as_ref(),
            _ => None,
        }
    }

    pub fn takes_focus(&self) -> bool {
        !matches!(self.widget, Widget::Button(None) | Widget::Readout)
    }
}

impl Text {
    /// A button whose label is the line `key`.
    pub fn button(&self, key: &str, action: impl Into<Action>) -> Control {
        Control::button(self.get(key), action)
    }
}

#[derive(Debug, Clone)]
pub enum Row {
    Words(String),
    /// Words in a place so many controls high, so that the rows stay still when they change.
    Note(String, f32),
    /// What is being typed, in a box so many controls high.
    Field(String, f32),
    /// One line of a table.
    Cells(Vec<String>),
    /// Controls side by side, after a label if there is one.
    Controls(Option<String>, Vec<Control>),
    /// A small chart: each bar's label and figure.
    Bars(Vec<(String, u64)>),
    /// Pushes what follows to the foot of the page.
    Gap,
}

impl Row {
    pub fn of(controls: impl IntoIterator<Item = Control>) -> Self {
        Self::Controls(None, controls.into_iter().collect())
    }

    pub fn labelled(label: String, controls: impl IntoIterator<Item = Control>) -> Self {
        Self::Controls(Some(label), controls.into_iter().collect())
    }

    pub fn controls(&self) -> &[Control] {
        match self {
            Self::Controls(_, controls) => controls,
            _ => &[],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Form {
    #[default]
    Dock,
    Column,
    /// A page with no frame and no title, which stands where the dock does.
    Door,
    Cards,
    /// One question over the lamps.
    Question,
}

/// The controls on screen: the dock, or the page that covers it.
#[derive(Debug, Clone, Default)]
pub struct Sheet {
    pub form: Form,
    pub title: String,
    pub rows: Vec<Row>,
    /// Digits are typed into the page.
    pub keypad: bool,
    /// It is not parted in two on a low screen, as a table or a long text must not be.
    pub one_column: bool,
    /// Where it stands, if not in the usual place of its form.
    pub room: Option<Rect>,
}

impl Sheet {
    pub fn new(form: Form, title: String, rows: Vec<Row>) -> Self {
        Self {
            form,
            title,
            rows,
            keypad: false,
            one_column: false,
            room: None,
        }
    }

    pub fn dock(rows: Vec<Row>) -> Self {
        Self::new(Form::Dock, String::new(), rows)
    }

    /// A panel with a Back button at its foot.
    pub fn page(title: String, mut rows: Vec<Row>, text: &Text) -> Self {
        rows.extend([Row::Gap, Row::of([text.button("menu-back", Action::Back)])]);
        Self::new(Form::Column, title, rows)
    }

    /// A page of ten digits, under `help` and what has been typed as it is to be `shown`.
    pub fn keypad(title: String, help: String, shown: &str, text: &Text) -> Self {
        let digit = |digit: u8| Control::button(digit.to_string(), Action::Digit(digit));
        let mut rows = vec![
            Row::Words(help),
            Row::of([Control::readout(format!("{shown}_")).primary()]),
        ];
        rows.extend([[1, 2, 3], [4, 5, 6], [7, 8, 9]].map(|digits| Row::of(digits.map(digit))));
        let typed = !shown.is_empty();
        rows.push(Row::of([
            text.button("keypad-erase", Action::Erase).enabled(typed),
            digit(0),
            text.button("keypad-done", Action::Submit)
                .primary()
                .enabled(typed),
        ]));
        Self {
            keypad: true,
            ..Self::page(title, rows, text)
        }
    }

    pub fn place(&self, layout: &Layout) -> Rect {
        if let Some(room) = self.room {
            return room;
        }
        match self.form {
            Form::Dock | Form::Door => layout.dock,
            Form::Column => layout.menu,
            _ if layout.phone => layout.cabinet.rect(86.0, 336.0, 794.0, 868.0),
            Form::Cards | Form::Question => layout.cabinet.rect(96.0, 418.0, 784.0, 864.0),
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(Row::controls)
    }
}

/// A control's row, and its place in that row.
pub type FocusPosition = (usize, usize);
