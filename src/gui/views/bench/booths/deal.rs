//! The lamps in one kind of round: their bars before the booths, and after the stars' Spreads.

use super::{draw_star, draw_verdict, verdict, what_wins};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchContext, BenchLayout, Spot};
use crate::gui::views::pieces::{NOTHING, Plot, Scale, Travel, color_of, slots};
use crate::lab::{Deal, FRIENDS, Lamp, State, Tile};

/// With less width than this, the two charts stand one over the other.
const SIDE_BY_SIDE: f32 = 1100.0;

/// The rooms of the bars before the booths, and of those after.
pub fn charts(layout: &BenchLayout) -> (Rect, Rect) {
    let room = layout.scope_panels(1).next().unwrap_or(layout.scope);
    let is_low = room.height() < 500.0 && layout.thumb == 0.0;
    match room.width() >= SIDE_BY_SIDE || is_low {
        true => {
            let (before, after) = room.split_left_right_at_fraction(0.48);
            (before.with_max_x(before.right() - 16.0), after)
        }
        false => room.split_top_bottom_at_fraction(0.46),
    }
}

pub fn draw(it: &mut BenchContext, deal: Deal) {
    let trace = it.scene.bench.exact();
    let shared = &trace.branches(trace.tiles())[0].state;
    let (after, (first, second)) = (deal.spread(shared), charts(it.layout));
    let columns = shared.bars().len();
    let scale = Scale {
        columns,
        bottom: (after.bars().iter().map(|bar| bar.re)).fold(-0.5, f64::min),
        figures: first.width() / columns as f32 >= it.canvas.least_letters() * 2.7,
        size: it.size() * if first.height() < 300.0 { 0.85 } else { 1.0 },
        ..Scale::default()
    };
    let plot = Plot::new(
        first,
        Scale {
            bottom: -0.5,
            ..scale
        },
    );
    let plot = if first.top() == second.top() {
        Plot::new(first, scale)
    } else {
        plot
    };
    let lone = deal.starred().next().filter(|_| !deal.wants_odd());
    let title = match lone.is_some() && deal.chance_of_winning(trace) < 1.0 - NOTHING {
        true => "lab-booths-before-bridged",
        false => "lab-booths-before",
    };
    plot.title(it.canvas, &it.text.get(title), palette::MIST);
    plot.rule(it.canvas);
    if let Some(friend) = lone {
        draw_pairs(it, &plot, deal, friend, &after);
    }
    draw_bars(it, &plot, shared, lone);
    for pattern in 0..columns {
        plot.footing(it.canvas, it.text, pattern, None);
    }

    let plot = Plot::new(second, scale);
    if first.top() == second.top() {
        let x = (first.right() + second.left()) / 2.0;
        let ends = [plot.field.top(), second.bottom()].map(|y| pos2(x, y));
        it.canvas.line(ends[0], ends[1], 1.5, palette::WIRE);
    }
    let title = match lone {
        Some(friend) => say!(it.text, "lab-booths-after-one", number = friend.0),
        None => it.text.get("lab-booths-after-all"),
    };
    plot.title(it.canvas, &title, palette::CREAM);
    for (pattern, chance) in after.chances().into_iter().enumerate() {
        let (column, is_won) = (plot.column(pattern), deal.is_won_by(pattern));
        if !is_won {
            let strength = if chance > NOTHING { 0.24 } else { 0.08 };
            let band = column.with_max_y(second.bottom()).shrink2(vec2(2.0, 0.0));
            it.ground(|canvas| canvas.plate(band, 8.0, palette::EMBER.gamma_multiply(strength)));
        }
        // A tick or a cross stands where the tallest bar's figure would.
        if chance < 0.9 {
            let at = column.center_top() + vec2(0.0, scale.size * 0.7);
            draw_verdict(it.canvas, at, 9.0, is_won);
        }
        plot.footing(
            it.canvas,
            it.text,
            pattern,
            Some((chance, verdict(is_won).1)),
        );
    }
    plot.rule(it.canvas);
    // Of three Spreads, the pieces are those of the last.
    let spreads = Vec::from_iter(deal.starred().map(Tile::Spread));
    if let Some((&tile, earlier)) = spreads.split_last() {
        let travel = Travel {
            before: &(earlier.iter()).fold(shared.clone(), |state, &tile| state.after(tile)),
            tile,
            progress: 1.0,
            from: plot,
            to: plot,
        };
        travel.draw(it.canvas, it.text);
    }
}

