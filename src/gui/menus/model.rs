//! What a page is made of.

use crate::gui::flow::Action;
use crate::gui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Main,
    /// The two halves of the set-up screen.
    Board,
    Opponent,
    Settings,
    /// The list of moves, from this page of it.
    Moves(usize),
    Keys,
    About,
    Chapters,
    Seed,
    /// What End Turn offers at an exhibit when no lamp is out.
    Short,
    HowToPlay,
    Languages(usize),
    AnotherGame,
    Pin,
    Staff,
    InputTest,
    Totals,
}

impl Page {
    /// Up to four choices that sit above the four row buttons.
    pub fn is_cards(self) -> bool {
        matches!(
            self,
            Self::Short | Self::HowToPlay | Self::Languages(_) | Self::AnotherGame
        )
    }

    /// Behind the PIN.
    pub fn is_unlocked(self) -> bool {
        matches!(self, Self::Staff | Self::InputTest | Self::Totals)
    }

    pub fn is_keypad(self) -> bool {
        matches!(self, Self::Seed | Self::Pin)
    }

    /// Where going back leads.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Board
            | Self::Opponent
            | Self::Settings
            | Self::Moves(_)
            | Self::Keys
            | Self::About => Some(Self::Main),
            Self::InputTest | Self::Totals => Some(Self::Staff),
            _ => None,
        }
    }
}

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
        }
    }

    pub fn button(label: String, action: Action) -> Self {
        Self::new(label, Widget::Button(Some(action)))
    }

    pub fn choice(label: String, lit: bool, action: Action) -> Self {
        Self {
            lit: Some(lit),
            ..Self::button(label, action)
        }
    }

    pub fn readout(label: String) -> Self {
        Self::new(label, Widget::Readout)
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

#[derive(Debug, Clone)]
pub enum Row {
    Words(String),
    /// Controls side by side, after a label if there is one.
    Controls(Option<String>, Vec<Control>),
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
    Panel,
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
}

impl Sheet {
    pub fn new(form: Form, title: String, rows: Vec<Row>) -> Self {
        Self { form, title, rows }
    }

    pub fn place(&self, layout: &Layout) -> Rect {
        match self.form {
            Form::Dock => layout.dock,
            Form::Panel => layout.menu,
            Form::Cards | Form::Question => layout.cabinet.rect(96.0, 418.0, 784.0, 864.0),
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(Row::controls)
    }
}

/// A control's row, and its place in that row.
pub type Seat = (usize, usize);

#[derive(Resource, Debug, Default)]
pub struct Menus {
    pub sheet: Sheet,
    pub focus: Option<Seat>,
}
