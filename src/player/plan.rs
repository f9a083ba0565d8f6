//! The circuit for one position, and what its outcomes mean there.

use super::builder::Builder;
use super::{Block, CircuitKind, Outcome, PlayerError, Recipe, Registers, Settings};
use super::{lean, textbook, unaided};
use crate::quantum::{Circuit, Generator, Sampler, Watch};
use crate::rules::{Game, Move, Position, Source};

/// In Wythoff's game, the address after the two rows'.
const BOTH_ROWS: u8 = 3;

/// What playing an outcome would amount to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    Winning,
    /// A legal move in a position that is lost anyway.
    Fallback,
    /// A legal move that gives a won position away.
    Blunder,
    /// No legal move.
    Misfire,
}

/// The circuit for one position, ready to run, draw or export.
#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    position: Position,
    candidates: Vec<Outcome>,
    built: Builder,
}

impl Plan {
    /// Builds the circuit, or says why this one cannot play this position.
    pub fn new(position: &Position, recipe: Recipe) -> Result<Self, PlayerError> {
        if position.is_over() {
            return Err(PlayerError::GameOver(position.board().clone()));
        }
        let told = |build: fn(&mut Builder, &[Outcome])| -> Result<_, PlayerError> {
            let moves = position.candidates().into_iter();
            let mut candidates: Vec<_> = moves.map(|m| encode(position.game(), m)).collect();
            candidates.sort_unstable();
            let mut builder = Builder::new(Registers::sized_for(position), recipe)?;
            build(&mut builder, &candidates);
            Ok((builder, candidates))
        };
        let (built, candidates) = match recipe.circuit {
            CircuitKind::Textbook => told(textbook::build)?,
            CircuitKind::Lean => told(lean::build)?,
            CircuitKind::Unaided => (build_unaided(position, recipe)?, Vec::new()),
        };
        Ok(Self {
            position: position.clone(),
            candidates,
            built,
        })
    }

    /// The same plan, measured after this many gates.
    pub(crate) fn until(&self, gates: usize) -> Self {
        let mut plan = self.clone();
        plan.built.circuit.truncate(gates);
        plan.built.blocks.retain_mut(|block| {
            block.gates.end = block.gates.end.min(gates);
            block.gates.start < gates
        });
        plan
    }

    /// One batch of shots, whatever they spell.
    pub(crate) fn sample(
        &self,
        settings: Settings,
        generator: &mut Generator,
        watch: &Watch,
    ) -> Result<Vec<Outcome>, PlayerError> {
        let (registers, noise) = (self.registers(), settings.checked_noise()?);
        let measured = registers.measured();
        let sampler = Sampler::new(self.circuit(), measured, noise, settings.shots, watch)?;
        let batch = sampler.batch(generator, watch)?.into_iter();
        Ok(batch.map(|bits| registers.outcome(bits)).collect())
    }

    /// Gives each outcome's exact chance under the noise of `settings`.
    #[cfg(feature = "gui")]
    pub(crate) fn noisy_chances(
        &self,
        settings: Settings,
    ) -> Result<impl Fn(Outcome) -> f64 + use<>, PlayerError> {
        let (registers, noise) = (self.registers(), settings.checked_noise()?);
        let chances = self.circuit().noisy_chances(registers.measured(), noise)?;
        let by_outcome: std::collections::BTreeMap<_, _> = (registers.outcomes())
            .map(|(outcome, bits)| (outcome, chances[bits]))
            .collect();
        Ok(move |outcome| by_outcome.get(&outcome).copied().unwrap_or(0.0))
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn recipe(&self) -> Recipe {
        self.built.recipe
    }

    pub fn circuit(&self) -> &Circuit {
        &self.built.circuit
    }

    pub fn registers(&self) -> Registers {
        self.built.registers
    }

    /// The stages in order. Together they cover every gate.
    pub fn blocks(&self) -> &[Block] {
        &self.built.blocks
    }

    /// The moves that the circuit was told, sorted. `unaided` is told none.
    pub fn candidates(&self) -> &[Outcome] {
        &self.candidates
    }

    /// How far Mark and Amplify turn, in radians.
    pub fn phase(&self) -> f64 {
        self.built.phase
    }

    /// Where an address takes from, if it names anything.
    pub fn source(&self, address: u8) -> Option<Source> {
        let rows = self.position.board().rows().len();
        match (self.position.game(), address) {
            (_, 0) => None,
            (Game::Odds, ..=crate::rules::MAX_PEBBLES_TAKEN) => Some(Source::Row(0)),
            (Game::Wythoff, BOTH_ROWS) => Some(Source::Both),
            _ => (usize::from(address) <= rows).then(|| Source::Row(usize::from(address) - 1)),
        }
    }

    /// The legal move that an outcome spells, or `None` for a misfire.
    pub fn decode(&self, outcome: Outcome) -> Option<Move> {
        let spelt = Move {
            from: self.source(outcome.address)?,
            take: outcome.amount,
        };
        // In the game of odds the address repeats the amount, and the two have to agree.
        let consistent = encode(self.position.game(), spelt) == outcome;
        (consistent && self.position.is_legal(spelt)).then_some(spelt)
    }

    /// Judges an outcome, for display. The machine never consults this.
    pub fn verdict(&self, outcome: Outcome) -> Verdict {
        match self.decode(outcome).map(|spelt| self.position.play(spelt)) {
            Some(Ok(after)) if after.is_safe() => Verdict::Winning,
            Some(Ok(_)) if self.position.is_safe() => Verdict::Fallback,
            Some(Ok(_)) => Verdict::Blunder,
            Some(Err(_)) | None => Verdict::Misfire,
        }
    }
}

fn encode(game: Game, Move { from, take }: Move) -> Outcome {
    let address = match (game, from) {
        (Game::Odds, _) => take,
        (_, Source::Row(row)) => row as u8 + 1,
        (_, Source::Both) => BOTH_ROWS,
    };
    Outcome {
        address,
        amount: take,
    }
}

impl Recipe {
    /// Refuses a position that this circuit cannot play, without building it.
    pub(crate) fn check(self, position: &Position) -> Result<(), PlayerError> {
        let board = position.board();
        if self.circuit != CircuitKind::Unaided {
            Ok(())
        } else if position.game() != Game::Nim {
            Err(PlayerError::UnaidedGame(position.game()))
        } else if board.rows().len() > unaided::ROWS || board.longest() > unaided::MAX_LAMPS {
            Err(PlayerError::UnaidedBoard(board.clone()))
        } else if self.rounds > Recipe::MAX_ROUNDS {
            Err(PlayerError::TooManyRounds(self.rounds))
        } else {
            Ok(())
        }
    }
}

fn build_unaided(position: &Position, recipe: Recipe) -> Result<Builder, PlayerError> {
    recipe.check(position)?;
    let mut builder = Builder::new(Registers::UNAIDED, recipe)?;
    unaided::load(&mut builder, position.board().rows());
    unaided::search(&mut builder, position.rule());
    Ok(builder)
}
