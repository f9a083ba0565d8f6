//! Boards to begin from. The first mover can win all of them but the classic one.

use rand::{Rng, RngExt};

use super::{Board, Game, Position, Rule, WINDOW_LAMPS, WINDOW_PEBBLES};

// Along each list the lamps grow, and the chance of beating a perfect opponent by luck falls.
// Most openings from the Nim boards leave the machine several candidates to choose among.
const NIM: [[u8; 4]; 9] = [
    [1, 2, 2, 3],
    [1, 2, 3, 3],
    [1, 3, 3, 3],
    [2, 3, 3, 3],
    [1, 4, 5, 5],
    [2, 4, 5, 6],
    [3, 4, 5, 6],
    [3, 5, 7, 6],
    [3, 7, 7, 6],
];
const WYTHOFF: [[u8; 2]; 9] = [
    [2, 3],
    [3, 4],
    [5, 6],
    [5, 7],
    [7, 9],
    [7, 10],
    [7, 12],
    [10, 14],
    [11, 15],
];
const ODDS: [u8; 9] = [7, 9, 11, 15, 17, 19, 23, 25, 27];

/// Nine starts that the first mover can win, from short to hard. Each suits both rules.
pub fn starts(game: Game, _rule: Rule) -> [Board; 9] {
    match game {
        Game::Nim => NIM.map(|rows| Board(rows.to_vec())),
        Game::Wythoff => WYTHOFF.map(|rows| Board(rows.to_vec())),
        Game::Odds => ODDS.map(|pile| Board(vec![pile])),
    }
}

/// The start that a newcomer meets: one of [`starts`].
pub fn default_start(game: Game, rule: Rule) -> Board {
    let index = match game {
        // Whatever the opening on 3,5,7,6, the machine's first turn has several candidates.
        Game::Nim => 7,
        Game::Wythoff => 5,
        Game::Odds => 3,
    };
    starts(game, rule)[index].clone()
}

/// A random start that the first mover can win. It fits a window, and 4×7 for Nim.
pub fn random_start(game: Game, rule: Rule, rng: &mut impl Rng) -> Board {
    let (rows, lamps) = match game {
        Game::Nim => (4, 1..=7),
        Game::Wythoff => (2, 3..=WINDOW_LAMPS),
        Game::Odds => (1, 7..=WINDOW_PEBBLES),
    };
    loop {
        let board = Board((0..rows).map(|_| rng.random_range(lamps.clone())).collect());
        if Position::new(game, rule, board.clone()).is_ok_and(|start| makes_a_game(&start)) {
            return board;
        }
    }
}

/// The famous Nim board 1,3,5,7, which whoever moves first loses under either rule.
pub fn classic_start() -> Board {
    Board(vec![1, 3, 5, 7])
}

/// Winnable, but not within a move or two.
fn makes_a_game(start: &Position) -> bool {
    let lasts = |&opening| start.board().without(opening).lamps() >= 4;
    start.check_start().is_ok() && !start.is_safe() && start.winning_moves().iter().all(lasts)
}
