//! The `textbook` and `lean` circuits: their probabilities and their size, on every board.

use std::collections::HashSet;
use std::f64::consts::PI;

use nimatron::player::{
    CircuitKind, Outcome, Plan, Recipe, Settings, Stage, Turn, Verdict, Watch, think,
};
use nimatron::quantum::{DenseState, generator};
use nimatron::rules::{Board, Game, Position, Rule};
use rand::RngExt;

use crate::quantum::check_lowering;
use crate::reference::{assert_near, assert_plausible};

pub const TOLD: [CircuitKind; 2] = [CircuitKind::Textbook, CircuitKind::Lean];

pub fn position(game: Game, rule: Rule, rows: &[u8]) -> Position {
    Position::new(game, rule, Board::new(rows.to_vec()).unwrap()).unwrap()
}

pub fn nim(rows: &[u8]) -> Position {
    position(Game::Nim, Rule::Misere, rows)
}

pub fn run(position: &Position, settings: Settings, seed: u64) -> Turn {
    think(
        position,
        settings,
        &mut generator(Some(seed)),
        &Watch::default(),
    )
    .unwrap()
}

pub fn quiet(recipe: impl Into<Recipe>) -> Settings {
    Settings {
        recipe: recipe.into(),
        ..Settings::default()
    }
}

pub fn chance_of(turn: &Turn, wanted: impl Fn(Outcome) -> bool) -> f64 {
    let chances = turn
        .probabilities()
        .iter()
        .filter(|(outcome, _)| wanted(*outcome));
    chances.map(|(_, chance)| chance).sum()
}

/// All 4,095 boards with their winning moves, by a search that knows no theory.
pub fn standard_boards(rule: Rule) -> Vec<(Position, Vec<Outcome>)> {
    let mut mover_wins = vec![rule == Rule::Misere];
    let solve = |code: usize| {
        let rows = [0, 1, 2, 3].map(|row| (code >> (3 * row) & 7) as u8);
        let moves = (1..=4).flat_map(|address: u8| {
            (1..=rows[usize::from(address) - 1]).map(move |amount| Outcome { address, amount })
        });
        let after = |m: &Outcome| code - (usize::from(m.amount) << (3 * (m.address - 1)));
        let winning: Vec<Outcome> = moves.filter(|m| !mover_wins[after(m)]).collect();
        mover_wins.push(!winning.is_empty());
        (position(Game::Nim, rule, &rows), winning)
    };
    (1..4096).map(solve).collect()
}

#[test]
fn every_standard_board_gives_the_predicted_probabilities_and_keeps_its_win() {
    for (position, winning) in Rule::ALL.into_iter().flat_map(standard_boards) {
        let rows = (1..)
            .zip(position.board().rows())
            .filter(|(_, lamps)| **lamps > 0);
        let stalling = rows
            .map(|(address, _)| Outcome { address, amount: 1 })
            .collect();
        let candidates = if winning.is_empty() {
            stalling
        } else {
            winning
        };

        for kind in TOLD {
            let turn = run(&position, quiet(kind), 1);
            assert_eq!(turn.plan().candidates(), candidates);
            assert_eq!(turn.plan().circuit().qubits(), 7);
            assert!(
                candidates.contains(&turn.played().unwrap().0),
                "{position:?}"
            );

            let leaks = kind == CircuitKind::Textbook && candidates.len() == 3;
            assert_eq!(
                turn.probabilities().len(),
                if leaks { 8 } else { candidates.len() }
            );
            for &(outcome, chance) in turn.probabilities() {
                match (leaks, candidates.contains(&outcome)) {
                    (false, true) => assert_near(chance, 1.0 / candidates.len() as f64),
                    (true, true) => assert_near(chance, 9.0 / 32.0),
                    (_, false) => assert_eq!((outcome.amount, chance), (0, 1.0 / 32.0)),
                }
            }
        }
    }
}

#[test]
fn outcomes_are_labelled_with_the_amount_low_bit_first() {
    let expected: [(&[u8], &[&str]); 4] = [
        (&[1, 3, 4, 5], &["010 110"]),
        (&[1, 7, 1, 0], &["010 011"]),
        (&[3, 5, 7, 6], &["010 110", "011 111", "100 101"]),
        (&[1, 0, 0, 0, 9], &["0101 1001"]),
    ];
    for (rows, labels) in expected {
        let turn = run(&nim(rows), quiet(CircuitKind::Lean), 1);
        let label = |&(outcome, _): &(Outcome, f64)| turn.plan().registers().label(outcome);
        assert_eq!(
            turn.probabilities().iter().map(label).collect::<Vec<_>>(),
            labels
        );
    }
}

#[test]
fn every_distinct_standard_circuit_lowers_to_the_same_state_and_lean_stays_small() {
    let mut seen = HashSet::new();
    let mut most_lean_cx = 0;
    for (position, _) in Rule::ALL.into_iter().flat_map(standard_boards) {
        for kind in TOLD {
            let plan = Plan::new(&position, kind.into()).unwrap();
            if seen.insert((kind, plan.candidates().to_vec())) {
                let state = DenseState::of(plan.circuit()).unwrap();
                check_lowering(plan.circuit(), state.amplitudes());
            }
            if kind == CircuitKind::Lean {
                most_lean_cx = most_lean_cx.max(plan.circuit().cx_count());
            }
        }
    }
    assert_eq!(most_lean_cx, 14);
}

