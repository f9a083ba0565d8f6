//! The chance of one outcome among several.

use super::{Text, say};

impl Text {
    /// In percent, with a decimal where it has one, so that eight eighths add up to 100.
    pub fn fine_percent(&self, chance: f64) -> String {
        let tenths = (chance * 1000.0).round() as u32;
        if tenths.is_multiple_of(10) {
            return self.percent(chance);
        }
        let value = self.decimal(f64::from(tenths) / 10.0, 1);
        say!(self, "number-percent", value = value)
    }
}
