//! The ways into the other modes and pages, which each of them lists here.

use crate::gui::model::{Action, Control, Emblem, Mode};
use crate::gui::prelude::*;

/// Where the main menu offers an entrance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    /// With the key of a line about it, and its picture.
    Card(&'static str, Emblem),
    Link,
    UnderMore,
}

struct Entrance {
    /// It is not offered while this mode is on.
    mode: Option<Mode>,
    key: &'static str,
    enter: Action,
    offer: Offer,
}

#[derive(Resource, Default)]
pub struct Entrances(Vec<Entrance>);

impl Entrances {
    pub(super) fn offered(&self, now: Mode, text: &Text) -> Vec<(Offer, Control)> {
        let elsewhere = (self.0.iter()).filter(|entrance| entrance.mode != Some(now));
        Vec::from_iter(elsewhere.map(|it| (it.offer, text.button(it.key, it.enter.clone()))))
    }

    /// A plain button that does what the card with this picture does.
    pub fn button_for(&self, emblem: Emblem, text: &Text) -> Option<Control> {
        let has_it = |it: &&Entrance| matches!(it.offer, Offer::Card(_, own) if own == emblem);
        let entrance = self.0.iter().find(has_it)?;
        Some(text.button(entrance.key, entrance.enter.clone()))
    }
}

pub trait ListMode {
    /// Offers `enter` as a link in every main menu.
    fn list_page(&mut self, key: &'static str, enter: impl Into<Action>) -> &mut Self;

    /// Offers `mode` as a link in the main menu of every other.
    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self;

    /// Gives what was listed last a card.
    fn on_card(&mut self, about: &'static str, emblem: Emblem) -> &mut Self;

    /// Moves what was listed last to the page of things that few people need.
    fn under_more(&mut self) -> &mut Self;
}

fn change_last(app: &mut App, change: impl FnOnce(&mut Entrance)) -> &mut App {
    let mut entrances = app.world_mut().resource_mut::<Entrances>();
    if let Some(last) = entrances.0.last_mut() {
        change(last);
    }
    app
}

impl ListMode for App {
    fn list_page(&mut self, key: &'static str, enter: impl Into<Action>) -> &mut Self {
        let mut entrances = self.world_mut().resource_mut::<Entrances>();
        entrances.0.push(Entrance {
            mode: None,
            key,
            enter: enter.into(),
            offer: Offer::Link,
        });
        self
    }

    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self {
        change_last(self.list_page(key, enter), |last| last.mode = Some(mode))
    }

    fn on_card(&mut self, about: &'static str, emblem: Emblem) -> &mut Self {
        change_last(self, |last| last.offer = Offer::Card(about, emblem))
    }

    fn under_more(&mut self) -> &mut Self {
        change_last(self, |last| last.offer = Offer::UnderMore)
    }
}
