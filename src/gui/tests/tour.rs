//! The tour and the teacher's controls.

use bevy::input::keyboard::KeyCode::*;

use super::rig::{Rig, board, launch, setup};
use crate::game::Choices;
use crate::gui::Launch;
use crate::gui::canvas::Layout;
use crate::gui::modes::lab;
use crate::gui::modes::tour::{
    self, Audience, Drawer, StartTour, Subject, Tour, TourCommand, TourOpening,
};
use crate::gui::show::{Chart, Histogram, Pair, Reading, Stride, Strip};
use crate::rules::{Game, Position, Rule};
use crate::store::Pace;

pub fn tour(rows: Option<&str>, chapter: Option<usize>) -> TourOpening {
    let position = rows.map(|rows| Position::new(Game::Nim, Rule::Misere, board(rows)).unwrap());
    TourOpening {
        position,
        chapter,
        ..TourOpening::default()
    }
}

/// Gives a command, and lets all that it sets moving come to rest.
pub fn teach(rig: &mut Rig, command: TourCommand) {
    rig.send(command);
    rig.settle();
    while rig.get::<Tour>().is_lively() && !rig.get::<Tour>().playing {
        rig.tick(10.0);
    }
}

fn title(rig: &Rig) -> &str {
    &rig.scene().picture.caption.title
}

fn labels(rig: &Rig) -> Vec<&str> {
    Vec::from_iter(rig.scene().sheet.controls().map(|control| &*control.label))
}

fn step_to(rig: &mut Rig, wanted: &str) {
    for _ in 0..12 {
        if title(rig) == wanted {
            return;
        }
        teach(rig, TourCommand::Step(Stride::Stage, true));
    }
    panic!("never came to {wanted}");
}

fn histogram(rig: &Rig) -> &Histogram {
    match &rig.scene().picture.chart {
        Chart::Histogram(histogram) => histogram,
        other => panic!("not a histogram: {other:?}"),
    }
}

#[test]
fn left_alone_the_tour_passes_its_questions_and_loops() {
    let mut rig = Rig::new(launch(tour(None, None)));
    let mut seconds = 0;
    for next in [2, 3, 4, 5, 6, 7, 8, 9, 1] {
        while rig.get::<Tour>().subject != Subject::Chapter(next) {
            rig.tick(0.5);
            rig.settle();
            seconds += 1;
            assert!(seconds < 2 * 480, "stuck at {}", title(&rig));
        }
    }
    assert!(seconds > 2 * 300, "{seconds}");
}

#[test]
fn the_machine_of_1940_plays_the_normal_rule() {
    let rig = Rig::new(launch(tour(None, Some(1))));
    assert_eq!(rig.scene().cabinet.rule, Rule::Normal);
    assert!(rig.scene().picture.caption.body.contains("last lamp wins"));
}

#[test]
fn superposition_begins_with_one_lamp_then_two_then_three() {
    let mut rig = Rig::new(launch(tour(None, Some(2))));
    for track in ["", "h1", "h1 h2", "h1 h2 h3"] {
        teach(&mut rig, TourCommand::Step(Stride::Stage, true));
        let Chart::Lamps(lamps) = &rig.scene().picture.chart else {
            panic!("no lamps")
        };
        assert_eq!(lamps.done().to_string(), track);
    }
}

#[test]
fn a_question_waits_and_is_judged_by_what_then_happens() {
    for (chapter, passed, key, verdict) in [
        (3, 0, Digit2, "Surprise! Never"),
        (3, 1, Digit2, "The same, as you said"),
        (4, 0, Digit2, "Surprise! Always"),
        (5, 0, Digit3, "Always, as you said"),
        (7, 0, Digit3, "Surprise! Smaller"),
    ] {
        let mut rig = Rig::new(launch(tour(None, Some(chapter))));
        rig.act(TourCommand::Unfold(None));
        step_to(&mut rig, "What do you predict?");
        for _ in 0..passed {
            teach(&mut rig, TourCommand::Step(Stride::Stage, true));
            step_to(&mut rig, "What do you predict?");
        }
        (0..3).for_each(|_| rig.tick(60.0));
        assert_eq!(title(&rig), "What do you predict?");
        assert!(!matches!(&rig.scene().picture.chart, Chart::Pair(pair) if !pair.covered));
        rig.keys(&[key, key]);
        rig.until(|rig| title(rig) == verdict);
    }
}

#[test]
fn a_recording_asks_nothing() {
    let mut rig = Rig::new(launch(tour(None, None)));
    let tour = Tour::opening(
        Audience::Recording,
        None,
        None,
        Some(7),
        Default::default(),
        1,
    );
    rig.app.world_mut().trigger(StartTour(tour));
    rig.until(|rig| {
        assert_ne!(title(rig), "What do you predict?");
        rig.get::<Tour>().is_finished()
    });
}

