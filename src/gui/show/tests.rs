//! What is drawn is what was simulated.

use std::sync::Arc;

use futures_lite::future::{block_on, poll_once};

use super::*;
use crate::player::{CircuitKind, Options, Outcome, Plan, Settings, Stage, Trace, Watch};
use crate::rules::{Game, Position, Rule};
use crate::text::Text;

const BOARDS: [&str; 5] = ["1,3,4,5", "2,2,0,0", "1,3,4,7", "3,5,7,6", "1,3,5,7"];

fn english() -> Text {
    Text::new(Some("en"), None)
}

fn run(rows: &str, circuit: CircuitKind) -> Arc<Run> {
    let position = Position::new(Game::Nim, Rule::Misere, rows.parse().unwrap()).unwrap();
    let settings = Options {
        circuit: Some(circuit),
        ..Options::default()
    }
    .resolve(&position)
    .unwrap();
    block_on(Run::new(&position, settings, 5, &Watch::default())).unwrap()
}

fn lesson(run: &Arc<Run>) -> Playback {
    Playback::new(explain(run, Depth::Lesson, &english())).unwrap()
}

fn at_rest_after(run: &Arc<Run>, wanted: Stage) -> Picture {
    let script = lesson(run);
    let (_, cue) = script
        .cues()
        .find(|(_, cue)| matches!(cue.beat(), Some(Beat::Stage { stage, .. }) if *stage == wanted))
        .unwrap();
    Picture::of(cue, 1.0, View::default(), &english())
}

#[test]
fn a_run_makes_way_for_a_frame_after_each_long_step() {
    let position = Position::new(Game::Nim, Rule::Misere, "1,3,4,7".parse().unwrap()).unwrap();
    // Simulating, sampling and tracing; then the complete circuit's trace, and the longest search's.
    for (circuit, skip_mark, pauses) in [
        (CircuitKind::Textbook, false, 3),
        (CircuitKind::Textbook, true, 4),
        (CircuitKind::Unaided, false, 4),
    ] {
        let (mut settings, watch) = (Settings::default(), Watch::default());
        settings.recipe.circuit = circuit;
        settings.recipe.skip_mark = skip_mark;
        let mut work = Box::pin(Run::new(&position, settings, 5, &watch));
        let steps = std::iter::repeat_with(|| block_on(poll_once(&mut work)));
        assert_eq!(steps.take_while(Option::is_none).count(), pauses);
    }
}

#[test]
fn every_stage_and_every_gate_is_drawn_as_the_simulator_has_it() {
    let text = english();
    for (rows, circuit) in BOARDS
        .into_iter()
        .flat_map(|rows| CircuitKind::ALL.map(|circuit| (rows, circuit)))
    {
        let run = run(rows, circuit);
        let trace = Trace::of(&Plan::new(run.position(), run.plan().recipe()).unwrap());
        let block_ends = Vec::from_iter(run.plan().blocks().iter().map(|block| block.gates.end));
        for (stride, expected) in [
            (Stride::Stage, block_ends),
            (Stride::Gate, Vec::from_iter(1..=run.gates())),
        ] {
            let (mut script, mut seen) = (lesson(&run), Vec::new());
            while let Some(stop) = script.next_stop(stride, true) {
                script.seek(stop);
                if !matches!(script.now().1.beat(), Some(Beat::Stage { .. })) {
                    continue;
                }
                let picture = script.picture(
                    View {
                        kind: ViewKind::Discs,
                        by_gate: stride == Stride::Gate,
                        ..View::default()
                    },
                    &text,
                );
                let (Chart::Discs(state), Strip::Circuit { playhead, .. }) =
                    (picture.chart, picture.strip)
                else {
                    panic!("no discs")
                };
                for outcome in run.outcomes() {
                    let drawn = state
                        .terms
                        .iter()
                        .find(|term| term.outcome == outcome)
                        .map(|term| term.drawn)
                        .unwrap_or_default();
                    assert!(
                        (drawn - trace.after(playhead as usize).amplitude(outcome)).norm() < 1e-9,
                        "{rows} {circuit} {playhead}"
                    );
                }
                seen.push(playhead as usize);
            }
            seen.dedup();
            assert_eq!(seen, expected, "{rows} {circuit}");
        }
    }
}

