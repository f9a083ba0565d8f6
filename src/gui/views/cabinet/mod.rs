//! The cabinet's moving parts: lamps, cube, legends, desk and halos.

mod cube;
mod desk;
mod groups;
mod halos;
mod lamps;
mod legends;

#[cfg(test)]
pub use cube::Spin;
pub use cube::{CROWD_VIEW, Crowd};
pub use lamps::Filament;

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<cube::Spin>().add_systems(
        Update,
        (
            cube::turn.in_set(Step::Advance),
            (lamps::fit_lamps, lamps::heat_filaments)
                .chain()
                .in_set(Step::Animate),
            (
                cube::draw,
                lamps::draw,
                legends::draw,
                desk::draw,
                groups::draw,
                halos::draw,
                legends::draw_refusal,
            )
                .chain()
                .in_set(Step::DrawCabinet),
            cube::draw_for_crowd.in_set(Step::DrawNotices),
        ),
    );
}