#[test]
fn the_same_circuits_play_the_other_games_and_larger_boards() {
    let mut positions = vec![nim(&[255; 16]), nim(&[255; 15]), nim(&[15; 8]), nim(&[200])];
    let mut generator = generator(Some(3));
    for rule in Rule::ALL {
        let pairs = (1..27 * 27).map(|code: u16| [(code / 27) as u8, (code % 27) as u8]);
        positions.extend(pairs.map(|rows| position(Game::Wythoff, rule, &rows)));
        for rows in (1..=16).cycle().take(96) {
            let most = [1, 15, 63][generator.random_range(0..3)];
            let rows: Vec<u8> = (0..rows)
                .map(|_| generator.random_range(1..=most))
                .collect();
            positions.push(position(Game::Nim, rule, &rows));
        }
    }
    for pile in 1..=39 {
        let odds = position(Game::Odds, Rule::Normal, &[pile]);
        positions.extend([0, 1].map(|held| odds.clone().with_held(held).unwrap()));
    }

    for position in positions {
        let candidates = position.candidates();
        let k = candidates.len() as f64;
        for kind in TOLD {
            let turn = run(&position, quiet(kind), 1);
            let plan = turn.plan();
            let share = k / f64::from(1 << plan.registers().address_bits());
            let theta = share.sqrt().asin();
            let exact = kind == CircuitKind::Lean || k == 1.0 || share == 0.5;
            let grover = ((2.0 * (PI / 4.0 / theta).floor() + 1.0) * theta)
                .sin()
                .powi(2);
            for &candidate in &candidates {
                let chance = chance_of(&turn, |outcome| plan.decode(outcome) == Some(candidate));
                assert_near(chance, if exact { 1.0 } else { grover } / k);
            }
            assert_near(
                chance_of(&turn, |o| plan.verdict(o) == Verdict::Blunder),
                0.0,
            );
            assert!(candidates.contains(&turn.played().unwrap().1));
        }
    }
}

#[test]
fn spoiling_a_stage_loses_the_amplification() {
    let textbook = Recipe::default();
    let cases = [
        ([1, 3, 4, 7], textbook, 27.0 / 32.0),
        (
            [1, 3, 4, 7],
            Recipe {
                measure_early: true,
                ..textbook
            },
            3.0 / 8.0,
        ),
        (
            [1, 3, 4, 7],
            Recipe {
                skip_mark: true,
                ..textbook
            },
            3.0 / 8.0,
        ),
        (
            [1, 3, 4, 7],
            Recipe {
                skip_amplify: true,
                ..textbook
            },
            3.0 / 8.0,
        ),
        (
            [1, 3, 4, 7],
            Recipe {
                measure_early: true,
                ..CircuitKind::Lean.into()
            },
            3.0 / 8.0,
        ),
        ([1, 3, 5, 7], textbook, 1.0),
        (
            [1, 3, 5, 7],
            Recipe {
                plain_flip: true,
                ..textbook
            },
            0.5,
        ),
    ];
    for (rows, recipe, share) in cases {
        // The faintest noise takes the run through the density matrix instead.
        for noise in [0.0, 1e-12] {
            let turn = run(
                &nim(&rows),
                Settings {
                    shots: 50_000,
                    noise,
                    ..quiet(recipe)
                },
                2,
            );
            let is_candidate = |outcome| turn.plan().candidates().contains(&outcome);
            assert_near(chance_of(&turn, is_candidate), share);
            let hits = turn
                .shots()
                .iter()
                .filter(|&&shot| is_candidate(shot))
                .count();
            assert_plausible(hits, 50_000, share);
        }
    }
}

#[test]
fn blocks_name_the_stages_and_cover_every_gate() {
    use Stage::{Add, Amplify, Load, Mark, Spread, Write};
    let two_rounds = Recipe {
        rounds: 2,
        ..CircuitKind::Unaided.into()
    };
    let unmarked = Recipe {
        skip_mark: true,
        ..Recipe::default()
    };
    let cases: [(_, _, &[Stage]); 4] = [
        ([1, 3, 4, 5], Recipe::default(), &[Write, Add]),
        (
            [1, 3, 4, 7],
            CircuitKind::Lean.into(),
            &[Spread, Mark, Amplify, Add],
        ),
        ([1, 3, 4, 7], unmarked, &[Spread, Amplify, Add]),
        (
            [1, 3, 4, 7],
            two_rounds,
            &[Load, Spread, Mark, Amplify, Mark, Amplify],
        ),
    ];
    for (rows, recipe, stages) in cases {
        let plan = Plan::new(&nim(&rows), recipe).unwrap();
        let blocks = plan.blocks().iter();
        assert!(blocks.clone().map(|block| &block.stage).eq(stages));
        let covered = blocks.flat_map(|block| block.gates.clone());
        assert!(covered.eq(0..plan.circuit().gates().len()));
    }
}
