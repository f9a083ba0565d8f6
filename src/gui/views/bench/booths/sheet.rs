//! The cheat sheet's six switches over the four rounds that they decide, and all 64 sheets scored.

use super::rounds::score_words;
use super::{answer_word, draw_star, draw_verdict, verdict, what_wins};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchContext, BenchLayout, Spot};
use crate::gui::views::pieces::{Glow, focus_ring, slots};
use crate::lab::{Booths, CheatSheet, Deal, FRIENDS, Lamp};

/// A table with a column for each friend, and to their left the words of each row.
struct SheetLayout {
    room: Rect,
    heading: f32,
    switch: f32,
}

impl SheetLayout {
    fn new(layout: &BenchLayout) -> Self {
        let room = layout.scope.shrink2(vec2(14.0, 14.0));
        let room = Rect::from_center_size(room.center(), room.size().min(vec2(1100.0, 760.0)));
        Self {
            room,
            heading: 42.0,
            switch: (room.height() * 0.14).max(layout.thumb).max(66.0),
        }
    }

    fn band(&self, top: f32, height: f32) -> Rect {
        let top = self.room.top() + top;
        self.room.with_min_y(top).with_max_y(top + height)
    }

    fn switches(&self, has_star: bool) -> Rect {
        self.band(
            self.heading + self.switch * f32::from(has_star),
            self.switch,
        )
    }

    fn round(&self, index: usize) -> Rect {
        let top = 2.0 * (self.heading + self.switch) + 8.0;
        let height = (self.room.height() - top) / Deal::ALL.len() as f32;
        self.band(top + height * index as f32, height)
    }

    fn words(&self, row: Rect) -> Rect {
        row.with_max_x(row.left() + row.width() * 0.31)
    }

    fn cell(&self, row: Rect, friend: Lamp) -> Rect {
        let cells = row.with_min_x(self.words(row).right());
        slots(cells, FRIENDS).nth(friend.0 - 1).unwrap_or(cells)
    }
}

pub fn switches(layout: &BenchLayout) -> Vec<(Spot, Rect)> {
    let table = SheetLayout::new(layout);
    let row = |has_star| Lamp::all(FRIENDS).map(move |friend| (friend, has_star));
    let spot = |(friend, has_star)| {
        let cell = table.cell(table.switches(has_star), friend);
        (Spot::Switch(friend, has_star), cell)
    };
    row(false).chain(row(true)).map(spot).collect()
}

pub fn row_key(has_star: bool) -> &'static str {
    match has_star {
        true => "lab-sheet-star",
        false => "lab-sheet-plain",
    }
}

pub fn draw(it: &mut BenchContext, booths: &Booths) {
    let (table, sheet, size) = (SheetLayout::new(it.layout), booths.sheet(), it.size());
    let head = table.band(0.0, table.heading);
    let paper = head.union(table.switches(true)).expand2(vec2(0.0, 3.0));
    it.ground(|canvas| canvas.plaque(paper, 10.0, palette::CREAM, palette::BRASS));
    let style = Style::strong(size, palette::INK);
    let words = |row| table.words(row).shrink2(vec2(12.0, 0.0));
    let title = it.text.get("lab-sheet-title");
    (it.canvas).write(&title, style, words(head), Align2::LEFT_CENTER);
    for friend in Lamp::all(FRIENDS) {
        let name = say!(it.text, "lab-friend", number = friend.0);
        (it.canvas).write(
            &name,
            style,
            table.cell(head, friend),
            Align2::CENTER_CENTER,
        );
    }
    for has_star in [false, true] {
        let (name, row) = (it.text.get(row_key(has_star)), table.switches(has_star));
        let style = Style::body(size * 1.05, palette::INK);
        (it.canvas).write(&name, style, words(row), Align2::LEFT_CENTER);
    }
    for (spot, cell) in switches(it.layout) {
        if let Spot::Switch(friend, has_star) = spot {
            draw_switch(it, spot, cell.shrink(4.0), sheet.says_lit(friend, has_star));
        }
    }
    let wins = say!(it.text, "lab-sheet-wins", wins = sheet.wins());
    let score = match score_words(booths.score().by_sheet, booths.score().rounds, it.text) {
        Some(score) if it.layout.compact => score,
        Some(score) => format!("{wins} · {score}"),
        None => wins,
    };
    let band = table.band(paper.height() + 2.0, table.heading);
    let style = Style::strong(size * 1.1, palette::CREAM);
    it.canvas.write(&score, style, band, Align2::CENTER_CENTER);
    for (index, deal) in Deal::ALL.into_iter().enumerate() {
        let is_dealt = booths.round().is_some_and(|round| round.deal == deal);
        draw_round(it, &table, (index, deal), sheet, is_dealt);
    }
}

