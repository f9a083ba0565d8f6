//! The tiles that one side holds.

use std::fmt;
use std::str::FromStr;

use super::tile::words;
use super::{Kind, MAX_IN_A_HAND, QubitsError};
use crate::choice::excerpt;

/// Up to three tiles, written `h,z,cx` or `spread,sign,link`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Hand([u8; Kind::ALL.len()]);

impl Hand {
    pub(crate) const fn of(kinds: &[Kind]) -> Self {
        let mut counts = [0; Kind::ALL.len()];
        let mut index = 0;
        while index < kinds.len() {
            counts[kinds[index] as usize] += 1;
            index += 1;
        }
        Self(counts)
    }

    pub(crate) fn count(self, kind: Kind) -> usize {
        self.0[kind as usize].into()
    }

    pub(crate) fn has(self, kind: Kind) -> bool {
        self.count(kind) > 0
    }

    /// Its tiles, Spreads first.
    pub(crate) fn kinds(self) -> impl Iterator<Item = Kind> {
        (Kind::ALL.into_iter()).flat_map(move |kind| std::iter::repeat_n(kind, self.count(kind)))
    }

    /// The hand with one more tile, if it has room.
    pub(crate) fn with(mut self, kind: Kind) -> Option<Self> {
        self.0[kind as usize] += 1;
        (self.kinds().count() <= MAX_IN_A_HAND).then_some(self)
    }

    pub(crate) fn without(mut self, kind: Kind) -> Self {
        self.0[kind as usize] = self.0[kind as usize].saturating_sub(1);
        self
    }
}

impl FromStr for Hand {
    type Err = QubitsError;

    fn from_str(text: &str) -> Result<Self, QubitsError> {
        let mut words = words(text).filter(|word| !word.eq_ignore_ascii_case("none"));
        words.try_fold(Self::default(), |hand, word| {
            let kind = Kind::named(word).ok_or_else(|| QubitsError::NotForAHand(excerpt(word)))?;
            hand.with(kind)
                .ok_or_else(|| QubitsError::HandTooLarge(excerpt(text)))
        })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letters: Vec<&str> = self.kinds().map(|kind| kind.spellings()[0]).collect();
        f.write_str(&letters.join(","))
    }
}
