//! From shots to a move: misfires, ties, levels, long runs and counts files.

use std::collections::HashSet;

use nimatron::player::{
    CircuitKind, Level, Options, Outcome, Plan, PlayerError, QasmVersion, Recipe, Settings, Turn,
    Verdict, Watch, relay_move, think,
};
use nimatron::quantum::generator;
use nimatron::rules::{self, Game, Position, Rule};

use crate::circuits::{TOLD, nim, position, quiet, run, standard_boards};

const ROW_1_TAKE_1: Outcome = Outcome {
    address: 1,
    amount: 1,
};

fn from_counts(json: &str, seed: u64) -> Result<Turn, PlayerError> {
    let plan = Plan::new(&nim(&[1, 3, 4, 7]), Recipe::default())?;
    Turn::from_counts(plan, json, &mut generator(Some(seed)))
}

fn level(level: Level) -> Options {
    Options {
        level: Some(level),
        ..Options::default()
    }
}

#[test]
fn a_seed_repeats_its_run_and_the_counts_are_the_shots() {
    let settings = Settings {
        noise: 0.009,
        readout: 0.025,
        ..Settings::default()
    };
    let [first, again, other] = [1, 1, 2].map(|seed| run(&nim(&[1, 3, 4, 7]), settings, seed));
    assert_eq!(first, again);
    assert_ne!(first.shots(), other.shots());

    let mut sorted = first.shots().to_vec();
    sorted.sort();
    let counted = sorted
        .chunk_by(|a, b| a == b)
        .map(|same| (same[0], same.len() as u32));
    assert_eq!(first.counts(), counted.collect::<Vec<_>>());
    assert_eq!(
        from_counts(&first.counts_json(), 1).unwrap().counts(),
        first.counts()
    );
}

