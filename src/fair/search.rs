//! Who wins a position, found by trying the moves and with no theory.

use std::collections::HashMap;

use crate::rules::{Game, Move, Position, Rule};

/// Remembers positions of one game under one rule.
#[derive(Default)]
struct Search(HashMap<(Vec<u8>, bool), bool>);

/// Every move after which the other side loses, whatever it does.
pub fn winning_moves(position: &Position) -> Vec<Move> {
    let mut search = Search::default();
    let mut moves = position.legal_moves();
    moves.retain(|&attempt| search.wins_by(position, attempt));
    moves
}

impl Search {
    fn wins_by(&mut self, position: &Position, attempt: Move) -> bool {
        (position.play(attempt)).is_ok_and(|after| !self.mover_wins(&after))
    }

    fn mover_wins(&mut self, position: &Position) -> bool {
        let holds_odd = position.held() % 2 == 1;
        if position.is_over() {
            return match position.game() {
                Game::Odds => holds_odd,
                Game::Nim | Game::Wythoff => position.rule() == Rule::Misere,
            };
        }
        // The order of the rows makes no difference to who wins.
        let mut key = (position.board().rows().to_vec(), holds_odd);
        key.0.sort_unstable();
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut moves = position.legal_moves().into_iter().rev();
        let wins = moves.any(|attempt| self.wins_by(position, attempt));
        self.0.insert(key, wins);
        wins
    }
}
