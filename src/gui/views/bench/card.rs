//! The card beside the lamps: the rule of the tile in hand or at the cursor, or else the tally.

use super::scene::{Cover, ScopeView, Spot};
use super::{BenchContext, rule};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Count, draw_counts};
use crate::lab::{Apparatus, TileKind};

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
    let is_booths = match scene.view {
        ScopeView::World(apparatus, _) => apparatus == Apparatus::ThreePhotons,
        ref view => !matches!(view, ScopeView::Bars),
    };
    let kind = match (scene.cover, scene.bench.collapse()) {
        _ if is_booths || wanted.is_some() => wanted,
        (Some(Cover::Guess), _) => None,
        (Some(Cover::Rest), _) => scene.bench.ahead().map(|tile| tile.kind()),
        (_, Some(collapse)) if collapse.progress > 0.0 => Some(TileKind::Look),
        // A task's new tile is told of until the learner has placed one.
        _ if scene.bench.track().tiles().len() == scene.fixed && scene.featured.is_some() => {
            scene.featured
        }
        _ => scene.bench.acting().map(|(_, tile, _)| tile.kind()),
    };
    let (title, body) = match scene.lamps() {
        _ if is_booths => ("lab-booths-title", "lab-booths-rules"),
        1 => ("lab-card-title", "lab-card-bars"),
        _ => ("lab-card-title", "lab-card-lamps"),
    };
    let title = kind.map_or_else(|| it.text.get(title), |kind| it.text.tile_name(kind));
    let (head, rest) = room.split_top_bottom_at_y(room.top() + 40.0);
    let style = Style::display(29.0, palette::CYAN);
    it.canvas.write(&title, style, head, Align2::LEFT_CENTER);
    let size = if room.height() < 230.0 { 23.0 } else { 26.0 };
    match kind {
        Some(kind) => rule::draw(it, rest, kind, size, Align2::LEFT_TOP),
        None => {
            let style = Style::body(size, palette::CREAM);
            let mut words = it.text.get(body);
            if let ScopeView::Deal(deal) = scene.view {
                let key = match deal.wants_odd() {
                    true => "lab-booths-all",
                    false => "lab-booths-bridges",
                };
                words = format!("{words}\n{}", it.text.get(key));
            }
            it.canvas.write(&words, style, rest, Align2::LEFT_TOP);
        }
    }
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
    let sides = match it.scene.lamps() {
        1 => ["lab-tails", "lab-heads"],
        _ => ["lab-coins-differ", "lab-coins-agree"],
    };
    let coin = (sides.into_iter().zip(tally.coin()))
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
