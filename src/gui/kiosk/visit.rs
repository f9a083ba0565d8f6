//! What visitors and staff may do at an exhibit.

use super::Floor;
use crate::gui::flow::{Action, Controls, Preference};
use crate::gui::menus::Page;
use crate::player::Level;

#[derive(Debug, Clone, PartialEq)]
pub enum Visit {
    NextLevel,
    NextGame,
    Speak(String),
    /// The long press, or the staff's key.
    CallStaff,
}

/// The item after `now`, going round.
fn following<T: Copy + PartialEq>(items: &[T], now: T) -> T {
    items
        .iter()
        .skip_while(|&&item| item != now)
        .nth(1)
        .or(items.first())
        .copied()
        .unwrap_or(now)
}

impl Controls<'_> {
    /// Lets through what may happen at an exhibit now. A press that wakes it does nothing else.
    pub fn admit(&mut self, action: Action) -> Option<Action> {
        let at_staff_panel = self.menu.page.is_some_and(Page::is_unlocked);
        let Some(kiosk) = self.kiosk.as_deref_mut() else {
            return Some(action);
        };
        if action == Action::Visit(Visit::CallStaff) {
            // A palm can rest on the marquee, so the call alone never holds off the reset.
            return kiosk.config.pin.is_some().then_some(action);
        }
        let was_asking = kiosk.countdown().is_some();
        if !kiosk.is_loitering() {
            kiosk.idle = 0.0;
        }
        if !kiosk.floor.is_attended() {
            kiosk.floor = Floor::Visit;
            let setup = kiosk.next_setup();
            self.start(setup, false);
            return None;
        }
        let allowed = match &action {
            Action::Quit | Action::Prefer(_) => at_staff_panel,
            Action::Undo | Action::Redo | Action::RewindTo(_) => kiosk.config.hints,
            Action::Open(page) => page.is_cards() || (page.is_unlocked() && at_staff_panel),
            Action::ToggleFullscreen
            | Action::Export
            | Action::Tour
            | Action::ResumeShelved
            | Action::Edit(_)
            | Action::Start => false,
            _ => true,
        };
        Some(action).filter(|_| allowed && !was_asking)
    }

    pub fn visit(&mut self, visit: Visit) {
        let Some(kiosk) = self.kiosk.as_deref_mut() else {
            return;
        };
        match visit {
            Visit::NextLevel if kiosk.config.visitor_levels => {
                kiosk.level = following(&[Level::Easy, Level::Medium, Level::Perfect], kiosk.level)
            }
            Visit::NextLevel => {}
            Visit::NextGame => kiosk.game = following(&kiosk.config.games, kiosk.game),
            Visit::Speak(language) => {
                self.prefer(&Preference::Language(language));
                self.menu.close();
            }
            Visit::CallStaff => {
                if kiosk.floor != Floor::Visit {
                    (kiosk.floor, kiosk.idle) = (Floor::Staff, 0.0);
                }
                self.menu.open(Page::Pin);
            }
        }
    }

    /// Opens the staff panel if `guess` is the PIN.
    pub fn try_pin(&mut self, guess: &str) {
        if let Some(kiosk) = self.kiosk.as_deref_mut()
            && kiosk.lock.opens(kiosk.config.pin.as_deref(), guess)
        {
            self.menu.open(Page::Staff);
        }
    }
}
