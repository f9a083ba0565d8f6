//! Turns keys, mouse, touch and gamepads into actions, in the order they happened.

mod arcade;
mod bindings;
mod pointer;
mod touch;

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::input::keyboard::{KeyCode, KeyboardInput};
use bevy::input::mouse::MouseButton;
use bevy::window::{PrimaryWindow, Window, WindowEvent};

use arcade::{Arcade, Switch};
pub use pointer::Pointer;
use pointer::Surface;
use touch::Fingers;

use super::cabinet::DeskButton;
use super::flow::Action;
use super::kiosk::Kiosk;
use super::menus::{Menu, Menus, Page};
use super::prelude::*;
use super::scene::Scene;

/// A button or a finger that is down for longer is being held, not pressed.
const HOLD_SECONDS: f64 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (read_window, read_gamepads)
            .chain()
            .in_set(Step::Input)
            .in_set(Reading),
    )
    .init_resource::<Arcade>();
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Reading;

/// The kind of device used last.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// Keys and gamepad buttons: bound directly on the desktop, and filtered at an exhibit.
#[derive(SystemParam)]
struct Switchboard<'w> {
    actions: MessageWriter<'w, Action>,
    device: ResMut<'w, Device>,
    arcade: ResMut<'w, Arcade>,
    kiosk: Option<ResMut<'w, Kiosk>>,
    menu: Res<'w, Menu>,
}

impl Switchboard<'_> {
    fn switch(
        &mut self,
        switch: Switch,
        down: bool,
        desktop: Option<Action>,
        staff: Option<Action>,
    ) {
        let Some(kiosk) = self.kiosk.as_deref_mut() else {
            self.actions.write_batch(desktop.filter(|_| down));
            return;
        };
        let bound = bindings::exhibit(&kiosk.config, switch);
        if down {
            kiosk.note_input(bindings::describe(&kiosk.config, switch));
        }
        let typed = staff.is_some()
            && self
                .menu
                .page
                .is_some_and(|page| page == Page::Pin || page.is_unlocked());
        let action = match (self.menu.page, staff.filter(|_| typed)) {
            // The input test must show every key, so only Escape leaves it.
            (Some(Page::InputTest), staff) => staff
                .filter(|action| *action == Action::Back)
                .unwrap_or(Action::Presence),
            (_, staff) => staff.unwrap_or(bound),
        };
        self.actions
            .write_batch(self.arcade.change(switch, down, action, typed));
    }

    fn key(&mut self, key: &KeyboardInput, shift: bool) {
        let action = bindings::key(key, shift);
        let repeats = self.kiosk.is_none() && matches!(action, Some(Action::Navigate(_)));
        if !key.repeat || repeats {
            *self.device = Device::Keyboard;
            let staff = action.clone().filter(|action| {
                matches!(
                    action,
                    Action::Digit(_)
                        | Action::Navigate(_)
                        | Action::Confirm
                        | Action::Back
                        | Action::Erase
                )
            });
            self.switch(
                Switch::Key(key.key_code),
                key.state.is_pressed(),
                action,
                staff,
            );
        }
    }
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (time, layout, scene, menus): (Res<Time>, Res<Layout>, Res<Scene>, Res<Menus>),
    mut pointer: ResMut<Pointer>,
    mut board: Switchboard,
    (mut fingers, mut shift): (Local<Fingers>, Local<bool>),
) {
    let (primary, window) = *window;
    let surface = Surface {
        layout: &layout,
        cabinet: &scene.cabinet,
        sheet: &menus.sheet,
    };
    let place = |position: bevy::math::Vec2| {
        (vec2(
            position.x / window.width().max(1.0),
            position.y / window.height().max(1.0),
        ) * layout.screen.size())
        .to_pos2()
    };
    let seconds = time.delta_secs_f64();
    board.actions.write_batch(board.arcade.advance(seconds));
    let held = fingers
        .advance(seconds, &mut pointer)
        .and_then(|point| surface.action_at(point));
    board
        .actions
        .write_batch((held == Some(Action::Desk(DeskButton::Wide))).then_some(Action::RelightAll));
    let held_on_marquee = pointer.hold(seconds, fingers.held(), &surface);
    board
        .actions
        .write_batch(held_on_marquee.filter(|_| board.kiosk.is_some()));

    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        // X11 reports a touch as a mouse movement too, just before the touch itself.
        let is_echo = matches!(events.peek(), Some(WindowEvent::TouchInput(_)));
        let action = match event {
            WindowEvent::KeyboardInput(key) => {
                if matches!(key.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight) {
                    *shift = key.state.is_pressed();
                }
                board.key(key, *shift);
                None
            }
            WindowEvent::KeyboardFocusLost(_) => {
                board.arcade.release_all();
                *shift = false;
                None
            }
            WindowEvent::CursorMoved(moved) if moved.window == primary && !is_echo => {
                // The first report only says where the pointer happens to be: no reason to
                // show a cursor on an exhibit's touch screen.
                if moved.delta.is_some() || board.kiosk.is_none() {
                    *board.device = Device::Mouse;
                }
                pointer.move_to(place(moved.position), true);
                None
            }
            WindowEvent::CursorLeft(_) => {
                pointer.leave();
                None
            }
            WindowEvent::MouseButtonInput(click) if click.window == primary => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, down) => pointer.click(down, &surface),
                    (MouseButton::Right, true) => Some(Action::RelightAll),
                    _ => None,
                }
            }
            WindowEvent::TouchInput(touch) if touch.window == primary => {
                *board.device = Device::Touch;
                fingers
                    .touch(touch.id, touch.phase, place(touch.position), &mut pointer)
                    .and_then(|tap| surface.action_at(tap))
            }
            _ => None,
        };
        if let (Some(kiosk), Some(_), Some(at)) =
            (board.kiosk.as_deref_mut(), &action, pointer.last)
        {
            kiosk.note_input(format!(
                "{:?} {:.0}, {:.0}",
                *board.device,
                at.x * layout.scale,
                at.y * layout.scale
            ));
        }
        board.actions.write_batch(action);
    }
    pointer.settle(&surface);
}

fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    sticks: Query<&bevy::input::gamepad::Gamepad>,
    mut board: Switchboard,
    mut leaning: Local<Option<super::flow::Direction>>,
) {
    if connections.read().any(GamepadConnectionEvent::disconnected) {
        board.arcade.release_all();
    }
    for change in buttons.read() {
        *board.device = Device::Gamepad;
        board.switch(
            Switch::Pad(change.button),
            change.state.is_pressed(),
            bindings::gamepad(change.button),
            None,
        );
    }
    let lean = sticks
        .iter()
        .find_map(|gamepad| bindings::stick(gamepad.left_stick(), leaning.is_some()));
    if let (None, Some(direction), None) =
        (std::mem::replace(&mut *leaning, lean), lean, &board.kiosk)
    {
        *board.device = Device::Gamepad;
        board.actions.write(Action::Navigate(direction));
    }
}
