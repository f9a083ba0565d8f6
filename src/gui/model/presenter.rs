//! What a presenter's keys do alike in every mode that can be presented.

use super::action::{Action, Clicker};
use super::menu::Menu;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Presenter {
    /// The dock is hidden and the picture is large.
    pub is_on: bool,
    /// The screen is dark until the next key.
    pub is_blank: bool,
}

impl Presenter {
    /// Starts, stops or blanks, and returns whether `action` asked for that. A step is the mode's.
    pub fn take(&mut self, action: &Action, menu: &mut Menu) -> bool {
        match action {
            _ if self.is_blank => self.is_blank = false,
            Action::Clicker(Clicker::Blank) => self.is_blank = true,
            Action::Clicker(Clicker::Present) => {
                self.is_on = true;
                // The dock is hidden now, so it must give up the keyboard's focus.
                menu.close();
            }
            Action::Back if self.is_on => self.is_on = false,
            _ => return false,
        }
        true
    }
}
