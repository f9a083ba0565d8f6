//! The overhead cube: four faces that repeat the lamps, turning slowly and seen from below.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use super::lamps::Filament;
use crate::gui::canvas::Layer;
use crate::gui::canvas::Place;
use crate::gui::canvas::{Build, Canvas, Layout, palette};
use crate::gui::model::Scene;
use crate::gui::model::{Panel, Socket};
use crate::gui::prelude::*;

const SECONDS_A_TURN: f32 = 48.0;
const BRAKING_SECONDS: f32 = 1.5;
const AXIS: f32 = 440.0;
const HALF_WIDTH: f32 = 132.0;
const TOP: f32 = 62.0;
const BOTTOM: f32 = 222.0;
/// The height of the viewer's eye, and its distance from the axis.
const EYE: (f32, f32) = (370.0, 1400.0);

/// How much the crowd's cube is enlarged, and the part of the world that its window shows.
const CROWD_SCALE: f32 = 3.6;
pub const CROWD_VIEW: Rect = Rect::from_min_max(
    pos2(220.0 * CROWD_SCALE, 0.0),
    pos2(660.0 * CROWD_SCALE, 256.0 * CROWD_SCALE),
);

/// Marks the second window, which shows the cube alone.
#[derive(Component)]
pub struct Crowd;

/// The cube's angle. It wraps, so it is as fine after a year as after a minute.
#[derive(Resource)]
pub struct Spin(pub f32);

impl Default for Spin {
    fn default() -> Self {
        Self(FRAC_PI_4)
    }
}

pub fn turn(time: Res<Time>, scene: Res<Scene>, mut spin: ResMut<Spin>, mut brake: Local<f32>) {
    let change = time.delta_secs() / BRAKING_SECONDS;
    *brake = (*brake + if scene.at_rest { change } else { -change }).clamp(0.0, 1.0);
    spin.0 = if scene.reduced_motion {
        FRAC_PI_4
    } else {
        (spin.0 + (1.0 - *brake) * time.delta_secs() * TAU / SECONDS_A_TURN) % TAU
    };
}

/// One side of the cube, with (0, 0) at its top left and (1, 1) at its bottom right.
#[derive(Clone, Copy)]
struct Face {
    place: Place,
    angle: f32,
}

impl Face {
    fn at(self, across: f32, down: f32) -> Pos2 {
        let (sin, cos) = self.angle.sin_cos();
        let along = (across * 2.0 - 1.0) * HALF_WIDTH;
        let (x, toward_eye) = (
            HALF_WIDTH * sin + along * cos,
            HALF_WIDTH * cos - along * sin,
        );
        let nearness = EYE.1 / (EYE.1 - toward_eye);
        self.place.at(
            AXIS + x * nearness,
            EYE.0 + (TOP + down * (BOTTOM - TOP) - EYE.0) * nearness,
        )
    }

    fn patch(self, left: f32, top: f32, right: f32, bottom: f32) -> [Pos2; 4] {
        [
            self.at(left, top),
            self.at(right, top),
            self.at(right, bottom),
            self.at(left, bottom),
        ]
    }

    fn is_seen(self) -> bool {
        self.at(1.0, 0.0).x - self.at(0.0, 0.0).x > 0.5
    }

