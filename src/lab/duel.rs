//! Be the machine: a game against the relay machine, in which one measurement picks each move.

use super::{Lamp, Patterns, SLACK, Tile, TileKind, Trace, Track};
use crate::game::{First, Match, Opponent, Setup, Side};
use crate::player::relay_move;
use crate::rules::{self, Board, Game, Move, Position, Rule, Source};

/// A track that gives the marked rows this chance is a good one, and its miss is bad luck.
const GOOD_CHANCE: f64 = 0.8;
/// Among the nine starts, 2,3,3,3 is the first whose game has turns with three marks and with one.
const START: usize = 3;

/// The game in hand. Its rule is that of 1940, under which one row or three hold a winning move.
#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    game: Match,
}

/// What came of one run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shot {
    /// The pattern names no lit row, so the track is run again.
    NoRow,
    /// The pattern names no lit row, and this track never will.
    Never,
    /// A marked row, whose winning amount was taken.
    Hit(Move),
    /// An unmarked row, which lost one lamp. `chance` is what the track gave the marked rows.
    Miss {
        played: Move,
        chance: f64,
        was_bad_luck: bool,
    },
}

/// Why a track gives the marked rows a poor chance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    TooManyRounds,
    TooFewRounds,
    /// It is not three Spreads and then whole rounds.
    Shape,
}

/// One move by hand, on a board so small that every move can be thought through.
#[derive(Debug, Clone, PartialEq)]
pub struct FirstMove {
    pub position: Position,
    pub played: Option<Move>,
}

impl Default for FirstMove {
    fn default() -> Self {
        let board = Board::new(vec![1, 3]).expect("two short rows are a board");
        Self {
            position: Position::new(Game::Nim, Rule::Normal, board).expect("they suit Nim"),
            played: None,
        }
    }
}

impl FirstMove {
    pub fn wins(&self, played: Move) -> bool {
        self.position.winning_moves().contains(&played)
    }

    pub fn is_won(&self) -> bool {
        self.played.is_some_and(|played| self.wins(played))
    }

    /// How the relay machine would punish the move that was played.
    pub fn reply(&self) -> Option<Move> {
        let after = self.position.play(self.played?).ok()?;
        after.winning_moves().first().copied()
    }
}

impl Default for Duel {
    fn default() -> Self {
        let setup = Setup {
            rule: Rule::Normal,
            board: rules::starts(Game::Nim, Rule::Normal)[START].clone(),
            first: First::Player,
            opponent: Opponent::Relay,
            ..Setup::default()
        };
        let game = Match::new(setup, 0).expect("the nine starts are legal");
        Self { game }
    }
}

impl Duel {
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// What the sealed Mark holds this turn: the numbers of the rows with a winning move.
    pub fn marked(&self) -> Patterns {
        let moves = self.game.position().winning_moves();
        moves.into_iter().filter_map(row_number).collect()
    }

    /// Three Spreads and so many rounds, on this turn's marked rows.
    fn search(&self, rounds: usize) -> Track {
        let round = [Tile::Sealed(self.marked()), Tile::Amplify];
        let spreads = Lamp::all(3).map(Tile::Spread);
        Track::fitting(3, spreads.chain(round.repeat(rounds)))
    }

    /// The shortest search that is good enough for this turn.
    pub fn good_track(&self) -> Track {
        let is_good = |track: &Track| chance_of_marked(track) >= GOOD_CHANCE;
        let mut searches = (1..=2).map(|rounds| self.search(rounds));
        searches.find(is_good).unwrap_or_else(|| self.search(1))
    }

    /// Plays the row that `pattern` names. It was measured at the end of `track`.
    pub fn play(&mut self, track: &Track, pattern: usize) -> Shot {
        let position = self.game.position();
        let chances = Trace::of(track).chances();
        let legal = position.legal_moves();
        let in_row = |each: &&Move| row_number(**each) == Some(pattern);
        let shot = match (
            position.winning_moves().iter().find(in_row),
            legal.iter().find(in_row),
        ) {
            (Some(&winning), _) => Shot::Hit(winning),
            (None, Some(&played)) => {
                let chance = self.marked().chance(&chances);
                Shot::Miss {
                    played,
                    chance,
                    was_bad_luck: chance >= GOOD_CHANCE,
                }
            }
            (None, None) => {
                let lit: Patterns = legal.iter().copied().filter_map(row_number).collect();
                match lit.chance(&chances) < SLACK {
                    true => Shot::Never,
                    false => Shot::NoRow,
                }
            }
        };
        if let Shot::Hit(played) | Shot::Miss { played, .. } = shot {
            self.make(played);
        }
        shot
    }

    /// Lets the relay machine move, if it is its turn.
    pub fn answer(&mut self) -> Option<Move> {
        let is_due = self.game.to_move() == Side::Machine;
        let played = relay_move(self.game.position()).filter(|_| is_due)?;
        self.make(played);
        Some(played)
    }

    pub fn can_retry(&self) -> bool {
        self.game.turning_point(Side::Player).is_some()
    }

    /// Goes back to the turn on which the win was missed.
    pub fn retry(&mut self) {
        if let Some(ply) = self.game.turning_point(Side::Player) {
            self.game.rewind_to(ply);
        }
    }

    /// The moves so far, each as its row's number and its amount.
    pub fn moves(&self) -> Vec<(usize, u8)> {
        let moves = self.game.history().iter().map(|entry| entry.played);
        let written = |played: Move| Some((row_number(played)?, played.take));
        moves.filter_map(written).collect()
    }

    /// The game after as many of these [`moves`](Self::moves) as are legal.
    pub fn after(moves: &[(usize, u8)]) -> Self {
        let mut duel = Self::default();
        for &(row, take) in moves {
            let is_it = |each: &Move| row_number(*each) == Some(row) && each.take == take;
            match duel.game.position().legal_moves().into_iter().find(is_it) {
                Some(played) => duel.make(played),
                None => break,
            }
        }
        duel
    }

    fn make(&mut self, played: Move) {
        self.game.play(played).expect("the move is a legal one");
    }
}

fn chance_of_marked(track: &Track) -> f64 {
    track.marked().chance(&Trace::of(track).chances())
}

impl Flaw {
    /// What is wrong with a search for the rows in its sealed Mark, if anything is.
    pub fn of(track: &Track) -> Option<Self> {
        let sealed = track.count(TileKind::Sealed);
        let (spreads, rounds) = track.tiles().split_at(track.tiles().len().min(3));
        let is_round = |pair: &[Tile]| matches!(pair, [Tile::Sealed(_), Tile::Amplify]);
        let is_search = sealed > 0
            && Lamp::all(3).all(|lamp| spreads.contains(&Tile::Spread(lamp)))
            && rounds.chunks(2).all(is_round);
        let enough = if track.marked().count() == 1 { 2 } else { 1 };
        match is_search {
            _ if chance_of_marked(track) >= GOOD_CHANCE => None,
            false => Some(Self::Shape),
            true if sealed > enough => Some(Self::TooManyRounds),
            true => Some(Self::TooFewRounds),
        }
    }
}

fn row_number(played: Move) -> Option<usize> {
    match played.from {
        Source::Row(row) => Some(row + 1),
        Source::Both => None,
    }
}
