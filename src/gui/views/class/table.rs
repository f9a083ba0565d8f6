//! The class as a table of pupils by question, over as many pages as it takes.

use std::ops::Range;

use crate::choice::shortened;
use crate::class::{Class, HandIn, QuestionRecord};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

const LETTERS: f32 = 23.0;
const HEAD: f32 = 60.0;
/// The least and the most that a row's height, a column's width and the names' width can be.
const ROW: [f32; 2] = [35.0, 56.0];
const COLUMN: [f32; 2] = [116.0, 250.0];
const NAMES: [f32; 2] = [200.0, 380.0];
/// The column of each pupil's total.
const TOTAL: f32 = 104.0;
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
        let columns = fit(room.width() - NAMES[0] - TOTAL, COLUMN[0]).min(class.topics().len());
        let most_rows = fit(room.height() - HEAD - ROW[0], ROW[0]);
        let narrowest = NAMES[0] + COLUMN[0] * columns as f32 + TOTAL + GUTTER;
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

    pub fn words(&self, leaf: usize, text: &Text) -> String {
        let [pupils, places] = self.shown(leaf);
        let rows = text.class_rows(self.class, &self.class.pupils()[pupils], places);
        let line = |row: &Vec<String>| {
            let cells = row[1..].iter().filter(|cell| !cell.is_empty()).cloned();
            text.named(&row[0], &text.list(cells))
        };
        Vec::from_iter(rows.iter().map(line)).join("\n")
    }

    pub fn draw(&self, canvas: &mut Canvas, leaf: usize, text: &Text) {
        let [pupils, places] = self.shown(leaf);
        let (blocks, columns) = (self.blocks as f32, places.len() as f32);
        let widest = (self.room.width() + GUTTER) / blocks - GUTTER - TOTAL;
        let names = (widest - COLUMN[0] * columns)
            .min(widest * 0.3)
            .clamp(NAMES[0], NAMES[1]);
        let column = ((widest - names) / columns).min(COLUMN[1]);
        let width = names + column * columns + TOTAL;
        let left = self.room.center().x - ((width + GUTTER) * blocks - GUTTER) / 2.0;
        let last = pupils.len().saturating_sub(1) / self.rows;
        for (index, pupils) in self.class.pupils()[pupils].chunks(self.rows).enumerate() {
            let block = Block {
                corner: pos2(
                    left + (width + GUTTER) * index as f32,
                    self.room.top() + HEAD,
                ),
                names,
                column,
                row: ((self.room.height() - HEAD) / (self.rows + 1) as f32).min(ROW[1]),
                rows: self.rows,
                places: places.clone(),
                has_totals: index == last,
            };
            block.draw(canvas, self.class, pupils, text);
        }
    }
}

/// Some pupils' rows, with the headings above them.
struct Block {
    /// The top left of the first pupil's row.
    corner: Pos2,
    /// The widths of the names and of a question's column, and the height of a row.
    names: f32,
    column: f32,
    row: f32,
    rows: usize,
    places: Range<usize>,
    /// Only the last block has the whole class's totals.
    has_totals: bool,
}

impl Block {
    /// Column 0 has the names, and the one after the questions has each pupil's total.
    fn cell(&self, line: usize, column: usize) -> Rect {
        let (left, width) = match column.checked_sub(1) {
            None => (0.0, self.names),
            Some(index) if index < self.places.len() => {
                (self.names + self.column * index as f32, self.column)
            }
            Some(index) => (self.names + self.column * index as f32, TOTAL),
        };
        let corner = self.corner + vec2(left, self.row * line as f32);
        Rect::from_min_size(corner, vec2(width, self.row)).shrink2(vec2(3.0, 1.5))
    }

    fn draw(&self, canvas: &mut Canvas, class: &Class, pupils: &[HandIn], text: &Text) {
        let rows = text.class_rows(class, pupils, self.places.clone());
        let [headings, body @ .., totals] = &rows[..] else {
            return;
        };
        let letters = (self.row * 0.56).min(self.column * 0.19).max(LETTERS);
        let align = |column| match column {
            0 => Align2::LEFT_CENTER,
            _ => Align2::CENTER_CENTER,
        };
        let whole = (self.cell(0, 0)).union(self.cell(self.rows - 1, headings.len() - 1));
        for y in [whole.top() - 3.0, whole.bottom() + 3.0] {
            canvas.level(whole, y, 2.0, palette::BRASS);
        }
        for (column, (heading, total)) in headings.iter().zip(totals).enumerate() {
            let head = (self.cell(0, column).with_min_y(self.corner.y - HEAD - 4.0))
                .with_max_y(self.corner.y - 3.0);
            canvas.write(
                heading,
                Style::body(LETTERS, palette::CREAM),
                head,
                align(column),
            );
            let style = Style::strong(letters, palette::AMBER);
            if self.has_totals {
                canvas.write(total, style, self.cell(self.rows, column), align(column));
            }
        }
        for (line, (pupil, cells)) in pupils.iter().zip(body).enumerate() {
            let records = &pupil.answers[self.places.clone()];
            for (column, words) in cells.iter().enumerate() {
                let cell = self.cell(line, column);
                let style = match column.checked_sub(1).map(|index| records.get(index)) {
                    None => Style::body(letters, palette::CREAM),
                    Some(None) => Style::strong(letters, palette::AMBER),
                    Some(Some((_, record))) => {
                        let (fill, ink) = colors(record);
                        canvas.plate(cell, 6.0, fill);
                        Style::strong(letters, ink)
                    }
                };
                // Signs and figures are narrower than the letters of a name.
                let density = if column == 0 { 2.2 } else { 2.6 };
                let words = shortened(words, (cell.width() / letters * density) as usize);
                canvas.write(&words, style, cell, align(column));
            }
        }
    }
}

/// A cell's fill and ink. Understanding is lit, so that a dark column stands out from afar.
fn colors(record: &QuestionRecord) -> (Color32, Color32) {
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
