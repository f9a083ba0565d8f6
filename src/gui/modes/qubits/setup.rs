//! The set-up screen of free play: the lamps, the two hands and the opponent.

use super::commands::QubitCommand;
use crate::gui::model::{Action, Control, Form, Row, Sheet, Thumbnail};
use crate::gui::prelude::*;
use crate::qubits::{Hand, Kind, MAX_ROWS, Setup};
use crate::rules::{Board, Game};

/// The game being set up.
#[derive(Resource)]
pub struct SetupDraft(pub Setup);

/// A button that changes the draft to `setup`, if such a game can be played.
fn change(label: String, setup: Option<Setup>) -> Control {
    match setup.filter(|setup| setup.position().is_ok()) {
        Some(setup) => Control::button(label, QubitCommand::SetUp(setup)),
        None => Control::button(label, Action::Presence).enabled(false),
    }
}

impl SetupDraft {
    /// A changed game starts with no tiles on its board.
    fn plain(&self) -> Setup {
        Setup {
            tiles: Vec::new(),
            ..self.0.clone()
        }
    }

    fn lamps_in(&self, row: usize) -> u8 {
        self.0.board.rows().get(row).copied().unwrap_or(0)
    }

    fn with_lamps(&self, row: usize, lamps: Option<u8>) -> Option<Setup> {
        let mut rows = Vec::from_iter((0..MAX_ROWS).map(|row| self.lamps_in(row)));
        rows[row] = lamps?;
        rows.truncate(rows.iter().rposition(|&lamps| lamps > 0)? + 1);
        Some(Setup {
            board: Board::new(rows).ok()?,
            ..self.plain()
        })
    }

    fn stepper(&self, row: usize, text: &Text) -> [Control; 4] {
        let lamps = self.lamps_in(row);
        [
            Control::readout(say!(text, "bar-row", row = row + 1)),
            change("−".into(), self.with_lamps(row, lamps.checked_sub(1))),
            Control::readout(lamps.to_string()).primary(),
            change("+".into(), self.with_lamps(row, Some(lamps + 1))),
        ]
    }

    /// Each press adds a tile. When no more is allowed, it takes them all away.
    fn tile_button(&self, side: usize, kind: Kind, text: &Text) -> Control {
        let hand = self.0.hands[side];
        let holding = |hand: Hand| {
            let mut setup = self.plain();
            setup.hands[side] = hand;
            Some(setup).filter(|setup| setup.position().is_ok())
        };
        let count = hand.count(kind);
        let none = (0..count).fold(hand, |hand, _| hand.without(kind));
        let next =
            (hand.with(kind).and_then(holding)).or_else(|| holding(none).filter(|_| count > 0));
        let name = text.tile_name(kind.into());
        Control {
            lit: Some(count > 0),
            ..change(
                say!(text, "qubits-setup-tiles", tile = name, count = count),
                next,
            )
        }
    }

    pub fn sheet(&self, is_narrow: bool, text: &Text) -> Sheet {
        let setup = &self.0;
        let preview = Control::blank().art(Thumbnail::of(Game::Nim, &setup.board));
        let mut rows = vec![Row::of([preview.tall(1.7)])];
        let across = if is_narrow { 1 } else { 2 };
        let line = |first| Row::of((first..first + across).flat_map(|row| self.stepper(row, text)));
        rows.extend((0..MAX_ROWS).step_by(across).map(line));
        let names = match setup.two_people {
            true => [1, 2].map(|number| say!(text, "name-player", number = number)),
            false => ["qubits-hand-yours", "qubits-hand-machine"].map(|key| text.get(key)),
        };
        for (side, name) in names.into_iter().enumerate() {
            rows.push(Row::labelled(
                name,
                Kind::ALL.map(|kind| self.tile_button(side, kind, text)),
            ));
        }
        let opponents = [(false, "name-machine"), (true, "name-human")].map(|(two_people, key)| {
            let chosen = Setup {
                two_people,
                ..setup.clone()
            };
            Control::choice(text.get(key), chosen == *setup, QubitCommand::SetUp(chosen))
        });
        let start = text.button("setup-start", QubitCommand::Start(setup.clone()));
        rows.extend([
            Row::labelled(text.get("setup-opponent"), opponents),
            Row::Note(text.get("qubits-setup-limits"), 1.1),
            Row::Gap,
            Row::of([text.button("menu-back", Action::Back), start.primary()]),
        ]);
        Sheet::new(Form::Column, text.get("menu-setup"), rows)
    }
}
