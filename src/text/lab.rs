//! The lab's own things put into words: tiles, patterns and questions.

use super::{Text, say};
use crate::lab::{Bench, Question, State, TileKind, Track};

/// The keys of a tile's name and of its rule.
fn keys(kind: TileKind) -> [&'static str; 2] {
    match kind {
        TileKind::Flip => ["lab-tile-flip", "lab-rule-flip"],
        TileKind::Spread => ["lab-tile-spread", "lab-rule-spread"],
        TileKind::Sign => ["lab-tile-sign", "lab-rule-sign"],
        TileKind::QuarterTurn => ["lab-tile-quarter", "lab-rule-quarter"],
        TileKind::Link => ["lab-tile-link", "lab-rule-link"],
        TileKind::Look => ["lab-tile-look", "lab-rule-look"],
        TileKind::Mark => ["lab-tile-mark", "lab-rule-mark"],
        TileKind::Sealed => ["lab-tile-sealed", "lab-rule-sealed"],
        TileKind::Amplify => ["lab-tile-amplify", "lab-rule-amplify"],
    }
}

impl Text {
    pub fn tile_name(&self, kind: TileKind) -> String {
        self.get(keys(kind)[0])
    }

    pub fn tile_rule(&self, kind: TileKind) -> String {
        self.get(keys(kind)[1])
    }

    /// Dark or lit for one lamp, and the digits for more.
    pub fn pattern_name(&self, track: &Track, pattern: usize) -> String {
        match (track.lamps(), pattern) {
            (1, 0) => self.get("lab-dark"),
            (1, _) => self.get("lab-lit"),
            _ => track.label(pattern),
        }
    }

    /// A bar's height with its sign, in two decimal places at most.
    pub fn height(&self, value: f64) -> String {
        let hundredths = (value * 100.0).round() as i32;
        let places = usize::from(hundredths % 100 != 0) + usize::from(hundredths % 10 != 0);
        let size = self.decimal(value.abs(), places);
        match hundredths {
            1.. => say!(self, "lab-plus", value = size),
            0 => size,
            _ => say!(self, "lab-minus", value = size),
        }
    }

    /// The bars at the cursor and the tally, for those who cannot see them.
    pub fn bars_words(&self, bench: &Bench) -> String {
        let (track, tiles) = (bench.track(), bench.target());
        let seen = (bench.collapse()).map(|it| State::certain(track.lamps(), it.pattern));
        let only = match bench.trace().branches(tiles) {
            [only] => Some(seen.as_ref().unwrap_or(&only.state)),
            _ => None,
        };
        let line = |pattern: usize, value: String| {
            let pattern = self.pattern_name(track, pattern);
            say!(self, "lab-spoken-chance", pattern = pattern, chance = value)
        };
        let chances = only.map_or_else(|| bench.trace().chances_after(tiles), State::chances);
        let possible = chances
            .into_iter()
            .enumerate()
            .filter(|(_, chance)| *chance > 0.0);
        let mut lines = Vec::from_iter(possible.map(|(pattern, chance)| {
            let bar = only
                .map(|state| state.bars()[pattern])
                .filter(|bar| bar.im.abs() < 1e-3);
            let height = bar.map(|bar| self.height(bar.re));
            line(
                pattern,
                self.list(height.into_iter().chain([self.fine_percent(chance)])),
            )
        }));
        if let Some(counts) = bench.tally().map(|tally| tally.counts()) {
            lines.push(say!(self, "lab-tally", runs = counts.iter().sum::<u32>()));
            let counts = counts.into_iter().enumerate();
            lines.extend(counts.map(|(pattern, count)| line(pattern, self.count(count.into()))));
        }
        lines.join(" ")
    }

    /// The chance of each pattern that has one. Patterns with the same chance are named together.
    pub fn chances_words(&self, track: &Track, chances: &[f64]) -> String {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for (pattern, &chance) in chances.iter().enumerate().filter(|(_, it)| **it > 0.0) {
            let (name, chance) = (self.pattern_name(track, pattern), self.fine_percent(chance));
            match groups.iter_mut().find(|(known, _)| *known == chance) {
                Some((_, names)) => names.push(name),
                None => groups.push((chance, vec![name])),
            }
        }
        let line = |(chance, names): (String, Vec<String>)| {
            let key = if names.len() > 1 {
                "class-chance-each"
            } else {
                "lab-spoken-chance"
            };
            say!(self, key, pattern = self.list(names), chance = chance)
        };
        Vec::from_iter(groups.into_iter().map(line)).join(" ")
    }

    pub fn question(&self, question: Question, lamps: usize) -> String {
        match question {
            Question::Lit(lamp) => say!(self, "lab-ask-lit", number = lamp.0),
            Question::Heads => self.get("lab-ask-heads"),
            Question::Pattern(pattern) => {
                let pattern = self.pattern_name(&Track::fitting(lamps, []), pattern);
                say!(self, "lab-ask-pattern", pattern = pattern)
            }
            Question::Sealed => self.get("lab-ask-sealed"),
            Question::Agree => self.get("lab-ask-agree"),
            Question::CoinsAgree => self.get("lab-ask-coins-agree"),
            Question::BestSheet => self.get("lab-ask-best-sheet"),
        }
    }
}
