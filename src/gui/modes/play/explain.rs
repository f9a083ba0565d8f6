//! The method shown on the lamps and beside them: a table's idea, a hint, and what a move was worth.

use crate::fair::{Grouping, HintStep, Idea, Verdict};
use crate::game::{Entry, Match, Side};
use crate::gui::model::{Cabinet, Scene};
use crate::gui::prelude::*;
use crate::gui::show::{Chart, Grouped, GroupsChart, Halo};
use crate::player::relay_move;
use crate::rules::{Game, Move, Position};

/// The idea at work on a small board of its own. The other games have their theory instead.
pub fn idea_chart(idea: Idea, position: &Position, note: String, text: &Text) -> Chart {
    if position.game() != Game::Nim {
        return Chart::Theory(position.clone(), 2.0);
    }
    let (position, grouping) = (idea.example(), idea.grouping());
    let verdicts = match idea {
        Idea::Pairs => ["example-unequal", "example-equal"],
        Idea::EqualRows => ["example-third-row", "example-only-equal"],
        Idea::Threes => ["example-threes-before", "example-threes-after"],
        Idea::LastLamp => ["example-long-row", "example-singles"],
        _ => ["example-lone", "example-paired"],
    };
    Chart::Groups(GroupsChart {
        heading: text.get("example-heading"),
        played: grouping.advice(&position),
        verdicts: verdicts.map(|key| text.get(key)),
        note: Some(note),
        position,
        grouping,
    })
}

/// `position`, which `mover` faces in `game`, and what `played` makes of it.
fn chart(
    game: &Match,
    position: &Position,
    mover: Side,
    played: Option<Move>,
    text: &Text,
) -> Chart {
    if position.game() != Game::Nim {
        // The theory's chart shows only its own move, so it is left out for any other.
        let shows_move = played.is_some() && played == relay_move(position);
        return Chart::Theory(position.clone(), if shows_move { 3.0 } else { 2.0 });
    }
    let other = if mover == Side::Player {
        game.other_side()
    } else {
        Side::Player
    };
    let words = |at: &Position, [to_move, waiting]: [Side; 2]| {
        let winner = if at.is_safe() { waiting } else { to_move };
        text.prospect(winner, game.setup().opponent, at.is_over())
    };
    let before = words(position, [mover, other]);
    let verdicts = match played.and_then(|played| Some((played, position.play(played).ok()?))) {
        Some((played, after)) => {
            let played = text.move_words(Game::Nim, played);
            let after = words(&after, [other, mover]);
            let before = format!("{}\n{before}", text.get("groups-before"));
            [before, format!("{played}\n{after}")]
        }
        None => [before, String::new()],
    };
    let heading = match position.is_misere_ending() {
        true => "theory-ending",
        false => "groups-heading",
    };
    Chart::Groups(GroupsChart {
        heading: text.get(heading),
        position: position.clone(),
        grouping: Grouping::taught_in(game),
        played,
        verdicts,
        note: None,
    })
}

/// The groups of the lamps that are lit, which form afresh as this turn puts lamps out.
pub fn live_groups(game: &Match) -> Grouped {
    let after = game
        .draft()
        .and_then(|draft| game.position().play(draft).ok());
    Grouped::of(
        after.as_ref().unwrap_or(game.position()),
        Grouping::taught_in(game),
    )
}

/// `seconds` have passed at this step.
pub fn show_hint(scene: &mut Scene, game: &Match, step: HintStep, seconds: f32, text: &Text) {
    let position = game.position();
    let advice = Grouping::taught_in(game).advice(position);
    let shown = advice.filter(|_| step == HintStep::Move);
    let pointed = advice.filter(|_| step >= HintStep::Row && game.draft().is_none());
    scene.cabinet.grouped = live_groups(game);
    scene.cabinet.pointed = pointed.map(|advice| advice.from);
    scene.picture.halos =
        Vec::from_iter(shown.map(|it| Halo::certain(it, span(seconds, 0.0, 0.3))));
    scene.picture.chart = match position.game() {
        Game::Nim => chart(game, position, game.to_move(), game.draft().or(shown), text),
        _ => Chart::Theory(
            position.clone(),
            (step.number() - 1) as f32 + span(seconds, 0.0, 1.2),
        ),
    };
}

/// The lamps as `entry` left them, in their groups, with those that it put out marked.
pub fn show_move(scene: &mut Scene, game: &Match, entry: &Entry, text: &Text) {
    let Ok(after) = entry.before.play(entry.played) else {
        return;
    };
    let holdings = match entry.side {
        Side::Player => [after.other_held(), after.held()],
        _ => [after.held(), after.other_held()],
    };
    scene.cabinet = Cabinet {
        board: entry.before.board().clone(),
        lit: after.board().clone(),
        grouped: Grouped::of(&after, Grouping::taught_in(game)),
        holdings,
        touched: None,
        preview: None,
        pointed: None,
        ..scene.cabinet.clone()
    };
    scene.picture.halos = vec![Halo::certain(entry.played, 1.0)];
    scene.picture.chart = chart(game, &entry.before, entry.side, Some(entry.played), text);
}

/// As [`show_move`], with the move that would have won ringed as one that might have been.
pub fn show_verdict(scene: &mut Scene, game: &Match, entry: &Entry, text: &Text) {
    show_move(scene, game, entry, text);
    if let Verdict::Blunder { better } = Verdict::of(entry) {
        scene.picture.halos = vec![Halo {
            certain: false,
            ..Halo::certain(better, 1.0)
        }];
    }
}

/// What the winning move would have left, where `entry` missed it.
pub fn missed_chart(game: &Match, entry: &Entry, better: Move, text: &Text) -> Chart {
    let mut missed = chart(game, &entry.before, entry.side, Some(better), text);
    if let Chart::Groups(shown) = &mut missed {
        shown.heading = text.get("groups-missed");
    }
    missed
}
