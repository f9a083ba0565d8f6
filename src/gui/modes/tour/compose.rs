//! The scene of the tour.

use super::chapters::Subject;
use super::dock;
use super::opening::MODE;
use super::questions::CHOICES;
use super::state::{Audience, Tour};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Activity, Address, Cabinet, Compose, Desk, Menu, Scene, Sheet, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture, Playback};

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (tour, menu): (Res<Tour>, Res<Menu>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    if let Some(showing) = tour.showing() {
        scene.picture = picture(&tour, showing, &text);
        scene.cabinet = cabinet(&tour, showing, &scene.picture);
        scene.experiment = scene.picture.chart.experiment();
    }
    scene.sheet = Sheet::dock(dock::rows(&tour, &text, &layout));
    scene.layout.presenting = tour.presenter.is_on;
    scene.layout.tall_dock = tour.drawer.is_some() && !tour.presenter.is_on;
    scene.layout.gates = tour.has_controls() && tour.view.by_gate;
    scene.room.lights_on = !tour.presenter.is_blank;
    scene.run = tour.run().cloned();
    scene.showing = Some(tour.progress());
    scene.address = address(&tour);
    let lively = tour.is_lively() && !menu.is_open();
    scene.activity = Activity {
        performing: lively && tour.question().is_none(),
        moving: lively,
        working: tour.is_working(),
    };
}

fn picture(tour: &Tour, showing: &Playback, text: &Text) -> Picture {
    let mut picture = showing.picture(tour.view, text);
    if let Some(question) = tour.question() {
        let mut body = question.words(text);
        if tour.presenter.is_on {
            let choice = |index| format!("({}) {}", index + 1, question.choice(index, text));
            body = format!(
                "{body}\n{}",
                Vec::from_iter((0..CHOICES).map(choice)).join("     ")
            );
        }
        let title = text.get("predict-title");
        picture.caption = Caption { title, body };
        if let Chart::Pair(pair) = &mut picture.chart {
            pair.covered = true;
            picture.halos.clear();
        }
    } else if let Some((question, choice)) = tour.prediction() {
        let key = match choice == question.answer {
            true => "predict-right",
            false => "predict-wrong",
        };
        picture.caption.title = say!(text, key, answer = question.choice(question.answer, text));
    }
    if let Some(progress) = tour.long_wait() {
        picture.chart = Chart::Waiting(progress);
    }
    picture
}

fn cabinet(tour: &Tour, showing: &Playback, picture: &Picture) -> Cabinet {
    let position = showing.now().1.position();
    let mut cabinet = Cabinet::showing(position);
    if let Some(panel) = tour.panel
        && !matches!(tour.subject, Subject::Chapter(_))
        && panel.game == position.game()
        && panel.columns >= cabinet.panel.columns
    {
        cabinet.panel = panel;
        cabinet.desk = Desk(panel);
    }
    if let Some(after) = picture.made.and_then(|played| position.play(played).ok()) {
        cabinet.lit = after.board().clone();
    }
    cabinet.wide_button = match tour.audience {
        _ if tour.presenter.is_on => "lectern-stop",
        Audience::Player | Audience::Visitor => "lectern-leave",
        Audience::Class if tour.playing => "lectern-pause",
        Audience::Class => "lectern-play",
        Audience::Recording => cabinet.wide_button,
    };
    cabinet
}

fn address(tour: &Tour) -> Address {
    let controls = &tour.controls;
    let (chapter, board) = match tour.subject {
        Subject::Chapter(number) => (Some(number), &controls.chapter_board),
        _ => (None, &controls.position),
    };
    let address = Address::of("demo").with_some("chapter", chapter);
    let address = match board {
        Some(board) => address.with_board(board.game(), board.rule(), board.board()),
        None => address.with_some("rule", controls.rule),
    };
    address.with_machine(match tour.run() {
        Some(run) if run.is_unaided() => controls.brain_with(tour.circuit()),
        _ => controls.brain,
    })
}
