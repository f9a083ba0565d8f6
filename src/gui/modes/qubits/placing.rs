//! What a person's hands do: put lamps out, pick a tile up and place it, and ask for a look.

use super::session::{Explaining, Purpose, QubitSession, Refusal};
use crate::game::Side;
use crate::gui::model::Socket;
use crate::gui::prelude::Pos2;
use crate::gui::views::qubits::Aim;
use crate::qubits::{Kind, MAX_ROWS, Stage, Step, Tile};

type Outcome = Result<(), Refusal>;

impl QubitSession {
    /// Each tile that `side` began with, and whether it is spent before the step at `index`.
    pub fn slots(&self, side: Side, index: usize) -> Vec<(Kind, bool)> {
        let hand = usize::from(side != Side::Player);
        let (dealt, left) = (
            self.game.setup().hands[hand],
            self.game.hands_at(index)[hand],
        );
        let of_kind = |kind| {
            let spent = dealt.count(kind) - left.count(kind);
            (0..dealt.count(kind)).map(move |copy| (kind, copy < spent))
        };
        Kind::ALL.into_iter().flat_map(of_kind).collect()
    }

    pub fn own_slots(&self) -> Vec<(Kind, bool)> {
        self.slots(self.game.to_move(), self.game.history().len())
    }

    /// The kind of the tile that has been picked up.
    pub fn held(&self) -> Option<Kind> {
        match self.aim {
            Aim::Tile { slot, .. } => Some(self.own_slots().get(slot)?.0),
            _ => None,
        }
    }

    /// Lets a person act, or says why not. A press during a look is a slip of the finger.
    pub fn attempt(&mut self, act: impl FnOnce(&mut Self) -> Outcome) {
        if self.is_looking() {
            return;
        }
        self.tallies = None;
        self.explaining
            .take_if(|it| !matches!(it, Explaining::Hint(_) | Explaining::Slip));
        let outcome = if self.explaining == Some(Explaining::Slip) {
            Err(Refusal("qubits-refusal-slip", 0))
        } else if self.machine_is_moving() {
            Err(Refusal("refusal-not-your-turn", 0))
        } else if self.game.winner().is_some() {
            Err(Refusal("refusal-game-over", 0))
        } else {
            self.finish_showing();
            act(self)
        };
        self.refusal = outcome.err().map(|refusal| (refusal, 0.0));
    }

    /// A row's button: one more lamp goes out.
    pub fn press(&mut self, row: usize) -> Outcome {
        let out = self.game.taking().filter(|taking| taking.0 == row);
        self.reach(row, out.map_or(0, |(_, count)| count) + 1)
    }

    /// A lamp goes out with all those to its right, or is lit again with those to its left.
    pub fn click(&mut self, socket: Socket) -> Outcome {
        self.reach(socket.row, self.count_for(socket))
    }

    /// How many lamps a click on `socket` would leave out. Past the row's end, one too many.
    pub fn count_for(&self, socket: Socket) -> u8 {
        let lamps = self.game.position().lamps.in_row(socket.row);
        let count = lamps.saturating_sub(socket.index);
        match self.game.taking() {
            _ if count == 0 => lamps + 1,
            Some((row, out)) if row == socket.row && count <= out => count - 1,
            _ => count,
        }
    }

    fn reach(&mut self, row: usize, count: u8) -> Outcome {
        let position = self.game.position();
        let bound = match position.stage {
            _ if self.held().is_some() => return self.place(row),
            Stage::Tiles => return Err(Refusal("qubits-refusal-after-tiles", row)),
            Stage::Looked(looked) => Some(Refusal("qubits-refusal-looked", looked.into())),
            Stage::Open => (self.game.taking()).map(|(row, _)| Refusal("refusal-other-row", row)),
        };
        if let Some(refusal) = bound.filter(|refusal| refusal.1 != row) {
            return Err(refusal);
        }
        // The look itself takes a press of another button, so no double tap can cause one.
        if position.allows(Step::Look(row)) {
            self.aim = Aim::Look(row);
            return Ok(());
        }
        self.aim = Aim::Nothing;
        (self.game.put_out(row, count).then_some(())).ok_or(Refusal("refusal-row-empty", row))
    }

    /// Picks up the tile in `slot`, or puts it down again.
    pub fn toggle(&mut self, slot: usize) -> Outcome {
        if matches!(self.aim, Aim::Tile { slot: held, dragged_to: None, .. } if held == slot) {
            self.aim = Aim::Nothing;
            return Ok(());
        }
        self.pick_up(slot, None)
    }

