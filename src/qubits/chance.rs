//! An exact chance of winning.

/// An exact chance. Every look is even and a game has at most three, so it is a number of eighths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u8);

impl Chance {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SURE: Self = Self(1 << super::MAX_SPREADS);

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::SURE.0)
    }

    /// The other side's chance.
    pub(crate) fn opposite(self) -> Self {
        Self(Self::SURE.0 - self.0)
    }

    /// The chance before a look that leads to this one or to `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }
}
