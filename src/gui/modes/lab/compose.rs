//! The scene of the lab.

use super::minute::is_full_lab;
use super::state::Lab;
use super::{controls, words};
use crate::game::{Opponent, Side};
use crate::gui::canvas::Layout;
use crate::gui::model::{Address, Cabinet, Compose, Legend, Menu, Scene, Sheet, Wording, Write};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchScene, Cover};
use crate::lab::{Attempt, Duel, Phase, Step as TaskStep, TASKS, TileKind};

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(is_full_lab).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (lab, menu): (Res<Lab>, Res<Menu>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let attempt = &lab.attempt;
    let (heading, mut caption) = words::caption(&lab, &text);
    // A phone has no card for the rule of the tile in hand.
    if let Some(held) = lab.pointer.held.filter(|_| layout.phone) {
        caption.body = text.named(&text.tile_name(held.kind()), &text.tile_rule(held.kind()));
    }
    let is_predicting = matches!(attempt.step(), Some((_, TaskStep::Predict { .. })));
    let is_search = |offered: &[TileKind]| offered.contains(&TileKind::Sealed);
    let cover = match attempt.phase() {
        Phase::Guessing => Cover::Guess,
        _ => Cover::Sealed,
    };
    let solved = (1..=TASKS.len()).map(|task| lab.progress.has_solved(task));
    let bench = BenchScene {
        is_solved: attempt.phase() == Phase::Passed,
        progress: (solved.collect(), lab.number()),
        cover: attempt.is_covered().then_some(cover),
        coin: attempt.chance_of_heads(attempt.bench.cursor().round() as usize),
        names_rows: (attempt.task())
            .is_some_and(|(_, task)| task.lamps == 3 && is_search(task.offered)),
        has_game: attempt.duel().is_some(),
        fixed: attempt.fixed(),
        featured: lab.number().and_then(new_tile),
        tray: attempt.offered(),
        guesses: Vec::from_iter(attempt.guesses().iter().copied().filter(|_| is_predicting)),
        keys: controls::keys(attempt, &text),
        pointer: lab.pointer,
        remark: words::remark(&lab, &text),
        ..BenchScene::bare(attempt.bench.clone(), heading)
    };
    scene.show(bench, caption);
    if let Some(duel) = attempt.duel() {
        scene.cabinet = cabinet(attempt, duel);
    }
    scene.sheet = Sheet::dock(vec![controls::dock(&lab, &text, layout.phone)]);
    scene.activity.moving =
        !menu.is_open() && (attempt.is_moving() || lab.pointer.pressed.is_some());
    let (address, track) = (Address::of("lab"), lab.track());
    scene.address = match lab.number() {
        Some(task) => address.with("task", task),
        None => {
            let tiles = (!track.tiles().is_empty()).then(|| track.to_string().replace(' ', ","));
            address
                .with("lamps", track.lamps())
                .with_some("tiles", tiles)
        }
    };
}

/// The tile that this task is the first to offer. The first task introduces the bars instead.
fn new_tile(number: usize) -> Option<TileKind> {
    let (task, earlier) = TASKS[..number].split_last()?;
    let is_new = |kind: &TileKind| earlier.iter().all(|task| !task.offered.contains(kind));
    task.offered
        .iter()
        .copied()
        .rfind(is_new)
        .filter(|_| number > 1)
}

fn cabinet(attempt: &Attempt, duel: &Duel) -> Cabinet {
    let game = duel.game();
    let mut cabinet = Cabinet::showing(game.position());
    // The lamps of the last move keep a dashed ring.
    if let Some(last) = game.history().last() {
        cabinet.board = last.before.board().clone();
    }
    cabinet.opponent = Opponent::Relay;
    cabinet.wide_button = match controls::main_key(attempt).0 {
        "lab-run-once" | "lab-run-again" => "lab-run",
        key => key,
    };
    cabinet.legend = Some(match (game.winner(), game.to_move()) {
        (Some(Side::Player), _) => Legend::PlayerWins,
        (Some(_), _) => Legend::OtherWins,
        (None, Side::Player) => Legend::PlayerMoves,
        (None, _) => Legend::OtherMoves,
    });
    cabinet
}
