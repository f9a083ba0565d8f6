//! Reads a track as people type it: `h1 cx12`, `H1,CX12` or `[spread1; link12]`.

use super::{Lamp, Tile, Track, TrackError};
use crate::choice::excerpt;

impl Track {
    /// The track that `text` lists. Without `lamps`, it gets the fewest that its tiles need.
    pub fn parse(lamps: Option<usize>, text: &str) -> Result<Self, TrackError> {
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
