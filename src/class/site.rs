//! The address at which pupils find the site. A desktop cannot know it, and so the teacher types it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// It ends where a link's options begin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site(String);

#[derive(Debug, PartialEq, Eq)]
pub struct NotAnAddress;

impl Site {
    pub const MOST: usize = 200;
}

impl FromStr for Site {
    type Err = NotAnAddress;

    /// Takes whatever an address bar shows, which may have options and may lack the scheme.
    fn from_str(typed: &str) -> Result<Self, NotAnAddress> {
        let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, place) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_lowercase();
        let place = place.trim_end_matches("index.html").trim_end_matches('/');
        let host = place.split('/').next().unwrap_or_default();
        // A single word is an address only on a school's own network, and then has its scheme.
        let has_host = host.contains(['.', ':']) || (address.contains("://") && !host.is_empty());
        let is_web = ["http", "https"].contains(&scheme.as_str());
        if !is_web || !has_host || place.contains(char::is_whitespace) {
            return Err(NotAnAddress);
        }
        let end = if place.ends_with(".html") { "" } else { "/" };
        Ok(Self(format!("{scheme}://{place}{end}")))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
