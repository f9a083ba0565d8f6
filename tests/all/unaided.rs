//! The `unaided` circuit finds the winning moves without being told them.

use nimatron::player::{CircuitKind, Options, Plan, QasmVersion, Recipe, Role, Stage, Verdict};
use nimatron::quantum::{GateKind, SparseState};
use nimatron::rules::{Game, Rule};

use crate::circuits::{chance_of, nim, position, quiet, run, standard_boards};
use crate::reference::assert_near;

fn rounds(rounds: u8) -> Recipe {
    Recipe {
        rounds,
        ..CircuitKind::Unaided.into()
    }
}

fn check_oracle(rule: Rule) {
    let oracle_only = Recipe {
        skip_amplify: true,
        ..rounds(1)
    };
    for (position, winning) in standard_boards(rule) {
        let plan = Plan::new(&position, oracle_only).unwrap();
        let rows = position.board().rows().iter().rev();
        let board = rows.fold(0, |bits, &lamps| bits << 3 | u32::from(lamps));
        let state = SparseState::of(plan.circuit()).unwrap();
        assert_eq!(state.amplitudes().len(), 64);
        for (basis, amplitude) in state.amplitudes() {
            assert_eq!(basis >> 6, board, "the board or a work qubit changed");
            let spelt = ((basis & 7) as u8, (basis >> 3 & 7) as u8);
            let wins = winning.iter().any(|m| (m.address, m.amount) == spelt);
            assert_near(amplitude.re, if wins { -0.125 } else { 0.125 });
        }
    }
}

#[test]
fn the_misere_oracle_flips_exactly_the_winning_moves_and_cleans_up() {
    check_oracle(Rule::Misere);
}

#[test]
fn the_normal_oracle_flips_exactly_the_winning_moves_and_cleans_up() {
    check_oracle(Rule::Normal);
}

#[test]
fn the_chance_of_a_winning_move_rises_and_overshoots() {
    let table = [
        ([1, 3, 4, 5], [1.56, 13.48, 34.39, 59.14, 81.64, 99.66]),
        ([1, 3, 4, 7], [4.69, 37.08, 78.71, 99.81, 85.31, 8.99]),
    ];
    for (rows, percents) in table {
        for (count, percent) in [0, 1, 2, 3, 4, 6].into_iter().zip(percents) {
            let turn = run(&nim(&rows), quiet(rounds(count)), 1);
            let chance = chance_of(&turn, |o| turn.plan().verdict(o) == Verdict::Winning);
            assert!(
                (100.0 * chance - percent).abs() < 0.005,
                "{rows:?} {count}: {chance}"
            );
        }
    }
}

#[test]
fn a_lost_position_stays_flat_and_gives_a_legal_move() {
    let turn = run(&nim(&[1, 2, 3]), quiet(CircuitKind::Unaided), 1);
    assert!(turn.plan().candidates().is_empty());
    assert_eq!(turn.probabilities().len(), 64);
    turn.probabilities()
        .iter()
        .for_each(|&(_, chance)| assert_near(chance, 1.0 / 64.0));
    assert_eq!(
        turn.plan().verdict(turn.played().unwrap().0),
        Verdict::Fallback
    );
}

#[test]
fn boards_differ_only_in_their_opening_x_gates() {
    let after_loading = |rows: &[u8]| {
        let plan = Plan::new(&nim(rows), rounds(3)).unwrap();
        let load = &plan.blocks()[0];
        assert_eq!(load.stage, Stage::Load);
        for gate in &plan.circuit().gates()[load.gates.clone()] {
            assert_eq!((gate.kind(), gate.controls().count()), (GateKind::X, 0));
            assert!(matches!(
                plan.registers().role(gate.target()),
                Role::Board(_)
            ));
        }
        let qasm = plan.qasm(QasmVersion::Two);
        qasm.split_once("// Spread").unwrap().1.to_owned()
    };
    assert_eq!(after_loading(&[1, 3, 4, 7]), after_loading(&[7, 0, 2]));
}

#[test]
fn what_it_cannot_do_is_refused_with_the_reason() {
    let unaided = Options {
        circuit: Some(CircuitKind::Unaided),
        ..Options::default()
    };
    let cases = [
        (
            position(Game::Wythoff, Rule::Normal, &[3, 4]),
            unaided,
            "cannot play wythoff",
        ),
        (nim(&[1, 8]), unaided, "up to 4 rows of 7"),
        (nim(&[1; 5]), unaided, "up to 4 rows of 7"),
        (
            nim(&[1, 2]),
            Options {
                noise: Some(0.01),
                ..unaided
            },
            "noise 0.01",
        ),
        (
            nim(&[1, 2]),
            Options {
                readout: Some(0.1),
                ..unaided
            },
            "readout 0.1",
        ),
        (
            nim(&[1, 2]),
            Options {
                rounds: Some(13),
                ..unaided
            },
            "from 0 to 12",
        ),
    ];
    for (position, options, words) in cases {
        let message = options.resolve(&position).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
