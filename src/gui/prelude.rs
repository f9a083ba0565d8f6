//! The names that nearly every file of the window uses. Geometry and colour are egui's, in
//! design units with y pointing down.

pub use bevy::app::prelude::*;
pub use bevy::ecs::prelude::*;
pub use bevy::state::prelude::*;
pub use bevy::time::Time;
pub use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

pub use super::ease::{ease, span};
pub use super::step::Step;
pub(crate) use crate::text::{Text, say};
