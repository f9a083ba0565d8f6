//! What the three circuits share: stages, and rounds of Mark and Amplify.

use std::f64::consts::PI;
use std::ops::Range;

use super::{Outcome, Recipe, Registers};
use crate::quantum::{Circuit, GateKind, QuantumError, mask_of};

/// A step of the algorithm. Every circuit ends by measuring, which has no gates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    /// `unaided` only: X gates put the board on its qubits.
    Load,
    /// With one candidate: X gates write its address.
    Write,
    Spread,
    Mark,
    Amplify,
    Add,
}

/// The gates of one stage.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Block {
    pub stage: Stage,
    pub gates: Range<usize>,
}

/// How many rounds of Mark and Amplify, and the phase that both turn by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Search {
    pub rounds: usize,
    pub phase: f64,
}

impl Search {
    /// Grover's own rounds, which flip signs.
    pub fn flipping(rounds: usize) -> Self {
        Self { rounds, phase: PI }
    }

    /// The fewest rounds that land exactly on the marked `share`, with the phase that does it.
    pub fn exact(share: f64) -> Self {
        // With a quarter marked both results sit on a boundary, where rounding must not decide.
        const SLACK: f64 = 1e-9;
        let sine = share.sqrt();
        let rounds = (PI / (4.0 * sine.asin()) - 0.5 - SLACK).ceil();
        let ratio = (PI / (4.0 * rounds + 2.0)).sin() / sine;
        let phase = if ratio > 1.0 - SLACK {
            PI
        } else {
            2.0 * ratio.asin()
        };
        Self {
            rounds: rounds as usize,
            phase,
        }
    }
}

/// A circuit under construction, with its stages.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Builder {
    pub recipe: Recipe,
    pub registers: Registers,
    pub circuit: Circuit,
    pub blocks: Vec<Block>,
    pub phase: f64,
}

impl Builder {
    pub fn new(registers: Registers, recipe: Recipe) -> Result<Self, QuantumError> {
        Ok(Self {
            recipe,
            registers,
            circuit: Circuit::new(registers.qubits())?,
            blocks: Vec::new(),
            phase: PI,
        })
    }

    pub fn stage(&mut self, stage: Stage, gates: impl FnOnce(&mut Circuit)) {
        let start = self.circuit.gates().len();
        self.circuit.heading(stage.heading());
        gates(&mut self.circuit);
        let gates = start..self.circuit.gates().len();
        self.blocks.push(Block { stage, gates });
    }

    /// With one candidate there is nothing to search for.
    pub fn write(&mut self, only: Outcome) {
        self.stage(Stage::Write, |circuit| {
            circuit.each(GateKind::X, only.address.into());
        });
    }

    /// The share of the addresses that these candidates take.
    pub fn share(&self, candidates: &[Outcome]) -> f64 {
        candidates.len() as f64 / f64::from(1 << self.registers.address_bits())
    }

    /// Spread, then the rounds, over the `width` lowest qubits, as far as the recipe allows.
    ///
    /// `prepare` ends Spread and is given the phase; `mark` is given the round as well.
    pub fn search(
        &mut self,
        width: usize,
        search: Search,
        prepare: impl FnOnce(&mut Circuit, f64),
        mark: impl Fn(&mut Circuit, f64, usize),
    ) {
        let phase = if self.recipe.plain_flip {
            PI
        } else {
            search.phase
        };
        self.phase = phase;
        self.stage(Stage::Spread, |circuit| {
            circuit.each(GateKind::H, mask_of(0..width));
            prepare(circuit, phase);
        });
        if self.recipe.measure_early {
            self.circuit.measure_here(self.registers.address_mask());
        }
        for round in 0..search.rounds {
            if !self.recipe.skip_mark {
                self.stage(Stage::Mark, |circuit| mark(circuit, phase, round));
            }
            if !self.recipe.skip_amplify {
                self.stage(Stage::Amplify, |circuit| diffuse(circuit, width, phase));
            }
        }
    }
}

/// Grover's diffusion: turns the uniform state by `phase`. At 180° that reflects every amplitude
/// over the mean, and negates them all.
fn diffuse(circuit: &mut Circuit, width: usize, phase: f64) {
    let all = mask_of(0..width);
    circuit.each(GateKind::H, all);
    circuit.on_zeros(all, |circuit| circuit.turn(phase, width - 1, all >> 1));
    circuit.each(GateKind::H, all);
}

impl Stage {
    fn heading(self) -> &'static str {
        match self {
            Self::Load => "Load",
            Self::Write => "Write",
            Self::Spread => "Spread",
            Self::Mark => "Mark",
            Self::Amplify => "Amplify",
            Self::Add => "Add",
        }
    }
}
