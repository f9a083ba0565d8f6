//! Reads a track as people type it: `h1 cx12`, `H1,CX12` or `[spread1; link12]`.

use super::track::SEALED;
use super::{Lamp, Patterns, Task, Tile, Track, TrackError};
use crate::choice::excerpt;

impl Track {
    /// The track that `text` lists. Without `lamps`, it gets the fewest that its tiles need.
    pub fn parse(lamps: Option<usize>, text: &str) -> Result<Self, TrackError> {
        Self::read(lamps, text, tile)
    }

    /// A track that could have been built in the task with this number.
    pub fn parse_for_task(number: usize, text: &str) -> Result<Self, TrackError> {
        let task = Task::numbered(number).ok_or(TrackError::NotForTask(number))?;
        let track = Self::parse_sealed(task.lamps, text)?;
        let step = task.step_taking(&track);
        step.map(|_| track).ok_or(TrackError::NotForTask(number))
    }

    /// Reads what [`written`](Self::written) gives. Its sealed Marks are empty.
    pub(super) fn parse_sealed(lamps: usize, text: &str) -> Result<Self, TrackError> {
        Self::read(Some(lamps), text, |word| match word {
            SEALED => Some(Tile::Sealed(Patterns::default())),
            _ => tile(word),
        })
    }

    fn read(
        lamps: Option<usize>,
        text: &str,
        tile: fn(&str) -> Option<Tile>,
    ) -> Result<Self, TrackError> {
        let mut track = Self::new(lamps.unwrap_or(Self::MAX_LAMPS), &[])?;
        let separates = |symbol: char| symbol.is_whitespace() || ",;[]\"'".contains(symbol);
        for word in text.split(separates).filter(|word| !word.is_empty()) {
            let tile = tile(&word.to_lowercase()).ok_or_else(|| TrackError::Unknown {
                given: excerpt(word),
                lamps: track.lamps(),
            })?;
            track.check(tile, || excerpt(word))?;
            track.push(tile)?;
        }
        let least = lamps.unwrap_or(1);
        let narrowest = (least..track.lamps()).find_map(|n| Self::new(n, track.tiles()).ok());
        Ok(narrowest.unwrap_or(track))
    }
}

fn tile(word: &str) -> Option<Tile> {
    let name = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &word[name.len()..];
    let lamp = |digits: &str| digits.parse().ok().map(Lamp);
    Some(match name {
        "x" | "flip" => Tile::Flip(lamp(digits)?),
        "h" | "spread" => Tile::Spread(lamp(digits)?),
        "z" | "sign" => Tile::Sign(lamp(digits)?),
        "s" => Tile::QuarterTurn(lamp(digits)?),
        "look" => Tile::Look(lamp(digits)?),
        "cx" | "link" if digits.len() == 2 => Tile::Link {
            from: lamp(&digits[..1])?,
            to: lamp(&digits[1..])?,
        },
        "mark" => Tile::Mark(digits.parse().ok()?),
        "amplify" if digits.is_empty() => Tile::Amplify,
        _ => return None,
    })
}
