//! The box of rules, with a picture of what Spread does to a dark lamp and to a lit one.

use super::html::{Writer, escape};
use crate::lab::{Lamp, State, Tile, Track};

/// In the picture's own units: a bar of height 1, and the room for one bar.
const UNIT: f64 = 26.0;
const PITCH: f64 = 62.0;
const AXIS: f64 = 40.0;

impl Writer<'_> {
    /// Each rule is the keys of a name and of its words.
    pub fn rules(&self, rules: &[(&str, &str)]) -> String {
        let rule = |&(name, rule): &(&str, &str)| {
            let picture = match name {
                "lab-tile-spread" => format!("<br>{}{}", self.spread(0), self.spread(1)),
                _ => String::new(),
            };
            format!(
                "{}<dd>{}{picture}</dd>\n",
                self.element("dt", name),
                self.line(rule)
            )
        };
        format!("<dl>\n{}</dl>\n", String::from_iter(rules.iter().map(rule)))
    }

    /// The bars of a lamp that is certain to be `pattern`, before and after a Spread.
    fn spread(&self, pattern: usize) -> String {
        let before = State::certain(1, pattern);
        let after = before.after(Tile::Spread(Lamp(1)));
        format!(
            "<svg viewBox=\"0 0 {} 84\">{}<text x=\"{}\" y=\"{AXIS}\">→</text>{}</svg>\n",
            PITCH * 4.5,
            self.bars(&before, 0.0),
            PITCH * 2.25,
            self.bars(&after, PITCH * 2.5),
        )
    }

    fn bars(&self, state: &State, left: f64) -> String {
        let bar = |pattern: usize| {
            let (height, x) = (
                state.bars()[pattern].re,
                left + PITCH * (pattern as f64 + 0.5),
            );
            let name = self.text.pattern_name(&Track::fitting(1, []), pattern);
            format!(
                "<path class=\"bar\" d=\"M{x} {AXIS}v{:.0}\"/><text x=\"{x}\" y=\"{:.0}\">{}</text><text x=\"{x}\" y=\"76\">{}</text>",
                -height * UNIT,
                AXIS - height.max(0.0) * UNIT - 3.0,
                self.text.height(height),
                escape(&name),
            )
        };
        format!(
            "<path d=\"M{left} {AXIS}h{}\"/>{}{}",
            PITCH * 2.0,
            bar(0),
            bar(1)
        )
    }
}
