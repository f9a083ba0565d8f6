//! The exhibit's finer totals as charts in words, for the terminal and the staff panel alike.

use super::{Text, say};
use crate::rules::Game;
use crate::store::{By, CountedGame, Counts, Totals, VISIT_LENGTHS};

pub struct ChartRow {
    pub label: String,
    /// What the chart's title says that it shows.
    pub value: u64,
    /// All that is known of the row. Of a length of visit, that is only its value.
    pub counts: Option<Counts>,
}

/// Such as 1:05.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Text {
    pub fn chart_title(&self, by: By) -> String {
        self.get(&format!("totals-by-{by}"))
    }

    pub fn chart_rows(&self, totals: &Totals, by: By) -> Vec<ChartRow> {
        let tables = totals.tables();
        let row = |label, counts: Counts| ChartRow {
            label,
            value: match by {
                By::Level | By::Game => counts.started,
                _ => counts.visits,
            },
            counts: Some(counts),
        };
        match by {
            By::Day => (totals.days().iter())
                .map(|(date, &counts)| row(date.to_string(), counts))
                .collect(),
            By::Hour => (tables.open_hours())
                .map(|(hour, counts)| row(say!(self, "totals-hour", hour = hour), counts))
                .collect(),
            By::Language => {
                let known = self.available();
                let name = |tag: String| match known.iter().find(|language| language.tag == tag) {
                    Some(language) => language.name.clone(),
                    None => tag,
                };
                let languages = tables.languages.into_iter();
                languages
                    .map(|(tag, counts)| row(name(tag), counts))
                    .collect()
            }
            By::Level => (tables.levels.into_iter().rev())
                .map(|(level, counts)| row(self.level_name(level), counts))
                .collect(),
            By::Game => (tables.games.into_iter())
                .map(|(game, counts)| row(self.counted_game_name(game), counts))
                .collect(),
            By::Length if tables.lengths.is_empty() => Vec::new(),
            By::Length => Vec::from(VISIT_LENGTHS.map(|from| ChartRow {
                label: self.length_class(from),
                value: tables.lengths.get(&from).copied().unwrap_or(0),
                counts: None,
            })),
        }
    }

    fn counted_game_name(&self, game: CountedGame) -> String {
        let classic = Game::ALL.into_iter().find(|&each| game == each.into());
        classic.map_or_else(|| self.get("qubits-name"), |game| self.game_name(game))
    }

    fn length_class(&self, least: u32) -> String {
        let from = minutes(least.into());
        match VISIT_LENGTHS.into_iter().find(|&next| next > least) {
            Some(next) => say!(
                self,
                "totals-length",
                from = from,
                until = minutes((next - 1).into())
            ),
            None => say!(self, "totals-length-open", from = from),
        }
    }
}
