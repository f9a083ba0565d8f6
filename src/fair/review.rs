//! What a move was worth, looking back.

use super::Table;
use crate::game::{Entry, Match, Side};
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

/// Where a person let a win go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The move at this index in the history.
    Move(usize),
    /// The choice of who starts.
    Start,
}

impl Mistake {
    /// What has cost `side` the game against best play, unless it never could have won.
    pub fn by(side: Side, game: &Match) -> Option<Mistake> {
        let has_chosen = game.has_passed() || !game.history().is_empty();
        let chose_wrongly = Table::of(game).is_some_and(Table::lets_player_choose)
            && has_chosen
            && !game.setup().player_can_win();
        let start = chose_wrongly.then_some(Mistake::Start);
        game.turning_point(side).map(Mistake::Move).or(start)
    }

    /// The mistake of a person who has lost.
    pub fn that_lost(game: &Match) -> Option<Mistake> {
        Mistake::by(game.loser().filter(|loser| loser.is_person())?, game)
    }

    pub fn take_back(self, game: &mut Match) {
        match self {
            Mistake::Move(ply) => game.rewind_to(ply),
            Mistake::Start => game.choose_again(),
        }
    }
}

/// The index of a person's latest move, if that gave away a win which is still lost, and if slips
/// are pointed out in this game: at a forgiving table, or `everywhere`.
pub fn fresh_slip(game: &Match, everywhere: bool) -> Option<usize> {
    let warns = everywhere || Table::of(game).is_some_and(Table::forgives);
    let mut moves = game.history().iter().enumerate();
    let (ply, entry) = moves.rfind(|(_, entry)| entry.side.is_person())?;
    let is_lost = game.winner().is_none() && game.winner_with_best_play() != entry.side;
    (warns && is_lost && entry.gave_win_away()).then_some(ply)
}
