//! Who wins with best play, and by which moves: closed forms, with no search.

use super::{Game, Move, Position, Rule, Source};

impl Position {
    /// Whether the side that left this position wins with best play, or has already won.
    pub fn is_safe(&self) -> bool {
        let board = self.board();
        match self.game() {
            Game::Nim if self.rule() == Rule::Misere && board.longest() <= 1 => self.nim_sum() == 1,
            Game::Nim => self.nim_sum() == 0,
            Game::Wythoff => {
                let (low, high) = (
                    board.lamps() - u32::from(board.longest()),
                    board.longest().into(),
                );
                wythoff_pair(self.rule(), u32::abs_diff(high, low)) == (low, high)
            }
            Game::Odds => {
                matches!(
                    (self.other_held() % 2, board.lamps() % 8),
                    (1, 0 | 1) | (0, 4 | 5)
                )
            }
        }
    }

    /// The moves that leave a safe position, at most one from each source.
    pub fn winning_moves(&self) -> Vec<Move> {
        if self.game() == Game::Nim {
            return self.nim_winning_moves();
        }
        let mut moves = self.legal_moves();
        moves.retain(|&attempt| self.play(attempt).is_ok_and(|after| after.is_safe()));
        moves
    }

    /// The moves that the machine chooses among: the winning ones or, where there is none,
    /// one lamp from each lit row, which leaves the opponent the most time to go wrong.
    pub fn candidates(&self) -> Vec<Move> {
        if !self.is_safe() {
            return self.winning_moves();
        }
        let rows = 0..self.board().rows().len();
        let single_lamps = rows.map(|row| Move {
            from: Source::Row(row),
            take: 1,
        });
        single_lamps
            .filter(|&attempt| self.is_legal(attempt))
            .collect()
    }

    /// The XOR of the rows: its set bits are the odd binary columns.
    pub fn nim_sum(&self) -> u8 {
        self.board().rows().iter().fold(0, |sum, row| sum ^ row)
    }

    /// The value of each odd binary column, largest first.
    pub(crate) fn odd_columns(&self) -> impl Iterator<Item = u8> {
        let sum = self.nim_sum();
        let columns = (0..u8::BITS).rev().map(|bit| 1 << bit);
        columns.filter(move |column| sum & column != 0)
    }

    /// Whether this is misère Nim with at most one row above 1, where counting single lamps
    /// replaces the binary columns.
    pub fn is_misere_ending(&self) -> bool {
        let long_rows = self.board().rows().iter().filter(|&&row| row > 1).count();
        self.game() == Game::Nim && self.rule() == Rule::Misere && long_rows <= 1
    }

    fn nim_winning_moves(&self) -> Vec<Move> {
        let (sum, ending) = (self.nim_sum(), self.is_misere_ending());
        let best_cut = |(row, &lamps): (usize, &u8)| {
            let others = sum ^ lamps;
            // In the ending, a cut that leaves only single lamps must leave an odd number of them.
            let keep = if ending && others <= 1 {
                others ^ 1
            } else {
                others
            };
            (keep < lamps).then(|| Move {
                from: Source::Row(row),
                take: lamps - keep,
            })
        };
        self.board()
            .rows()
            .iter()
            .enumerate()
            .filter_map(best_cut)
            .collect()
    }
}

/// The safe positions of Wythoff's game with no row above `up_to`, the smaller row first.
///
/// ```
/// use nimatron::rules::{Rule, wythoff_safe_pairs};
///
/// assert_eq!(wythoff_safe_pairs(Rule::Normal, 7), [(0, 0), (1, 2), (3, 5), (4, 7)]);
/// ```
pub fn wythoff_safe_pairs(rule: Rule, up_to: u8) -> Vec<(u8, u8)> {
    let mut pairs: Vec<(u8, u8)> = (0..=u32::from(up_to))
        .map(|gap| wythoff_pair(rule, gap))
        .filter_map(|(low, high)| Some((low.try_into().ok()?, high.try_into().ok()?)))
        .filter(|&(_, high)| high <= up_to)
        .collect();
    pairs.sort_unstable();
    pairs
}

/// The one safe pair whose rows differ by `gap`.
fn wythoff_pair(rule: Rule, gap: u32) -> (u32, u32) {
    let low = match (rule, gap) {
        (Rule::Misere, 0) => 2,
        (Rule::Misere, 1) => 0,
        // ⌊gap·φ⌋ in whole numbers, so that no rounding can creep in.
        _ => (gap + (5 * gap * gap).isqrt()) / 2,
    };
    (low, low + gap)
}
