//! The fair in the window: tables, the case and the puzzles.

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::lettering::in_every_language_and_shape;
use super::rig::{Rig, launch};
use super::tour::tour;
use crate::events::Event;
use crate::fair::{Table, Token};
use crate::game::{First, Side};
use crate::gui::model::{Action, DeskButton};
use crate::gui::modes::fair::{self, FairCommand, FairPage, PuzzleRun};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::play::{self, PlayCommand, PlayPage, SavedGames};
use crate::gui::show::Chart;
use crate::gui::{Launch, TableOpening};
use crate::rules::{Move, Source};
use crate::store::Pace;

pub fn table(number: u8) -> Table {
    Table::numbered(number).unwrap()
}

pub fn at_table(number: u8, pace: Pace) -> Rig {
    Rig::new(Launch {
        pace: Some(pace),
        ..launch(TableOpening(Some(table(number))))
    })
}

pub fn win(rig: &mut Rig) {
    while rig.game().winner().is_none() {
        rig.play_well();
        rig.act(Action::Skip);
        rig.until_my_turn();
    }
    assert_eq!(rig.game().winner(), Some(Side::Player));
    rig.wait(1.0);
}

fn token(rig: &Rig, number: u8) -> Option<Token> {
    (rig.get::<SavedGames>().shelf.progress()).token(table(number))
}

#[test]
fn the_first_launch_opens_table_one_and_a_win_leads_on_now_and_at_the_next_launch() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), None);
    let plates = ["Table 1 · Pairs", "Quantum machine · Perfect"];
    assert_eq!(rig.scene().cabinet.plates, plates);
    assert_eq!(rig.scene().address.to_string(), "table=1");
    win(&mut rig);
    assert_eq!(rig.scene().cabinet.wide_button, "desk-next-table");
    rig.act(Action::Quit);

    let mut rig = Rig::playing_in(folder.path(), None);
    rig.wait(1.0);
    rig.keys(&[Enter]);
    assert_eq!(
        (rig.lit(), token(&rig, 1)),
        ("5,3".into(), Some(Token::Gold))
    );
    win(&mut rig);
    rig.keys(&[Enter]);
    assert_eq!(Table::of(rig.game()), Some(table(3)));
    rig.keys(&[Digit1, KeyN]);
    assert_eq!(
        (Table::of(rig.game()), rig.lit()),
        (Some(table(3)), "4,6".into())
    );
}

#[test]
fn table_one_takes_under_a_minute_with_five_seconds_of_thought_a_move() {
    let (mut rig, mut seconds) = (at_table(1, Pace::Normal), 0.0);
    while rig.game().winner().is_none() {
        rig.play_well();
        seconds += 5.0 + rig.until_my_turn();
    }
    assert!(seconds < 60.0, "{seconds}");
}

#[test]
fn a_pavilion_draws_its_idea_on_the_lamps_once_the_player_has_tried() {
    let lone = |rig: &Rig| {
        let groups = rig.scene().cabinet.grouped.groups.iter();
        let lone = groups.filter(|group| group.partner.is_none());
        Vec::from_iter(lone.map(|group| (group.row, group.start, group.size)))
    };
    let mut rig = at_table(6, Pace::Instant);
    assert!(rig.scene().picture.caption.body.contains("equal rows"));
    assert_eq!(lone(&rig), []);
    rig.keys(&[Digit2]);
    assert_eq!(lone(&rig), [(1, 0, 1)]);
    assert!(!rig.game().helped());
    let mut later = at_table(7, Pace::Instant);
    later.keys(&[Digit2]);
    assert!(later.scene().cabinet.grouped.groups.is_empty());
}

#[test]
fn the_case_leads_to_any_table_by_touch_keys_and_pad_from_any_mode() {
    let mut rig = Rig::new(launch(tour(None, None)));
    rig.act(Action::open(HomePage::Main));
    rig.tap_on("The fair");
    rig.wait(1.0);
    rig.tap_on("22");
    assert!(rig.is_in(play::MODE) && Table::of(rig.game()) == Some(table(22)));

    rig.keys(&[Escape, ArrowDown, Enter, ArrowDown, ArrowDown, Enter]);
    assert_eq!(Table::of(rig.game()), Some(table(8)));
    use GamepadButton::*;
    rig.pad(&[Start, DPadDown, South, DPadRight, DPadRight, South]);
    assert_eq!(Table::of(rig.game()), Some(table(2)));
}

#[test]
fn going_back_to_a_table_finds_it_as_it_was_left() {
    let mut rig = at_table(10, Pace::Instant);
    rig.play_well();
    rig.until_my_turn();
    let left = rig.game().clone();
    for number in [10, 3, 4, 10] {
        rig.act(PlayCommand::Table(table(number)));
    }
    assert_eq!(rig.game(), &left);
}

#[test]
fn the_wide_button_passes_the_first_move_but_not_by_a_double_press() {
    let mut rig = at_table(28, Pace::Instant);
    rig.keys(&[Enter]);
    assert_eq!(rig.game().setup().first, First::Player);
    rig.wait(1.0);
    rig.events();
    rig.keys(&[Enter]);
    rig.until_my_turn();
    assert_eq!(rig.game().history()[0].side, Side::Machine);
    assert!(!rig.events().contains(&Event::Abandon));
    win(&mut rig);
    assert_eq!(token(&rig, 28), Some(Token::Gold));
}

