//! Describes the screen only once a screen reader has asked, since that costs time in every frame.

use bevy::a11y::AccessibilityRequested;
use bevy_egui::{EguiContext, PrimaryEguiContext};

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_if_asked);
}

fn describe_if_asked(
    asked: Res<AccessibilityRequested>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    match asked.get() {
        true => context.get_mut().enable_accesskit(),
        false => context.get_mut().disable_accesskit(),
    }
}
