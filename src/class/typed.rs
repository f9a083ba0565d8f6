//! What people type: a pupil's name and a teacher's prompt. Each is one line of plain text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub type Name = Line<40>;
pub type Prompt = Line<300>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it has {length} characters, and the limit is {most}")]
pub struct TooLong {
    pub length: usize,
    pub most: usize,
}

/// Up to `MOST` characters, with single spaces and nothing that could steer a terminal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const MOST: usize>(String);

impl<const MOST: usize> Line<MOST> {
    pub const MOST: usize = MOST;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<const MOST: usize> FromStr for Line<MOST> {
    type Err = TooLong;

    fn from_str(text: &str) -> Result<Self, TooLong> {
        // These are unseen, and the overrides would reverse whatever stands after the text.
        let is_hidden = |symbol| matches!(symbol, '\u{200B}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}');
        let visible = text.replace(is_hidden, "");
        let words = visible.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
        let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        match line.chars().count() {
            length if length > MOST => Err(TooLong { length, most: MOST }),
            _ => Ok(Self(line)),
        }
    }
}

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = TooLong;

    fn try_from(text: String) -> Result<Self, TooLong> {
        text.parse()
    }
}

impl<const MOST: usize> fmt::Display for Line<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
