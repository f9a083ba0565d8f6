//! The picture of a finished game: who won, and where it turned.

use crate::game::{Entry, Match, Opponent, Side};
use crate::gui::model::GameSession;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture};
use crate::player::relay_move;

/// The move with which `side` gave the game away, and its index in the history.
fn slip(game: &Match, side: Side) -> Option<(usize, &Entry)> {
    let ply = game.turning_point(side)?;
    Some((ply, game.history().get(ply)?))
}

fn describe(key: &str, (ply, entry): (usize, &Entry), text: &Text) -> String {
    let better = relay_move(&entry.before).unwrap_or(entry.played);
    let [played, better] =
        [entry.played, better].map(|played| text.move_words(entry.before.game(), played));
    say!(
        text,
        key,
        number = ply + 1,
        played = played,
        better = better
    )
}

fn confession(game: &Match, text: &Text) -> Option<String> {
    let blunder = slip(game, Side::Machine)?;
    let settings = game.setup().brain.unchecked(&blunder.1.before);
    let noisy = settings.is_ok_and(|settings| settings.is_noisy());
    Some(describe(
        if noisy {
            "result-noise"
        } else {
            "result-chance"
        },
        blunder,
        text,
    ))
}

pub fn picture(session: &GameSession, text: &Text) -> Picture {
    let (game, opponent) = (session.game(), session.game().setup().opponent);
    let winner = game.winner().unwrap_or(Side::Player);
    let (title, body, chart) = if winner == Side::Player && opponent != Opponent::Human {
        let praise = match (game.resigned(), game.helped()) {
            (true, _) => "result-resigned",
            (false, true) => "result-helped",
            (false, false) => "result-unhelped",
        };
        let token = Chart::Token {
            helped: game.helped(),
            seconds: session.age(),
        };
        (text.get("result-won"), text.get(praise), token)
    } else {
        let title = match opponent {
            Opponent::Human => say!(
                text,
                "result-person",
                who = text.side_name(winner, opponent)
            ),
            _ => text.get("result-lost"),
        };
        match slip(game, game.loser().unwrap_or(Side::Player)) {
            Some(slip) => {
                let chart = Chart::Theory(slip.1.before.clone(), 3.0);
                (title, describe("result-lost-at", slip, text), chart)
            }
            None => (
                title,
                text.get("result-lost-from-start"),
                session.resting_chart(),
            ),
        }
    };
    let body = match confession(game, text) {
        Some(confession) => format!("{body} {confession}"),
        None => body,
    };
    Picture::still(Caption { title, body }, chart, session.moves())
}
