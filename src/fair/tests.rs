//! The fair against search, which knows none of the theory that the game plays by.

use jiff::ToSpan;
use jiff::civil::date;

use super::*;
use crate::game::{Entry, Opponent, Side};
use crate::player::{Level, Plan, Recipe};
use crate::rules::{Board, Game, Move, Position, Rule, Source, starts};

fn table(number: u8) -> Table {
    Table::numbered(number).unwrap()
}

fn small_positions() -> impl Iterator<Item = Position> {
    let boards = (1..8 * 6 * 6 * 3).map(|n: u32| [n % 8, n / 8 % 6, n / 48 % 6, n / 288]);
    boards.flat_map(|rows| {
        let board = Board::new(rows.map(|lamps| lamps as u8).to_vec()).unwrap();
        Rule::ALL.map(|rule| Position::new(Game::Nim, rule, board.clone()).unwrap())
    })
}

/// Plays both sides as well as they can be played, from the side that wins.
fn won(table: Table) -> Match {
    let mut game = table.game(1).unwrap();
    if game.position().is_safe() {
        game = Table::passed(&game).unwrap();
    }
    while game.winner().is_none() {
        game.play(game.position().candidates()[0]).unwrap();
    }
    game
}

#[test]
fn search_proves_that_every_table_can_be_won() {
    let mut must_pass = Vec::new();
    for table in Table::all() {
        let game = table.game(0).unwrap();
        assert!(game.setup().fits_window(), "{table:?}");
        // With no winning move for the first mover, the second wins.
        if search::winning_moves(game.position()).is_empty() {
            assert!(Table::offers_pass(&game), "{table:?}");
            must_pass.push(table.number());
        }
        assert_eq!(Token::earned_by(&won(table)), Some(Token::Gold));
    }
    assert_eq!(must_pass, [28, 30]);
}

#[test]
fn search_agrees_with_the_known_results_of_all_three_games() {
    let wins = |game, rule, board: &str| {
        let position = Position::new(game, rule, board.parse().unwrap()).unwrap();
        search::winning_moves(&position).len()
    };
    assert_eq!(wins(Game::Nim, Rule::Normal, "1,3,5,7"), 0);
    assert_eq!(wins(Game::Nim, Rule::Normal, "1,1,1"), 3);
    assert_eq!(wins(Game::Nim, Rule::Misere, "1,1,1"), 0);
    assert_eq!(wins(Game::Wythoff, Rule::Normal, "6,10"), 0);
    assert_eq!(wins(Game::Odds, Rule::Normal, "13"), 0);
    assert_eq!(wins(Game::Odds, Rule::Normal, "15"), 1);
}

#[test]
fn a_pavilion_is_noisy_until_its_last_table_but_the_first_table_of_all_is_not() {
    for pavilion in Pavilion::ALL {
        let is_noisy = |table: Table| {
            let game = table.game(0).unwrap();
            let settings = game.machine_turn(0).unwrap().settings().unwrap();
            game.setup().opponent == Opponent::Quantum && settings.is_noisy()
        };
        let tables: Vec<_> = pavilion.tables().collect();
        assert!(tables[0].opens_pavilion() && tables[0].forgives());
        assert_eq!(is_noisy(tables[0]), tables[0] != Table::FIRST);
        assert!(pavilion != Pavilion::Pairs || is_noisy(Table::FIRST_NOISY));
        assert!(!is_noisy(tables[4]) && !tables[4].forgives());
    }
    let nine = starts(Game::Nim, Rule::Normal);
    let mut third = Pavilion::Groups.tables();
    assert!(third.all(|table| nine.contains(&table.setup(First::Player).board)));
}

#[test]
fn the_right_move_at_the_first_table_leaves_the_machine_two_candidates() {
    let start = Table::FIRST.game(0).unwrap().position().clone();
    let [right] = search::winning_moves(&start)[..] else {
        panic!("the first table has one right move");
    };
    let plan = Plan::new(&start.play(right).unwrap(), Recipe::default()).unwrap();
    assert_eq!(plan.candidates().len(), 2);
}

