//! What a table says before the game speaks for itself: the rules at the first, and one idea at each other.

use super::advice::Advice;
use super::explain;
use crate::fair::{Grouping, Idea, Table};
use crate::game::Match;
use crate::gui::model::Scene;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Halo};

/// The one sentence that belongs to `table`.
pub fn idea_of(table: Table, text: &Text) -> String {
    text.get(&format!("table-idea-{}", table.number()))
}

/// Writes over the scene of a person's turn.
pub fn introduce(scene: &mut Scene, game: &Match, advice: Advice, text: &Text) {
    match Table::of(game) {
        Some(Table::FIRST) => teach_rules(scene, game, advice, text),
        Some(table) if game.history().is_empty() => show_idea(scene, game, table, advice, text),
        _ => {}
    }
}

/// Each rule comes when it is needed: putting lamps out, ending the turn, and then winning.
fn teach_rules(scene: &mut Scene, game: &Match, advice: Advice, text: &Text) {
    let picture = &mut scene.picture;
    let (step, title, body) = match (game.history().last(), game.draft()) {
        (None, None) => {
            // This move gives the machine two moves to choose between, and so a turn worth watching.
            let first = Grouping::Rows.advice(game.position());
            picture.halos = Vec::from_iter(first.map(|played| Halo::certain(played, 1.0)));
            let how = match advice {
                Advice::Gamepad => "rules-take-gamepad",
                _ => "rules-take-pointer",
            };
            let body = say!(text, "rules-take-body", how = text.get(how));
            (0, "rules-take-title", body)
        }
        (None, Some(_)) if advice == Advice::Gamepad => {
            (1, "rules-end-title", text.get("rules-end-gamepad"))
        }
        (None, Some(_)) => (1, "rules-end-title", text.get("rules-end-body")),
        (Some(last), None) if game.winner_with_best_play().is_person() => {
            let words = text.move_words(game.setup().game, last.played);
            let key = match game.position().board().lamps() {
                1 => "rules-win-now",
                _ => "rules-win-body",
            };
            (2, "rules-win-title", say!(text, key, words = words))
        }
        _ => return picture.chart = Chart::GuideStep(2),
    };
    picture.chart = Chart::GuideStep(step);
    picture.caption = Caption {
        title: text.get(title),
        body,
    };
}

/// A new idea is drawn on the table's own lamps too, but only once the player has tried a move.
fn show_idea(scene: &mut Scene, game: &Match, table: Table, advice: Advice, text: &Text) {
    let how = advice.begin(game.setup().game, text);
    if game.draft().is_none() {
        scene.picture.caption = Caption {
            title: text.table_name(table),
            body: idea_of(table, text),
        };
    } else if Idea::is_new_in(game) {
        scene.cabinet.grouped = explain::live_groups(game);
    }
    scene.picture.chart = explain::idea_chart(Idea::of(game), game.position(), how, text);
}
