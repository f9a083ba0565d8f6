//! The scene of the tour.

use super::dock;
use super::opening::MODE;
use super::state::Tour;
use crate::gui::canvas::Layout;
use crate::gui::model::{Activity, Compose, Menu, Scene, Sheet, Wording, Write};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (tour, menu): (Res<Tour>, Res<Menu>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    if let Some((cabinet, picture)) = tour.scene(&text) {
        (scene.cabinet, scene.picture) = (cabinet, picture);
    }
    scene.sheet = Sheet::dock(dock::rows(&tour, &text, layout.portrait));
    scene.layout.tall_dock = tour.has_controls();
    scene.layout.gates = tour.has_controls() && tour.view.by_gate;
    scene.run = tour.run().cloned();
    scene.showing = Some(tour.progress());
    let lively = tour.is_lively() && !menu.is_open();
    scene.activity = Activity {
        performing: lively,
        moving: lively,
        working: tour.is_working(),
    };
}