#[test]
fn groups_cover_every_lamp_and_all_have_partners_exactly_when_the_mover_loses() {
    for position in small_positions() {
        for grouping in [Grouping::Binary, Grouping::Rows] {
            let groups = grouping.groups(&position);
            for (row, &lamps) in position.board().rows().iter().enumerate() {
                let here = groups.iter().filter(|group| group.row == row);
                let mut covered: Vec<u8> = here.flat_map(|g| g.start..g.start + g.size).collect();
                covered.sort_unstable();
                assert!(covered.into_iter().eq(0..lamps), "{position:?}");
            }
            for group in groups.iter().filter(|group| group.partner.is_some()) {
                let is_twin = |twin: &Group| {
                    (Some(twin.row), twin.size, twin.partner)
                        == (group.partner, group.size, Some(group.row))
                };
                assert!(groups.iter().any(is_twin), "{position:?}");
            }
            let all_paired = groups.iter().all(|group| group.partner.is_some());
            assert!(
                position.is_misere_ending() || all_paired == position.is_safe(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn the_advice_takes_from_the_row_with_the_largest_lone_group() {
    for position in small_positions().filter(|position| !position.is_safe()) {
        for grouping in [Grouping::Binary, Grouping::Rows] {
            let advice = grouping.advice(&position).unwrap();
            assert!(position.play(advice).unwrap().is_safe(), "{position:?}");
            let groups = grouping.groups(&position);
            let lone = groups.iter().filter(|group| group.partner.is_none());
            if let Some(lone) = lone.max_by_key(|group| group.size) {
                assert!(advice.from.covers(lone.row), "{position:?} {grouping:?}");
            }
        }
    }
}

#[test]
fn verdicts_agree_with_search() {
    for before in small_positions().step_by(37) {
        let winning = search::winning_moves(&before);
        for played in before.legal_moves() {
            let entry = Entry {
                side: Side::Player,
                before: before.clone(),
                played,
            };
            match Verdict::of(&entry) {
                Verdict::Good => assert!(winning.contains(&played)),
                Verdict::Hopeless => assert!(winning.is_empty()),
                Verdict::Blunder { better } => {
                    assert!(winning.contains(&better) && !winning.contains(&played));
                }
            }
        }
    }
}

#[test]
fn help_earns_silver_which_never_replaces_gold() {
    let mut progress = Progress::of_game(&won(table(2)));
    let mut game = won(table(2));
    game.note_hint();
    let silver = Progress::of_game(&game);
    assert_eq!(silver.token(table(2)), Some(Token::Silver));
    progress.merge(&silver);
    assert_eq!(progress.token(table(2)), Some(Token::Gold));
}

#[test]
fn the_next_table_is_the_next_without_a_token_and_then_the_next_silver() {
    let mut progress = Progress::default();
    assert_eq!(progress.next_table(table(7)), table(7));
    for number in (1..=TABLES).filter(|&number| number != 4) {
        progress.merge(&Progress::of_game(&won(table(number))));
    }
    assert_eq!(progress.next_table(table(7)), table(4));
    let mut helped = won(table(4));
    helped.note_hint();
    progress.merge(&Progress::of_game(&helped));
    assert_eq!(progress.next_table(table(9)), table(4));
    progress.merge(&Progress::of_game(&won(table(4))));
    assert_eq!(progress.next_table(table(9)), table(10));
    assert_eq!(progress.next_table(table(30)), table(1));
}

#[test]
fn a_tables_level_is_not_a_chosen_one() {
    assert_eq!(Progress::of_game(&won(table(3))).free_level(), None);
    let free = Match::new(table(3).setup(First::Player), 0).unwrap();
    assert_eq!(Progress::of_game(&free).free_level(), Some(Level::Medium));
}

const WRONG: Move = Move {
    from: Source::Both,
    take: 1,
};

#[test]
fn a_streak_gets_harder_and_a_miss_ends_it() {
    let (mut puzzles, mut progress) = (Puzzles::streak(5), Progress::default());
    let mut sizes = Vec::new();
    for _ in 0..18 {
        let puzzle = puzzles.current().clone();
        let wins = |&attempt: &Move| puzzle.position.play(attempt).unwrap().is_safe();
        let winning = puzzle.position.legal_moves().into_iter().filter(wins);
        assert!(winning.eq([puzzle.answer]));
        assert!(puzzle.position.check_fits_window().is_ok());
        sizes.push(puzzle.position.board().lamps());
        progress.merge(&puzzles.answer(puzzle.answer));
        puzzles.advance();
    }
    assert!(sizes.iter().step_by(2).is_sorted(), "{sizes:?}");
    puzzles.answer(WRONG);
    // The answer has been shown, so a second try does not count.
    progress.merge(&puzzles.answer(puzzles.current().answer));
    puzzles.advance();
    assert_eq!((puzzles.solved(), progress.best_streak()), (0, 18));
    assert!(puzzles.current().position.board().lamps() <= 8);
}

#[test]
fn a_day_has_its_own_five_and_a_missed_one_comes_back() {
    let day = date(2027, 3, 14);
    let play = |day| {
        let (mut puzzles, mut progress) = (Puzzles::daily(day), Progress::default());
        let mut boards = vec![puzzles.current().position.board().to_string()];
        progress.merge(&puzzles.answer(WRONG));
        while !progress.has_solved(day) {
            puzzles.advance();
            boards.push(puzzles.current().position.board().to_string());
            progress.merge(&puzzles.answer(puzzles.current().answer));
        }
        boards.join(" ")
    };
    // Copies of every version and on every system must agree on these.
    assert_eq!(play(day), "4,1,3 1,4,7 3,5,5,1 6,4,5,6 6,8,8,7 4,1,3");
    assert_ne!(play(day + 1.day()), play(day));
}

#[test]
fn every_idea_wins_its_example() {
    for table in Table::all() {
        let idea = Idea::of(&table.game(0).unwrap());
        let advice = idea.grouping().advice(&idea.example()).unwrap();
        assert!(
            search::winning_moves(&idea.example()).contains(&advice),
            "{idea:?}"
        );
    }
}
