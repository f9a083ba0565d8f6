//! Hints that teach the method before they give the move.

use super::{Text, say};
use crate::rules::{Game, Position, wythoff_safe_pairs};

/// Enough of Wythoff's safe pairs to show how the list goes on.
const PAIRS_SHOWN_UP_TO: u8 = 10;

/// With more lamps than this, and a row longer than one, there is always room for a slip.
const MOST_LAMPS_DECIDED: u32 = 6;

/// Whether the same side wins whatever either plays, so that there is no slip to hope for.
pub(super) fn is_decided(position: &Position) -> bool {
    let board = position.board();
    let keeps_result = |played| {
        (position.play(played))
            .is_ok_and(|after| after.is_safe() != position.is_safe() && is_decided(&after))
    };
    (position.game() == Game::Nim && board.longest() <= 1)
        || (board.lamps() <= MOST_LAMPS_DECIDED
            && position.legal_moves().into_iter().all(keeps_result))
}

impl Text {
    /// The method, what it shows in this position, and the move.
    pub fn hint_steps(&self, position: &Position) -> [String; 3] {
        let Some((advice, after)) = (position.candidates().first())
            .and_then(|&advice| Some((advice, position.play(advice).ok()?)))
        else {
            return std::array::from_fn(|_| self.get("refusal-game-over"));
        };
        let winning = (!position.is_safe()).then_some(&after);
        let [method, here] = match position.game() {
            Game::Nim if position.is_misere_ending() => self.misere_ending_hint(position),
            Game::Nim => self.columns_hint(position),
            Game::Wythoff => self.pairs_hint(position, winning),
            Game::Odds => self.odds_hint(position, winning),
        };
        let words = self.move_words(position.game(), advice);
        let board = after.board().to_string();
        let play = match winning {
            Some(_) => say!(self, "hint-move-winning", words = words, board = board),
            None if is_decided(&after) => say!(self, "hint-move-decided", words = words),
            None => say!(self, "hint-move-lost", words = words),
        };
        [method, here, play]
    }

    fn columns_hint(&self, position: &Position) -> [String; 2] {
        let odd: Vec<String> = position
            .odd_columns()
            .map(|column| column.to_string())
            .collect();
        let here = match odd.first() {
            Some(largest) => say!(
                self,
                "hint-columns-odd",
                count = odd.len(),
                columns = self.list(odd.clone()),
                largest = largest.as_str()
            ),
            None => self.get("hint-columns-even"),
        };
        [self.get("hint-columns-method"), here]
    }

    fn misere_ending_hint(&self, position: &Position) -> [String; 2] {
        let board = position.board();
        let singles = board.rows().iter().filter(|&&lamps| lamps == 1).count();
        let key = match (board.longest() > 1, singles % 2 == 1) {
            (true, true) => "hint-ending-clear-row",
            (true, false) => "hint-ending-keep-one",
            (false, true) => "hint-ending-odd",
            (false, false) => "hint-ending-even",
        };
        [
            self.get("hint-ending-method"),
            say!(self, key, singles = singles),
        ]
    }

    fn pairs_hint(&self, position: &Position, winning: Option<&Position>) -> [String; 2] {
        let pairs: Vec<String> = wythoff_safe_pairs(position.rule(), PAIRS_SHOWN_UP_TO)
            .iter()
            .map(|(short, long)| format!("{short},{long}"))
            .collect();
        let board = position.board().to_string();
        let here = match winning.map(|after| after.board().to_string()) {
            Some(target) => say!(self, "hint-pairs-reach", board = board, target = target),
            None => say!(self, "hint-pairs-on-one", board = board),
        };
        let pairs = pairs.join(" · ");
        [say!(self, "hint-pairs-method", pairs = pairs), here]
    }

    fn odds_hint(&self, position: &Position, winning: Option<&Position>) -> [String; 2] {
        let (held, pile) = (position.held(), position.board().lamps());
        let here = match winning.map(|after| after.board().lamps()) {
            Some(left) => {
                let key = match (held ^ (pile - left)) % 2 {
                    1 => "hint-odds-reach-odd",
                    _ => "hint-odds-reach-even",
                };
                say!(self, key, held = held, pile = pile, spare = left % 8)
            }
            None => say!(self, "hint-odds-lost", held = held, pile = pile),
        };
        [self.get("hint-odds-method"), here]
    }
}
