//! What is on screen is one experiment. The exported file is read back and simulated, and the
//! bars, the caption and further shots are all held against that.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use super::rig::{Rig, launch};
use super::tour::{teach, tour};
use crate::gui::model::Wording;
use crate::gui::modes::tour::TourCommand::{self, *};
use crate::gui::show::{Bin, Chart, Histogram, Reading, ViewKind};
use crate::player::{Outcome, Settings};
use crate::quantum::{Circuit, GateKind, Noise};

/// An exported circuit's chances and its counts, by the measured bits.
#[derive(Debug, PartialEq)]
struct Exported {
    chances: Vec<f64>,
    /// The same with the noise of the machine on screen.
    with_noise: Vec<f64>,
    counts: Vec<u32>,
}

fn angle(words: &str) -> f64 {
    let Some((factor, divisor)) = words.split_once("pi/") else {
        return words.parse().unwrap();
    };
    let factor = match factor.trim_end_matches('*') {
        "" => 1.0,
        "-" => -1.0,
        number => number.parse().unwrap(),
    };
    factor * PI / divisor.parse::<f64>().unwrap()
}

fn simulate(qasm: &str, settings: Option<Settings>) -> [Vec<f64>; 2] {
    let (mut circuit, mut measured) = (Circuit::new(1).unwrap(), 0);
    let (early, _) = qasm.rsplit_once("// Measure").unwrap();
    for line in early.lines().filter(|line| !line.starts_with("//")) {
        let indices = line.split('[').skip(1);
        let at =
            Vec::from_iter(indices.map(|rest| rest.split(']').next().unwrap().parse().unwrap()));
        match line.split([' ', '(', ')']).collect::<Vec<_>>()[..] {
            ["qreg", ..] => circuit = Circuit::new(at[0]).unwrap(),
            ["creg", ..] => measured += at[0],
            ["measure", ..] => circuit.measure_here(1 << at[0]),
            ["h", ..] => circuit.push(GateKind::H, at[0], []).unwrap(),
            ["x", ..] => circuit.push(GateKind::X, at[0], []).unwrap(),
            ["z", ..] => circuit.push(GateKind::Z, at[0], []).unwrap(),
            ["cx", ..] => circuit.push(GateKind::X, at[1], [at[0]]).unwrap(),
            ["u1", turn, ..] => circuit
                .push(GateKind::Phase(angle(turn)), at[0], [])
                .unwrap(),
            _ => assert!(at.is_empty(), "{line}"),
        }
    }
    let chances = circuit.chances(measured).unwrap();
    let with_noise = settings.filter(Settings::is_noisy).map(|settings| {
        let noise = Noise::new(settings.noise, settings.readout).unwrap();
        circuit.noisy_chances(measured, noise).unwrap()
    });
    [chances.clone(), with_noise.unwrap_or(chances)]
}

/// The left circuit first, where there are two.
fn export(rig: &Rig) -> Vec<Exported> {
    let files = BTreeMap::from_iter(rig.scene().exportable().unwrap().files());
    let settings = match &rig.scene().picture.chart {
        Chart::Lamps(_) => None,
        _ => rig.scene().run.as_ref().map(|run| run.turn.settings()),
    };
    let read = |(circuit, counts): (&str, &str)| {
        let [chances, with_noise] = simulate(files.get(circuit)?, settings);
        let json = files.get(counts).map_or("{}", String::as_str);
        let mut counts = vec![0; chances.len()];
        for (label, count) in serde_json::from_str::<BTreeMap<String, u32>>(json).unwrap() {
            let (address, amount) = label.split_once(' ').unwrap_or((&label, ""));
            let bits = String::from_iter(amount.chars().rev()) + address;
            counts[usize::from_str_radix(&bits, 2).unwrap()] = count;
        }
        Some(Exported {
            chances,
            with_noise,
            counts,
        })
    };
    let names = [
        ("left.qasm", "left-counts.json"),
        ("circuit.qasm", "counts.json"),
    ];
    names.into_iter().filter_map(read).collect()
}

fn bits(outcome: Outcome) -> usize {
    usize::from(outcome.amount << 3 | outcome.address)
}

fn check_histogram(histogram: &Histogram, exported: &Exported) {
    let mut drawn = 0;
    for column in &histogram.columns {
        let chances = column
            .members
            .iter()
            .map(|&each| exported.with_noise[bits(each)]);
        let chance = match column.bin {
            Bin::OtherMoves => chances.fold(0.0, f64::max),
            _ => chances.sum(),
        };
        assert!((column.predicted - chance).abs() < 1e-9, "{column:?}");
        let count = match histogram.reading {
            Reading::Counts(_) => column.count,
            Reading::Chances { .. } => column.holds(histogram.measured).into(),
        };
        let counts = column
            .members
            .iter()
            .map(|&each| exported.counts[bits(each)]);
        assert_eq!(count, counts.sum::<u32>(), "{column:?}");
        drawn += count;
    }
    assert_eq!(drawn, exported.counts.iter().sum::<u32>());
}

fn check_bars(chart: &Chart, exported: &[Exported]) {
    let only = &exported[0];
    match chart {
        Chart::Bars(state)
        | Chart::Discs(state)
        | Chart::Formula(state)
        | Chart::Search(state, _) => {
            let mut total = 0.0;
            for term in &state.terms {
                let chance = match state.measured {
                    Some(_) => only.counts[bits(term.outcome)].into(),
                    None => only.chances[bits(term.outcome)],
                };
                assert!((term.exact.norm_sqr() - chance).abs() < 1e-9, "{term:?}");
                total += chance;
            }
            assert!((total - 1.0).abs() < 1e-9);
        }
        Chart::Histogram(histogram) => check_histogram(histogram, only),
        Chart::Pair(pair) => {
            (0..2).for_each(|side| check_histogram(&pair.sides[side], &exported[side]))
        }
        Chart::Lamps(lamps) => assert_eq!(lamps.counts(), only.counts),
        Chart::PhaseDials(hands) => {
            for (outcome, _) in &hands.groups {
                let row = only.chances.iter().skip(outcome.address.into()).step_by(8);
                assert!(row.sum::<f64>() > 0.01);
            }
        }
        other => panic!("{other:?} is no experiment"),
    }
}

