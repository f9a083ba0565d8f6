//! Where each thing on the bench is, for those who draw it and those who press it.

use std::ops::Range;

use super::booths::{deal, sheet};
use super::layout::BenchLayout;
use super::nim;
use super::scene::{BenchScene, Held, ScopeView, Spot};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{halves, slots};
use crate::lab::{Branch, Lamp, Tile, TileKind, Track};

/// The track's lines and columns. A long track shows the stretch that holds the cursor.
pub struct Lanes {
    /// The lines, without the lamps at their start or the rail above them.
    pub field: Rect,
    pub pitch: f32,
    /// The columns in sight. The one after the last tile is the empty place.
    pub shown: Range<usize>,
    pub columns: usize,
    pub frame: Rect,
    /// The lines end in lamps, because there is no case for those.
    pub ends_in_lamps: bool,
    more_width: f32,
    lamps: usize,
    tiles: usize,
}

impl Lanes {
    pub fn new(scene: &BenchScene, layout: &BenchLayout) -> Option<Self> {
        let (gutter, rail, least, most) = match layout.compact {
            true => (66.0, 18.0, 124.0, 176.0),
            false => (170.0, 24.0, 108.0, 176.0),
        };
        let frame = layout.track?;
        let mut field =
            Rect::from_min_max(frame.min + vec2(gutter, rail), frame.max - vec2(10.0, 7.0));
        let ends_in_lamps = scene.has_game() || layout.lamps.is_none();
        field.max.x -= if ends_in_lamps { 60.0 } else { 0.0 };
        let tiles = scene.bench.track().tiles().len();
        let columns = tiles + usize::from(!scene.tray.is_empty() && tiles < Track::MAX_TILES);
        if columns as f32 * least > field.width() {
            field = field.shrink2(vec2(if layout.compact { 52.0 } else { 66.0 }, 0.0));
            field.max.x = field.right().min(frame.right() - layout.thumb);
        }
        let fitting = ((field.width() / least) as usize).max(2);
        let acting = (scene.bench.cursor().ceil() as usize).saturating_sub(1);
        let first = (acting - acting % (fitting - 1)).min(columns.saturating_sub(fitting));
        Some(Self {
            field,
            frame,
            ends_in_lamps,
            pitch: (field.width() / columns.clamp(1, fitting) as f32).min(most),
            shown: first..columns.min(first + fitting),
            columns,
            more_width: layout.thumb.max(52.0),
            lamps: scene.lamps(),
            tiles,
        })
    }

    /// Where the cursor stands after so many tiles.
    pub fn x(&self, cursor: f32) -> f32 {
        self.field.left() + (cursor - self.shown.start as f32) * self.pitch
    }

    pub fn cursor_at(&self, x: f32) -> f32 {
        (x - self.field.left()) / self.pitch + self.shown.start as f32
    }

    pub fn line(&self, lamp: Lamp) -> Rect {
        let height = self.field.height() / self.lamps as f32;
        let top = self.field.top() + height * (lamp.0 - 1) as f32;
        self.field.with_min_y(top).with_max_y(top + height)
    }

    /// A column on one lamp's line, or on them all.
    pub fn cell(&self, column: usize, lamp: Option<Lamp>) -> Rect {
        let (band, left) = (
            lamp.map_or(self.field, |lamp| self.line(lamp)),
            self.x(column as f32),
        );
        band.with_min_x(left).with_max_x(left + self.pitch)
    }

    pub fn tiles<'a>(&self, track: &'a Track) -> impl Iterator<Item = (usize, Tile)> + use<'a> {
        let tiles = track.tiles().iter().copied().enumerate();
        tiles.skip(self.shown.start).take(self.shown.len())
    }

    /// From the middle of the tile before it to the middle of the one after.
    pub fn place(&self, index: usize, lamp: Lamp) -> Rect {
        let (line, x) = (self.line(lamp), self.x(index as f32));
        let right = if index == self.tiles {
            self.frame.right()
        } else {
            x + self.pitch / 2.0
        };
        line.with_min_x(x - self.pitch / 2.0).with_max_x(right)
    }

    /// Where the tiles that are out of sight on one side are counted, and how many they are.
    /// They may be none, where only the empty place is out of sight.
    pub fn more(&self, after: bool) -> Option<(Rect, usize)> {
        let width = self.more_width;
        let (left, hidden) = match after {
            false => (self.field.left() - width, 0..self.shown.start),
            true => (self.field.right(), self.shown.end..self.columns),
        };
        let count = hidden.end.min(self.tiles).saturating_sub(hidden.start);
        (!hidden.is_empty()).then(|| (self.field.with_min_x(left).with_max_x(left + width), count))
    }
}

