//! Reads the window's events: keys, the mouse and fingers.

use bevy::input::mouse::MouseButton;
use bevy::input::touch::TouchPhase;
use bevy::window::{PrimaryWindow, Window, WindowEvent};

use super::keys::Keyboard;
use super::pointer::{Pointer, Surface};
use super::switchboard::Switchboard;
use super::touch::Fingers;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, DeskButton, Device, Scene, Wording};
use crate::gui::prelude::*;

pub fn read(
    mut events: MessageReader<WindowEvent>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (time, layout, scene, text): (Res<Time>, Res<Layout>, Res<Scene>, Res<Wording>),
    (mut pointer, mut board): (ResMut<Pointer>, Switchboard),
    (mut fingers, mut keyboard): (Local<Fingers>, Local<Keyboard>),
) {
    let (primary, window) = *window;
    let surface = Surface {
        layout: &layout,
        scene: &scene,
        text: &text,
    };
    let place = |position: bevy::math::Vec2| {
        let share = position / window.size().max(bevy::math::Vec2::ONE);
        (vec2(share.x, share.y) * layout.screen.size()).to_pos2()
    };
    read_holds(
        time.delta_secs_f64(),
        &surface,
        &mut fingers,
        &mut pointer,
        &mut board,
    );

    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        // X11 reports a touch as a mouse movement too, just before the touch itself.
        let is_echo = matches!(events.peek(), Some(WindowEvent::TouchInput(_)));
        let mut action = None;
        match event {
            WindowEvent::KeyboardInput(key) => {
                keyboard.note(key);
                board.key(key, &keyboard);
            }
            WindowEvent::KeyboardFocusLost(_) => {
                board.contacts.release_all();
                keyboard.release_all();
            }
            WindowEvent::CursorMoved(moved) if moved.window == primary && !is_echo => {
                // The first report only says where the pointer happens to be: no reason to
                // show a cursor on an exhibit's touch screen.
                if moved.delta.is_some() || !board.is_arcade() {
                    *board.device = Device::Mouse;
                }
                pointer.move_to(place(moved.position));
            }
            WindowEvent::CursorLeft(_) => pointer.leave(),
            WindowEvent::MouseButtonInput(click) if click.window == primary => {
                if let Some(at) = pointer.last.filter(|_| click.state.is_pressed()) {
                    board.note_point("Mouse", at * layout.scale);
                }
                action = match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, down) => pointer.click(down, &surface),
                    (MouseButton::Right, true) => Some(Action::RelightAll),
                    _ => None,
                };
            }
            WindowEvent::TouchInput(touch) if touch.window == primary => {
                *board.device = Device::Touch;
                let at = place(touch.position);
                if touch.phase == TouchPhase::Started {
                    board.note_point("Touch", at * layout.scale);
                }
                action = fingers
                    .touch(touch.id, touch.phase, at, &mut pointer, &surface)
                    .and_then(|tap| surface.action_at(tap));
            }
            _ => {}
        }
        board.actions.extend(action);
    }
}

/// What comes of switches, fingers and the mouse staying down for `seconds` more.
fn read_holds(
    seconds: f64,
    surface: &Surface,
    fingers: &mut Fingers,
    pointer: &mut Pointer,
    board: &mut Switchboard,
) {
    board.actions.extend(board.contacts.advance(seconds));
    let held = fingers
        .advance(seconds, pointer, surface)
        .and_then(|point| surface.action_at(point));
    let on_end_turn = held == Some(Action::Desk(DeskButton::Wide));
    board
        .actions
        .extend(on_end_turn.then_some(Action::RelightAll));
    board
        .actions
        .extend(pointer.advance(seconds, fingers.held(), surface));
}
