//! A circuit: gates in order, on qubits that start as |0⟩.

use std::ops::Range;

use super::{Gate, GateKind, QuantumError, bits_of};

/// Something that stands between two gates.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Note {
    /// Names the gates that follow, in an export.
    Heading(&'static str),
    /// The qubits in this mask are measured, and the result is thrown away.
    Measure(u32),
}

/// Gates in order, on qubits that all start as |0⟩.
#[derive(Debug, Clone, PartialEq)]
pub struct Circuit {
    pub(super) qubits: usize,
    pub(super) gates: Vec<Gate>,
    /// Each note with the number of gates before it.
    pub(super) notes: Vec<(usize, Note)>,
}

impl Circuit {
    /// A basis state's number has to fit a `u32`.
    pub const MAX_QUBITS: usize = 32;
    /// Lowering doubles a gate's size with each control.
    pub const MAX_CONTROLS: usize = 12;
    /// Larger angles lose precision when lowering takes whole turns out of them.
    pub const MAX_ANGLE: f64 = super::gate::MAX_ANGLE;

    /// A circuit with no gates yet.
    pub fn new(qubits: usize) -> Result<Self, QuantumError> {
        check_width(qubits, Self::MAX_QUBITS)?;
        Ok(Self {
            qubits,
            gates: Vec::with_capacity(128),
            notes: Vec::new(),
        })
    }

    /// Appends a gate that acts on `target` when every one of `controls` is 1.
    pub fn push(
        &mut self,
        kind: GateKind,
        target: usize,
        controls: impl IntoIterator<Item = usize>,
    ) -> Result<(), QuantumError> {
        if let Some(angle) = kind.angle()
            && !(-Self::MAX_ANGLE..=Self::MAX_ANGLE).contains(&angle)
        {
            return Err(QuantumError::BadAngle(angle));
        }
        let target_mask = self.checked_mask(target)?;
        let mut control_mask = 0;
        for control in controls {
            control_mask |= self.checked_mask(control)?;
        }
        if control_mask & target_mask != 0 {
            return Err(QuantumError::ControlsItself(target));
        }
        check_width(control_mask.count_ones() as usize, Self::MAX_CONTROLS)?;
        self.add(kind, target, control_mask);
        Ok(())
    }

    pub fn qubits(&self) -> usize {
        self.qubits
    }

    pub fn gates(&self) -> &[Gate] {
        &self.gates
    }

    /// Ends the circuit after this many gates.
    pub(crate) fn truncate(&mut self, gates: usize) {
        if gates < self.gates.len() {
            self.gates.truncate(gates);
            self.notes.retain(|&(at, _)| at < gates);
        }
    }

    fn checked_mask(&self, qubit: usize) -> Result<u32, QuantumError> {
        let qubits = self.qubits;
        if qubit >= qubits {
            return Err(QuantumError::NoSuchQubit { qubit, qubits });
        }
        Ok(1 << qubit)
    }

    /// [`push`](Self::push) for our own builders, whose qubits are right by construction.
    pub(crate) fn add(&mut self, kind: GateKind, target: usize, control_mask: u32) {
        self.gates.push(Gate::new(kind, target, control_mask));
    }

    /// The same one-qubit gate on every qubit of a mask.
    pub(crate) fn each(&mut self, kind: GateKind, mask: u32) {
        for qubit in bits_of(mask) {
            self.add(kind, qubit, 0);
        }
    }

    /// A controlled phase, left out if it is a whole number of turns.
    pub(crate) fn turn(&mut self, angle: f64, target: usize, control_mask: u32) {
        if let Some(kind) = GateKind::turn(angle) {
            self.add(kind, target, control_mask);
        }
    }

    /// Wraps `gates` in X on the qubits of `zeros`, so that controls there fire on 0.
    pub(crate) fn on_zeros(&mut self, zeros: u32, gates: impl FnOnce(&mut Self)) {
        self.each(GateKind::X, zeros);
        gates(self);
        self.each(GateKind::X, zeros);
    }

    /// Appends the inverse of earlier gates.
    pub(crate) fn undo(&mut self, gates: Range<usize>) {
        for index in gates.rev() {
            self.gates.push(self.gates[index].inverse());
        }
    }

    /// Turns the gates from `start` on into their inverse.
    pub(super) fn invert_from(&mut self, start: usize) {
        let tail = &mut self.gates[start..];
        tail.reverse();
        tail.iter_mut().for_each(|gate| *gate = gate.inverse());
    }

    pub(crate) fn heading(&mut self, heading: &'static str) {
        self.notes.push((self.gates.len(), Note::Heading(heading)));
    }

    /// Measures these qubits here, in every shot. A state's `of` runs the gates alone.
    pub(crate) fn measure_here(&mut self, mask: u32) {
        self.notes.push((self.gates.len(), Note::Measure(mask)));
    }

    /// The measurements in mid-circuit: how many gates come first, and which qubits.
    pub(super) fn early_measurements(&self) -> impl Iterator<Item = (usize, u32)> {
        self.notes.iter().filter_map(|&(at, note)| match note {
            Note::Measure(mask) => Some((at, mask)),
            Note::Heading(_) => None,
        })
    }

    /// The runs of gates between notes, each with the note that ends it.
    pub(super) fn sections(&self) -> impl Iterator<Item = (&[Gate], Option<Note>)> {
        let ends = self.notes.iter().map(|&(at, note)| (at, Some(note)));
        ends.chain([(self.gates.len(), None)])
            .scan(0, |start, (end, note)| {
                Some((&self.gates[std::mem::replace(start, end)..end], note))
            })
    }
}

pub(super) fn check_width(qubits: usize, limit: usize) -> Result<(), QuantumError> {
    if qubits > limit {
        return Err(QuantumError::TooWide { qubits, limit });
    }
    Ok(())
}