#[test]
fn the_bars_of_1_3_4_7_have_the_heights_worked_out_by_hand() {
    let (run, unit) = (run("1,3,4,7", CircuitKind::Textbook), 8f64.sqrt().recip());
    for (stage, marked, unmarked, mean) in [
        (Stage::Spread, 1.0, 1.0, None),
        (Stage::Mark, -1.0, 1.0, Some(0.25)),
        (Stage::Amplify, 1.5, -0.5, Some(0.25)),
    ] {
        let Chart::Bars(state) = at_rest_after(&run, stage).chart else {
            panic!("no bars")
        };
        assert_eq!(state.terms.len(), 8);
        for term in &state.terms {
            let height = if [1, 2, 4].contains(&term.outcome.address) {
                marked
            } else {
                unmarked
            };
            assert!((term.drawn - height * unit).norm() < 1e-9, "{stage:?}");
        }
        assert_eq!(
            state.mean.map(|mean| (mean / unit * 1e6).round() / 1e6),
            mean
        );
    }
}

#[test]
fn the_hands_turn_by_each_row_s_amount_and_end_as_its_bits() {
    let run = run("3,5,7,6", CircuitKind::Textbook);
    let add = run.plan().blocks().last().unwrap().gates.clone();
    for (outcome, dials) in PhaseDials::during(&run, add.clone(), 0.8).groups {
        let turned = |(hand, _): &Dial, period: f64| {
            (hand
                - num_complex::Complex64::cis(
                    std::f64::consts::TAU * f64::from(outcome.amount) / period,
                ))
            .norm()
                < 1e-9
        };
        assert!(
            dials
                .iter()
                .zip([2.0, 4.0, 8.0])
                .all(|(dial, period)| turned(dial, period)),
            "{outcome:?} {dials:?}"
        );
    }
    let read = |(outcome, dials): (Outcome, Vec<Dial>)| {
        (
            outcome.address,
            dials
                .iter()
                .rev()
                .fold(0.0, |sum, (_, one)| 2.0 * sum + one)
                .round(),
        )
    };
    assert_eq!(
        Vec::from_iter(
            PhaseDials::during(&run, add, 1.0)
                .groups
                .into_iter()
                .map(read)
        ),
        [(2, 3.0), (3, 7.0), (4, 5.0), (0, 0.0)]
    );
}

#[test]
fn scrubbing_in_any_order_shows_the_circuit_as_far_as_the_playhead() {
    let view = View {
        kind: ViewKind::Discs,
        by_gate: true,
        ..View::default()
    };
    for rows in BOARDS {
        let run = run(rows, CircuitKind::Lean);
        let (mut script, text, mut reached) = (lesson(&run), english(), [(0, 0); 101]);
        for share in (0..101).map(|jump| jump * 37 % 101) {
            script.seek(script.seconds() * share as f64 / 100.0);
            let picture = script.picture(view, &text);
            let Strip::Circuit { playhead, .. } = picture.strip else {
                panic!("no circuit")
            };
            let gates = playhead.round() as usize;
            let shots = match picture.chart {
                Chart::Histogram(histogram) => histogram.columns.iter().map(|bar| bar.count).sum(),
                Chart::Discs(state) if state.measured.is_none() => {
                    let chances = run.plan().until(gates).circuit().chances(6).unwrap();
                    for Term { outcome, exact, .. } in state.terms {
                        let chance = chances[usize::from(outcome.amount << 3 | outcome.address)];
                        assert!((exact.norm_sqr() - chance).abs() < 1e-9, "{rows} {share}");
                    }
                    0
                }
                _ => 0,
            };
            reached[share] = (gates, shots);
        }
        assert!(reached.is_sorted(), "{rows}");
        assert_eq!([reached[0], reached[100]], [(0, 0), (run.gates(), 1024)]);
    }
}

