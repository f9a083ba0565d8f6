//! A tour that a player began from the menu goes on at the chapter in which it was left.

use serde::{Deserialize, Serialize};

use super::chapters::{CHAPTERS, Subject};
use super::opening::MODE;
use super::state::{Audience, Tour};
use crate::gui::model::{LeaveMode, Resume, Storage};
use crate::gui::prelude::*;
use crate::player::Options;
use crate::store::Place;

const SEED: u64 = 1940;

pub fn plugin(app: &mut App) {
    app.resumable(MODE)
        .add_systems(OnEnter(MODE), resume)
        .add_systems(Update, keep.run_if(in_state(MODE)).in_set(Step::Report));
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct TourPlace {
    chapter: usize,
    /// The last tour was this one, and not a teacher's or the explanation of one turn.
    was_on: bool,
}

impl Place for TourPlace {
    const KIND: &'static str = "tour";
    const IS_PER_TAB: bool = true;
}

pub fn players_tour(storage: &Storage) -> Tour {
    let chapter = storage.recall("").map(|place: TourPlace| place.chapter);
    let mut tour = Tour::opening(Audience::Player, None, None, None, Options::default(), SEED);
    tour.subject = Subject::Chapter(chapter.unwrap_or(1).clamp(1, CHAPTERS));
    tour
}

/// With nothing to show, the program has opened in this mode.
fn resume(mut tour: ResMut<Tour>, storage: Res<Storage>, mut commands: Commands) {
    if tour.script.is_none() && tour.stale.is_none() && tour.job.is_none() {
        match storage.recall("") {
            Some(TourPlace { was_on: true, .. }) => *tour = players_tour(&storage),
            _ if tour.failure.is_some() => {}
            _ => commands.trigger(LeaveMode),
        }
    }
}

fn keep(tour: Res<Tour>, storage: Res<Storage>, mut kept: Local<Option<Option<usize>>>) {
    let chapter = match (tour.audience, tour.subject) {
        (Audience::Player, _) if tour.is_at_ending() => Some(1),
        (Audience::Player, Subject::Chapter(chapter)) => Some(chapter),
        _ => None,
    };
    if kept.replace(chapter) != Some(chapter) {
        let earlier = storage.recall("").map(|place: TourPlace| place.chapter);
        if let Some(number) = chapter.or(earlier) {
            let place = TourPlace {
                chapter: number,
                was_on: chapter.is_some(),
            };
            storage.keep("", &place);
        }
    }
}