impl BenchScene {
    /// Whether the tally stands in the scope, because there is no card for it.
    pub fn tally_fills_scope(&self, layout: &BenchLayout) -> bool {
        layout.card.is_none() && self.pointer.wants_tally && self.bench.tally().is_some()
    }

    /// The branches that the scope shows. A Mark needs bars that are wide enough to press.
    pub fn branches(&self, layout: &BenchLayout) -> Vec<&Branch> {
        let mut branches = self.bench.likeliest();
        let needed = layout.thumb * (1 << self.lamps()) as f32;
        let is_narrow = layout
            .scope_panels(branches.len())
            .any(|panel| panel.width() < needed);
        if is_narrow && self.kind_in_hand() == Some(TileKind::Mark) {
            branches.truncate(1);
        }
        branches
    }

    /// Everything that can be pressed or dragged now, from the back to the front.
    pub fn spots(&self, layout: &BenchLayout) -> Vec<(Spot, Rect)> {
        let lanes = Lanes::new(self, layout);
        let mut spots = lanes.map_or_else(Vec::new, |lanes| self.on_track(&lanes, layout));
        match &self.view {
            ScopeView::Sheet(_) => spots.extend(sheet::switches(layout)),
            ScopeView::FirstMove(_) => {
                let cards = nim::cards(layout.scope, self.choices.len()).into_iter();
                spots.extend(
                    cards
                        .enumerate()
                        .map(|(index, card)| (Spot::Choice(index), card)),
                );
            }
            _ => spots.extend(self.bars(layout)),
        }
        spots.extend(self.desk(layout));
        spots
    }

    fn on_track(&self, lanes: &Lanes, layout: &BenchLayout) -> Vec<(Spot, Rect)> {
        let track = self.bench.track();
        let mut spots = vec![(Spot::Rail, lanes.frame)];
        match self.pointer.held {
            None | Some(Held::Bar(_)) => {
                let cell = |(index, tile): (usize, Tile)| {
                    (Spot::Tile(index), lanes.cell(index, tile.lamp()))
                };
                spots.extend(lanes.tiles(track).map(cell));
            }
            Some(Held::Place(_)) => spots.extend(self.places(lanes)),
            Some(Held::Partner(index, from)) => spots.extend(
                (Lamp::all(self.lamps()).filter(|&lamp| lamp != from))
                    .map(|lamp| (Spot::Place(index, lamp), lanes.line(lamp))),
            ),
        }
        for after in [false, true] {
            spots.extend(lanes.more(after).map(|(rect, _)| (Spot::More(after), rect)));
        }
        let picked = lanes
            .tiles(track)
            .find(|(index, _)| self.pointer.picked == Some(*index));
        spots.extend(picked.map(|(index, tile)| {
            let corner = lanes.cell(index, tile.lamp()).right_top() + vec2(-12.0, 6.0);
            (
                Spot::Remove(index),
                Rect::from_center_size(corner, Vec2::splat(layout.thumb.max(66.0))),
            )
        }));
        spots
    }

    /// Where a tile that is let go at `point` would land.
    pub fn landing(&self, layout: &BenchLayout, point: Pos2) -> Option<Spot> {
        let lanes = Lanes::new(self, layout);
        if let Some(lanes) = lanes.filter(|lanes| lanes.frame.expand(10.0).contains(point)) {
            let places = self.places(&lanes);
            let distance = |(_, rect): &(Spot, Rect)| rect.distance_to_pos(point);
            let nearest = places
                .into_iter()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            return nearest.map(|(spot, _)| spot);
        }
        let bar = self.bars(layout).find(|(_, rect)| rect.contains(point));
        bar.map(|(spot, _)| spot)
    }