    fn paint(self, canvas: &mut Canvas, panel: Panel, lamps: &Query<(&Socket, &Filament)>) {
        let scale = self.place.scale;
        let lighting = 0.62 + 0.38 * (self.angle + 0.45).cos().max(0.0);
        let lit = |color| palette::shade(color, lighting);
        let (upper, lower) = (
            lit(palette::ENAMEL),
            lit(palette::ENAMEL.lerp_to_gamma(palette::ENAMEL_DARK, 0.5)),
        );
        canvas.gradient(self.patch(0.0, 0.0, 1.0, 1.0), [upper, upper, lower, lower]);
        for down in [0.07, 0.115] {
            canvas.line(
                self.at(0.05, down),
                self.at(0.95, down),
                3.0 * scale,
                lit(palette::ORANGE),
            );
        }
        let window = self.patch(0.05, 0.18, 0.95, 0.93);
        canvas.gradient(window, [palette::BAKELITE; 4]);
        for (corners, width, color) in [
            (window, 1.6, palette::BRASS_DARK),
            (self.patch(0.0, 0.0, 1.0, 1.0), 3.6, palette::BRASS),
        ] {
            for side in 0..4 {
                canvas.line(
                    corners[side],
                    corners[(side + 1) % 4],
                    width * scale,
                    lit(color),
                );
            }
        }
        self.patch(0.0, 0.0, 1.0, 1.0)
            .into_iter()
            .for_each(|corner| canvas.disc(corner, 3.0 * scale, palette::BRASS_LIGHT));

        let pitch = vec2(0.86 / f32::from(panel.columns), 0.71 / panel.lines as f32);
        let face_size = vec2(2.0 * HALF_WIDTH, BOTTOM - TOP);
        let reach = Vec2::splat((pitch * face_size).min_elem() * 0.48) / face_size;
        for (&socket, filament) in lamps {
            let (line, column) = panel.cell(socket);
            let Pos2 { x, y } =
                pos2(0.07, 0.2) + pitch * vec2(f32::from(column) + 0.5, line as f32 + 0.5);
            let size = vec2(
                self.at(x + reach.x, y).x - self.at(x - reach.x, y).x,
                self.at(x, y + reach.y).y - self.at(x, y - reach.y).y,
            );
            filament.paint(canvas, self.at(x, y), size, 1.0);
            // Too small a lamp throws no light worth drawing.
            if size.y > 16.0 {
                filament.paint_spill(canvas, self.at(x, y), size * 1.7, 0.5);
            }
        }
    }
}

fn paint_cube(
    canvas: &mut Canvas,
    place: Place,
    spin: f32,
    panel: Panel,
    lamps: &Query<(&Socket, &Filament)>,
) {
    let faces = [0.0, 1.0, 2.0, 3.0].map(|side| Face {
        place,
        angle: spin + side * FRAC_PI_2,
    });
    let underside = faces.map(|face| face.at(0.0, 1.0));
    canvas.gradient(underside, [palette::shade(palette::ENAMEL_DARK, 0.8); 4]);
    for side in 0..4 {
        canvas.line(
            underside[side],
            underside[(side + 1) % 4],
            3.0 * place.scale,
            palette::BRASS_DARK,
        );
    }
    for (left, right, colors) in [
        (420.0, 434.0, [palette::ENAMEL_DARK, palette::ENAMEL]),
        (434.0, 460.0, [palette::ENAMEL, palette::NIGHT]),
    ] {
        let pole = place.rect(left, BOTTOM, right, 258.0);
        canvas.gradient(
            [
                pole.left_top(),
                pole.right_top(),
                pole.right_bottom(),
                pole.left_bottom(),
            ],
            [0, 1, 1, 0].map(|side| colors[side]),
        );
    }
    canvas.plate(
        place.rect(412.0, BOTTOM - 3.0, 468.0, BOTTOM + 4.0),
        3.0,
        palette::BRASS,
    );
    for face in faces.into_iter().filter(|face| face.is_seen()) {
        face.paint(canvas, panel, lamps);
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    spin: Res<Spin>,
    lamps: Query<(&Socket, &Filament)>,
) {
    let panel = scene.cabinet.panel;
    if layout.cabinet.build == Build::Whole {
        canvas.on(Layer::Under, Layer::Parts, |canvas| {
            paint_cube(canvas, layout.cabinet, spin.0, panel, &lamps)
        });
    }
}

/// The second monitor shows the cube even while the first shows no cabinet.
pub fn draw_for_crowd(
    mut canvas: ResMut<Canvas>,
    (scene, spin): (Res<Scene>, Res<Spin>),
    lamps: Query<(&Socket, &Filament)>,
    crowd: Query<(), With<Crowd>>,
) {
    let panel = scene.cabinet.panel;
    if !crowd.is_empty() && scene.room.lights_on {
        let place = Place {
            origin: Pos2::ZERO,
            scale: CROWD_SCALE,
            build: Build::Whole,
        };
        canvas.on(Layer::CrowdUnder, Layer::CrowdParts, |canvas| {
            paint_cube(canvas, place, spin.0, panel, &lamps)
        });
    }
}
