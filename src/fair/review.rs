//! What a move was worth, looking back.

use crate::game::Entry;
use crate::rules::Move;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It kept a won game won.
    Good,
    /// It gave a won game away, which `better` would have kept.
    Blunder { better: Move },
    /// No move could have won against best play.
    Hopeless,
}

impl Verdict {
    pub fn of(entry: &Entry) -> Verdict {
        let winning = entry.before.winning_moves();
        // The nearest winning move is the easiest to learn from.
        let nearest = (winning.iter()).min_by_key(|better| better.from != entry.played.from);
        match nearest {
            None => Verdict::Hopeless,
            Some(_) if winning.contains(&entry.played) => Verdict::Good,
            Some(&better) => Verdict::Blunder { better },
        }
    }
}