#[test]
fn free_play_from_a_table_does_not_take_its_level() {
    let mut rig = at_table(1, Pace::Instant);
    rig.act(PlayCommand::SetUp);
    rig.act(PlayCommand::Start);
    assert_eq!(
        (rig.game().table(), rig.game().setup().brain.level),
        (None, None)
    );
}

/// Makes the winning move, or another, and waits long enough to have read the answer.
fn answer(rig: &mut Rig, rightly: bool) -> Move {
    let puzzle = rig.get::<PuzzleRun>().puzzles.current().clone();
    let mut moves = puzzle.position.legal_moves().into_iter();
    let wins = |&tried: &Move| puzzle.position.play(tried).unwrap().is_safe();
    let tried = moves.find(|tried| wins(tried) == rightly).unwrap();
    let Source::Row(row) = tried.from else {
        panic!("puzzles are Nim");
    };
    (0..tried.take).for_each(|_| rig.send(Action::Desk(DeskButton::Round(row))));
    rig.keys(&[Enter, Enter]);
    rig.wait(1.0);
    puzzle.answer
}

#[test]
fn a_streak_is_kept_a_miss_shows_the_groups_and_the_move_and_the_game_is_untouched() {
    let mut rig = at_table(2, Pace::Instant);
    let game = rig.game().clone();
    rig.events();
    rig.act(FairCommand::Streak);
    assert!(rig.is_in(fair::MODE) && rig.scene().cabinet.grouped.groups.is_empty());
    for _ in 0..3 {
        answer(&mut rig, true);
        assert_eq!(rig.scene().picture.caption.title, "That wins!");
        rig.keys(&[Enter]);
    }
    let (asked, right) = (rig.lit(), answer(&mut rig, false));
    let scene = rig.scene();
    assert_eq!((rig.lit(), scene.picture.halos[0].played), (asked, right));
    assert!((scene.cabinet.grouped.groups.iter()).any(|group| group.partner.is_none()));
    rig.keys(&[Enter]);
    assert_eq!(rig.scene().cabinet.plates, ["Streak: 0 · Best: 3"]);
    assert!(rig.game() == &game && rig.events().is_empty());
}

#[test]
fn a_streak_and_the_daily_five_each_wait_for_the_other() {
    let mut rig = at_table(1, Pace::Instant);
    for solved in 0..2 {
        for kind in [FairCommand::Daily, FairCommand::Streak] {
            rig.act(kind);
            assert_eq!(rig.get::<PuzzleRun>().puzzles.solved(), solved);
            answer(&mut rig, true);
        }
    }
}

#[test]
fn no_table_costs_another_game_and_starting_again_can_be_taken_back() {
    let mut rig = at_table(5, Pace::Instant);
    let make_a_move = |rig: &mut Rig| {
        rig.play_well();
        rig.until_my_turn();
        rig.game().clone()
    };
    rig.act(PlayCommand::SetUp);
    rig.act(PlayCommand::Start);
    let free = make_a_move(&mut rig);
    let [fifth, tenth] = [5, 10].map(|number| {
        rig.act(PlayCommand::Table(table(number)));
        make_a_move(&mut rig)
    });
    rig.keys(&[KeyN, KeyN]);
    assert!(rig.game().history().is_empty());
    let waiting = rig.get::<SavedGames>().shelf.waiting();
    assert_eq!(waiting, [&tenth, &free, &fifth]);
    rig.act(Action::open(HomePage::Main));
    rig.tap_on("2 more");
    rig.wait(1.0);
    rig.tap_on("Table 10 · Threes");
    assert_eq!(rig.game(), &tenth);
    rig.act(PlayCommand::Table(table(5)));
    assert_eq!(rig.game(), &fifth);
}

#[test]
fn the_daily_five_count_once_a_day() {
    let mut rig = at_table(1, Pace::Instant);
    for _ in 0..2 {
        rig.act(FairCommand::Daily);
        for _ in 0..4 {
            answer(&mut rig, true);
            rig.keys(&[Enter]);
        }
        answer(&mut rig, true);
        assert!(matches!(rig.scene().picture.chart, Chart::Token { .. }));
        assert_eq!(rig.get::<SavedGames>().shelf.progress().days_solved(), 1);
    }
}

#[test]
fn the_fair_is_legible() {
    in_every_language_and_shape(|faults, open| {
        let mut rig = open(launch(TableOpening(None)));
        for number in [6, 11, 16, 21, 22, 26, 27, 28, 1] {
            rig.act(PlayCommand::Table(table(number)));
            faults.inspect(&mut rig);
        }
        rig.keys(&[Digit1, Enter]);
        faults.inspect(&mut rig);
        for action in [Action::Skip, Action::Why, Action::Undo] {
            rig.act(action);
            faults.inspect(&mut rig);
        }
        win(&mut rig);
        faults.inspect(&mut rig);
        faults.inspect_pages(&mut rig, &[FairPage::Case]);
        faults.inspect_pages(&mut rig, &[HomePage::Main]);
        faults.inspect_pages(&mut rig, &[PlayPage::Moves(1)]);
        for number in 24..=30 {
            rig.act(PlayCommand::Table(table(number)));
            rig.keys(&[Digit1]);
        }
        faults.inspect_pages(&mut rig, &[HomePage::Main]);
        faults.inspect_pages(&mut rig, &[PlayPage::Unfinished(0)]);
        rig.act(FairCommand::Daily);
        for rightly in [false, true, true, true, true, true] {
            faults.inspect(&mut rig);
            answer(&mut rig, rightly);
            faults.inspect(&mut rig);
            rig.keys(&[Enter]);
        }
    });
}