#[test]
fn a_noisy_histogram_has_few_bars_and_the_tallest_legal_one_is_played() {
    let mut ties = 0;
    for (rows, shots, seed) in BOARDS
        .into_iter()
        .chain(["15,14,13,11,9,7,12,6"])
        .flat_map(|rows| [(rows, 16, 1), (rows, 24, 2), (rows, 200, 3)])
    {
        let position = Position::new(Game::Nim, Rule::Misere, rows.parse().unwrap()).unwrap();
        let settings = Settings {
            shots,
            readout: 0.4,
            ..Settings::default()
        };
        let run = block_on(Run::new(&position, settings, seed, &Watch::default())).unwrap();
        let histogram = Histogram::finished(&run);
        let (bars, (outcome, _)) = (&histogram.columns, run.turn.played().unwrap());
        assert!(bars.len() <= 8 && bars.iter().map(|bar| bar.count).sum::<u32>() == shots);
        let played = bars
            .iter()
            .find(|bar| bar.bin == Bin::One(outcome))
            .unwrap();
        let legal = || bars.iter().filter(|bar| bar.bin != Bin::Misfires);
        assert!(legal().all(|bar| bar.share <= played.share) && played.share > 0.6 * histogram.top);
        let is_tie = legal().filter(|bar| bar.share == played.share).count() > 1;
        let mut script = lesson(&run);
        script.seek(f64::INFINITY);
        let caption = script.picture(View::default(), &english()).caption;
        assert_eq!(
            [histogram.is_tied(played), caption.body.contains("A tie")],
            [is_tie; 2]
        );
        ties += usize::from(is_tie);
    }
    assert!(ties > 0);
}

#[test]
fn the_collapse_is_the_real_first_shot_and_the_halos_go_with_the_bars() {
    let run = run("1,3,4,7", CircuitKind::Textbook);
    let script = lesson(&run);
    let picture = |wanted: fn(&Beat) -> bool| {
        let (_, cue) = script
            .cues()
            .find(|(_, cue)| cue.beat().is_some_and(wanted))
            .unwrap();
        Picture::of(cue, 1.0, View::default(), &english())
    };
    let collapsed = picture(|beat| matches!(beat, Beat::Collapse { .. }));
    let Chart::Histogram(histogram) = collapsed.chart else {
        panic!("no histogram")
    };
    assert!(
        histogram
            .columns
            .iter()
            .all(|column| column.share == f64::from(column.members == run.turn.shots()[..1]))
    );
    assert!(collapsed.halos.iter().all(|halo| halo.certain));
    let chances = Vec::from_iter(
        picture(|beat| matches!(beat, Beat::Prepare { .. }))
            .halos
            .iter()
            .map(|halo| (halo.chance.unwrap() * 32.0).round()),
    );
    assert_eq!(chances, [9.0; 3]);
}

#[test]
fn a_result_is_not_told_while_its_bars_are_on_their_way() {
    let (text, mut told) = (english(), 0);
    for (_, cue) in lesson(&run("1,3,4,7", CircuitKind::Textbook)).cues() {
        let title = |progress| {
            Picture::of(cue, progress, View::default(), &text)
                .caption
                .title
        };
        assert_eq!(title(0.0), title(0.8));
        told += usize::from(title(0.8) != title(1.0));
    }
    // Four stages, two collapses, and the fresh start between them.
    assert_eq!(told, 7);
}

#[test]
fn captions_take_their_numbers_from_the_run() {
    for (rows, circuit, each) in [
        ("2,2,0,0", CircuitKind::Textbook, "50%"),
        ("1,3,4,7", CircuitKind::Textbook, "28.1%"),
        ("1,3,4,7", CircuitKind::Lean, "33.3%"),
        ("1,3,5,7", CircuitKind::Textbook, "25%"),
    ] {
        let run = run(rows, circuit);
        assert!(
            at_rest_after(&run, Stage::Amplify)
                .caption
                .body
                .contains(each),
            "{rows}"
        );
        let mut script = lesson(&run);
        script.seek(f64::INFINITY);
        let most = run
            .turn
            .counts()
            .iter()
            .map(|&(_, count)| count)
            .max()
            .unwrap();
        assert!(
            script
                .picture(View::default(), &english())
                .caption
                .body
                .contains(&format!("{most} of 1,024"))
        );
    }
    assert!(
        at_rest_after(&run("1,3,5,7", CircuitKind::Textbook), Stage::Mark)
            .caption
            .body
            .contains("90°")
    );
    assert!(
        at_rest_after(&run("1,3,5,7", CircuitKind::Unaided), Stage::Mark)
            .caption
            .title
            .contains("finds nothing")
    );
}
