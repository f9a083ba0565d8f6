//! The tour and the teacher's controls.

use bevy::input::keyboard::KeyCode::*;

use super::rig::{Rig, board, launch, setup};
use crate::game::Choices;
use crate::gui::modes::tour::{self, Subject, Tour, TourCommand, TourOpening};
use crate::gui::show::{Chart, Histogram, Reading, Stride, Strip};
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

fn teach(rig: &mut Rig, lesson: TourCommand) {
    rig.act(lesson);
    rig.until(|rig| !rig.get::<Tour>().is_lively());
}

fn histogram(rig: &Rig) -> &Histogram {
    match &rig.scene().picture.chart {
        Chart::Histogram(histogram) => histogram,
        other => panic!("not a histogram: {other:?}"),
    }
}

#[test]
fn the_tour_takes_about_three_minutes_and_loops() {
    let mut rig = Rig::new(launch(tour(None, None)));
    let lengths = [2, 3, 4, 5, 6, 7, 8, 9, 1]
        .map(|next| rig.until(|rig| rig.get::<Tour>().subject == Subject::Chapter(next)));
    assert!((15.0..25.0).contains(&lengths[0]), "{lengths:?}");
    assert!(
        (150.0..215.0).contains(&lengths.iter().sum::<f64>()),
        "{lengths:?}"
    );
}

#[test]
fn an_early_measurement_lowers_the_candidates_share_from_27_in_32_to_3_in_8() {
    let rig = Rig::new(launch(tour(None, Some(7))));
    let Chart::Pair([(_, undisturbed), (_, looked)]) = &rig.scene().picture.chart else {
        panic!("no pair")
    };
    for (histogram, exact) in [(undisturbed, 27.0 / 32.0), (looked, 3.0 / 8.0)] {
        let drawn: f64 = histogram
            .columns
            .iter()
            .filter(|column| histogram.run.is_target(column.outcome))
            .map(|column| column.share)
            .sum();
        assert!((drawn - exact).abs() < 1e-9);
        let sigma = (exact * (1.0 - exact) / 1024.0_f64).sqrt();
        assert!((histogram.run.measured_share() - exact).abs() < 5.0 * sigma);
    }
}

#[test]
fn stepping_by_gate_moves_the_playhead_one_gate_each_way() {
    let mut rig = Rig::new(launch(tour(Some("1,3,4,7"), None)));
    let mut heads = Vec::new();
    for forward in [true, true, true, true, false, false] {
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
    assert_eq!(heads, [0.0, 1.0, 2.0, 3.0, 2.0, 1.0]);
}

#[test]
fn measuring_again_gives_the_same_answer_and_preparing_again_may_not() {
    let mut rig = Rig::new(launch(tour(Some("1,3,4,7"), None)));
    (0..2).for_each(|_| teach(&mut rig, TourCommand::Step(Stride::Stage, true)));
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
fn leaving_a_stage_out_loses_the_amplification() {
    for toggle in [TourCommand::ToggleMark, TourCommand::ToggleAmplify] {
        let mut rig = Rig::new(launch(tour(None, Some(3))));
        for share in [3.0 / 8.0, 27.0 / 32.0] {
            teach(&mut rig, toggle);
            assert!((histogram(&rig).run.predicted_share() - share).abs() < 1e-9);
        }
    }
}

#[test]
fn the_dials_redraw_the_instruments() {
    let mut rig = Rig::new(launch(tour(None, Some(6))));
    let shares = [0.0, 0.005, 0.1].map(|noise| {
        teach(&mut rig, TourCommand::Noise(noise));
        histogram(&rig).run.measured_share()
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
    let (before, counts) = (rig.lit(), histogram(&rig).columns.clone());
    rig.keys(&[KeyW]);
    assert_eq!(rig.lit(), "1,3,4,7");
    let sheet = &rig.scene().sheet;
    assert!(sheet.controls().any(|control| control.label == "Seed"));
    teach(&mut rig, TourCommand::Scrub(1.0));
    assert_eq!(histogram(&rig).columns, counts);
    rig.keys(&[Escape]);
    assert!(!rig.is_in(tour::MODE) && rig.lit() == before && !rig.has_page());
}