#[test]
fn the_tallest_legal_bar_is_played_even_if_it_blunders() {
    let turn = from_counts(r#"{"000 000": 9, "100 010": 5, "001 100": 4}"#, 1).unwrap();
    let (outcome, _) = turn.played().unwrap();
    assert_eq!(
        outcome,
        Outcome {
            address: 4,
            amount: 2
        }
    );
    assert_eq!(turn.plan().verdict(outcome), Verdict::Blunder);
    assert!(turn.top_misfired());
}

#[test]
fn the_generator_breaks_ties() {
    let tie = r#"{"000 000": 5, "001 100": 5, "010 100": 5, "100 100": 4}"#;
    let address = |seed| from_counts(tie, seed).unwrap().played().unwrap().0.address;
    assert_eq!(
        (0..40).map(address).collect::<HashSet<_>>(),
        HashSet::from([1, 2])
    );
    assert!(!from_counts(tie, 0).unwrap().top_misfired());
}

#[test]
fn batches_repeat_until_a_shot_is_legal() {
    let blind = Settings {
        shots: 1,
        readout: 0.5,
        ..Settings::default()
    };
    let turns: Vec<Turn> = (0..50).map(|seed| run(&nim(&[1]), blind, seed)).collect();
    assert!(turns.iter().all(|turn| turn.shots() == [ROW_1_TAKE_1]));
    assert!(turns.iter().any(|turn| turn.batches() > 20));
}

#[test]
fn in_the_game_of_odds_address_and_amount_must_agree() {
    let plan = Plan::new(
        &position(Game::Odds, Rule::Normal, &[15]),
        Recipe::default(),
    )
    .unwrap();
    let verdict = |address, amount| plan.verdict(Outcome { address, amount });
    assert_eq!(
        [verdict(2, 2), verdict(1, 1)],
        [Verdict::Winning, Verdict::Blunder]
    );
    assert_eq!(
        [verdict(1, 2), verdict(4, 4), verdict(0, 0)],
        [Verdict::Misfire; 3]
    );
}

#[test]
fn the_relay_machine_never_gives_a_win_away() {
    for (position, winning) in standard_boards(Rule::Misere) {
        let after = position.play(relay_move(&position).unwrap()).unwrap();
        assert_eq!(after.is_safe(), !winning.is_empty());
    }
    assert_eq!(relay_move(&nim(&[0, 0])), None);
}

#[test]
fn levels_blunder_more_as_they_get_easier_in_every_game() {
    let window = vec![nim(&[15, 14, 13, 12, 11, 10, 9, 7])];
    let starts = Game::ALL.map(|game| {
        let boards = rules::starts(game, game.default_rule());
        boards
            .map(|board| Position::new(game, game.default_rule(), board).unwrap())
            .to_vec()
    });
    for positions in starts.into_iter().chain([window]) {
        let [perfect, medium, easy] = Level::ALL.map(|preset| {
            let blunders = (0..180)
                .zip(positions.iter().cycle())
                .filter(|&(seed, position)| {
                    let turn = run(position, level(preset).resolve(position).unwrap(), seed);
                    assert!(turn.shots().len() >= 16);
                    turn.plan().verdict(turn.played().unwrap().0) == Verdict::Blunder
                });
            blunders.count()
        });
        let found = format!(
            "{perfect}, {medium}, {easy} blunders from {:?}",
            positions[0]
        );
        assert!(
            perfect == 0 && 0 < medium && medium < easy && easy < 126,
            "{found}"
        );
    }
}

#[test]
fn options_override_their_level_and_every_level_suits_every_circuit() {
    let position = nim(&[1, 3, 4, 7]);
    assert_eq!(
        Options::default().resolve(&position),
        Ok(Settings::default())
    );
    let easy = level(Level::Easy).resolve(&position).unwrap();
    let options = Options {
        shots: Some(99),
        noise: Some(0.0),
        ..level(Level::Easy)
    };
    assert_eq!(
        options.resolve(&position),
        Ok(Settings {
            shots: 99,
            noise: 0.0,
            ..easy
        })
    );

    for preset in Level::ALL {
        for circuit in CircuitKind::ALL {
            let options = Options {
                circuit: Some(circuit),
                ..level(preset)
            };
            let turn = run(&position, options.resolve(&position).unwrap(), 1);
            assert_eq!(turn.plan().recipe().circuit, circuit);
        }
    }
}

#[test]
fn bad_options_name_the_value_and_the_limit() {
    let none = Options::default();
    let huge = Options {
        noise: Some(0.01),
        shots: Some(1_000_000),
        ..none
    };
    let cases = [
        (nim(&[0, 0]), none, "the game on 0,0 is over"),
        (
            nim(&[1]),
            Options {
                shots: Some(1_000_001),
                ..none
            },
            "1000001 shots",
        ),
        (
            nim(&[1]),
            Options {
                noise: Some(-0.1),
                ..none
            },
            "noise -0.1",
        ),
        (
            nim(&[1]),
            Options {
                readout: Some(0.51),
                ..none
            },
            "readout 0.51",
        ),
        (
            nim(&[1]),
            Options {
                rounds: Some(2),
                ..none
            },
            "only for the unaided",
        ),
        (nim(&[255; 16]), huge, "the limit for this circuit is"),
    ];
    for (position, options, words) in cases {
        let message = options.resolve(&position).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    let default_shots = Options {
        shots: None,
        ..huge
    };
    assert!(default_shots.resolve(&nim(&[255; 16])).is_ok());
}

#[test]
fn a_long_run_shows_progress_and_can_be_cancelled() {
    // The first takes a trajectory a shot, and the second one large density matrix.
    for (position, shots) in [(nim(&[255; 16]), 1024), (nim(&[255; 3]), 1_000_000)] {
        let settings = Settings {
            noise: 0.01,
            shots,
            ..Settings::default()
        };
        let watch = Watch::default();
        std::thread::scope(|scope| {
            let run = scope.spawn(|| think(&position, settings, &mut generator(None), &watch));
            while watch.progress() == 0.0 && !run.is_finished() {
                std::thread::yield_now();
            }
            watch.cancel();
            assert!(run.join().unwrap().unwrap_err().is_cancelled());
        });
        assert!(0.0 < watch.progress() && watch.progress() < 1.0);
    }
}

#[test]
fn lean_survives_noise_that_drowns_textbook() {
    let [textbook, lean] = TOLD.map(|kind| {
        let settings = Settings {
            noise: 0.009,
            readout: 0.025,
            ..quiet(kind)
        };
        let turn = run(&nim(&[3, 5, 7, 6]), settings, 1);
        turn.shots()
            .iter()
            .filter(|shot| turn.plan().candidates().contains(shot))
            .count()
    });
    assert!(
        textbook < 400 && lean > 700,
        "{textbook} and {lean} of 1,024"
    );
}

#[test]
fn counts_files_are_read_in_all_their_usual_shapes() {
    for json in [
        r#"{"001 100": 7, "000 000": 2}"#,
        r#"{"001100": 7.0, "000000": 2, "111111": 0}"#,
        "\u{feff}{\r\n \" 001  100 \": 3, \"001100\": 4, \"000 000\": 2}\r\n",
        r#"{"backend": "x", "counts": {"001 100": 7, "000 000": 2}}"#,
        r#"[{"001 100": 7, "000 000": 2}]"#,
        "{'001 100': 7, '000 000': 2}",
    ] {
        let turn = from_counts(json, 1).unwrap();
        assert_eq!(
            turn.counts(),
            [(Outcome::default(), 2), (ROW_1_TAKE_1, 7)],
            "{json}"
        );
        assert_eq!((turn.settings().shots, turn.shots().len()), (9, 9));
    }
}

#[test]
fn bad_counts_say_what_is_wrong() {
    for (json, words) in [
        ("", "empty"),
        ("{}", "empty"),
        (r#"{"001 100": 0}"#, "empty"),
        (r#"{"001 100": 3"#, "not JSON"),
        (r#"{"0011000": 3}"#, "wrong width"),
        (r#"{"00 1100": 3}"#, "wrong width"),
        (r#"{"00é 100": 3}"#, "not made of the bits"),
        (r#"{"001 100": -3}"#, "-3 for \"001 100\" is negative"),
        (r#"{"001 100": 0.28}"#, "not a whole number"),
        (r#"{"001 100": null}"#, "not a whole number"),
        (r#"{"001 100": 1e30}"#, "limit of 1000000"),
        (
            r#"{"001 010": 3, "111 100": 1}"#,
            "no outcome in the counts is a legal move",
        ),
    ] {
        let message = from_counts(json, 1).unwrap_err().to_string();
        assert!(message.contains(words), "{json}: {message}");
    }
}

#[test]
fn exports_match_their_samples() {
    let plan = Plan::new(&nim(&[3, 5, 7, 6]), CircuitKind::Lean.into()).unwrap();
    assert_eq!(
        plan.qasm(QasmVersion::Two),
        include_str!("../samples/lean-2.qasm")
    );
    assert_eq!(
        plan.qasm(QasmVersion::Three),
        include_str!("../samples/lean-3.qasm")
    );
}
