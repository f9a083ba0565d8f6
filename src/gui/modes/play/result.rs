//! The picture of a finished game: who won, and where it turned.

use super::explain::missed_chart;
use crate::fair::{Grouping, Mistake, Token, Verdict};
use crate::game::{Entry, Match, Opponent, Side};
use crate::gui::model::GameSession;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, GroupsChart, Picture};

/// The move with which `side` gave the game away, and its index in the history.
fn slip(game: &Match, side: Side) -> Option<(usize, &Entry)> {
    let ply = game.turning_point(side)?;
    Some((ply, game.history().get(ply)?))
}

fn confession(game: &Match, text: &Text) -> Option<String> {
    let (ply, entry) = slip(game, Side::Machine)?;
    let key = match game.setup().brain.unchecked(&entry.before) {
        Ok(settings) if settings.is_noisy() => "result-noise",
        _ => "result-chance",
    };
    Some(say!(text, key, number = ply + 1))
}

fn victory(session: &GameSession, text: &Text) -> (Vec<String>, Chart) {
    let game = session.game();
    let mut lines = Vec::from_iter(game.resigned().then(|| text.get("result-resigned")));
    lines.push(text.token_reason(game));
    let chart = match Token::earned_by(game) {
        Some(token) => Chart::Token {
            helped: token == Token::Silver,
            seconds: session.age(),
        },
        None => session.resting_chart(),
    };
    (lines, chart)
}

/// With two people it names both, and speaks to neither.
fn defeat(session: &GameSession, [winner, loser]: [Side; 2], text: &Text) -> (Vec<String>, Chart) {
    let (game, opponent) = (session.game(), session.game().setup().opponent);
    if Mistake::that_lost(game) == Some(Mistake::Start) {
        return (vec![text.wrong_start(game)], start_chart(game, text));
    }
    let [turned, clean] = match opponent {
        Opponent::Human => ["result-two-turned", "result-two-clean"],
        _ => ["result-lost-at", "result-lost-from-start"],
    };
    let missed = slip(game, loser).map(|(ply, entry)| (ply, entry, Verdict::of(entry)));
    let [winner, loser] = [winner, loser].map(|side| text.side_name(side, opponent));
    let Some((ply, entry, Verdict::Blunder { better })) = missed else {
        return (
            vec![say!(text, clean, winner = winner)],
            session.resting_chart(),
        );
    };
    let words = |played| text.move_words(entry.before.game(), played);
    let line = say!(
        text,
        turned,
        number = ply + 1,
        played = words(entry.played),
        better = words(better),
        winner = winner,
        loser = loser
    );
    (vec![line], missed_chart(game, entry, better, text))
}

/// The board on which the choice was made, in its groups.
fn start_chart(game: &Match, text: &Text) -> Chart {
    let start = game.history().first().map(|entry| &entry.before);
    let position = start.unwrap_or(game.position()).clone();
    let outlook = match position.is_safe() {
        true => "start-second-wins",
        false => "start-first-wins",
    };
    Chart::Groups(GroupsChart {
        heading: text.get("start-heading"),
        grouping: Grouping::taught_in(game),
        played: None,
        verdicts: [text.get(outlook), String::new()],
        note: None,
        position,
    })
}

pub fn picture(session: &GameSession, text: &Text) -> Picture {
    let (game, opponent) = (session.game(), session.game().setup().opponent);
    let sides = [game.winner(), game.loser()].map(|side| side.unwrap_or(Side::Player));
    let (mut lines, chart) = match sides[1] {
        Side::Machine => victory(session, text),
        _ => defeat(session, sides, text),
    };
    lines.extend(confession(game, text));
    let caption = Caption {
        title: text.prospect(sides[0], opponent, true),
        body: lines.join(" "),
    };
    Picture::still(caption, chart, session.moves())
}