/// Every percentage in the caption is a chance or a share of the export, and a caption that
/// tells of a measurement has one to tell of.
fn check_caption(rig: &Rig, exported: &[Exported]) {
    let (scene, text) = (rig.scene(), rig.get::<Wording>());
    let run = scene.run.as_ref().unwrap();
    let caption = format!(
        "{} {}",
        scene.picture.caption.title, scene.picture.caption.body
    );
    let mut figures = Vec::from_iter((!run.is_complete()).then_some(run.complete_share));
    for Exported {
        chances, counts, ..
    } in exported
    {
        let shots = f64::from(counts.iter().sum::<u32>().max(1));
        let shares = Vec::from_iter(counts.iter().map(|&count| f64::from(count) / shots));
        for values in [chances, &shares] {
            let targets = || run.targets().iter().map(|&(target, _)| target);
            let row = |target: Outcome| {
                values
                    .iter()
                    .skip(target.address.into())
                    .step_by(8)
                    .sum::<f64>()
            };
            figures.push(
                targets()
                    .filter_map(|target| values.get(bits(target)))
                    .sum(),
            );
            figures.push(targets().map(row).sum());
        }
        figures.extend(chances);
    }
    let is_figure = |letter: char| letter.is_ascii_digit() || "<>.%".contains(letter);
    let said = caption.split(|letter| !is_figure(letter));
    for said in said
        .map(|word| word.trim_matches('.'))
        .filter(|word| word.ends_with('%'))
    {
        let reads =
            |figure: f64| [text.percent(figure), text.fine_percent(figure)].contains(&said.into());
        // A half may round either way.
        let is_true = figures
            .iter()
            .any(|figure| reads(figure + 1e-12) || reads(figure - 1e-12));
        assert!(is_true, "{said} in {caption}");
    }
    let shots: u32 = exported[0].counts.iter().sum();
    for (words, expected) in [
        (" run: ", 1),
        ("Measured: ", 1),
        ("Next: ", 0),
        ("are back", 0),
    ] {
        assert!(!caption.contains(words) || shots == expected, "{caption}");
    }
}

fn check(rig: &Rig) -> Vec<Exported> {
    let exported = export(rig);
    check_bars(&rig.scene().picture.chart, &exported);
    check_caption(rig, &exported);
    exported
}

/// A thousand more shots leave the circuit as it was, join those that were there, and follow its chances.
fn check_more_shots(rig: &mut Rig) {
    let before = check(rig);
    teach(rig, MoreShots(1000));
    let after = check(rig);
    assert_eq!(before.len(), after.len());
    for (before, after) in before.iter().zip(&after) {
        assert_eq!(before.chances, after.chances);
        let added =
            Vec::from_iter(std::iter::zip(&after.counts, &before.counts).map(|(a, b)| a - b));
        assert_eq!(added.iter().sum::<u32>(), 1000);
        for (&count, chance) in added.iter().zip(&after.with_noise) {
            let sigma = (1000.0 * chance * (1.0 - chance)).abs().sqrt();
            assert!((f64::from(count) - 1000.0 * chance).abs() <= 5.0 * sigma + 1e-6);
        }
    }
}

fn sweep(rows: Option<&str>, chapter: Option<usize>, settings: &[TourCommand], times: u8) {
    let mut rig = Rig::new(launch(tour(rows, chapter)));
    let quiet = [ToggleQuestions, Scrub(0.0)];
    quiet
        .iter()
        .chain(settings)
        .for_each(|&command| teach(&mut rig, command));
    for time in 0..=times {
        println!("{rows:?} {chapter:?} {settings:?} at {time} of {times}");
        teach(&mut rig, Scrub(f32::from(time) / f32::from(times)));
        match time % 4 {
            0 => check_more_shots(&mut rig),
            2 => {
                let before = check(&rig);
                teach(&mut rig, MeasureNow);
                assert_eq!(check(&rig)[0].chances, before[0].chances);
            }
            _ => _ = check(&rig),
        }
    }
}

#[test]
fn every_chapter_is_one_experiment_at_every_time() {
    (2..=8).for_each(|chapter| sweep(None, Some(chapter), &[], 23));
    sweep(None, Some(9), &[Rounds(1)], 5);
}

#[test]
fn so_it_is_however_the_controls_are_set() {
    for (chapter, settings) in [
        (2, &[NextCircuit, Show(ViewKind::Formula)][..]),
        (3, &[ToggleGates]),
        (3, &[ToggleMark]),
        (3, &[ToggleAmplify, Show(ViewKind::Discs)]),
        (4, &[ToggleGates, NextCircuit]),
        (5, &[Noise(0.02), Show(ViewKind::Bars)]),
        (6, &[Noise(0.005), ToggleOutcomes]),
        (6, &[ToggleAmplify, NextCircuit, Seed(7)]),
        (8, &[Noise(0.0)]),
    ] {
        sweep(None, Some(chapter), settings, 13);
    }
    sweep(Some("1,3,5,7"), None, &[], 31);
    sweep(Some("1,3,4,5"), None, &[ToggleGates], 13);
}
