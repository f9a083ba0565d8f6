//! The three booths: the cheat sheet, the lamps that beat it, and the rounds that show it.

pub mod deal;
pub mod rounds;
pub mod sheet;

use std::f32::consts::{FRAC_PI_2, TAU};

use super::BenchContext;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Glow, slots};
use crate::lab::{Deal, FRIENDS, Lamp};

pub fn deal_name(deal: Deal, text: &Text) -> String {
    match deal.starred().next().filter(|_| !deal.wants_odd()) {
        Some(friend) => say!(text, "lab-deal-one", number = friend.0),
        None => text.get("lab-deal-all"),
    }
}

pub fn what_wins(deal: Deal, text: &Text) -> String {
    text.get(match deal.wants_odd() {
        true => "lab-wants-odd",
        false => "lab-wants-even",
    })
}

/// A round's answers in words, and whether they won.
pub fn round_words(deal: Deal, answers: usize, text: &Text) -> String {
    let said =
        Lamp::all(FRIENDS).map(|friend| answer_word(friend.is_lit_in(answers, FRIENDS), text));
    let verdict = verdict(deal.is_won_by(answers)).0;
    text.named(
        &deal_name(deal, text),
        &text.list(said.chain([text.get(verdict)])),
    )
}

pub fn answer_word(is_lit: bool, text: &Text) -> String {
    text.get(if is_lit { "lab-lit" } else { "lab-dark" })
}

/// The key of the word for it, and its colour.
fn verdict(is_won: bool) -> (&'static str, Color32) {
    match is_won {
        true => ("lab-won", palette::AMBER),
        false => ("lab-lost", palette::EMBER),
    }
}

/// A tick or a cross.
fn draw_verdict(canvas: &mut Canvas, center: Pos2, reach: f32, is_won: bool) {
    let strokes: &[&[[f32; 2]]] = match is_won {
        true => &[&[[-1.0, 0.0], [-0.3, 0.8], [1.0, -0.8]]],
        false => &[&[[-0.8, -0.8], [0.8, 0.8]], &[[-0.8, 0.8], [0.8, -0.8]]],
    };
    for stroke in strokes {
        let points = stroke
            .iter()
            .map(|&point| center + Vec2::from(point) * reach);
        canvas.path(points.collect(), reach * 0.36, verdict(is_won).1);
    }
}

/// What a friend is dealt: a star, or a dash for none.
pub fn draw_star(canvas: &mut Canvas, center: Pos2, radius: f32, has_star: bool) {
    if !has_star {
        let arm = vec2(radius * 0.4, 0.0);
        return canvas.line(center - arm, center + arm, radius * 0.16, palette::MIST);
    }
    let corner = |step: u8| {
        let reach = if step.is_multiple_of(2) {
            radius
        } else {
            radius * 0.42
        };
        center + reach * Vec2::angled(TAU * f32::from(step) / 10.0 - FRAC_PI_2)
    };
    for tip in (0..10).step_by(2) {
        let kite = vec![center, corner(tip + 9), corner(tip), corner(tip + 1)];
        let edge = (1.0, palette::BRASS_LIGHT);
        canvas.add(egui::Shape::convex_polygon(
            kite,
            palette::BRASS_LIGHT,
            edge,
        ));
    }
}

/// Three booths side by side, each with its friend's star above their answer.
pub fn draw_booths(it: &mut BenchContext, room: Rect, deal: Option<Deal>, lamps: [Glow; FRIENDS]) {
    let size = it.size();
    for ((friend, slot), glow) in Lamp::all(FRIENDS).zip(slots(room, FRIENDS)).zip(lamps) {
        let (stand, name) = slot.split_top_bottom_at_y(slot.bottom() - size * 1.4);
        let words = say!(it.text, "lab-friend", number = friend.0);
        let style = Style::body(size, palette::BRASS);
        (it.canvas).centred(&words, style, name.center(), slot.width() - 4.0);
        let width = (stand.width() * 0.86).min(stand.height() * 0.66);
        let booth = vec2(width, stand.height().min(width * 1.7));
        let booth = Align2::CENTER_BOTTOM.align_size_within_rect(booth, stand);
        let roof = booth.with_max_y(booth.top() + width);
        let walls = booth.with_min_y(roof.center().y);
        for (inset, color) in [(0.0, palette::BRASS), (3.0, palette::ENAMEL)] {
            it.ground(|canvas| canvas.disc(roof.center(), width / 2.0 - inset, color));
            it.ground(|canvas| canvas.plate(walls.shrink(inset), 2.0, color));
        }
        let sign = booth.center_top() + vec2(0.0, width * 0.36);
        it.canvas.disc(sign, width * 0.26, palette::NIGHT);
        if let Some(deal) = deal {
            draw_star(it.canvas, sign, width * 0.23, deal.has_star(friend));
        }
        let window = booth.shrink(width * 0.11).with_min_y(sign.y + width * 0.32);
        it.ground(|canvas| canvas.plaque(window, 8.0, palette::BAKELITE, palette::BRASS_DARK));
        glow.paint(it.canvas, window.center(), window.size().min_elem() * 0.86);
    }
}

/// The lamps of answers that have been given, or that are still unknown.
pub fn answer_lamps(answers: Option<usize>) -> [Glow; FRIENDS] {
    std::array::from_fn(|index| match answers {
        Some(answers) => Glow::with_chance(Lamp(index + 1).is_lit_in(answers, FRIENDS).into()),
        None => Glow {
            is_covered: true,
            ..Glow::default()
        },
    })
}
