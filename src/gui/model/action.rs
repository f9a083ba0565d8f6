//! Everything that anyone can ask for, from any device.

use std::collections::VecDeque;
use std::fmt::Debug;

use super::desk::DeskButton;
use super::files::FileGiven;
use super::panel::Socket;
use crate::gui::any_value::AnyValue;
use crate::gui::prelude::*;

/// A second press this soon is a slip of the finger, and must not sweep away what the first brought up.
pub const GLANCE_SECONDS: f32 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    /// The next control, or the one before, in reading order.
    Next,
    Previous,
}

impl Direction {
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Down | Self::Right | Self::Next)
    }
}

/// The keys of a presenter's remote control.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clicker {
    Step { forward: bool },
    Blank,
    Present,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Desk(DeskButton),
    Lamp(Socket),
    /// A digit key: a row's button, or a key of the keypad.
    Digit(u8),
    /// Enter: the focused control, or else the wide button.
    Confirm,
    /// A gamepad's main button: the focused control, or else the desk button under the cursor.
    Choose,
    Navigate(Direction),
    Clicker(Clicker),
    /// Leaves a page, or opens the main menu.
    Back,
    /// Relights a lamp, erases a digit or leaves a page.
    Erase,
    RelightAll,
    /// Skips an animation, or pauses one that is there to be watched.
    Skip,
    Undo,
    Redo,
    Hint,
    NewGame,
    /// Explains the machine's last turn.
    Why,
    /// The W key: goes back to the last run. The game explains it, and the lab prepares it again.
    Revisit,
    Export,
    /// A file has come. The mode that asked for one takes it, and any other is read as counts.
    File(FileGiven),
    /// Opens a page over the one that is open, to which Back returns.
    Open(Page),
    /// Opens a page in place of the one that is open: another tab or leaf.
    Switch(Page),
    Close,
    /// Takes the number on the keypad.
    Submit,
    ToggleFullscreen,
    /// Shows the other instrument, where the two share one place.
    SwapInstruments,
    /// A long press on the marquee, or the staff's key.
    CallStaff,
    /// A press with no meaning of its own, except that someone is there.
    Presence,
    Quit,
    CopyLink,
    /// One of a mode's own commands; `.into()` makes it.
    Command {
        command: AnyValue,
        keeps_page_open: bool,
    },
}

/// A type whose values are commands that only one mode understands.
pub trait ModeCommand: Debug + Clone + PartialEq + Send + Sync + 'static {
    /// A command closes the menu that it came from, unless it says otherwise.
    fn keeps_page_open(&self) -> bool {
        false
    }
}

impl<C: ModeCommand> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Command {
            keeps_page_open: command.keeps_page_open(),
            command: AnyValue::new(command),
        }
    }
}

/// A type whose values are one mode's menu pages.
pub trait ModePage: Debug + Copy + PartialEq + Send + Sync + 'static {}

#[derive(Debug, Clone, PartialEq)]
pub struct Page(AnyValue);

impl<P: ModePage> From<P> for Page {
    fn from(page: P) -> Self {
        Self(AnyValue::new(page))
    }
}

impl Page {
    pub fn get<P: ModePage>(&self) -> Option<P> {
        self.0.get().copied()
    }
}

impl Action {
    pub fn open(page: impl ModePage) -> Self {
        Self::Open(page.into())
    }

    pub fn command<C: ModeCommand>(&self) -> Option<&C> {
        match self {
            Self::Command { command, .. } => command.get(),
            _ => None,
        }
    }
}

/// Actions not yet applied. They wait here for as long as start-up takes.
#[derive(Resource, Default)]
pub struct ActionQueue(VecDeque<Action>);

impl ActionQueue {
    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.0.extend(actions);
    }

    /// Applies `action` next, before everything else that is waiting.
    pub fn follow_with(&mut self, action: impl Into<Action>) {
        self.0.push_front(action.into());
    }

    pub fn holds_a_file(&self) -> bool {
        self.0.iter().any(|it| matches!(it, Action::File(_)))
    }

    pub fn pop(&mut self) -> Option<Action> {
        self.0.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The action that is being applied, until a system takes it.
#[derive(Resource, Default)]
pub struct Pending(pub Option<Action>);

impl Pending {
    /// Takes the action if it is `wanted`.
    pub fn take(&mut self, wanted: &Action) -> bool {
        self.0.take_if(|action| action == wanted).is_some()
    }

    pub fn take_command<C: ModeCommand>(&mut self) -> Option<C> {
        let command = self.0.as_ref()?.command::<C>()?.clone();
        self.0 = None;
        Some(command)
    }
}
