//! A plan as OpenQASM, laid out so that Qiskit's counts are keyed by our outcome labels.

use super::{Plan, QasmVersion};
use crate::quantum::Readout;
use crate::rules::Game;

impl Plan {
    /// The lowered circuit, with its stages as comments.
    pub fn qasm(&self, version: QasmVersion) -> String {
        let registers = self.registers();
        // Qiskit writes the register declared last on the left, and each one's last bit first.
        let readouts = [
            Readout {
                name: "amount",
                qubits: registers.amount_qubits().rev().collect(),
            },
            Readout {
                name: "address",
                qubits: (0..registers.address_bits()).collect(),
            },
        ];
        self.circuit().qasm(version, &self.comments(), &readouts)
    }

    fn comments(&self) -> [String; 3] {
        let (position, registers) = (self.position(), self.registers());
        let (game, board, circuit) = (position.game(), position.board(), self.recipe().circuit);
        let terms = match game {
            Game::Odds => format!("holding {}", position.held()),
            Game::Nim | Game::Wythoff => format!("{} rule", position.rule()),
        };
        let amount = registers.amount_qubits();
        let rest = match registers.flag() {
            Some(_) => "the flag",
            None => "the board and four work qubits",
        };
        [
            format!("Nimatron's {circuit} circuit for {game} on {board}, {terms}."),
            format!(
                "Low bit first: the address from q[0], the amount from q[{}], {rest} from q[{}].",
                amount.start, amount.end
            ),
            "Counts read: the address high bit first, then the amount low bit first.".to_owned(),
        ]
    }
}
