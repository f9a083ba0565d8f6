//! The front door: the cabinet under the night sky, and a line of story above the ways in.

use crate::gui::canvas::layout::GAP;
use crate::gui::canvas::{Arrangement, Build, Canvas, FloorPlan, Layout, Place, Style, palette};
use crate::gui::model::{OwnPicture, Spoken, Surroundings};
use crate::gui::prelude::*;

/// The height that the ways in take on an upright phone.
const PHONE_CONTROLS: f32 = 780.0;

#[derive(Debug)]
pub struct DoorPicture;

#[derive(Debug, PartialEq)]
struct DoorPlan;

impl Arrangement for DoorPlan {
    /// The headline takes the caption's place, and the ways in take the dock's.
    fn arrange(&self, layout: &mut Layout) {
        let stage = layout.stage;
        let below = |room: Rect, height: f32| room.split_top_bottom_at_y(room.top() + height);
        let (headline, controls) = match (layout.phone, layout.portrait) {
            (false, false) => below(layout.menu.shrink2(vec2(14.0, 18.0)), 290.0),
            (false, true) => {
                let (upper, lower) = stage.shrink(36.0).split_top_bottom_at_fraction(0.55);
                let (headline, room) = below(upper, 300.0);
                layout.cabinet = Place::within(room.shrink(GAP), Build::Whole);
                (headline, lower.with_min_y(lower.top() + 2.0 * GAP))
            }
            (true, portrait) => {
                let (upper, controls) = match portrait {
                    true => below(stage, stage.height() - PHONE_CONTROLS),
                    false => stage.split_left_right_at_fraction(0.47),
                };
                let (headline, room) = below(upper.shrink(GAP), 260.0);
                let room =
                    Rect::from_center_size(room.center(), room.size().min(vec2(640.0, 364.0)));
                layout.cabinet = Place::within(room.shrink(GAP), Build::LampsOnly);
                (headline, controls.shrink2(vec2(GAP, GAP / 2.0)))
            }
        };
        layout.has_instruments = false;
        layout.scope = Rect::NOTHING;
        layout.strip = Rect::NOTHING;
        layout.horizon = layout
            .cabinet
            .horizon()
            .min(layout.cabinet.bounds().bottom());
        layout.caption = headline;
        layout.dock = controls;
    }
}

fn lines(text: &Text) -> [String; 3] {
    ["door-headline-first", "door-headline-second", "door-line"].map(|key| text.get(key))
}

impl OwnPicture for DoorPicture {
    fn floor_plan(&self) -> Option<FloorPlan> {
        Some(FloorPlan::new(DoorPlan))
    }

    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        let (layout, [first, second, line]) = (around.layout, lines(around.text));
        let room = layout.caption;
        let across = match layout.portrait || layout.phone {
            true => egui::Align::Center,
            false => egui::Align::Min,
        };
        // Both lines of the headline take the size at which the longer one fits.
        let trial = Style::display(100.0, palette::CREAM);
        let widths = [&first, &second].map(|words| canvas.measure(words, trial, Vec2::INFINITY).x);
        let size = (98.0 * room.width() / widths[0].max(widths[1]))
            .min(room.height() * 0.25)
            .floor();
        let mut rest = room;
        for (words, color) in [(first, palette::CREAM), (second, palette::AMBER)] {
            let place;
            (place, rest) = rest.split_top_bottom_at_y(rest.top() + size * 1.28);
            let align = Align2([across, egui::Align::Center]);
            canvas.write(&words, Style::display(size, color), place, align);
        }
        let rest = rest.with_max_y(rest.bottom() - 1.5 * GAP);
        let align = Align2([across, egui::Align::Center]);
        canvas.write(&line, Style::body(31.0, palette::CREAM), rest, align);
    }

    fn spoken(&self, around: &Surroundings) -> Vec<Spoken> {
        vec![Spoken {
            id: "headline",
            rect: around.layout.caption,
            words: lines(around.text).join(" "),
        }]
    }
}
