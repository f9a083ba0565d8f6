//! Keys, a gamepad, a mouse and fingers for the headless app, sent as the window would send them.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButton, GamepadButtonStateChangedEvent};
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButton, MouseButtonInput};
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::window::{CursorMoved, Window, WindowEvent, WindowFocused};

use super::rig::Rig;
use crate::gui::canvas::Layout;
use crate::gui::model::{DeskButton, Socket};
use crate::gui::prelude::*;

impl Rig {
    pub fn switch(&mut self, key_code: KeyCode, down: bool) {
        self.switch_named(key_code, Key::Unidentified(NativeKey::Unidentified), down);
    }

    pub fn switch_named(&mut self, key_code: KeyCode, logical_key: Key, down: bool) {
        let state = if down {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        };
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::KeyboardInput(key));
    }

    /// All the keys within one frame.
    pub fn keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| {
            [true, false]
                .into_iter()
                .for_each(|down| self.switch(key, down))
        });
        self.frame();
    }

    /// Each key in turn, as a hand presses it.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for (&key, down) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
            self.switch(key, down);
            self.tick(0.1);
        }
        self.tick(0.1);
    }

    pub fn pad(&mut self, buttons: &[GamepadButton]) {
        for (&button, state) in buttons.iter().flat_map(|button| {
            [
                (button, ButtonState::Pressed),
                (button, ButtonState::Released),
            ]
        }) {
            self.app
                .world_mut()
                .write_message(GamepadButtonStateChangedEvent {
                    entity: self.window,
                    button,
                    state,
                });
            self.tick(0.1);
        }
    }

    pub fn lamp(&self, row: usize, index: u8) -> Pos2 {
        self.scene()
            .cabinet
            .panel
            .center(self.get::<Layout>().cabinet, Socket { row, index })
    }

    pub fn desk(&self, button: DeskButton) -> Pos2 {
        self.scene()
            .cabinet
            .desk
            .rect(self.get::<Layout>().cabinet, button)
            .center()
    }

    /// Where the control with this label is.
    pub fn control(&mut self, label: &str) -> Pos2 {
        self.frame();
        let found = self
            .menu_lettering
            .iter()
            .rfind(|lettered| lettered.text == label);
        found
            .unwrap_or_else(|| panic!("no {label} in {:?}", self.scene().sheet))
            .place
            .center()
    }

    fn in_window(&self, point: Pos2) -> bevy::math::Vec2 {
        let window = self.app.world().get::<Window>(self.window).unwrap();
        bevy::math::Vec2::new(point.x, point.y) * self.get::<Layout>().scale / window.scale_factor()
    }

    pub fn point_at(&mut self, point: Pos2) {
        let moved = CursorMoved {
            window: self.window,
            position: self.in_window(point),
            delta: Some(bevy::math::Vec2::ONE),
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::CursorMoved(moved));
        self.frame();
    }

    pub fn left_button(&mut self, state: ButtonState) {
        self.app
            .world_mut()
            .write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: self.window,
            }));
    }

    pub fn click(&mut self, point: Pos2) {
        self.point_at(point);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.left_button(state);
            self.frame();
        }
        self.frame();
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, point: Pos2) {
        let touch = TouchInput {
            phase,
            position: self.in_window(point),
            window: self.window,
            force: None,
            id,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::TouchInput(touch));
    }

    pub fn tap(&mut self, point: Pos2) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.touch(99, phase, point);
            self.frame();
        }
        self.frame();
    }

    pub fn come_to_front(&mut self) {
        let (window, focused) = (self.window, true);
        let focus = WindowEvent::WindowFocused(WindowFocused { window, focused });
        self.app.world_mut().write_message(focus);
        self.wait(0.3);
    }

    pub fn tap_on(&mut self, label: &str) {
        let point = self.control(label);
        self.tap(point);
    }
}
