//! The table of keys and gamepad buttons.

use crate::gui::model::{Action, Control, ModePage, Row, Sheet};
use crate::gui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeysPage {
    Game,
    Menus,
    Lab,
    Tour,
}

impl ModePage for KeysPage {}

impl KeysPage {
    pub const ALL: [Self; 4] = [Self::Game, Self::Menus, Self::Lab, Self::Tour];

    /// The keys of its tab and of its table.
    fn keys(self) -> [&'static str; 2] {
        match self {
            Self::Game => ["setup-game", "keytable-game"],
            Self::Menus => ["keytable-menus-tab", "keytable-menus"],
            Self::Lab => ["lab-name", "lab-keys"],
            Self::Tour => ["menu-tour", "keytable-tour"],
        }
    }

    /// A table is one message, with a line for each row and `|` between its cells.
    pub fn sheet(self, text: &Text) -> Sheet {
        let tab = |tab: Self| {
            let label = text.get(tab.keys()[0]);
            Control::choice(label, tab == self, Action::Switch(tab.into())).quiet()
        };
        let heading = vec![
            String::new(),
            text.get("menu-keys"),
            text.get("keytable-pad"),
        ];
        let mut rows = vec![Row::of(Self::ALL.map(tab)), Row::Cells(heading)];
        let cells = |line: &str| line.split('|').map(|cell| cell.trim().to_owned()).collect();
        // A web page cannot quit. The key for that is the same in every language.
        let works = |line: &&str| !(cfg!(target_family = "wasm") && line.contains("+Q"));
        let table = text.get(self.keys()[1]);
        rows.extend(table.lines().filter(works).map(cells).map(Row::Cells));
        // The tabs stay still if every table has the longest one's height.
        let lines = Self::ALL.map(|page| text.get(page.keys()[1]).lines().count());
        rows.resize(
            2 + lines.into_iter().max().unwrap_or(0),
            Row::Cells(Vec::new()),
        );
        Sheet::page(text.get("menu-keys"), rows, text)
    }
}
