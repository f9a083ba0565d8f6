//! One gate: a one-qubit operation with any number of controls.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

pub(super) const MAX_ANGLE: f64 = 1e6;

/// Angles closer than this are the same angle.
pub(super) const ANGLE_DUST: f64 = 1e-12;

/// What a gate does to its target when all its controls are 1.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum GateKind {
    /// Hadamard.
    H,
    /// Swaps |0⟩ and |1⟩.
    X,
    /// Flips the sign of |1⟩.
    Z,
    /// Turns |1⟩ by this many radians.
    Phase(f64),
}

impl GateKind {
    /// The simplest gate that turns |1⟩ by `angle`; whole turns need none.
    pub(crate) fn turn(angle: f64) -> Option<Self> {
        let angle = angle - TAU * (angle / TAU).round();
        if angle.abs() < ANGLE_DUST {
            None
        } else if PI - angle.abs() < ANGLE_DUST {
            Some(Self::Z)
        } else {
            Some(Self::Phase(angle))
        }
    }

    /// How far a diagonal gate turns |1⟩.
    pub(super) fn angle(self) -> Option<f64> {
        match self {
            Self::H | Self::X => None,
            Self::Z => Some(PI),
            Self::Phase(angle) => Some(angle),
        }
    }
}

/// A gate in a [`Circuit`](super::Circuit).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gate {
    pub(super) kind: GateKind,
    pub(super) target: usize,
    pub(super) control_mask: u32,
}

impl Gate {
    pub(super) fn new(kind: GateKind, target: usize, control_mask: u32) -> Self {
        Self {
            kind,
            target,
            control_mask,
        }
    }

    pub fn kind(&self) -> GateKind {
        self.kind
    }

    pub fn target(&self) -> usize {
        self.target
    }

    /// The qubits that must all be 1 for the gate to act, lowest first.
    pub fn controls(&self) -> impl Iterator<Item = usize> + use<> {
        bits_of(self.control_mask)
    }

    pub(super) fn target_mask(&self) -> u32 {
        1 << self.target
    }

    pub(super) fn qubit_mask(&self) -> u32 {
        self.control_mask | self.target_mask()
    }

    pub(super) fn inverse(self) -> Self {
        match self.kind {
            GateKind::Phase(angle) => Self {
                kind: GateKind::Phase(-angle),
                ..self
            },
            _ => self,
        }
    }
}

/// The positions of a mask's ones, lowest first.
pub(crate) fn bits_of(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// The mask with a one for each of these qubits.
pub(crate) fn mask_of(qubits: Range<usize>) -> u32 {
    ((1u64 << qubits.end) - (1u64 << qubits.start)) as u32
}

/// Every number below `size` that has zeros where `mask` has ones, without visiting the others.
pub(super) fn with_zeros_at(mask: usize, size: usize) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let index = next;
        next = ((index | mask) + 1) & !mask;
        (index < size).then_some(index)
    })
}
