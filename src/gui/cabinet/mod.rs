//! The cabinet's moving parts: lamps, cube, legends, desk and halos.

mod cube;
mod desk;
mod halos;
mod lamps;
mod legends;
mod panel;

#[cfg(test)]
pub use cube::Spin;
pub use cube::{CROWD_VIEW, Crowd};
pub use desk::{Desk, DeskButton, Pushed};
pub use lamps::Filament;
pub use panel::{Panel, Socket};

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<cube::Spin>()
        .init_resource::<Pushed>()
        .add_systems(
            Update,
            (
                cube::turn.in_set(Step::Advance),
                (lamps::fit_lamps, lamps::heat_filaments, desk::spring_back)
                    .chain()
                    .in_set(Step::Animate),
                (
                    cube::draw,
                    lamps::draw,
                    legends::draw,
                    desk::draw,
                    halos::draw,
                    legends::draw_refusal,
                )
                    .chain()
                    .in_set(Step::DrawCabinet),
            ),
        );
}
