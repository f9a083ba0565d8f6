//! Draws the picture that a mode has brought, and leaves out what that picture replaces.

use crate::gui::canvas::{Canvas, Layout};
use crate::gui::model::{Scene, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let has_cabinet = |layout: Res<Layout>| layout.has_cabinet;
    let has_instruments = |layout: Res<Layout>| layout.has_instruments;
    app.configure_sets(
        Update,
        (
            Step::DrawCabinet.run_if(has_cabinet),
            Step::DrawInstruments.run_if(has_instruments),
        ),
    )
    .add_systems(Update, draw.in_set(Step::DrawOwnPicture));
}

fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>, text: Res<Wording>) {
    if let Some(picture) = scene.own_picture_in(&layout) {
        picture.draw(&mut canvas, &scene.surroundings(&layout, &text));
    }
}
