//! What a web page's link got wrong, and what its address bar should say from then on.

use super::address::Address;
use crate::class::{SetError, TooLong};
use crate::gui::prelude::*;
use crate::store::Preferences;

/// An option that a link gave, and why it was left out.
#[derive(Debug)]
pub struct Refused {
    pub option: String,
    pub cause: LinkFault,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LinkFault {
    /// The option's name is nearly this one.
    Misspelt(&'static str),
    DesktopOnly,
    NotInMode,
    /// It is good by itself, but not with the link's other options.
    Clash,
    NotOneOf(Vec<String>),
    NotWhole {
        least: u64,
        most: u64,
    },
    NotAChance {
        most: f64,
    },
    NotABoard,
    NotATrack,
    NotAQubitBoard,
    NotAHand,
    NotQubitTiles,
    NotASet(SetError),
    TooLong(TooLong),
    Unusable,
}

impl Refused {
    pub fn notice(&self, text: &Text) -> String {
        let cause = match &self.cause {
            LinkFault::NotASet(error) => text.set_refusal(error),
            &LinkFault::TooLong(too_long) => text.too_long(too_long),
            LinkFault::Misspelt(name) => say!(text, "link-misspelt", name = *name),
            LinkFault::DesktopOnly => text.get("link-desktop-only"),
            LinkFault::NotInMode => text.get("link-not-in-mode"),
            LinkFault::Clash => text.get("link-clash"),
            LinkFault::NotOneOf(names) => say!(text, "link-choices", names = names.join(", ")),
            LinkFault::NotWhole { least, most } => {
                say!(
                    text,
                    "link-whole",
                    least = least.to_string(),
                    most = most.to_string()
                )
            }
            LinkFault::NotAChance { most } => say!(text, "link-chance", most = text.percent(*most)),
            LinkFault::NotABoard => text.get("link-board"),
            LinkFault::NotATrack => text.get("link-track"),
            LinkFault::NotAQubitBoard => text.get("link-qubit-board"),
            LinkFault::NotAHand => text.get("link-hand"),
            LinkFault::NotQubitTiles => text.get("link-qubit-tiles"),
            LinkFault::Unusable => text.get("link-unusable"),
        };
        let option = self.option.as_str();
        say!(text, "notice-bad-address", option = option, cause = cause)
    }
}

/// Works out the address bar, so that a reload or a bookmark leads back to what is on screen.
pub struct AddressBar {
    /// The options of the link that opened the page.
    link: Vec<(String, String)>,
    /// The screen that the link opened.
    opened: Option<Address>,
}

impl AddressBar {
    pub fn new(query: &str) -> Self {
        Self {
            link: Address::options_in(query).collect(),
            opened: None,
        }
    }

    fn given(&self, option: &str) -> Option<&str> {
        let found = self.link.iter().rfind(|(name, _)| name == option);
        found.map(|(_, value)| value.as_str())
    }

    /// `now` holds the settings in force, and `stored` the player's own.
    pub fn showing(
        &mut self,
        screen: &Address,
        now: &Preferences,
        stored: &Preferences,
    ) -> Address {
        if self.opened.get_or_insert_with(|| screen.clone()) != screen {
            self.opened = Some(Address::default());
        }
        // A board in the address starts a new game, so a bookmark of it would not lead to the game
        // under way. It stays only while the game that the link asked for is on screen.
        let is_linked = self.opened.as_ref() == Some(screen)
            && screen.options().any(|option| self.given(option).is_some());
        let has = |wanted| screen.options().any(|option| option == wanted);
        let address = match has("board") && !has("mode") && !is_linked {
            true => Address::default(),
            false => screen.clone(),
        };
        // With a seed, a table's address would start that table afresh.
        let keeps_seed = !has("seed") && (is_linked || !has("table"));
        // The link's settings stay until the player chooses, which stores the choice.
        let pace = (now.pace != stored.pace).then_some(now.pace);
        let language = now
            .language
            .as_ref()
            .filter(|_| now.language != stored.language);
        address
            .with_some("pace", pace)
            .with_some("language", language)
            .with_some("mute", (now.muted && !stored.muted).then_some(1))
            .with_some(
                "seed",
                self.given("seed")
                    .filter(|seed| seed.parse::<u64>().is_ok() && keeps_seed),
            )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Pace;

    fn screen(options: &[(&'static str, &str)]) -> Address {
        let add =
            |address: Address, &(name, value): &(&'static str, &str)| address.with(name, value);
        options.iter().fold(Address::default(), add)
    }

    #[test]
    fn the_address_follows_the_screen_but_is_never_given_a_board() {
        let usual = Preferences::default();
        let linked = screen(&[("board", "2,4,6")]);
        let mut bar = AddressBar::new("?board=2,4,6&utm_source=mail");
        for (screen, expected) in [
            (linked.clone(), "board=2,4,6"),
            (screen(&[("table", "4")]), "table=4"),
            (screen(&[("table", "5")]), "table=5"),
            (screen(&[("board", "1,2")]), ""),
            (
                screen(&[("mode", "demo"), ("board", "1,2")]),
                "mode=demo&board=1,2",
            ),
            (linked.clone(), ""),
        ] {
            assert_eq!(bar.showing(&screen, &usual, &usual).to_string(), expected);
        }
        let resumed = AddressBar::new("").showing(&linked, &usual, &usual);
        assert_eq!(resumed, Address::default());
    }

    #[test]
    fn a_links_setting_leaves_the_address_when_the_player_chooses() {
        let mut bar = AddressBar::new("?pace=fast&lang=fr&mute&seed=7");
        let mut stored = Preferences::default();
        let mut now = Preferences {
            pace: Pace::Fast,
            language: Some("fr".into()),
            muted: true,
            ..stored.clone()
        };
        let mut shown =
            |now: &_, stored: &_| bar.showing(&Address::default(), now, stored).to_string();
        assert_eq!(shown(&now, &stored), "pace=fast&language=fr&mute=1&seed=7");
        now.pace = Pace::Slow;
        stored.pace = Pace::Slow;
        now.muted = false;
        assert_eq!(shown(&now, &stored), "language=fr&seed=7");
        let table = bar.showing(&screen(&[("table", "5")]), &stored, &stored);
        assert_eq!(table.to_string(), "table=5");
    }
}
