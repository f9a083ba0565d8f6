//! Lays a sheet's rows out, as large as they fit: in one column, or in two on a low, wide page.

use std::ops::Range;

use egui::Id;

use super::bars;
use super::widgets::MenuUi;
use crate::gui::canvas::layout::{CONTROL, GAP};
use crate::gui::canvas::{Style, palette};
use crate::gui::model::{Control, FocusOn, Form, Row, Scene, Sheet, Widget};
use crate::gui::prelude::*;

const LABEL_WIDTH: f32 = 190.0;
/// In a narrower column, the label of three controls or more stands above them.
const NARROW: f32 = 760.0;
const LABEL_HEIGHT: f32 = 32.0;
/// A page that is this much wider than high has two columns.
const LOW: f32 = 1.9;
const GUTTER: f32 = 36.0;
const CELLS_HEIGHT: f32 = 0.64;
const SCALES: [f32; 11] = [1.4, 1.3, 1.2, 1.1, 1.0, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6];

fn gap(scale: f32) -> f32 {
    GAP * scale.max(1.0).powi(2)
}

fn is_stacked(label: &Option<String>, controls: &[Control], width: f32) -> bool {
    label.is_some() && controls.len() > 2 && width < NARROW
}

impl MenuUi<'_> {
    pub fn rows(&mut self, scene: &Scene, room: Rect) {
        let (sheet, count) = (&scene.sheet, scene.sheet.rows.len());
        let columns =
            if sheet.form == Form::Column && room.aspect_ratio() > LOW && !sheet.one_column {
                let left = room.with_max_x(room.center().x - GUTTER / 2.0);
                let heights = self.heights(sheet, 0..count, left.width(), 1.0);
                let taller = |split: &usize| {
                    let (upper, lower) = heights.split_at(*split);
                    f32::max(upper.iter().sum(), lower.iter().sum()) as u32
                };
                let split = (0..=count).rev().min_by_key(taller).unwrap_or(count);
                let right = room.with_min_x(left.right() + GUTTER);
                vec![(0..split, left), (split..count, right)]
            } else {
                vec![(0..count, room)]
            };
        let fits = |&scale: &f32| {
            columns.iter().all(|(rows, room)| {
                let heights = self.heights(sheet, rows.clone(), room.width(), scale);
                heights.iter().sum::<f32>() <= room.height() + GAP + 0.5
            })
        };
        let scale = (SCALES.into_iter())
            .filter(|&scale| scale <= 1.0 || matches!(sheet.form, Form::Column | Form::Door))
            .find(fits)
            .unwrap_or(0.5);
        for (rows, room) in columns {
            self.column(scene, rows, room, scale);
        }
    }

    fn is_asked_to_focus(&self, id: Id) -> bool {
        let focus = egui::accesskit::Action::Focus;
        (self.ui).input(|input| input.num_accesskit_action_requests(id, focus) > 0)
    }

    fn words_style(&self, sheet: &Sheet, scale: f32) -> Style {
        let size = if sheet.form == Form::Question {
            32.0
        } else {
            26.0
        };
        Style::body(
            (size * scale.min(1.15)).max(self.least_letters),
            palette::CREAM,
        )
    }

    fn heights(&self, sheet: &Sheet, rows: Range<usize>, width: f32, scale: f32) -> Vec<f32> {
        let unit = (CONTROL + GAP) * scale;
        let height = |row: &Row| match row {
            Row::Words(text) => {
                self.text_height(text, self.words_style(sheet, scale), width) + 14.0 + GAP
            }
            Row::Note(_, height) | Row::Field(_, height) => unit * height,
            Row::Cells(_) => unit * CELLS_HEIGHT,
            Row::Controls(label, controls) => {
                let tallest = (controls.iter().map(|control| control.height)).fold(1.0, f32::max);
                let is_read = |control: &Control| {
                    matches!(control.widget, Widget::Readout) && !control.label.is_empty()
                };
                let least = if controls.iter().all(is_read) {
                    0.0
                } else {
                    self.thumb + gap(scale)
                };
                (unit * tallest).max(least)
                    + LABEL_HEIGHT * f32::from(is_stacked(label, controls, width))
            }
            Row::Bars(_) => bars::HEIGHT * scale,
            Row::Gap => 0.0,
        };
        sheet.rows[rows].iter().map(height).collect()
    }

    fn column(&mut self, scene: &Scene, rows: Range<usize>, room: Rect, scale: f32) {
        let sheet = &scene.sheet;
        let heights = self.heights(sheet, rows.clone(), room.width(), scale);
        let spare = (room.height() + GAP - heights.iter().sum::<f32>()).max(0.0);
        // The door has no frame, so its cards need more room around them. A phone has none to spare.
        let air = match sheet.form == Form::Door && self.thumb == 0.0 {
            true => GAP / 2.0,
            false => 0.0,
        };
        let mut top = room.top();
        for (index, height) in rows.zip(heights) {
            let id = Id::new((&sheet.title, index));
            let whole = room.with_min_y(top).with_max_y(top + height);
            let band = match (sheet.form, sheet.rows.len()) {
                // A phone's dock is higher, for a thumb.
                (Form::Dock, 1) => room,
                _ => whole.with_max_y(whole.bottom() - gap(scale)),
            };
            let align = match sheet.form {
                Form::Question => Align2::CENTER_CENTER,
                _ => Align2::LEFT_CENTER,
            };
            match &sheet.rows[index] {
                Row::Words(text) => {
                    self.label(id, text, self.words_style(sheet, scale), band, align)
                }
                Row::Note(text, _) => {
                    self.label(id, text, self.words_style(sheet, 1.0), band, align)
                }
                Row::Field(text, _) => {
                    self.plaque(band, 12.0, palette::CREAM, (3.0, palette::BRASS));
                    let (style, inside) = (Style::body(36.0, palette::INK), band.shrink(18.0));
                    self.label(id, text, style, inside, Align2::LEFT_TOP);
                }
                Row::Cells(cells) => self.cells(id, cells, whole),
                Row::Bars(figures) => bars::draw(self, id, band, figures),
                Row::Gap => top += spare,
                Row::Controls(label, controls) => {
                    let (margin, rest) = match (label, is_stacked(label, controls, room.width())) {
                        (_, true) => band.split_top_bottom_at_y(band.top() + LABEL_HEIGHT),
                        (Some(_), _) => band.split_left_right_at_x(band.left() + LABEL_WIDTH),
                        (None, _) => band.split_left_right_at_x(band.left()),
                    };
                    let name = label.as_deref().unwrap_or_default();
                    let margin = margin.with_max_x(margin.right() - GAP);
                    self.write(name, Style::body(24.0, palette::MIST), margin, align);
                    for (place, rect) in share_out(rest, controls, self.thumb).enumerate() {
                        let rect = rect.shrink(air);
                        let focused = scene.focus == Some((index, place));
                        self.control(id.with(place), rect, &controls[place], name, focused);
                        if sheet.form != Form::Dock && self.is_asked_to_focus(id.with(place)) {
                            self.actions.push(FocusOn((index, place)).into());
                        }
                    }
                }
            }
            top += height;
        }
    }

    /// One line of a table. The first cell has half the width, and says what the others do.
    fn cells(&mut self, id: Id, cells: &[String], line: Rect) {
        let Some((first, others)) = cells.split_first() else {
            return;
        };
        (self.ui.painter()).hline(line.x_range(), line.bottom(), (1.5, palette::ENAMEL_DARK));
        let (margin, rest) = line.split_left_right_at_fraction(0.48);
        let style = Style::body(24.0, palette::CREAM);
        self.label(id, first, style, margin, Align2::LEFT_CENTER);
        // The heading has nothing in its first cell.
        let style = match first.is_empty() {
            true => Style::body(24.0, palette::MIST),
            false => Style::strong(24.0, palette::AMBER),
        };
        let width = rest.width() / others.len() as f32;
        for (place, words) in others.iter().enumerate() {
            let left = rest.left() + width * place as f32;
            let cell = rest.with_min_x(left + GAP).with_max_x(left + width);
            self.label(id.with(place), words, style, cell, Align2::LEFT_CENTER);
        }
    }
}

/// `band` divided among `controls` by their weights, but with none narrower than `least`.
fn share_out(band: Rect, controls: &[Control], least: f32) -> impl Iterator<Item = Rect> {
    let (whole, count) = (band.width() + GAP, controls.len() as f32);
    let total = controls.iter().map(|control| control.weight).sum::<f32>();
    let lightest = (controls.iter().map(|control| control.weight)).fold(total, f32::min);
    // The widths are made more equal until the narrowest control is wide enough.
    let (narrowest, even) = (whole * lightest / total, whole / count);
    let evenness = match narrowest < even.min(least + GAP) {
        true => span(least + GAP, narrowest, even),
        false => 0.0,
    };
    controls.iter().scan(band.left(), move |left, control| {
        let width = egui::lerp(whole * control.weight / total..=even, evenness);
        let rect = band.with_min_x(*left).with_max_x(*left + width - GAP);
        *left += width;
        Some(rect)
    })
}