    pub fn pick_up(&mut self, slot: usize, dragged_to: Option<Pos2>) -> Outcome {
        let position = self.game.position();
        let Some(&(kind, false)) = self.own_slots().get(slot) else {
            return Err(Refusal("qubits-refusal-no-tile", 0));
        };
        if let Stage::Looked(row) = position.stage {
            return Err(Refusal("qubits-refusal-looked", row.into()));
        }
        let tiles = kind
            .tiles()
            .filter(|&tile| position.allows(Step::Tile(tile)));
        let mut rows = Vec::from_iter(tiles.map(Tile::row));
        rows.dedup();
        if rows.is_empty() {
            return Err(match position.lamps.cyan_rows().next() {
                _ if position.lamps.is_empty() => Refusal("refusal-row-empty", 0),
                Some(_) => Refusal("qubits-refusal-no-other-row", 0),
                None => Refusal("qubits-refusal-no-cyan", 0),
            });
        }
        self.game.put_out(0, 0);
        self.aim = Aim::Tile {
            slot,
            rows,
            from: None,
            dragged_to,
        };
        Ok(())
    }

    /// Puts the tile that is held on `row`. A Link then waits for its second row.
    pub fn place(&mut self, row: usize) -> Outcome {
        let lamps = self.game.position().lamps;
        let (
            Some(kind),
            Aim::Tile {
                rows,
                from,
                dragged_to,
                ..
            },
        ) = (self.held(), &mut self.aim)
        else {
            return Ok(());
        };
        *dragged_to = None;
        if !rows.contains(&row) {
            return Err(match (lamps.in_row(row), *from) {
                (0, _) => Refusal("qubits-refusal-no-lamp", row),
                (_, Some(_)) => Refusal("qubits-refusal-same-row", row),
                (_, None) => Refusal("qubits-refusal-not-cyan", row),
            });
        }
        let tile = match (kind, *from) {
            (Kind::Spread, _) => Tile::Spread(row),
            (Kind::Sign, _) => Tile::Sign(row),
            (Kind::Link, Some(from)) => Tile::Link { from, to: row },
            (Kind::Link, None) => {
                *from = Some(row);
                *rows =
                    Vec::from_iter((0..MAX_ROWS).filter(|&to| to != row && lamps.in_row(to) > 0));
                return Ok(());
            }
        };
        self.play(Step::Tile(tile));
        Ok(())
    }

    /// With five buttons there is no key for a tile, so the wide one picks it up and puts it down.
    pub fn wide_button_tile(&self) -> Option<usize> {
        let is_free = self.game.position().stage == Stage::Open && self.game.taking().is_none();
        let is_offered = matches!(self.purpose, Purpose::Minute { .. }) && is_free;
        (self.own_slots().iter().position(|&(_, is_spent)| !is_spent))
            .filter(|_| is_offered && !matches!(self.aim, Aim::Look(_)))
    }

    /// The wide button, in a person's turn: it looks, or ends the turn.
    pub fn commit(&mut self) -> Outcome {
        if let Some(slot) = self.wide_button_tile() {
            return self.toggle(slot);
        }
        let step = match (&self.aim, self.game.ending()) {
            (&Aim::Look(row), _) => Step::Look(row),
            (_, Some(step)) => step,
            (Aim::Tile { .. }, None) => return Err(Refusal("qubits-refusal-place-first", 0)),
            (Aim::Nothing, None) => {
                let key = if self.game.position().may_tile() {
                    "qubits-refusal-nothing"
                } else {
                    "refusal-no-lamp"
                };
                return Err(Refusal(key, 0));
            }
        };
        self.play(step);
        Ok(())
    }

    /// Takes back the last thing done in this turn, short of a look.
    pub fn take_back(&mut self) -> Outcome {
        match (
            std::mem::replace(&mut self.aim, Aim::Nothing),
            self.game.taking(),
        ) {
            (Aim::Tile { .. } | Aim::Look(_), _) => {}
            (_, Some((row, count))) => _ = self.game.put_out(row, count - 1),
            _ if self.game.position().stage == Stage::Tiles => self.travel(|game| game.undo()),
            _ => return Err(Refusal("refusal-nothing-to-relight", 0)),
        }
        Ok(())
    }

    /// Moves a gamepad's cursor along the rows' buttons and the tiles.
    pub fn move_cursor(&mut self, forward: bool) {
        let slots = self.own_slots().into_iter().zip(MAX_ROWS..);
        let tiles = slots.filter_map(|((_, is_spent), place)| (!is_spent).then_some(place));
        let places = Vec::from_iter((0..MAX_ROWS).chain(tiles));
        let now = places
            .iter()
            .position(|&place| place == self.cursor)
            .unwrap_or(0);
        let step = if forward { 1 } else { places.len() - 1 };
        self.cursor = places[(now + step) % places.len()];
    }
}
