//! Which keys and gamepad buttons stand for the five arcade buttons.

use std::fmt::Display;

use strum::VariantArray;

use super::inputs::{Key, PadButton};

/// One of the exhibit's five buttons. It is displayed as the file names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ArcadeButton {
    Row1,
    Row2,
    Row3,
    Row4,
    EndTurn,
}

/// The inputs of one device that work each [`ArcadeButton`], in that order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings<Input>(pub(super) [Vec<Input>; 5]);

impl Bindings<Key> {
    pub(super) fn keyboard() -> Self {
        Bindings([
            vec![Key::Digit1, Key::Numpad1],
            vec![Key::Digit2, Key::Numpad2],
            vec![Key::Digit3, Key::Numpad3],
            vec![Key::Digit4, Key::Numpad4],
            vec![Key::Enter, Key::NumpadEnter],
        ])
    }
}

impl Bindings<PadButton> {
    pub(super) fn gamepad() -> Self {
        Bindings([
            vec![PadButton::South],
            vec![PadButton::East],
            vec![PadButton::West],
            vec![PadButton::North],
            vec![PadButton::Start, PadButton::RightTrigger],
        ])
    }
}

impl<Input: Copy + PartialEq + Display> Bindings<Input> {
    pub fn iter(&self) -> impl Iterator<Item = (ArcadeButton, &[Input])> {
        (ArcadeButton::VARIANTS.iter().copied()).zip(self.0.iter().map(Vec::as_slice))
    }

    /// The button that `input` works.
    pub fn button(&self, input: Input) -> Option<ArcadeButton> {
        self.iter()
            .find_map(|(button, inputs)| inputs.contains(&input).then_some(button))
    }

    pub(super) fn unbound(&self) -> impl Iterator<Item = ArcadeButton> {
        self.iter()
            .filter_map(|(button, inputs)| inputs.is_empty().then_some(button))
    }

    /// The name of an input that works two buttons, and those buttons.
    pub(super) fn clash(&self) -> Option<(String, [ArcadeButton; 2])> {
        self.iter().find_map(|(button, inputs)| {
            inputs.iter().find_map(|&input| {
                let first = self.button(input).filter(|&first| first != button)?;
                Some((input.to_string(), [first, button]))
            })
        })
    }
}
