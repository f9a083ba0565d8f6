//! The layout for presenting: the caption and the chart as large as they go, and no dock.

use super::layout::Layout;
use super::place::{Build, CABINET, Place};
use crate::gui::prelude::*;

/// So few design units make a 21-unit label 20 pixels high at 1024×768.
const LEAST: Vec2 = vec2(1072.0, 804.0);
const LEAST_SCOPE: f32 = 776.0;
const CAPTION: f32 = 196.0;
const STRIP: f32 = 116.0;

impl Layout {
    /// A screen that stands upright is large enough as it is.
    pub(super) fn projected(self) -> Self {
        if self.portrait {
            return self;
        }
        let [width, height] = self.made_for.pixels.map(|side| side as f32);
        let scale = (vec2(width, height) / LEAST).min_elem();
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(width, height) / scale);
        let stage = Rect::from_center_size(screen.center(), screen.size().min(vec2(1600.0, 900.0)));
        let inner = stage.shrink2(vec2(16.0, 10.0));
        let (caption, rest) = inner.split_top_bottom_at_y(inner.top() + CAPTION);
        let beside = (rest.width() - LEAST_SCOPE).min(rest.height() * CABINET.x / CABINET.y);
        let column = rest.with_min_x(rest.left() + beside);
        let cabinet_room = rest
            .with_min_x(stage.left() + 4.0)
            .with_max_x(column.left() - 6.0);
        let scope = column.with_max_y(column.bottom() - STRIP - 12.0);
        let cabinet = Place::within(cabinet_room, Build::Whole);
        Self {
            scale,
            screen,
            stage,
            horizon: cabinet.horizon(),
            cabinet,
            caption,
            scope,
            strip: column.with_min_y(column.bottom() - STRIP),
            dock: screen.with_min_y(screen.bottom()),
            menu: inner,
            notice: scope.with_max_y(scope.top() + 220.0).shrink(10.0),
            ..self
        }
    }
}
