//! Keeps the hint or the warning that is on screen, so that a restart shows it again.

use serde::{Deserialize, Serialize};

use super::commands::MODE;
use crate::fair::HintStep;
use crate::game::Match;
use crate::gui::model::{Explaining, GameSession, Storage, Wording};
use crate::gui::prelude::*;
use crate::store::Place;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep.run_if(in_state(MODE)).in_set(Step::Report));
}

/// What the cabinet was pointing out, and at which turn of which game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Explanation {
    /// The seed of the turn, which no other turn has.
    turn: u64,
    about: About,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum About {
    Nothing,
    /// With its step, from 1.
    Hint(usize),
    Why,
    Slip,
}

impl Place for Explanation {
    const KIND: &'static str = "explanation";
    const IS_PER_TAB: bool = true;
}

fn turn_of(game: &Match) -> u64 {
    game.seed_for(game.history().len())
}

fn keep(
    (session, storage): (Res<GameSession>, Res<Storage>),
    mut kept: Local<Option<Explanation>>,
) {
    let about = match session.explaining() {
        None => About::Nothing,
        Some(Explaining::Hint(step)) => About::Hint(step.number()),
        Some(Explaining::Why) => About::Why,
        Some(Explaining::Slip) => About::Slip,
    };
    let turn = match about {
        About::Nothing => 0,
        _ => turn_of(session.game()),
    };
    let now = Explanation { turn, about };
    if kept.replace(now) != Some(now) {
        storage.keep("", &now);
    }
}

/// A hint has cost its gold token already, and a slip's warning holds the machine back.
pub fn restore(world: &mut World) {
    let kept = world.resource::<Storage>().recall::<Explanation>("");
    let session = world.resource::<GameSession>();
    let kept = kept.filter(|kept| kept.turn == turn_of(session.game()));
    let explaining = kept.and_then(|kept| match kept.about {
        About::Nothing => None,
        About::Hint(number) => HintStep::numbered(number)
            .filter(|_| session.game().helped())
            .map(Explaining::Hint),
        About::Why => Some(Explaining::Why),
        About::Slip => Some(Explaining::Slip),
    });
    if explaining.is_some() {
        world.resource_scope(|world, mut session: Mut<GameSession>| {
            session.open(world.resource::<Wording>());
            session.explain(explaining);
        });
    }
}
