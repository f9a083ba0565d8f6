//! Qubit Nim in the window.

mod exhibit;
mod legible;
mod playing;
mod saving;

use super::rig::{Rig, launch};
use crate::gui::model::{Action, DeskButton};
use crate::gui::modes::qubits::QubitSession;
use crate::gui::{Launch, QubitsOpening};
use crate::qubits::{Match, Setup, Step, Table};

const WIDE: Action = Action::Desk(DeskButton::Wide);

fn table(number: u8) -> Launch {
    launch(QubitsOpening::Table(Table::numbered(number).unwrap()))
}

fn free_play(board: &str, hands: [&str; 2], tiles: &str, two_people: bool) -> Launch {
    let setup = Setup {
        board: board.parse().unwrap(),
        hands: hands.map(|hand| hand.parse().unwrap()),
        tiles: Setup::parse_tiles(tiles).unwrap(),
        two_people,
    };
    launch(QubitsOpening::Free(Box::new(Match::new(setup, 0).unwrap())))
}

impl Rig {
    fn qubits(&self) -> &QubitSession {
        self.get()
    }

    fn steps(&self) -> String {
        let history = self.qubits().game.history().iter();
        Vec::from_iter(history.map(|entry| entry.step.to_string())).join(" ")
    }

    fn qubit_caption(&self) -> String {
        let caption = &self.scene().picture.caption;
        format!("{} {}", caption.title, caption.body)
    }

    /// Waits until all has been shown, and a press would no longer be taken for a double one.
    fn let_rest(&mut self) {
        self.until(|rig| !rig.qubits().is_performing());
        self.wait(0.7);
        self.frame();
    }

    /// The presses of the desk that make a step. The keys past the rows' pick up tiles.
    fn presses_for(&self, step: Step) -> Vec<Action> {
        let round = |index| Action::Desk(DeskButton::Round(index));
        match step {
            Step::Tile(tile) => {
                let slots = self.qubits().own_slots();
                let slot = slots.iter().position(|&slot| slot == (tile.kind(), false));
                let mut presses = vec![
                    round(4 + slot.unwrap()),
                    round(tile.row()),
                    round(tile.target()),
                ];
                presses.dedup();
                presses
            }
            Step::End => vec![WIDE],
            Step::Look(row) => vec![round(row), WIDE],
            Step::Take { row, count } => [vec![round(row); count.into()], vec![WIDE]].concat(),
        }
    }

    /// Plays best moves to the end of the game, and calls `watch` after every press.
    fn play_qubits_well(&mut self, mut watch: impl FnMut(&mut Self)) {
        self.let_rest();
        while let Some(&step) = self.qubits().advice().first() {
            for press in self.presses_for(step) {
                self.act(press);
                watch(self);
            }
            self.let_rest();
            watch(self);
        }
    }
}
