//! Keys and gamepad buttons: bound directly at a desk, and filtered where they are arcade switches.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;

use super::arcade::{Contacts, Switch};
use super::keys::{self, Keyboard};
use super::wiring;
use crate::gui::model::{Action, ActionQueue, Device, InputLog, KeyUse, Menu, Scene, TypingPage};
use crate::gui::prelude::*;

#[derive(SystemParam)]
pub struct Switchboard<'w> {
    pub actions: ResMut<'w, ActionQueue>,
    pub device: ResMut<'w, Device>,
    pub contacts: ResMut<'w, Contacts>,
    log: ResMut<'w, InputLog>,
    scene: Res<'w, Scene>,
    menu: Res<'w, Menu>,
}

impl Switchboard<'_> {
    pub fn is_arcade(&self) -> bool {
        self.scene.room.arcade.is_some()
    }

    /// Shows a press in the input test, wherever it lands and whatever becomes of it.
    pub fn note_point(&mut self, device: &str, pixel: Pos2) {
        let arcade = self.scene.room.arcade.as_ref();
        if arcade.is_some_and(|arcade| arcade.keys == KeyUse::Testing) {
            self.log
                .note(format!("{device} {:.0}, {:.0}", pixel.x, pixel.y));
            self.actions.extend([Action::Presence]);
        }
    }

    /// `at_desk` is what the switch means at a desk, and `typed` what it means to someone typing.
    pub fn switch(
        &mut self,
        switch: Switch,
        down: bool,
        at_desk: Option<Action>,
        typed: Option<Action>,
    ) {
        let Some(arcade) = &self.scene.room.arcade else {
            return self.actions.extend(at_desk.filter(|_| down));
        };
        if down {
            self.log.note(wiring::describe(&arcade.wiring, switch));
        }
        let typed = typed.filter(|_| arcade.keys != KeyUse::Buttons);
        let action = match (arcade.keys, &typed) {
            (KeyUse::Testing, Some(Action::Back)) => Action::Back,
            (KeyUse::Testing, _) => Action::Presence,
            (_, Some(typed)) => typed.clone(),
            (_, None) => wiring::meaning(&arcade.wiring, switch),
        };
        self.actions
            .extend(self.contacts.change(switch, down, action, typed.is_some()));
    }

    pub fn key(&mut self, key: &KeyboardInput, keyboard: &Keyboard) {
        use Action::{Back, Confirm, Digit, Erase, Navigate};
        if self.menu.page() == Some(TypingPage)
            && let Some(typing) = keyboard.typing(key)
        {
            return self
                .actions
                .extend(key.state.is_pressed().then(|| typing.into()));
        }
        let at_desk = keyboard.meaning(key);
        let repeats = !self.is_arcade() && matches!(at_desk, Some(Navigate(_)));
        if !key.repeat || repeats {
            *self.device = Device::Keyboard;
            // An encoder's Ctrl, Alt and Shift are buttons, and one may be stuck: they make no chord.
            let typed = keys::alone(key, false)
                .filter(|action| matches!(action, Digit(_) | Navigate(_) | Confirm | Back | Erase));
            self.switch(
                Switch::Key(key.key_code),
                key.state.is_pressed(),
                at_desk,
                typed,
            );
        }
    }
}
