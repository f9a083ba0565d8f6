//! The scene of the lab.

use super::errand::FreePlayOffers;
use super::minute::is_full_lab;
use super::state::Lab;
use super::{controls, words};
use crate::game::Opponent;
use crate::gui::canvas::Layout;
use crate::gui::model::{Address, Cabinet, Compose, Legend, Menu, Scene, Sheet, Wording, Write};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchScene, Cover, ScopeView};
use crate::lab::{Ask, Attempt, Lamp, Phase, Sight, Step as TaskStep, TASKS, TileKind};
use crate::rules::Game;

/// The cursor is explained in the tasks up to this one.
const LAST_CURSOR_TASK: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(is_full_lab).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (lab, offers, menu): (Res<Lab>, Res<FreePlayOffers>, Res<Menu>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let attempt = &lab.attempt;
    let (heading, mut caption) = words::caption(&lab, &text);
    // A phone has no card for the rule of the tile in hand.
    if let Some(held) = lab.pointer.held.filter(|_| layout.phone) {
        caption.body = text.named(&text.tile_name(held.kind()), &text.tile_rule(held.kind()));
    }
    let cabinet = cabinet(&lab);
    let has_cabinet = cabinet.is_some() && layout.has_cabinet;
    let has_keys = controls::has_keys(&lab, has_cabinet);
    let cover = cover(attempt);
    let mut bench = BenchScene {
        is_solved: attempt.phase() == Phase::Passed,
        progress: progress(&lab),
        view: view(&lab),
        cover,
        keeps_a_secret: lab.keeps_a_secret(),
        secret: attempt.told_secret(),
        names_gates: attempt.task().is_none(),
        explains_cursor: cover.is_none() && lab.number().is_some_and(|it| it <= LAST_CURSOR_TASK),
        coin: attempt.coin_chance(attempt.bench.cursor().round() as usize),
        game_rows: cabinet.as_ref().map_or(0, |it| it.board.rows().len()),
        fixed: attempt.fixed(),
        featured: featured_tile(attempt),
        desk_rows: tray_rows(attempt) + usize::from(has_keys),
        pointer: lab.pointer,
        remark: words::remark(&lab, &text),
        ..BenchScene::bare(attempt.bench.clone(), heading)
    };
    if has_keys {
        bench.keys = controls::keys(&lab, &text);
    }
    if lab.shows_world {
        bench.desk_rows = 1;
    } else {
        bench.tray = attempt.offered();
        bench.guesses = attempt.guesses().to_vec();
        bench.deals = lab.deals().to_vec();
        let moves = attempt
            .first_move()
            .map(|first| first.position.legal_moves());
        let words = |played| text.move_words(Game::Nim, played);
        bench.choices = moves.into_iter().flatten().map(words).collect();
    }
    scene.show(bench, caption);
    if let Some(cabinet) = cabinet {
        scene.cabinet = cabinet;
    }
    let dock = (!lab.presenter.is_on).then(|| controls::dock(&lab, &offers, &text, layout.phone));
    scene.sheet = Sheet::dock(dock.into_iter().collect());
    scene.layout.presenting = lab.presenter.is_on;
    scene.room.lights_on = !lab.presenter.is_blank;
    let is_moving = attempt.is_moving() && !lab.is_paused();
    scene.activity.moving = !menu.is_open() && (is_moving || lab.pointer.pressed.is_some());
    let set = lab.errand.as_ref().and_then(|it| it.address.clone());
    scene.address = set.unwrap_or_else(|| address(attempt));
}

fn cover(attempt: &Attempt) -> Option<Cover> {
    let sight = attempt.step().and_then(TaskStep::sight);
    let cover = match attempt.phase() {
        Phase::Guessing if sight == Some(Sight::Bars) => Cover::Rest,
        Phase::Guessing => Cover::Guess,
        _ => attempt.found().map_or(Cover::Sealed, Cover::Found),
    };
    attempt.is_covered().then_some(cover)
}

