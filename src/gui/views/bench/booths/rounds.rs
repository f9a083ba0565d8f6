//! The finale: the same rounds dealt to the best cheat sheet and to the lamps, and both scores.

use super::{answer_lamps, draw_booths, draw_verdict, verdict, what_wins};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::bench::BenchContext;
use crate::gui::views::pieces::Glow;
use crate::lab::{Booths, Deal, FRIENDS, Lamp, Round, Trace};

/// How far a round has come when its answers are given.
pub const ANSWERED: f32 = 0.45;

pub struct Team {
    pub name: String,
    pub won: u32,
    /// Its answers in the round on show.
    pub answers: Option<usize>,
    chance: f64,
    /// How its lamps look until it has answered.
    waiting: [Glow; FRIENDS],
}

/// The team with the sheet, and the one with the lamps at the end of `trace`.
pub fn teams(booths: &Booths, trace: &Trace, text: &Text) -> [Team; 2] {
    let round = booths.round().filter(|round| round.progress >= ANSWERED);
    let chances = Deal::ALL.map(|deal| deal.chance_of_winning(trace));
    let glow = |index| Glow::with_chance(trace.chance_lit(Lamp(index + 1), trace.tiles()));
    [
        Team {
            name: text.get("lab-team-sheet"),
            won: booths.score().by_sheet,
            answers: round.map(|round| round.by_sheet),
            chance: booths.sheet().chance_of_winning(),
            waiting: answer_lamps(None),
        },
        Team {
            name: text.get("lab-team-lamps"),
            won: booths.score().by_lamps,
            answers: round.and_then(|round| round.by_lamps),
            chance: chances.iter().sum::<f64>() / chances.len() as f64,
            waiting: std::array::from_fn(glow),
        },
    ]
}

pub fn score_words(won: u32, rounds: u32, text: &Text) -> Option<String> {
    let chance = (rounds > 0).then(|| text.percent(f64::from(won) / f64::from(rounds)))?;
    Some(say!(
        text,
        "lab-score",
        won = won,
        rounds = rounds,
        chance = chance
    ))
}

pub fn draw(it: &mut BenchContext, booths: &Booths) {
    let room = it.layout.scope.shrink(12.0);
    let (first, second) = match room.aspect_ratio() > 1.1 {
        true => room.split_left_right_at_fraction(0.5),
        false => room.split_top_bottom_at_fraction(0.5),
    };
    let teams = teams(booths, it.scene.bench.exact(), it.text);
    for (team, panel) in teams.iter().zip([first, second]) {
        draw_team(it, panel.shrink(6.0), team, booths);
    }
}

fn draw_team(it: &mut BenchContext, panel: Rect, team: &Team, booths: &Booths) {
    let size = it.size();
    it.ground(|canvas| canvas.plaque(panel, 14.0, palette::NIGHT, palette::WIRE));
    let inner = panel.shrink2(vec2(16.0, 8.0));
    let (head, rest) = inner.split_top_bottom_at_y(inner.top() + size * 1.9);
    let (rest, score) = rest.split_top_bottom_at_y(rest.bottom() - size * 4.6);
    let (stands, result) = rest.split_top_bottom_at_y(rest.bottom() - size * 1.7);
    let style = Style::display(size * 1.3, palette::CREAM);
    (it.canvas).write(&team.name, style, head, Align2::CENTER_CENTER);
    let lamps = (team.answers).map_or(team.waiting, |answers| answer_lamps(Some(answers)));
    draw_booths(it, stands, booths.round().map(|round| round.deal), lamps);
    if let Some(Round { deal, progress, .. }) = booths.round() {
        let is_won = (team.answers.filter(|_| progress >= 1.0)).map(|it| deal.is_won_by(it));
        let color = is_won.map_or(palette::MIST, |is_won| verdict(is_won).1);
        let (words, style) = (what_wins(deal, it.text), Style::strong(size, color));
        let place = (it.canvas).centred(&words, style, result.center(), result.width() - 70.0);
        if let Some(is_won) = is_won {
            draw_verdict(
                it.canvas,
                place.left_center() - vec2(22.0, 0.0),
                12.0,
                is_won,
            );
        }
    }
    draw_score(it, score, team, booths.score().rounds);
}

/// The share of rounds won, in amber, beside the chance that the simulator gives, in cyan.
fn draw_score(it: &mut BenchContext, room: Rect, team: &Team, rounds: u32) {
    let size = it.size();
    let gauge = Rect::from_center_size(room.center(), vec2(room.width(), size * 1.1));
    let x = |share: f64| egui::lerp(gauge.x_range(), share as f32);
    it.canvas.plaque(gauge, 5.0, palette::GLASS, palette::WIRE);
    if let Some(words) = score_words(team.won, rounds, it.text) {
        let share = f64::from(team.won) / f64::from(rounds);
        (it.canvas).plate(gauge.with_max_x(x(share)), 5.0, palette::AMBER);
        let at = gauge.center_top() - vec2(0.0, size * 0.9);
        (it.canvas).centred(
            &words,
            Style::strong(size * 1.2, palette::AMBER),
            at,
            room.width(),
        );
    }
    let mark = [gauge.top() - 3.0, gauge.bottom() + 8.0].map(|y| pos2(x(team.chance), y));
    it.canvas.line(mark[0], mark[1], 4.0, palette::CYAN);
    let words = say!(
        it.text,
        "lab-long-run",
        chance = it.text.percent(team.chance)
    );
    let (style, width) = (Style::strong(size, palette::CYAN), mark[1].x - room.left());
    (it.canvas).label(&words, style, mark[1], Align2::RIGHT_TOP, width);
}
