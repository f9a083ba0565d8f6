//! The one source of chance, so that a seed fixes a whole run.

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::game::Seeds;

#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(pub Seeds);
