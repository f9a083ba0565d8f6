//! The card beside the lamps: the rule of the tile in hand or at the cursor, or else the tally.

use super::BenchContext;
use super::scene::{Cover, Spot};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Count, draw_counts};
use crate::lab::TileKind;

pub fn draw(it: &mut BenchContext) {
    let Some(card) = it.layout.card else { return };
    let (scene, room) = (it.scene, card.shrink2(vec2(20.0, 12.0)));
    let pointed = match scene.pointer.focus.or(it.hovered) {
        Some(Spot::Tray(kind)) => Some(kind),
        _ => None,
    };
    let wanted = scene.kind_in_hand().or(pointed);
    if wanted.is_none() && scene.bench.tally().is_some() {
        return draw_tally(it, room);
    }
    let acting = match scene.bench.collapse() {
        Some(collapse) if collapse.progress > 0.0 => Some(TileKind::Look),
        _ => scene.bench.acting().map(|(_, tile, _)| tile.kind()),
    };
    let (title, body) = match wanted
        .or(acting)
        .or(scene.featured)
        .filter(|_| scene.cover != Some(Cover::Guess))
    {
        Some(kind) => (it.text.tile_name(kind), it.text.tile_rule(kind)),
        None if scene.lamps() == 1 => (it.text.get("lab-card-title"), it.text.get("lab-card-bars")),
        None => (it.text.get("lab-card-title"), it.text.get("lab-card-lamps")),
    };
    let (head, rest) = room.split_top_bottom_at_y(room.top() + 40.0);
    it.canvas.write(
        &title,
        Style::display(29.0, palette::CYAN),
        head,
        Align2::LEFT_CENTER,
    );
    it.canvas.write(
        &body,
        Style::body(
            if room.height() < 230.0 { 23.0 } else { 26.0 },
            palette::CREAM,
        ),
        rest,
        Align2::LEFT_TOP,
    );
}

/// How often each pattern came up in fresh runs, and each side of the coin.
pub fn draw_tally(it: &mut BenchContext, room: Rect) {
    let (text, bench, size) = (it.text, &it.scene.bench, it.size());
    let Some(tally) = bench.tally() else { return };
    let counts = tally.counts();
    let runs: u32 = counts.iter().sum();
    let count = |name, count, color| Count {
        name,
        count,
        color,
        predicted: None,
    };
    let lamps = (counts.into_iter().enumerate()).map(|(pattern, times)| {
        count(
            text.pattern_name(bench.track(), pattern),
            times,
            palette::AMBER,
        )
    });
    let coin = (["lab-tails", "lab-heads"].into_iter().zip(tally.coin()))
        .map(|(key, times)| count(text.get(key), times, palette::MIST));
    let columns: Vec<_> = lamps.chain(coin).collect();

    let (head, rest) = room.split_top_bottom_at_y(room.top() + size * 1.4);
    let title = say!(text, "lab-tally", runs = runs);
    it.canvas.write(
        &title,
        Style::strong(size, palette::AMBER),
        head,
        Align2::CENTER_CENTER,
    );
    draw_counts(it.canvas, text, (rest, size), runs, &columns);
}