    pub fn places(&self, lanes: &Lanes) -> Vec<(Spot, Rect)> {
        let last = lanes.shown.end.min(self.bench.track().tiles().len());
        (lanes.shown.start.max(self.fixed)..=last)
            .flat_map(|index| Lamp::all(self.lamps()).map(move |lamp| (index, lamp)))
            .map(|(index, lamp)| (Spot::Place(index, lamp), lanes.place(index, lamp)))
            .collect()
    }

    /// The bars, where a Mark can be put on one.
    fn bars(&self, layout: &BenchLayout) -> impl Iterator<Item = (Spot, Rect)> + use<> {
        let bars = 1 << self.lamps();
        let has_acted = self.bench.cursor() > 0.0 || self.bench.collapse().is_some();
        let can_mark = self.tray.contains(&TileKind::Mark) && !self.tally_fills_scope(layout);
        let chart = match self.view {
            ScopeView::Deal(_) => Some(deal::charts(layout).0),
            _ => (layout.scope_panels(self.branches(layout).len()).next())
                .map(|panel| halves(panel, bars, has_acted).1),
        };
        let chart = chart.filter(|chart| can_mark && chart.width() >= layout.thumb * bars as f32);
        (chart.into_iter())
            .flat_map(move |chart| slots(chart, bars).enumerate())
            .map(|(pattern, rect)| (Spot::Bar(pattern), rect))
    }

    pub fn desk(&self, layout: &BenchLayout) -> Vec<(Spot, Rect)> {
        let (left, widest): (Vec<Spot>, f32) = match (&self.tray[..], self.guesses.len()) {
            // The moves by hand are picked in the scope.
            _ if matches!(self.view, ScopeView::FirstMove(_)) => (Vec::new(), 0.0),
            ([], 0) => ((0..self.choices.len()).map(Spot::Choice).collect(), 400.0),
            ([], guesses) => ((0..guesses).map(Spot::Guess).collect(), 900.0),
            (tray, _) => {
                let deals = self.deals.iter().copied().map(Spot::Deal);
                (
                    tray.iter().copied().map(Spot::Tray).chain(deals).collect(),
                    190.0,
                )
            }
        };
        let tray = match self.keys.is_empty() {
            true => layout.tray.union(layout.keys),
            false => layout.tray,
        };
        let is_crowded = left.len() > 1 && tray.width() < left.len() as f32 * (widest * 0.6);
        let rows = if is_crowded && tray.height() > 130.0 {
            2
        } else {
            1
        };
        let across = left.len().div_ceil(rows).max(1);
        let size = vec2(
            (tray.width() / across as f32).min(widest),
            (tray.height() / rows as f32).min(if layout.compact { 160.0 } else { 112.0 }),
        );
        let corner = tray.center() - size * vec2(across as f32, rows as f32) / 2.0;
        let cell = |(index, spot)| {
            let offset = vec2((index % across) as f32, (index / across) as f32);
            (spot, Rect::from_min_size(corner + size * offset, size))
        };
        let mut spots: Vec<_> = left.into_iter().enumerate().map(cell).collect();

        const MAIN: f32 = 1.35;
        let plain = self.keys.len().saturating_sub(1);
        let unit = (layout.keys.width() / (plain as f32 + MAIN)).min(220.0);
        // The main key stays where it is as others come and go, unless it is all there is.
        let spare = layout.keys.width() - unit * (plain as f32 + MAIN);
        let start = layout.keys.left() + spare * if spots.is_empty() { 0.5 } else { 1.0 };
        spots.extend((0..self.keys.len()).map(|index| {
            let left = start + unit * index as f32;
            let right = left + unit * if index == plain { MAIN } else { 1.0 };
            (
                Spot::Key(index),
                layout.keys.with_min_x(left).with_max_x(right),
            )
        }));
        spots
    }

    /// Whether a gauge has room for words under its scale. A lower one has figures at its ends.
    pub fn is_worded(gauge: Rect) -> bool {
        gauge.height() >= 84.0
    }

    /// The stretch of a guess's gauge that runs from never to always.
    pub fn scale_of(gauge: Rect) -> egui::Rangef {
        gauge
            .x_range()
            .shrink(if Self::is_worded(gauge) { 44.0 } else { 96.0 })
    }
}
