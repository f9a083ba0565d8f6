//! Which of the two instruments a phone shows.

use std::mem::{Discriminant, discriminant};

use super::action::{Action, Pending};
use super::dispatch::{Compose, Dispatch, Handle, Write};
use super::scene::Scene;
use crate::gui::prelude::*;
use crate::gui::show::Chart;

pub fn plugin(app: &mut App) {
    app.add_systems(Dispatch, swap.in_set(Handle::Common))
        .add_systems(Compose, show_what_is_new.in_set(Write::Finish));
}

fn swap(mut pending: ResMut<Pending>, mut scene: ResMut<Scene>) {
    scene.shows_strip ^= pending.take(&Action::SwapInstruments);
}

/// A caption speaks of the new chart, so that comes to the front. So do gates that are asked for.
fn show_what_is_new(
    mut scene: ResMut<Scene>,
    mut before: Local<Option<(Discriminant<Chart>, bool)>>,
) {
    let now = (discriminant(&scene.picture.chart), scene.layout.gates);
    if before.replace(now) != Some(now) {
        scene.shows_strip = scene.layout.gates;
    }
}