#[test]
fn the_end_of_the_tour_waits_and_leads_to_the_lab() {
    let mut rig = Rig::new(launch(tour(None, None)));
    teach(&mut rig, TourCommand::Chapter(9));
    (0..3).for_each(|_| rig.tick(100.0));
    rig.frame();
    rig.tap_on("Open the lab");
    assert!(rig.is_in(lab::MODE));
}

#[test]
fn the_dock_is_folded_until_more_is_asked_for() {
    let mut rig = Rig::new(launch(tour(None, Some(6))));
    assert_eq!(labels(&rig).len(), 6);
    rig.tap_on("More");
    assert!(labels(&rig).contains(&"Measure now"));
    rig.tap_on("Less");
    assert_eq!(labels(&rig).len(), 6);
}

#[test]
fn a_clicker_presents_steps_and_blanks() {
    let size = Some((1024, 768));
    let mut rig = Rig::new(Launch {
        size,
        ..launch(tour(None, Some(6)))
    });
    rig.keys(&[F5, PageDown]);
    rig.tick(10.0);
    assert!(labels(&rig).is_empty() && rig.get::<Layout>().scale * 21.0 >= 20.0);
    assert_eq!(histogram(&rig).reading, Reading::Counts(1024));
    for key in [KeyB, Period] {
        rig.keys(&[key]);
        assert!(!rig.scene().room.lights_on);
        // The press that brings the picture back does nothing else.
        rig.keys(&[PageUp]);
        assert!(rig.scene().room.lights_on);
        assert_eq!(histogram(&rig).reading, Reading::Counts(1024));
    }
    rig.keys(&[Digit1, PageUp]);
    assert_eq!(histogram(&rig).reading, Reading::Counts(2));
    rig.keys(&[Escape]);
    assert!(!labels(&rig).is_empty() && !rig.has_page());
}

#[test]
fn stepping_on_from_a_measurement_is_seen_to_prepare_again() {
    for start in ["One lamp, two bars", "Every row at once"] {
        let mut rig = Rig::new(launch(tour(None, Some(2))));
        step_to(&mut rig, start);
        teach(&mut rig, TourCommand::MeasureNow);
        rig.keys(&[ArrowRight]);
        assert_eq!(title(&rig), "Back to the start");
        rig.tick(10.0);
        assert_eq!(title(&rig), "Prepared again");
    }
}

#[test]
fn with_the_dial_at_zero_there_is_no_noise_and_the_dial_stays_in_its_chapter() {
    let mut rig = Rig::new(launch(tour(None, Some(8))));
    teach(&mut rig, TourCommand::Noise(0.0));
    let Chart::Pair(pair) = &rig.scene().picture.chart else {
        panic!("no pair")
    };
    let [textbook, lean] = pair
        .sides
        .each_ref()
        .map(|side| side.run.measured_share(1024));
    assert!((textbook - 27.0 / 32.0).abs() < 0.057 && lean == 1.0);
    teach(&mut rig, TourCommand::Noise(0.05));
    teach(&mut rig, TourCommand::Chapter(6));
    assert!(!histogram(&rig).run.is_noisy());
}

#[test]
fn an_early_measurement_lowers_the_candidates_share_from_27_in_32_to_3_in_8() {
    let rig = Rig::new(launch(tour(None, Some(7))));
    let Chart::Pair(Pair {
        sides: [undisturbed, looked],
        ..
    }) = &rig.scene().picture.chart
    else {
        panic!("no pair")
    };
    for (histogram, exact) in [(undisturbed, 27.0 / 32.0), (looked, 3.0 / 8.0)] {
        let drawn: f64 = histogram
            .columns
            .iter()
            .filter(|column| histogram.run.is_target(column.members[0]))
            .map(|column| column.share)
            .sum();
        assert!((drawn - exact).abs() < 1e-9);
        let sigma = (exact * (1.0 - exact) / 1024.0_f64).sqrt();
        assert!((histogram.run.measured_share(1024) - exact).abs() < 5.0 * sigma);
    }
}

#[test]
fn stepping_by_gate_moves_the_playhead_one_gate_each_way() {
    let mut rig = Rig::new(launch(tour(Some("1,3,4,7"), None)));
    let mut heads = Vec::new();
    for forward in [true, true, true, true, true, false, false] {
        teach(&mut rig, TourCommand::Step(Stride::Gate, forward));
        let Strip::Circuit {
            playhead,
            open: true,
            ..
        } = rig.scene().picture.strip
        else {
            panic!("closed")
        };
        heads.push(playhead);
    }
    assert_eq!(heads, [0.0, 0.0, 1.0, 2.0, 3.0, 2.0, 1.0]);
}