fn view(lab: &Lab) -> ScopeView {
    let attempt = &lab.attempt;
    if let Some(apparatus) = lab.apparatus().filter(|_| lab.shows_world) {
        let trace = attempt.bench.exact();
        let lit = trace.chance_lit(Lamp(1), trace.tiles());
        return ScopeView::World(apparatus, (attempt.phase() == Phase::Passed).then_some(lit));
    }
    match (attempt.ask(), attempt.booths(), attempt.first_move()) {
        (_, _, Some(first)) => ScopeView::FirstMove(first.clone()),
        (Some(Ask::Sheet), Some(booths), _) => ScopeView::Sheet(booths.clone()),
        (Some(Ask::Rounds), Some(booths), _) => ScopeView::Rounds(booths.clone()),
        (_, Some(_), _) => ScopeView::AllSheets,
        _ if !lab.deals().is_empty() => ScopeView::Deal(lab.deal),
        _ => ScopeView::Bars,
    }
}

fn progress(lab: &Lab) -> (Vec<bool>, Option<usize>) {
    match lab.errand.as_ref().and_then(|it| it.progress.as_ref()) {
        Some((done, index)) => (done.clone(), Some(index + 1)),
        None => {
            let solved = (1..=TASKS.len()).map(|task| lab.progress.has_solved(task));
            (solved.collect(), lab.number())
        }
    }
}

/// The rows that the step's tiles or guesses take on a narrow desk.
fn tray_rows(attempt: &Attempt) -> usize {
    match attempt.step() {
        Some(step) => step.offered.len().div_ceil(5) + step.questions().len().min(2),
        None => 2,
    }
}

/// The tile that this step is the first to offer, or else the one that is to follow its given
/// tiles. The first task introduces the bars instead.
fn featured_tile(attempt: &Attempt) -> Option<TileKind> {
    let number = attempt.number().filter(|&number| number > 1)?;
    let earlier = TASKS[..number - 1].iter().flat_map(|task| &task.steps);
    let earlier = earlier.chain(&attempt.task()?.steps[..attempt.step_index()]);
    let is_new = |kind: &TileKind| {
        let has_shown = |step: &TaskStep| {
            step.offered.contains(kind) || step.added().iter().any(|tile| tile.kind() == *kind)
        };
        !earlier.clone().any(has_shown)
    };
    let step = attempt.step()?;
    let last = step.offered.last().filter(|_| !step.given.is_empty());
    (step.offered.iter().copied().rfind(is_new)).or(last.copied())
}

/// A task's link holds its track only where the learner has added to it.
fn address(attempt: &Attempt) -> Address {
    let (address, track) = (Address::of("lab"), attempt.bench.track());
    let is_own = |step: &TaskStep| !step.offered.is_empty() && track.tiles() != step.given;
    let has_tiles = attempt.step().map_or(!track.tiles().is_empty(), is_own);
    let address = match attempt.number() {
        Some(task) => address.with("task", task),
        None => address.with("lamps", track.lamps()),
    };
    address.with_some("tiles", has_tiles.then(|| track.written(",")))
}

fn cabinet(lab: &Lab) -> Option<Cabinet> {
    let mut cabinet = match (lab.attempt.duel(), lab.attempt.first_move()) {
        (Some(duel), _) => {
            let game = duel.game();
            let mut cabinet = Cabinet::showing(game.position());
            // The lamps of the last move keep a dashed ring.
            if let Some(last) = game.history().last() {
                cabinet.board = last.before.board().clone();
            }
            cabinet.legend = Some(Legend::of(game.winner(), game.to_move()));
            cabinet
        }
        (None, first) => {
            let first = first?;
            let mut cabinet = Cabinet::showing(&first.position);
            let winning = first.played.filter(|_| first.is_won());
            if let Some(after) = winning.and_then(|played| first.position.play(played).ok()) {
                cabinet.lit = after.board().clone();
            }
            cabinet.legend = winning.is_none().then_some(Legend::PlayerMoves);
            cabinet
        }
    };
    let (key, action) = controls::main_key(lab);
    let is_futile = controls::needs_mending(&lab.attempt);
    cabinet.opponent = Opponent::Relay;
    cabinet.wide_button = key;
    cabinet.wide_button_invites = action.is_some() && !lab.attempt.is_moving() && !is_futile;
    Some(cabinet)
}
