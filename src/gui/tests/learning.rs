//! What a game explains: hints, reasons, slips, the review and the ending.

use bevy::input::keyboard::KeyCode::*;

use super::fair::{at_table, win};
use super::rig::{Rig, launch, setup};
use crate::game::{Choices, First, Match, Opponent, SetupEdit};
use crate::gui::canvas::Canvas;
use crate::gui::model::{Action, Preference};
use crate::gui::modes::play::{self, PlayCommand, PlayPage};
use crate::gui::show::Chart;
use crate::gui::{Launch, PlayOpening};
use crate::player::{CircuitKind, Level, Options, Watch, think};
use crate::quantum::generator;
use crate::rules::{Game, Move, Rule, Source};
use crate::store::Pace;

fn against(opponent: Opponent, game: Game, rows: &str) -> Rig {
    let choices = Choices {
        opponent: Some(opponent),
        game: Some(game),
        rule: Some(Rule::Normal),
        ..Choices::default()
    };
    Rig::playing(setup(rows, choices), Pace::Instant)
}

fn body(rig: &Rig) -> &str {
    &rig.scene().picture.caption.body
}

fn offers(rig: &Rig, label: &str) -> bool {
    (rig.scene().sheet.controls()).any(|control| control.label == label)
}

#[test]
fn a_hint_says_who_can_win_on_grouped_lamps_then_the_row_then_the_move() {
    let mut rig = against(Opponent::Relay, Game::Nim, "3,5,4");
    let mut steps = Vec::new();
    for _ in 0..4 {
        rig.keys(&[KeyH]);
        let (cabinet, halos) = (&rig.scene().cabinet, &rig.scene().picture.halos);
        let lone = cabinet
            .grouped
            .groups
            .iter()
            .filter(|group| group.partner.is_none());
        let lone = Vec::from_iter(lone.map(|group| (group.row, group.size)));
        steps.push((lone, cabinet.pointed, halos.first().map(|halo| halo.played)));
    }
    let (from, lone) = (Source::Row(0), vec![(0, 2)]);
    let expected = [
        (lone.clone(), None, None),
        (lone.clone(), Some(from), None),
        (lone, Some(from), Some(Move { from, take: 2 })),
        (Vec::new(), None, None),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn a_lost_position_says_who_can_win_wherever_it_is_called_safe() {
    let mut rig = against(Opponent::Relay, Game::Nim, "2,3");
    rig.keys(&[Digit1, Enter]);
    rig.until_my_turn();
    let is_drawn = |rig: &Rig, words: &str| {
        (rig.get::<Canvas>().lettered.iter()).any(|piece| piece.text == words)
    };
    assert!(is_drawn(&rig, "SAFE") && is_drawn(&rig, "whoever moved last can win"));
    rig.keys(&[KeyH]);
    assert!(!is_drawn(&rig, "SAFE") && is_drawn(&rig, "The machine can win"));
}

#[test]
fn why_answers_in_a_sentence_and_groups_and_the_circuit_is_one_press_further() {
    for opponent in [Opponent::Relay, Opponent::Quantum] {
        let mut rig = against(opponent, Game::Nim, "4,6");
        rig.keys(&[Digit1, Enter]);
        rig.until_my_turn();
        rig.keys(&[KeyW]);
        assert!(
            body(&rig)
                .starts_with("The machine: Row 2, take 3. That leaves every group with a partner")
        );
        assert_eq!(rig.scene().cabinet.grouped.pairs().count(), 2);
        assert!(rig.is_in(play::MODE) && !rig.game().helped());
        rig.keys(&[KeyW]);
        assert_eq!(rig.is_in(play::MODE), opponent == Opponent::Relay);
    }
}

#[test]
fn the_machine_waits_for_a_slip_to_be_taken_back_and_the_token_is_then_silver() {
    let mut rig = at_table(2, Pace::Normal);
    rig.keys(&[Digit1, Enter, Enter]);
    rig.settle();
    rig.wait(8.0);
    assert_eq!(rig.scene().picture.caption.title, "That gave the win away");
    rig.tap_on("Take it back");
    assert_eq!((rig.lit(), rig.game().history().len()), ("5,3".into(), 0));
    win(&mut rig);
    assert!(body(&rig).contains("silver, because you used a hint or took a move back"));
}

#[test]
fn elsewhere_a_slip_is_pointed_out_only_on_request_and_the_offer_outlasts_the_reply() {
    let mut rig = at_table(5, Pace::Normal);
    rig.keys(&[Digit1, Enter]);
    assert!(!offers(&rig, "Take it back"));
    rig.act(Preference::SlipWarnings(true));
    rig.keys(&[KeyN, Digit1, Enter]);
    assert!(rig.until_my_turn() > 12.0 && body(&rig).contains("gave the win away"));
    rig.tap_on("Take it back");
    assert_eq!(rig.lit(), "5,7");
}

#[test]
fn the_review_marks_every_move_and_plays_on_for_a_silver_that_says_why() {
    let mut rig = at_table(5, Pace::Instant);
    let cards = |rig: &Rig| {
        let cards = rig
            .scene()
            .sheet
            .controls()
            .filter(|control| control.is_lamps());
        Vec::from_iter(cards.map(|card| card.spoken("").replace('\n', "|")))
    };
    rig.keys(&[Digit1, Digit1, Digit1, Digit1, Enter]);
    rig.until_my_turn();
    rig.act(Action::open(PlayPage::Moves(0)));
    assert_eq!(
        cards(&rig)[0],
        "1. You|Row 1, take 4",
        "no verdict before the end"
    );
    rig.keys(&[Escape, Digit1, Enter]);
    rig.until_my_turn();
    rig.tap_on("Review");
    let expected = [
        "1. You|Row 1, take 4|Blunder",
        "2. The machine|Row 2, take 6|Good",
        "3. You|Row 1, take 1|Hopeless",
        "4. The machine|Row 2, take 1|Good",
    ];
    assert_eq!(cards(&rig), expected);
    let better = rig.scene().picture.halos[0].played;
    assert_eq!((better.from, better.take), (Source::Row(1), 2));
    rig.wait(1.0);
    rig.tap_on("Play on from here");
    assert_eq!(rig.lit(), "5,7");
    win(&mut rig);
    assert!(body(&rig).contains("silver, because you won after a Retry"));
}

#[test]
fn two_people_keep_a_score_and_the_ending_speaks_to_neither() {
    let mut rig = against(Opponent::Human, Game::Nim, "2,1");
    rig.keys(&[Digit1, Enter, Digit1, Enter, Digit2, Enter]);
    assert!(body(&rig).starts_with("Player 1 could win from the start"));
    for _ in 0..2 {
        rig.keys(&[KeyN, Digit2, Enter, Digit1, Digit1, Enter]);
    }
    assert!(body(&rig).starts_with("Player 2 won because Player 1 went wrong at move 1"));
    rig.frame();
    assert_eq!(rig.scene().cabinet.plates, ["Player 1   1 : 2   Player 2"]);
}

#[test]
fn the_relay_machine_s_chart_follows_the_lamps_in_every_game() {
    for (game, rows) in [
        (Game::Odds, "15"),
        (Game::Wythoff, "9,14"),
        (Game::Nim, "3,5,7"),
    ] {
        let mut rig = against(Opponent::Relay, game, rows);
        rig.keys(&[Digit1, Enter]);
        rig.until_my_turn();
        let Chart::Theory(shown, _) = &rig.scene().picture.chart else {
            panic!("the relays show their theory");
        };
        assert_eq!(
            (shown, rig.game().history().len()),
            (rig.game().position(), 2)
        );
    }
}

/// The terminal is held to the same: the seed that is given is the game's own.
#[test]
fn a_seed_plays_as_it_does_without_a_window() {
    let choices = Choices {
        first: Some(First::Machine),
        brain: Options {
            level: Some(Level::Easy),
            ..Options::default()
        },
        ..Choices::default()
    };
    let setup = setup("2,3,4,7", choices);
    for seed in 5..10 {
        let mut rig = Rig::new(Launch {
            seed: Some(seed),
            pace: Some(Pace::Instant),
            ..launch(PlayOpening {
                setup: Some(setup.clone()),
            })
        });
        rig.until_my_turn();
        let game = Match::new(setup.clone(), seed).unwrap();
        let settings = setup.brain.resolve(game.position()).unwrap();
        let mut dice = generator(Some(game.seed_for(0)));
        let turn = think(game.position(), settings, &mut dice, &Watch::default()).unwrap();
        assert_eq!(
            rig.scene().run.as_ref().unwrap().turn.counts(),
            turn.counts()
        );
    }
}

#[test]
fn the_set_up_screen_keeps_its_rows_still() {
    let edits = [
        SetupEdit::Board("1,2,3,4,5,6,7,8".parse().unwrap()),
        SetupEdit::Game(Game::Odds),
        SetupEdit::Level(Level::Easy),
        SetupEdit::Game(Game::Nim),
        SetupEdit::Circuit(CircuitKind::Unaided),
        SetupEdit::Opponent(Opponent::Human),
    ];
    for (page, label) in [
        (PlayPage::Board, "Random"),
        (PlayPage::Lamps, "Add a row"),
        (PlayPage::Opponent, "Lean"),
    ] {
        let mut rig = at_table(1, Pace::Instant);
        rig.act(PlayCommand::SetUp);
        rig.act(Action::Switch(page.into()));
        let place = rig.control(label);
        for edit in edits.clone() {
            rig.act(PlayCommand::Edit(edit));
            assert!(rig.control(label).distance(place) < 1.0, "{label}");
        }
    }
}