fn draw_switch(it: &mut BenchContext, spot: Spot, face: Rect, is_lit: bool) {
    let fill = match it.hovered == Some(spot) {
        true => palette::ENAMEL,
        false => palette::ENAMEL_DARK,
    };
    let radius = face.height() / 2.0;
    it.ground(|canvas| canvas.plaque(face, radius, fill, palette::BRASS_DARK));
    // The lamp is the switch's knob, on the right when it is lit.
    let knob = (face.height() - 8.0).min(face.width() * 0.3);
    let (at, words) = match is_lit {
        true => (
            face.right() - knob * 0.62,
            face.with_max_x(face.right() - knob),
        ),
        false => (
            face.left() + knob * 0.62,
            face.with_min_x(face.left() + knob),
        ),
    };
    Glow::with_chance(is_lit.into()).paint(it.canvas, pos2(at, face.center().y), knob);
    let style = Style::strong(it.size(), palette::CREAM);
    let word = answer_word(is_lit, it.text);
    (it.canvas).centred(&word, style, words.center(), words.width() - 6.0);
    if it.scene.pointer.focus == Some(spot) {
        focus_ring(it.canvas, face, radius);
    }
}

fn draw_round(
    it: &mut BenchContext,
    table: &SheetLayout,
    (index, deal): (usize, Deal),
    sheet: CheatSheet,
    is_dealt: bool,
) {
    let (row, size) = (table.round(index).shrink2(vec2(0.0, 3.0)), it.size());
    let is_won = sheet.wins_at(deal);
    let (word, color) = verdict(is_won);
    let fill = if is_dealt {
        palette::ENAMEL_DARK
    } else {
        palette::NIGHT
    };
    it.ground(|canvas| canvas.plaque(row, 10.0, fill, palette::shade(color, 0.6)));
    let words = table.words(row);
    draw_verdict(
        it.canvas,
        words.left_center() + vec2(22.0, 0.0),
        11.0,
        is_won,
    );
    let words = words.with_min_x(words.left() + 42.0);
    let rule = what_wins(deal, it.text);
    let line = match it.layout.compact {
        true => rule,
        false => format!("{}\n{rule}", it.text.get(word)),
    };
    (it.canvas).write(&line, Style::body(size, color), words, Align2::LEFT_CENTER);
    let lamp = (row.height() - 10.0).min(64.0);
    for friend in Lamp::all(FRIENDS) {
        let (center, has_star) = (table.cell(row, friend).center(), deal.has_star(friend));
        draw_star(
            it.canvas,
            center - vec2(lamp * 0.6, 0.0),
            lamp * 0.36,
            has_star,
        );
        let glow = Glow::with_chance(sheet.says_lit(friend, has_star).into());
        glow.paint(it.canvas, center + vec2(lamp * 0.4, 0.0), lamp);
    }
}

/// How many sheets win each number of rounds that one does, and how many win all.
pub fn census(text: &Text) -> Vec<String> {
    let count = |wins| CheatSheet::all().filter(|it| it.wins() == wins).count();
    let told = (0..=Deal::ALL.len()).filter(|&wins| count(wins) > 0 || wins == Deal::ALL.len());
    let line = |wins| say!(text, "lab-sheets-winning", wins = wins, count = count(wins));
    told.map(line).collect()
}

/// Every sheet as a small card, with a dot for each round that it wins.
pub fn draw_all(it: &mut BenchContext) {
    let (room, size) = (it.layout.scope.shrink(16.0), it.size());
    let lines = census(it.text);
    let (head, rest) = room.split_top_bottom_at_y(room.top() + size * 1.6);
    let (grid, foot) = rest.split_top_bottom_at_y(rest.bottom() - size * 1.5 * lines.len() as f32);
    let (key, style) = (
        it.text.get("lab-sheets-key"),
        Style::body(size, palette::MIST),
    );
    it.canvas.write(&key, style, head, Align2::CENTER_CENTER);
    let count = CheatSheet::all().count();
    let across = if grid.aspect_ratio() > 2.0 { 16 } else { 8 };
    let cell = grid.size() / vec2(across as f32, (count / across) as f32);
    for (index, sheet) in CheatSheet::all().enumerate() {
        let place = vec2((index % across) as f32, (index / across) as f32);
        let card = Rect::from_min_size(grid.min + cell * place, cell).shrink(4.0);
        let is_best = sheet.wins() > 1;
        let fill = if is_best {
            palette::ENAMEL_DARK
        } else {
            palette::NIGHT
        };
        it.canvas.plaque(card, 6.0, fill, palette::WIRE);
        let reach = card.size().min_elem() * 0.22;
        let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
        for (deal, corner) in Deal::ALL.into_iter().zip(corners) {
            let center = card.center() + Vec2::from(corner) * reach;
            match sheet.wins_at(deal) {
                true => it.canvas.disc(center, reach * 0.75, palette::AMBER),
                false => draw_verdict(it.canvas, center, reach * 0.5, false),
            }
        }
    }
    for (index, line) in lines.iter().enumerate() {
        let is_last = index + 1 == lines.len();
        let color = if is_last {
            palette::ORANGE
        } else {
            palette::CREAM
        };
        let at = foot.center_top() + vec2(0.0, size * 1.5 * (index as f32 + 0.6));
        (it.canvas).centred(line, Style::strong(size * 1.15, color), at, foot.width());
    }
}