#[test]
fn measuring_again_gives_the_same_answer_and_preparing_again_may_not() {
    let mut rig = Rig::new(launch(tour(Some("1,3,4,7"), None)));
    step_to(&mut rig, "Every row at once");
    let mut answers = std::collections::BTreeSet::new();
    for _ in 0..8 {
        teach(&mut rig, TourCommand::MeasureNow);
        let first = histogram(&rig).highlight.unwrap();
        teach(&mut rig, TourCommand::MeasureNow);
        assert_eq!(histogram(&rig).highlight, Some(first));
        assert_eq!(first.amount, 0, "the adder has not run yet");
        assert!(rig.scene().picture.halos.iter().all(|halo| halo.certain));
        answers.insert(first);
        teach(&mut rig, TourCommand::Step(Stride::Stage, false));
    }
    assert!(answers.len() > 1);
}

#[test]
fn more_shots_add_to_those_on_screen() {
    let mut rig = Rig::new(launch(tour(Some("1,3,4,7"), None)));
    for (more, total) in [(1, 1), (10, 11), (1000, 1011)] {
        teach(&mut rig, TourCommand::MoreShots(more));
        assert_eq!(histogram(&rig).reading, Reading::Counts(total));
        assert_eq!(
            histogram(&rig)
                .columns
                .iter()
                .map(|column| column.count as usize)
                .sum::<usize>(),
            total
        );
    }
}

#[test]
fn leaving_a_stage_out_stays_in_the_chapter_and_says_why_the_machine_still_wins() {
    for toggle in [TourCommand::ToggleMark, TourCommand::ToggleAmplify] {
        let mut rig = Rig::new(launch(tour(None, Some(3))));
        teach(&mut rig, toggle);
        let why = &rig.scene().picture.caption.body;
        assert!(why.contains("38% of the time, against 84%") && why.contains("still finds one"));
        assert_eq!(rig.get::<Tour>().subject, Subject::Chapter(3));
        teach(&mut rig, toggle);
        assert!((rig.scene().run.as_ref().unwrap().predicted_share() - 27.0 / 32.0).abs() < 1e-9);
    }
}

#[test]
fn the_dials_redraw_the_instruments() {
    let mut rig = Rig::new(launch(tour(None, Some(6))));
    let shares = [0.0, 0.005, 0.1].map(|noise| {
        teach(&mut rig, TourCommand::Noise(noise));
        histogram(&rig).run.measured_share(1024)
    });
    assert!(
        shares[0] > 0.78 && shares[1] < 0.6 && shares[2] < 0.1,
        "{shares:?}"
    );

    let mut rig = Rig::new(launch(tour(None, Some(9))));
    for (rounds, percent) in [(0, "5%"), (2, "79%"), (6, "9%")] {
        teach(&mut rig, TourCommand::Rounds(rounds));
        assert!(
            rig.scene()
                .picture
                .caption
                .body
                .contains(&format!(" {percent} of runs")),
            "{:?}",
            rig.scene().picture.caption
        );
    }
}

#[test]
fn clicking_the_lamps_sets_a_board() {
    let mut rig = Rig::new(launch(tour(None, Some(2))));
    rig.click(rig.lamp(2, 4));
    rig.settle();
    rig.click(rig.lamp(0, 0));
    rig.settle();
    assert_eq!(
        (rig.get::<Tour>().subject, rig.lit()),
        (Subject::Board, "0,3,5,7".into())
    );
}

#[test]
fn why_that_move_shows_the_very_turn_and_returns_to_the_game() {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Instant);
    rig.keys(&[Digit3, Enter]);
    rig.until_my_turn();
    let (before, run) = (rig.lit(), histogram(&rig).run.clone());
    rig.keys(&[KeyW, KeyW]);
    assert_eq!(rig.lit(), "1,3,4,7");
    // The game's pace is instant, and the tour has a speed of its own.
    let start = rig.get::<Tour>().script().unwrap().time();
    rig.tick(2.0);
    assert!((rig.get::<Tour>().script().unwrap().time() - start - 2.0).abs() < 1e-6);
    rig.act(TourCommand::Unfold(Some(Drawer::Measure)));
    assert!(labels(&rig).contains(&"Seed"));
    teach(&mut rig, TourCommand::Scrub(1.0));
    assert_eq!(histogram(&rig).run, run);
    assert_eq!(histogram(&rig).reading, Reading::Counts(1024));
    rig.keys(&[Escape]);
    assert!(!rig.is_in(tour::MODE) && rig.lit() == before && !rig.has_page());
}