/// They have the colours of their pieces, where one friend is about to Spread.
fn draw_bars(it: &mut BenchContext, plot: &Plot, state: &State, spread: Option<Lamp>) {
    for (pattern, &bar) in state.bars().iter().enumerate() {
        let x = plot.column(pattern).center().x;
        let color_at = |friend| color_of(Tile::Spread(friend), pattern, FRIENDS);
        let color = spread.map_or(palette::CYAN, color_at);
        plot.bar(it.canvas, x, plot.bar_width(), bar, color);
        plot.figure(it.canvas, it.text, x, bar, color);
    }
}

/// A bridge over each two bars that the friend's Spread mixes, with whether they end in a win.
fn draw_pairs(it: &mut BenchContext, plot: &Plot, deal: Deal, friend: Lamp, after: &State) {
    let chances = after.chances();
    let foot = plot.y(0.36) - plot.scale.size * 1.4;
    let rise = ((foot - plot.field.top() - 16.0) / 4.0).min(34.0);
    let partner = |dark: usize| dark | 1 << (FRIENDS - friend.0);
    let darks = (0..chances.len()).filter(|&pattern| !friend.is_lit_in(pattern, FRIENDS));
    for (index, dark) in darks.enumerate() {
        let pair = [dark, partner(dark)];
        let is_won = (pair.iter()).all(|&each| deal.is_won_by(each) || chances[each] < NOTHING);
        let [left, right] = pair.map(|pattern| plot.column(pattern).center().x);
        let top = foot - rise * (index + 1) as f32;
        let corners = [(left, foot), (left, top), (right, top), (right, foot)];
        let color = if is_won {
            palette::WIRE
        } else {
            palette::EMBER
        };
        (it.canvas).path(corners.map(Pos2::from).to_vec(), 3.0, color);
    }
}

/// The line over the two charts.
pub fn heading(it: &BenchContext, deal: Deal) -> String {
    let name = super::deal_name(deal, it.text);
    it.text.named(&name, &what_wins(deal, it.text))
}

/// The desk's button for one kind of round, with the chance that the track gives it.
pub fn draw_button(it: &mut BenchContext, face: Rect, deal: Deal, is_shown: bool) {
    let chance = deal.chance_of_winning(it.scene.bench.exact());
    let color = verdict(chance > 1.0 - NOTHING).1;
    let fill = match is_shown || it.hovered == Some(Spot::Deal(deal)) {
        true => palette::ENAMEL_DARK,
        false => palette::NIGHT,
    };
    it.canvas.plaque(face, 10.0, fill, palette::BRASS_DARK);
    if is_shown {
        it.canvas.outline(face.shrink(2.0), 9.0, 4.0, palette::CYAN);
    }
    let (stars, words) = face.shrink(6.0).split_top_bottom_at_fraction(0.52);
    let stars = Rect::from_center_size(stars.center(), stars.size().min(vec2(110.0, 40.0)));
    for (friend, slot) in Lamp::all(FRIENDS).zip(slots(stars, FRIENDS)) {
        let radius = slot.size().min_elem() * 0.48;
        draw_star(it.canvas, slot.center(), radius, deal.has_star(friend));
    }
    let (percent, style) = (it.text.percent(chance), Style::strong(it.size(), color));
    let long = say!(it.text, "lab-deal-chance", chance = percent.clone());
    let label = it.canvas.either([long, percent], style, words.width());
    (it.canvas).centred(&label, style, words.center(), words.width());
}
