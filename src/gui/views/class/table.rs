//! The class as a table of pupils by question, over as many pages as it takes.

use std::ops::Range;

use crate::class::{Class, Record};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::text::shortened;

const LETTERS: f32 = 23.0;
const HEAD: f32 = 60.0;
/// The least and the most that a row's height, a column's width and the names' width can be.
const ROW: [f32; 2] = [35.0, 56.0];
const COLUMN: [f32; 2] = [138.0, 250.0];
const NAMES: [f32; 2] = [200.0, 520.0];
const GUTTER: f32 = 30.0;

pub struct Grid<'a> {
    class: &'a Class,
    room: Rect,
    /// A narrow table goes on beside itself, in so many blocks of so many rows and columns.
    blocks: usize,
    rows: usize,
    columns: usize,
}

impl<'a> Grid<'a> {
    pub fn new(class: &'a Class, room: Rect) -> Self {
        let fit = |length: f32, each: f32| ((length / each) as usize).max(1);
        let pupils = class.pupils().len().max(1);
        let columns = fit(room.width() - NAMES[0], COLUMN[0]).min(class.topics().len());
        let most_rows = fit(room.height() - HEAD - ROW[0], ROW[0]);
        let narrowest = NAMES[0] + COLUMN[0] * columns as f32 + GUTTER;
        let blocks = fit(room.width() + GUTTER, narrowest).min(pupils.div_ceil(most_rows));
        Self {
            class,
            room,
            blocks,
            rows: pupils.div_ceil(blocks).min(most_rows),
            columns,
        }
    }

    fn leaves_across(&self) -> usize {
        self.class.topics().len().div_ceil(self.columns)
    }

    pub fn leaves(&self) -> usize {
        self.leaves_across() * self.class.pupils().len().div_ceil(self.rows * self.blocks)
    }

    /// The pupils and the questions of one page.
    fn shown(&self, leaf: usize) -> [Range<usize>; 2] {
        let part = |index: usize, size: usize, all: usize| {
            (index * size).min(all)..((index + 1) * size).min(all)
        };
        let across = self.leaves_across();
        [
            part(
                leaf / across,
                self.rows * self.blocks,
                self.class.pupils().len(),
            ),
            part(leaf % across, self.columns, self.class.topics().len()),
        ]
    }

    fn share(&self, place: usize, text: &Text) -> String {
        let (part, count) = (self.class.understood(place), self.class.pupils().len());
        say!(text, "class-share", part = part, count = count)
    }

    pub fn words(&self, leaf: usize, text: &Text) -> String {
        let [pupils, places] = self.shown(leaf);
        let line = |first: String, cell: &dyn Fn(usize) -> String| {
            text.named(&first, &text.list(places.clone().map(cell)))
        };
        let heading =
            |place: usize| text.numbered(place + 1, &text.topic_name(&self.class.topics()[place]));
        let mut lines = vec![line(text.get("class-questions"), &heading)];
        lines.extend(self.class.pupils()[pupils].iter().map(|pupil| {
            line(text.pupil_name(pupil), &|place| {
                text.record_signs(&pupil.answers[place].1)
            })
        }));
        lines.push(line(text.get("class-understood"), &|place| {
            self.share(place, text)
        }));
        lines.join("\n")
    }

    pub fn draw(&self, canvas: &mut Canvas, leaf: usize, text: &Text) {
        let [pupils, places] = self.shown(leaf);
        let (blocks, columns) = (self.blocks as f32, self.columns as f32);
        let widest = (self.room.width() + GUTTER) / blocks - GUTTER;
        let names = (widest - COLUMN[0] * columns)
            .min(widest * 0.36)
            .clamp(NAMES[0], NAMES[1]);
        let column = ((widest - names) / columns).min(COLUMN[1]);
        let row = ((self.room.height() - HEAD) / (self.rows + 1) as f32).min(ROW[1]);
        let (pitch, letters) = (names + column * columns + GUTTER, (row * 0.56).max(LETTERS));
        let left = self.room.center().x - (pitch * blocks - GUTTER) / 2.0;
        for (block, pupils) in self.class.pupils()[pupils].chunks(self.rows).enumerate() {
            let corner = pos2(left + pitch * block as f32, self.room.top() + HEAD);
            let name_at = |line: usize| {
                Rect::from_min_size(
                    corner + vec2(0.0, row * line as f32),
                    vec2(names - 8.0, row),
                )
            };
            let cell_at = |line: usize, place: usize| {
                let offset = vec2(
                    names + column * (place - places.start) as f32,
                    row * line as f32,
                );
                Rect::from_min_size(corner + offset, vec2(column, row)).shrink2(vec2(3.0, 1.5))
            };
            let whole = Rect::from_min_size(corner, vec2(pitch - GUTTER, row * self.rows as f32));
            canvas.level(whole, whole.top() - 2.0, 2.0, palette::BRASS);
            canvas.level(whole, whole.bottom() + 1.0, 2.0, palette::BRASS);
            let style = Style::strong(letters, palette::AMBER);
            canvas.write(
                &text.get("class-understood"),
                style,
                name_at(self.rows),
                Align2::LEFT_CENTER,
            );
            for place in places.clone() {
                let head = cell_at(0, place)
                    .with_min_y(self.room.top() - 4.0)
                    .with_max_y(corner.y - 3.0);
                let words = format!(
                    "{}\n{}",
                    place + 1,
                    text.topic_name(&self.class.topics()[place])
                );
                canvas.write(
                    &words,
                    Style::body(LETTERS, palette::CREAM),
                    head,
                    Align2::CENTER_CENTER,
                );
                canvas.write(
                    &self.share(place, text),
                    style,
                    cell_at(self.rows, place),
                    Align2::CENTER_CENTER,
                );
            }
            for (line, pupil) in pupils.iter().enumerate() {
                let name = shortened(&text.pupil_name(pupil), (names / letters * 1.8) as usize);
                canvas.write(
                    &name,
                    Style::body(letters, palette::CREAM),
                    name_at(line),
                    Align2::LEFT_CENTER,
                );
                for place in places.clone() {
                    let (record, cell) = (&pupil.answers[place].1, cell_at(line, place));
                    let (fill, ink) = colors(record);
                    canvas.plate(cell, 6.0, fill);
                    let signs = shortened(
                        &text.record_signs(record),
                        (column / letters * 1.95) as usize,
                    );
                    canvas.write(
                        &signs,
                        Style::strong(letters, ink),
                        cell,
                        Align2::CENTER_CENTER,
                    );
                }
            }
        }
    }
}

/// A cell's fill and ink. Understanding is lit, so that a dark column stands out from afar.
fn colors(record: &Record) -> (Color32, Color32) {
    if record.shows_understanding() {
        (palette::AMBER, palette::INK)
    } else if record.predictions.iter().any(|it| !it.is_right) {
        (palette::BAKELITE, palette::EMBER)
    } else if record.solved {
        (palette::AMBER_FAINT, palette::CREAM)
    } else {
        (palette::NIGHT, palette::MIST)
    }
}
