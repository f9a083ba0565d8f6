//! Qubit Nim put into words: steps, what they did, cyan lamps, and why a move is best.

use super::{Text, say};
use crate::qubits::{Chance, Effect, Entry, Kind, Lamps, Position, Step, Table, Tie, Tile};

impl Text {
    pub fn chance(&self, chance: Chance) -> String {
        self.fine_percent(chance.share())
    }

    pub fn qubit_table_name(&self, table: Table) -> String {
        let pavilion = self.get("qubits-name");
        say!(
            self,
            "table-name",
            number = table.number(),
            pavilion = pavilion
        )
    }

    /// A table's `title`, `idea`, `hint` or `lesson`.
    pub fn qubit_table_line(&self, table: Table, line: &str) -> String {
        self.get(&format!("qubits-table-{}-{line}", table.number()))
    }

    pub fn qubit_rule(&self, kind: Kind) -> String {
        self.get(match kind {
            Kind::Spread => "qubits-rule-spread",
            Kind::Sign => "qubits-rule-sign",
            Kind::Link => "qubits-rule-link",
        })
    }

    /// As short as it can be: "Link 1→2".
    pub fn tile_on_rows(&self, tile: Tile) -> String {
        let (name, row) = (self.tile_name(tile.kind().into()), tile.row() + 1);
        match tile {
            Tile::Link { to, .. } => format!("{name} {row}→{}", to + 1),
            _ => format!("{name} {row}"),
        }
    }

    pub fn qubit_step(&self, step: Step) -> String {
        let name = |tile: Tile| self.tile_name(tile.kind().into());
        match step {
            Step::Tile(tile @ Tile::Link { from, to }) => {
                say!(
                    self,
                    "qubits-step-link",
                    tile = name(tile),
                    row = from + 1,
                    other = to + 1
                )
            }
            Step::Tile(tile) => say!(
                self,
                "qubits-step-tile",
                tile = name(tile),
                row = tile.row() + 1
            ),
            Step::Look(row) => say!(self, "qubits-step-look", row = row + 1),
            Step::Take { row, count } => {
                say!(self, "qubits-step-take", count = count, row = row + 1)
            }
            Step::End => self.get("desk-end-turn"),
        }
    }

    fn in_order(&self, steps: impl Iterator<Item = String>) -> String {
        let join = |first, next| say!(self, "qubits-then", first = first, next = next);
        steps.reduce(join).unwrap_or_default()
    }

    /// The steps of one move. Ending a turn of tiles goes without saying.
    pub fn qubit_steps(&self, steps: &[Step]) -> String {
        let said = steps.iter().filter(|&&step| step != Step::End);
        self.in_order(said.map(|&step| self.qubit_step(step)))
    }

    /// The steps of a turn that has been played, with what each look found.
    pub fn qubit_turn(&self, turn: &[Entry]) -> String {
        let said = turn.iter().filter(|entry| entry.step != Step::End);
        self.in_order(said.map(|entry| {
            let words = self.qubit_step(entry.step);
            let found = self.get(if entry.lit { "lab-lit" } else { "lab-dark" });
            match entry.is_look() {
                true => say!(self, "qubits-step-found", look = words, found = found),
                false => words,
            }
        }))
    }

    /// What a tile or a look has done. A take needs no words.
    pub fn effect(&self, entry: &Entry) -> String {
        let key = match entry.effect() {
            None => return String::new(),
            Some(Effect::Split) => "qubits-effect-split",
            Some(Effect::SplitTwin) => "qubits-effect-split-twin",
            Some(Effect::Cancelled { lit: true }) => "qubits-effect-lit",
            Some(Effect::Cancelled { lit: false }) => "qubits-effect-dark",
            Some(Effect::Thinned) => "qubits-effect-thinned",
            Some(Effect::Signed) => "qubits-effect-signed",
            Some(Effect::Twinned) => "qubits-effect-twinned",
            Some(Effect::Parted) => "qubits-effect-parted",
            Some(Effect::Switched) => "qubits-effect-switched",
            Some(Effect::Found {
                with_twin: true, ..
            }) => "qubits-effect-found-twin",
            Some(Effect::Found { .. }) => "qubits-effect-found",
        };
        let tile = entry.step.tile();
        let (row, other) = tile.map_or((0, 0), |tile| (tile.row() + 1, tile.target() + 1));
        say!(self, key, row = row, other = other)
    }

    /// The words on a join.
    pub fn tie_words(&self, tie: &Tie) -> String {
        self.get(match (tie.rows.len(), tie.is_odd) {
            (2, true) => "qubits-tie-opposite",
            (2, false) => "qubits-tie-same",
            (_, true) => "qubits-tie-odd",
            (_, false) => "qubits-tie-even",
        })
    }

    /// What a look would find, in one sentence.
    pub fn cyan_words(&self, lamps: Lamps) -> String {
        let rows = Vec::from_iter(lamps.cyan_rows());
        match (&rows[..], &lamps.ties()[..]) {
            ([], _) => String::new(),
            ([row], _) => say!(self, "qubits-cyan-one", row = row + 1),
            ([_, _], [Tie { is_odd: true, .. }]) => self.get("qubits-cyan-opposite"),
            ([_, _], [_]) => self.get("qubits-cyan-same"),
            _ => say!(
                self,
                "qubits-cyan-many",
                lamps = rows.len(),
                boards = lamps.boards().len()
            ),
        }
    }

    pub fn end_lamp_words(&self, row: usize, is_lit: bool) -> String {
        let key = if is_lit {
            "qubits-end-lit"
        } else {
            "qubits-end-dark"
        };
        say!(self, key, row = row + 1)
    }

    /// The possible boards and the joins, for those who cannot see them.
    pub fn possible_boards(&self, lamps: Lamps) -> String {
        let rows = |rows: &[usize]| self.list(rows.iter().map(|row| (row + 1).to_string()));
        let cyan = (lamps.cyan_rows()).map(|row| say!(self, "qubits-spoken-cyan", row = row + 1));
        let ties = lamps.ties().into_iter().map(|tie| {
            say!(
                self,
                "qubits-spoken-tie",
                rows = rows(&tie.rows),
                words = self.tie_words(&tie)
            )
        });
        let boards = lamps.boards().into_iter().map(|(board, bar)| {
            let board = self.list(board.rows().iter().map(u8::to_string));
            let (height, chance) = (self.height(bar), self.fine_percent(bar * bar));
            say!(
                self,
                "qubits-spoken-board",
                board = board,
                height = height,
                chance = chance
            )
        });
        Vec::from_iter(cyan.chain(ties).chain(boards)).join(" ")
    }

    /// Why a best move of these `steps`, which keeps this `chance`, is worth making.
    pub fn qubit_reason(&self, before: Position, steps: &[Step], chance: Chance) -> String {
        let after = (steps.iter()).fold(before, |position, &step| position.after(step, true));
        let [was, is] = [before, after].map(|position| position.lamps.boards().len());
        let is_paired = after.lamps.is_lost_in_nim() == Some(true);
        self.get(match steps.first() {
            Some(Step::Look(_)) => "qubits-reason-look",
            _ if after.is_over() => "why-wins",
            _ if chance == Chance::NONE => "qubits-reason-hopeless",
            _ if is_paired && was > 1 => "qubits-reason-undoes",
            _ if is_paired => "qubits-reason-paired",
            Some(Step::Tile(_)) if is > was => "qubits-reason-gamble",
            Some(Step::Take { .. }) if is > 1 => "qubits-reason-leave-look",
            _ => "qubits-reason-best",
        })
    }
}
