//! The circuit's wires and the names of its parts, shared by the block view and the gate view.

use egui::Rangef;

use super::{ChartContext, SMALL};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::Run;
use crate::player::Role;

/// The registers from top to bottom, by the keys of their names.
pub const ROW: &str = "wire-row";
pub const AMOUNT: &str = "wire-amount";
const REGISTERS: [&str; 5] = [ROW, "wire-flag", AMOUNT, "wire-board", "wire-work"];

/// A qubit's register, and its bit there.
pub fn register_of(run: &Run, qubit: usize) -> (&'static str, Option<usize>) {
    match run.plan().registers().role(qubit) {
        Role::Address(bit) => (REGISTERS[0], Some(bit)),
        Role::Flag => (REGISTERS[1], None),
        Role::Amount(bit) => (REGISTERS[2], Some(bit)),
        Role::Board(bit) => (REGISTERS[3], Some(bit)),
        Role::Work(bit) => (REGISTERS[4], Some(bit)),
    }
}

pub struct Wires {
    /// Each qubit's register and height.
    qubits: Vec<(&'static str, f32)>,
    /// Where gates may stand.
    pub track: Rect,
}

impl Wires {
    /// Draws and labels a wire for each qubit. Each register gets an equal band when `banded`,
    /// which leaves room for words; otherwise each qubit gets equal room.
    pub fn draw(chart: &mut ChartContext, room: Rect, run: &Run, banded: bool) -> Self {
        let places: Vec<_> = (0..run.plan().circuit().qubits())
            .map(|qubit| register_of(run, qubit))
            .collect();
        let size =
            |register: &str| places.iter().filter(|(name, _)| *name == register).count() as f32;
        let weight = |register: &str| match size(register) {
            0.0 => 0.0,
            size if banded => size.clamp(2.2, 3.0),
            size => size.max(places.len() as f32 / 9.0),
        };
        let unit = room.height() / REGISTERS.into_iter().map(weight).sum::<f32>();
        let track = room.with_min_x(room.left() + 96.0);
        let mut qubits = vec![(ROW, 0.0); places.len()];
        let mut top = room.top();
        for register in REGISTERS
            .into_iter()
            .filter(|register| size(register) > 0.0)
        {
            let height = unit * weight(register);
            let style = Style::body((height * 1.1).min(SMALL), palette::MIST);
            chart.canvas.label(
                &chart.text.get(register),
                style,
                pos2(track.left() - 12.0, top + height / 2.0),
                Align2::RIGHT_CENTER,
                96.0,
            );
            let members = places
                .iter()
                .enumerate()
                .filter(|(_, (name, _))| *name == register);
            for (place, (qubit, _)) in members.enumerate() {
                qubits[qubit] = (
                    register,
                    top + height * (place as f32 + 0.5) / size(register),
                );
                chart.canvas.level(
                    track,
                    qubits[qubit].1,
                    if size(register) > 4.0 { 1.0 } else { 1.6 },
                    palette::WIRE,
                );
            }
            top += height;
        }
        Self { qubits, track }
    }

    pub fn y(&self, qubit: usize) -> f32 {
        self.qubits[qubit].1
    }

    pub fn heights(&self, register: &str) -> impl Iterator<Item = f32> {
        self.qubits
            .iter()
            .filter(move |(name, _)| *name == register)
            .map(|&(_, y)| y)
    }

    /// From the highest to the lowest wire of these registers.
    pub fn reach<'a>(&self, registers: impl IntoIterator<Item = &'a str>) -> Rangef {
        let heights = registers
            .into_iter()
            .flat_map(|register| self.heights(register));
        heights.fold(Rangef::NOTHING, |range, y| {
            Rangef::new(range.min.min(y), range.max.max(y))
        })
    }
}
