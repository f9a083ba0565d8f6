//! A circuit as OpenQASM 2.0 or 3, in gates that every loader knows.

use std::f64::consts::PI;

use super::circuit::Note;
use super::gate::ANGLE_DUST;
use super::{Circuit, Gate, GateKind};

/// A version of OpenQASM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum QasmVersion {
    /// 2.0, with only gates of the original `qelib1.inc`.
    #[default]
    Two,
    Three,
}

/// A classical register, and the qubit that is measured into each of its bits.
pub(crate) struct Readout {
    pub name: &'static str,
    pub qubits: Vec<usize>,
}

impl Circuit {
    /// The lowered circuit and its measurements, under some lines of comment.
    pub(crate) fn qasm(
        &self,
        version: QasmVersion,
        comments: &[String],
        readouts: &[Readout],
    ) -> String {
        let mut lines = vec![version.header().to_owned()];
        lines.extend(comments.iter().map(|comment| format!("// {comment}")));
        lines.extend(version.declarations(self.qubits, readouts));
        for (gates, note) in self.lowered().sections() {
            lines.extend(gates.iter().map(|gate| version.gate(gate)));
            let (heading, measured) = match note {
                Some(Note::Heading(heading)) => (heading, 0),
                Some(Note::Measure(mask)) => ("Measure early", mask),
                None => ("Measure", u32::MAX),
            };
            lines.push(format!("\n// {heading}"));
            for Readout { name, qubits } in readouts {
                let bits = qubits.iter().enumerate();
                let bits = bits.filter(|&(_, qubit)| measured >> qubit & 1 == 1);
                lines.extend(bits.map(|(bit, &qubit)| version.measure(qubit, name, bit)));
            }
        }
        lines.join("\n") + "\n"
    }
}

impl QasmVersion {
    fn header(self) -> &'static str {
        match self {
            Self::Two => "OPENQASM 2.0;\ninclude \"qelib1.inc\";",
            Self::Three => "OPENQASM 3.0;\ninclude \"stdgates.inc\";",
        }
    }

    fn declarations(self, qubits: usize, readouts: &[Readout]) -> Vec<String> {
        let declare = |old: &str, new: &str, name: &str, size: usize| match self {
            Self::Two => format!("{old} {name}[{size}];"),
            Self::Three => format!("{new}[{size}] {name};"),
        };
        let mut lines = vec![declare("qreg", "qubit", "q", qubits)];
        for Readout { name, qubits } in readouts {
            lines.push(declare("creg", "bit", name, qubits.len()));
        }
        lines
    }

    fn gate(self, gate: &Gate) -> String {
        let operation = match (gate.kind, gate.controls().next(), self) {
            (GateKind::X, Some(control), _) => format!("cx q[{control}],"),
            (GateKind::X, None, _) => "x".to_owned(),
            (GateKind::H, ..) => "h".to_owned(),
            (GateKind::Z, ..) => "z".to_owned(),
            (GateKind::Phase(angle), _, Self::Two) => format!("u1({})", radians(angle)),
            (GateKind::Phase(angle), _, Self::Three) => format!("p({})", radians(angle)),
        };
        format!("{operation} q[{}];", gate.target)
    }

    fn measure(self, qubit: usize, register: &str, bit: usize) -> String {
        match self {
            Self::Two => format!("measure q[{qubit}] -> {register}[{bit}];"),
            Self::Three => format!("{register}[{bit}] = measure q[{qubit}];"),
        }
    }
}

/// An angle as a binary fraction of pi where it is one, and otherwise in full.
fn radians(angle: f64) -> String {
    let sign = if angle < 0.0 { "-" } else { "" };
    for denominator in (0..=16).map(|power| f64::from(1 << power)) {
        let numerator = (angle.abs() / PI * denominator).round();
        if (numerator * PI / denominator - angle.abs()).abs() < ANGLE_DUST {
            return match numerator {
                1.0 => format!("{sign}pi/{denominator}"),
                _ => format!("{sign}{numerator}*pi/{denominator}"),
            };
        }
    }
    format!("{angle:.16}")
}
