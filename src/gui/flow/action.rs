//! Everything that anyone can ask for, from any device.

use super::Preference;
use crate::gui::cabinet::{DeskButton, Socket};
use crate::gui::demo::Lesson;
use crate::gui::kiosk::Visit;
use crate::gui::menus::{Page, SetupEdit};
use crate::gui::prelude::*;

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

#[derive(Message, Debug, Clone, PartialEq)]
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
    /// Leaves a menu, or opens the main one.
    Back,
    /// Relights a lamp, erases a digit or leaves a menu.
    Erase,
    RelightAll,
    /// Skips the machine's animation, or pauses the demo.
    Skip,
    Undo,
    Redo,
    Hint,
    NewGame,
    /// Opens the machine's last turn in the demo.
    Why,
    Tour,
    RewindTo(usize),
    ResumeShelved,
    Export,
    Open(Page),
    Close,
    Edit(SetupEdit),
    /// Starts the game on the set-up screen.
    Start,
    /// Takes the number on the keypad.
    Submit,
    Prefer(Preference),
    ToggleFullscreen,
    Lesson(Lesson),
    Visit(Visit),
    /// A press with no meaning of its own. It shows that someone is there.
    Presence,
    Quit,
}

/// Actions not yet applied. Messages last two frames; these wait for as long as start-up takes.
#[derive(Resource, Default)]
pub struct Queue(pub Vec<Action>);

pub fn enqueue(mut actions: MessageReader<Action>, mut queue: ResMut<Queue>) {
    queue.0.extend(actions.read().cloned());
}
