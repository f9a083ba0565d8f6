//! One match: whose turn it is, the steps so far, undo and the result.

use super::{Hand, Position, QubitsError, Setup, Stage, Step, Table};
use crate::game::Side;
use crate::quantum::{Generator, generator};

/// One step in a game's history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub side: Side,
    pub before: Position,
    pub step: Step,
    /// The step was a look, and found its lamp lit.
    pub lit: bool,
}

impl Entry {
    pub fn after(&self) -> Position {
        self.before.after(self.step, self.lit)
    }

    pub fn is_look(&self) -> bool {
        matches!(self.step, Step::Look(_))
    }
}

/// A game in progress or finished. It can only hold legal positions.
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    pub(super) setup: Setup,
    pub(super) table: Option<Table>,
    pub(super) seed: u64,
    /// How often chance has been asked. Undo does not lower it, so a look is drawn afresh.
    pub(super) draws: u64,
    position: Position,
    history: Vec<Entry>,
    /// The row and the number of the lamps put out so far in this turn.
    taking: Option<(usize, u8)>,
    pub(super) hints: u32,
    /// A look or a finished turn was taken back.
    pub(super) went_back: bool,
}

impl Match {
    /// Starts a game. `seed` fixes its looks, and the machine's choice among equal moves.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, QubitsError> {
        let position = setup.position()?;
        if position.is_over() {
            return Err(QubitsError::NothingLeft);
        }
        Ok(Self {
            setup,
            table: None,
            seed,
            draws: 0,
            position,
            history: Vec::new(),
            taking: None,
            hints: 0,
            went_back: false,
        })
    }

    pub fn at_table(table: Table, seed: u64) -> Self {
        Self {
            table: Some(table),
            ..Self::new(table.setup(), seed).expect("every table is a legal start")
        }
    }

    /// The same game from its start, with new luck and no help counted.
    pub fn again(&self, seed: u64) -> Self {
        let mut game = self.clone();
        game.rewind_to(0);
        Self {
            seed,
            draws: 0,
            hints: 0,
            went_back: false,
            ..game
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn table(&self) -> Option<Table> {
        self.table
    }

    /// The position before any lamps that this turn has put out.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The position before the step at this index in the history, or else the present one.
    pub fn position_at(&self, index: usize) -> Position {
        (self.history.get(index)).map_or(self.position, |entry| entry.before)
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// The steps of the turn that the step before this index belongs to, as far as that step.
    pub fn turn_before(&self, index: usize) -> &[Entry] {
        let turns = self.history[..index].split_inclusive(|entry| entry.step.ends_turn());
        turns.into_iter().next_back().unwrap_or_default()
    }

    /// The index in the history at which the latest take, look or run of tiles began.
    pub fn last_move_start(&self) -> usize {
        let earlier = &self.history[..self.history.len().saturating_sub(1)];
        (earlier
            .iter()
            .rposition(|entry| entry.step.tile().is_none()))
        .map_or(0, |last| last + 1)
    }

    pub fn taking(&self) -> Option<(usize, u8)> {
        self.taking
    }

    /// The side that [`Side::Player`] plays against.
    pub fn other_side(&self) -> Side {
        match self.setup.two_people {
            true => Side::Second,
            false => Side::Machine,
        }
    }

    pub fn opponent_of(&self, side: Side) -> Side {
        match side {
            Side::Player => self.other_side(),
            _ => Side::Player,
        }
    }

    pub fn to_move(&self) -> Side {
        self.to_move_at(self.history.len())
    }

    /// Whose the step at this index in the history is, or the next one will be.
    pub fn to_move_at(&self, index: usize) -> Side {
        match self.history.iter().take(index).next_back() {
            Some(last) if last.step.ends_turn() => self.opponent_of(last.side),
            Some(last) => last.side,
            None => Side::Player,
        }
    }

    /// The player's hand and the other side's, before the step at this index in the history.
    pub fn hands_at(&self, index: usize) -> [Hand; 2] {
        let [mover, other] = self.position_at(index).hands;
        match self.to_move_at(index) {
            Side::Player => [mover, other],
            _ => [other, mover],
        }
    }

    pub fn winner(&self) -> Option<Side> {
        (self.position.is_over()).then(|| self.opponent_of(self.to_move()))
    }

    pub fn is_under_way(&self) -> bool {
        !self.history.is_empty() && self.winner().is_none()
    }

    /// Chance that has not been used before in this game.
    pub fn fresh_generator(&mut self) -> Generator {
        self.draws = self.draws.wrapping_add(1);
        // An odd multiplier keeps the draws of neighbouring seeds from ever meeting in a game.
        let offset = self.draws.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        generator(Some(self.seed.wrapping_add(offset)))
    }

    /// Takes a step for the side to move, in place of any lamps put out so far. Returns whether
    /// the rules allow it.
    pub fn play(&mut self, step: Step) -> bool {
        self.position.allows(step) && {
            let lit = self.position.draw(step, &mut self.fresh_generator());
            self.replay(step, lit)
        }
    }

    /// [`play`](Self::play), with the result of a look given.
    pub(super) fn replay(&mut self, step: Step, lit: bool) -> bool {
        let is_allowed = self.position.allows(step);
        if is_allowed {
            let entry = Entry {
                side: self.to_move(),
                before: self.position,
                step,
                lit,
            };
            self.position = entry.after();
            self.history.push(entry);
            self.taking = None;
        }
        is_allowed
    }

    /// Puts out so many lamps of `row` until the turn ends; with 0, none. Returns whether the
    /// rules allow it.
    pub fn put_out(&mut self, row: usize, count: u8) -> bool {
        let is_allowed = count <= self.position.most_from(row);
        if is_allowed {
            self.taking = (count > 0).then_some((row, count));
        }
        is_allowed
    }

    /// The step that End Turn would take now.
    pub fn ending(&self) -> Option<Step> {
        let take = self.taking.map(|(row, count)| Step::Take { row, count });
        take.or((self.position.stage == Stage::Tiles).then_some(Step::End))
    }

    fn undo_target(&self) -> Option<usize> {
        let last = (self.history.iter()).rposition(|entry| entry.side.is_person())?;
        // A finished turn of tiles goes back whole.
        let is_tile = |entry: &&Entry| entry.step.tile().is_some();
        Some(match self.history[last].step {
            Step::End => {
                last - self.history[..last]
                    .iter()
                    .rev()
                    .take_while(is_tile)
                    .count()
            }
            _ => last,
        })
    }

    pub fn can_undo(&self) -> bool {
        self.taking.is_some() || self.undo_target().is_some()
    }

    /// Relights this turn's lamps or takes back its last tile, or else goes back to before a
    /// person's last move.
    pub fn undo(&mut self) {
        if let (None, Some(index)) = (self.taking.take(), self.undo_target()) {
            self.rewind_to(index);
        }
    }

    /// Goes back to just before the step at this index in the history.
    pub fn rewind_to(&mut self, index: usize) {
        self.position = self.position_at(index);
        self.taking = None;
        let mut undone = self.history.drain(index.min(self.history.len())..);
        self.went_back |= undone.any(|entry| entry.step.tile().is_none());
    }

    pub fn note_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn has_looked(&self) -> bool {
        self.history().iter().any(Entry::is_look)
    }

    /// Whether a hint was shown, or a look or a finished turn was taken back.
    pub fn helped(&self) -> bool {
        self.hints > 0 || self.went_back
    }
}
