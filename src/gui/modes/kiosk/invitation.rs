//! The attract screen's dock: an invitation in each language in turn, and a button for each.

use std::path::Path;

use super::commands::{KioskCommand, VisitorPage};
use super::state::KioskState;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Control, Row, Sheet};
use crate::gui::prelude::*;
use crate::store::KioskConfig;
use crate::text::Language;

const SECONDS_EACH: f64 = 5.0;
const MOST_BUTTONS: usize = 5;

pub struct Invitation {
    pub language: Language,
    words: String,
    /// The language's own word for "Language".
    pub heading: String,
}

/// One for each language on offer.
#[derive(Resource)]
pub struct Invitations {
    pub all: Vec<Invitation>,
    /// The place of the language that visits begin in.
    usual: usize,
    /// Seconds into the round.
    seconds: f64,
}

pub fn plugin(app: &mut App) {
    let rewind = |mut invitations: ResMut<Invitations>| invitations.seconds = 0.0;
    let turn = |time: Res<Time>, mut invitations: ResMut<Invitations>| {
        invitations.seconds += time.delta_secs_f64();
    };
    app.add_systems(OnEnter(KioskState::Attract), rewind)
        .add_systems(Update, turn.in_set(Step::Advance));
}

impl Invitations {
    pub fn new(config: &KioskConfig, usual: &Text, folder: &Path) -> Self {
        let mut languages = usual.offered(&config.languages);
        let is_usual = |language: &Language| language.tag == usual.language();
        if !languages.iter().any(is_usual) {
            languages.splice(..0, usual.available().into_iter().filter(is_usual));
        }
        let invite = |language: Language| {
            let text = Text::new(Some(&language.tag), Some(folder));
            // Any button starts in the usual language, so the others say how to get theirs.
            let key = match is_usual(&language) {
                true => "attract-invitation",
                false => "attract-invitation-other",
            };
            Invitation {
                words: text.get(key),
                heading: text.get("settings-language"),
                language,
            }
        };
        Self {
            usual: languages.iter().position(is_usual).unwrap_or(0),
            all: languages.into_iter().map(invite).collect(),
            seconds: 0.0,
        }
    }

    pub fn dock(&self, layout: &Layout) -> Sheet {
        let turn = self.usual + (self.seconds / SECONDS_EACH) as usize;
        let Some(shown) = turn.checked_rem(self.all.len()) else {
            return Sheet::default();
        };
        let speak = |invitation: &Invitation| KioskCommand::Speak(invitation.language.tag.clone());
        let invitation =
            Control::button(self.all[shown].words.clone(), speak(&self.all[shown])).primary();
        if self.all.len() == 1 {
            return Sheet::dock(vec![Row::of([invitation])]);
        }
        if layout.phone {
            let list = Action::open(VisitorPage::Languages(0));
            let list = Control::button(self.all[shown].heading.clone(), list);
            return Sheet::dock(vec![Row::of([list, invitation.wide(3.0)])]);
        }
        let mut buttons: Vec<_> = (self.all.iter().enumerate())
            .map(|(place, each)| {
                Control::choice(each.language.name.clone(), place == self.usual, speak(each))
            })
            .collect();
        if buttons.len() > MOST_BUTTONS {
            buttons.truncate(MOST_BUTTONS - 1);
            buttons.push(Control::button(
                "…".into(),
                Action::open(VisitorPage::Languages(1)),
            ));
        }
        Sheet::dock(vec![Row::of(buttons), Row::of([invitation])])
    }

    /// Several languages have a row of their own, except on a phone.
    pub fn dock_rows(&self) -> usize {
        self.all.len().clamp(1, 2)
    }
}
