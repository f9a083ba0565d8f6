//! The scene of a puzzle: the question, and then the answer drawn on the lamps.

use super::case::FairPage;
use super::puzzles::{FairCommand, MODE, PuzzleRun};
use crate::fair::{DAILY_PUZZLES, Grouping, Idea, Progress, Puzzles};
use crate::game::Entry;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Compose, Device, Legend, Row, Scene, Sheet, Wording, Write};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::play::{self, Advice, SavedGames, explain};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Grouped, Halo, Picture, PuzzleScore, Strip};
use crate::rules::Game;

/// A streak shows its tokens in rows of this many.
const STREAK_PLACES: u32 = 10;
const TOKEN_SECONDS: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (run, saved): (If<Res<PuzzleRun>>, If<Res<SavedGames>>),
    (text, layout, device): (Res<Wording>, Res<Layout>, Res<Device>),
) {
    let (session, puzzles) = (&run.session, &run.puzzles);
    let (game, advice) = (session.game(), Advice::for_device(*device));
    let pointer = scene.pointer.filter(|_| *device == Device::Mouse);
    let score = score(puzzles, saved.shelf.progress(), &text);
    scene.cabinet = play::cabinet(session, pointer, &layout, advice, &text);
    scene.cabinet.plates = vec![score.heading.clone()];

    let rule = text.rule_line(Game::Nim, game.setup().rule);
    let task = format!("{rule}\n{}", text.get("puzzle-task"));
    let caption = Caption {
        title: text.get("puzzle-name"),
        body: advice.finish(game, &text).unwrap_or(task),
    };
    let how = advice.begin(Game::Nim, &text);
    let chart = explain::idea_chart(Idea::of(game), game.position(), how, &text);
    scene.picture = Picture::still(caption, chart, Strip::PuzzleScore(score));
    scene.activity.moving = session.refusal().is_some();
    if let Some((entry, seconds)) = &run.answered {
        show_answer(&mut scene, &run, entry, *seconds, &text);
        scene.activity.moving = *seconds < TOKEN_SECONDS;
    }
    let other = match puzzles.day() {
        Some(_) => text.button("puzzle-streak-name", FairCommand::Streak),
        None => text.button("puzzle-daily", FairCommand::Daily),
    };
    scene.sheet = Sheet::dock(vec![Row::of([
        text.button("dock-menu", Action::open(HomePage::Main)),
        text.button("fair-name", Action::open(FairPage::Case)),
        other.wide(1.3),
    ])]);
}

fn score(puzzles: &Puzzles, progress: &Progress, text: &Text) -> PuzzleScore {
    let (solved, best) = (puzzles.solved(), progress.best_streak());
    match puzzles.day() {
        Some(_) => PuzzleScore {
            heading: say!(text, "puzzle-daily-tally", solved = solved),
            places: DAILY_PUZZLES as u32,
            solved,
        },
        None => PuzzleScore {
            heading: say!(text, "puzzle-streak-tally", solved = solved, best = best),
            places: STREAK_PLACES,
            solved: solved
                .checked_sub(1)
                .map_or(0, |rest| rest % STREAK_PLACES + 1),
        },
    }
}

fn show_answer(scene: &mut Scene, run: &PuzzleRun, tried: &Entry, seconds: f32, text: &Text) {
    let (game, puzzles) = (run.session.game(), &run.puzzles);
    let (position, answer) = (game.position(), puzzles.current().answer);
    let right = Entry {
        played: answer,
        ..tried.clone()
    };
    explain::show_move(scene, game, &right, text);
    scene.cabinet.cursor = None;
    scene.cabinet.legend = Some(Legend::PlayerWins);
    scene.cabinet.wide_button = "desk-next-puzzle";
    let (mut title, mut body) = ("puzzle-right", text.move_and_verdict(&right));
    if puzzles.day_is_solved() {
        title = "puzzle-day-title";
        body = text.get("puzzle-day-body");
        scene.cabinet.wide_button = "puzzle-streak-name";
        scene.picture.chart = Chart::Token {
            helped: false,
            seconds,
        };
    } else if puzzles.was_right() == Some(false) {
        let key = puzzles
            .day()
            .map_or("puzzle-missed-streak", |_| "puzzle-missed-daily");
        let words = text.move_words(Game::Nim, answer);
        title = "puzzle-wrong";
        body = say!(text, key, words = words);
        // The lamps light again, so that the groups show where the move was to be found.
        scene.cabinet.lit = position.board().clone();
        scene.cabinet.grouped = Grouped::of(position, Grouping::taught_in(game));
        scene.cabinet.legend = None;
        scene.picture.halos = vec![Halo::certain(answer, 1.0)];
    }
    let title = text.get(title);
    scene.picture.caption = Caption { title, body };
}
