//! A match as plain data. Loading replays its moves, so a bad file cannot make a bad position.

use serde::{Deserialize, Serialize};

use super::{Match, Refusal, Setup, SetupError, Token};
use crate::rules::{Move, RulesError};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    setup: Setup,
    seed: u64,
    moves: Vec<Move>,
    /// Moves taken back, in the order that they were played.
    undone: Vec<Move>,
    draft: Option<Move>,
    resigned: bool,
    helped: bool,
    ended: bool,
    // A free game that was never retried is written exactly as the first release wrote it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retried: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    token_held: Option<Token>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier_wins: Option<[u32; 2]>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {0} is illegal: {1}")]
    Move(usize, RulesError),
    #[error("the turn under way is illegal: {0}")]
    Draft(#[from] Refusal),
}

impl From<Match> for Saved {
    fn from(game: Match) -> Saved {
        Saved {
            moves: game.history.iter().map(|entry| entry.played).collect(),
            undone: game.undone.iter().rev().map(|entry| entry.played).collect(),
            setup: game.setup,
            seed: game.seed,
            draft: game.draft,
            resigned: game.resigned,
            helped: game.helped,
            ended: game.ended,
            table: game.table,
            retried: game.retried,
            token_held: game.token_held,
            earlier_wins: Some(game.earlier_wins).filter(|wins| *wins != [0; 2]),
        }
    }
}

impl TryFrom<Saved> for Match {
    type Error = ReplayError;

    fn try_from(saved: Saved) -> Result<Match, ReplayError> {
        // Every table may hold a game, and building each one's circuit would slow the start.
        let start = match saved.setup.fits_window() {
            true => saved.setup.start()?,
            false => saved.setup.position()?,
        };
        let mut game = Match::opening_at(start, saved.setup, saved.seed);
        for (&played, number) in saved.moves.iter().chain(&saved.undone).zip(1..) {
            game.play(played)
                .map_err(|error| ReplayError::Move(number, error))?;
        }
        game.rewind_to(saved.moves.len());
        if saved.resigned {
            game.resign();
        }
        if let Some(draft) = saved.draft {
            game.select(draft)?;
        }
        Ok(Match {
            helped: saved.helped,
            ended: saved.ended,
            table: saved.table,
            retried: saved.retried,
            token_held: saved.token_held,
            earlier_wins: saved.earlier_wins.unwrap_or_default(),
            ..game
        })
    }
}
