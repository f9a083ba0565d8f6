//! The buttons of USB arcade encoders. They have no gamepad mapping, so Bevy drops them, and an
//! exhibit reads them through a gilrs of its own.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButton, GamepadButtonStateChangedEvent};
use gilrs::{Button, EventType, Gilrs, GilrsBuilder};

use crate::gui::model::Scene;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let is_arcade = |scene: Res<Scene>| scene.room.arcade.is_some();
    let systems = (connect.run_if(run_once), read).chain();
    app.add_systems(PreUpdate, systems.run_if(is_arcade));
}

fn connect(world: &mut World) {
    let builder = GilrsBuilder::new().with_default_filters(false);
    match builder.with_force_feedback(false).build() {
        Ok(gilrs) => world.insert_non_send(gilrs),
        Err(cause) => crate::log::note(&format!("arcade encoders cannot be read: {cause}")),
    }
}

fn read(
    gilrs: Option<NonSendMut<Gilrs>>,
    mut changes: MessageWriter<GamepadButtonStateChangedEvent>,
) {
    if let Some(mut gilrs) = gilrs {
        let events = std::iter::from_fn(|| gilrs.next_event());
        changes.write_batch(events.filter_map(|event| unnamed_button(event.event)));
    }
}

/// The change that Bevy would have dropped. It reports the buttons that have names itself.
pub fn unnamed_button(event: EventType) -> Option<GamepadButtonStateChangedEvent> {
    let (code, state) = match event {
        EventType::ButtonPressed(Button::Unknown, code) => (code, ButtonState::Pressed),
        EventType::ButtonReleased(Button::Unknown, code) => (code, ButtonState::Released),
        _ => return None,
    };
    Some(GamepadButtonStateChangedEvent {
        entity: Entity::PLACEHOLDER,
        button: GamepadButton::Other(number(code.into_u32() as u16)?),
        state,
    })
}

/// Linux hands out a joystick's button codes in three ranges. Other systems just count.
fn number(code: u16) -> Option<u8> {
    let number = match code {
        0x120..0x140 => code - 0x120,
        0x2c0..0x300 => code - 0x2c0 + 32,
        0x100..0x120 => code - 0x100 + 96,
        _ => code,
    };
    number.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_joystick_button_of_linux_has_a_number_of_its_own_from_zero() {
        // The twelve of a DragonRise board run from BTN_TRIGGER to BTN_BASE6.
        assert!((288..300).filter_map(number).eq(0..12));
        let codes = (0x100..0x140).chain(0x2c0..0x2e8);
        let numbers = std::collections::BTreeSet::from_iter(codes.clone().filter_map(number));
        assert_eq!(numbers.len(), codes.count());
    }
}
