//! What a tile or a look has done, as far as a player needs it explained.

use super::{Entry, Step, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// A Spread has made a certain lamp cyan.
    Split,
    /// A Spread on a twin, whose pieces all land on different boards.
    SplitTwin,
    /// A Spread's pieces have cancelled, and left its lamp certain.
    Cancelled {
        lit: bool,
    },
    /// A Spread's pieces have cancelled, and its lamp is still cyan.
    Thinned,
    Signed,
    /// A Link has made a certain lamp cyan.
    Twinned,
    /// A Link has made a cyan lamp certain.
    Parted,
    /// A Link has left both lamps cyan.
    Switched,
    /// A look, which may have settled other lamps too.
    Found {
        lit: bool,
        with_twin: bool,
    },
}

impl Entry {
    pub fn effect(&self) -> Option<Effect> {
        let (before, after) = (self.before.lamps, self.after().lamps);
        let has_cancelled = after.bars.count() < before.bars.count();
        Some(match self.step {
            Step::Tile(Tile::Spread(row)) => match (has_cancelled, before.is_cyan(row)) {
                (true, _) if after.is_cyan(row) => Effect::Thinned,
                (true, _) => Effect::Cancelled {
                    lit: after.in_row(row) == before.in_row(row),
                },
                (false, true) => Effect::SplitTwin,
                (false, false) => Effect::Split,
            },
            Step::Tile(Tile::Sign(_)) => Effect::Signed,
            Step::Tile(Tile::Link { to, .. }) => match (before.is_cyan(to), after.is_cyan(to)) {
                (false, _) => Effect::Twinned,
                (true, false) => Effect::Parted,
                (true, true) => Effect::Switched,
            },
            Step::Look(_) => Effect::Found {
                lit: self.lit,
                with_twin: after.cyan_rows().count() + 1 < before.cyan_rows().count(),
            },
            Step::End | Step::Take { .. } => return None,
        })
    }
}
