//! Counts visits, games and labs.

use bevy::ecs::system::SystemParam;

use super::state::{Kiosk, KioskState};
use crate::game::Side;
use crate::gui::model::{Closing, GameNews, GameSession, Storage, Wording};
use crate::gui::modes::lab::MinuteDone;
use crate::gui::modes::qubits::{self, QubitMinuteBegun, QubitMinuteDone};
use crate::gui::prelude::*;
use crate::player::Level;
use crate::store::{CountedGame, Occasion, Occurrence, Totals};

#[derive(Resource)]
pub struct KioskTotals {
    pub sums: Totals,
    /// When the visitor came.
    arrival: Option<Occasion>,
    /// The first move of the game under way.
    first_move: Option<Occasion>,
    /// The same for Qubit Nim, with the visit's clock at that move.
    first_qubit_move: Option<(Occasion, f64)>,
}

pub fn plugin(app: &mut App) {
    let totals = KioskTotals {
        sums: app.world().resource::<Storage>().totals(),
        arrival: None,
        first_move: None,
        first_qubit_move: None,
    };
    let abandon = |mut session: ResMut<GameSession>| session.leave();
    app.insert_resource(totals)
        .add_observer(count_game)
        .add_observer(count_lab)
        .add_observer(count_qubit_start)
        .add_observer(count_qubit_end)
        .add_systems(OnExit(qubits::MODE), abandon_qubit_game)
        .add_systems(OnEnter(KioskState::Visit), arrive)
        .add_systems(OnExit(KioskState::Visit), (abandon_qubit_game, leave))
        .add_systems(
            Last,
            (abandon_qubit_game, leave, abandon).chain().in_set(Closing),
        );
}

#[derive(SystemParam)]
struct Counter<'w> {
    totals: ResMut<'w, KioskTotals>,
    storage: Res<'w, Storage>,
    kiosk: ResMut<'w, Kiosk>,
    text: Res<'w, Wording>,
}

impl Counter<'_> {
    fn now(&self) -> Occasion {
        Occasion {
            time: (self.kiosk.clock)(),
            language: self.text.language().to_owned(),
            level: self.kiosk.level,
            game: self.kiosk.game.into(),
        }
    }

    fn count(&mut self, occasion: &Occasion, occurrence: Occurrence) {
        self.totals.sums.add(occasion, occurrence);
        self.storage.count(occasion, occurrence);
    }
}

fn arrive(mut counter: Counter) {
    let now = counter.now();
    counter.count(&now, Occurrence::Arrived);
    counter.totals.arrival = Some(now);
}

fn leave(mut counter: Counter) {
    if let Some(Occasion { time, .. }) = counter.totals.arrival.take() {
        let (occasion, seconds) = (
            Occasion {
                time,
                ..counter.now()
            },
            counter.kiosk.visit.length(),
        );
        counter.count(&occasion, Occurrence::Left { seconds });
    }
}

fn count_lab(_: On<MinuteDone>, mut counter: Counter) {
    counter.count(&counter.now(), Occurrence::Lab);
    counter.kiosk.visit.note_progress();
    counter.kiosk.visit.has_finished_something = true;
}

fn count_qubit_start(_: On<QubitMinuteBegun>, mut counter: Counter) {
    let occasion = Occasion {
        level: Level::Perfect,
        game: CountedGame::Qubits,
        ..counter.now()
    };
    if counter.totals.first_qubit_move.is_none() {
        counter.count(&occasion, Occurrence::Started);
        counter.totals.first_qubit_move = Some((occasion, counter.kiosk.visit.elapsed()));
    }
}

fn count_qubit_end(end: On<QubitMinuteDone>, mut counter: Counter) {
    let QubitMinuteDone { won, seconds } = *end;
    if let Some((occasion, _)) = counter.totals.first_qubit_move.take() {
        counter.count(&occasion, Occurrence::Finished { won, seconds });
    }
    counter.kiosk.visit.note_progress();
    counter.kiosk.visit.has_finished_something = true;
}

fn abandon_qubit_game(mut counter: Counter) {
    if let Some((occasion, began)) = counter.totals.first_qubit_move.take() {
        let seconds = (counter.kiosk.visit.elapsed() - began) as u32;
        counter.count(&occasion, Occurrence::Abandoned { seconds });
    }
}

/// A game counts from its first move, so a wake that leads to none is only a visit.
fn count_game(news: On<GameNews>, mut counter: Counter) {
    let ending = match *news {
        GameNews::FirstMove { level, game } => {
            // A first move can be taken back and made again, and must count only once.
            if counter.totals.first_move.is_some() {
                return;
            }
            let now = counter.now();
            let occasion = Occasion {
                // The relay machine has no level, and never slips.
                level: level.unwrap_or(Level::Perfect),
                game: game.into(),
                ..now
            };
            counter.count(&occasion, Occurrence::Started);
            return counter.totals.first_move = Some(occasion);
        }
        GameNews::Abandoned { seconds } => Occurrence::Abandoned { seconds },
        GameNews::Finished { ref game, seconds } => Occurrence::Finished {
            won: game.winner() == Some(Side::Player),
            seconds,
        },
        _ => return,
    };
    if let Some(occasion) = counter.totals.first_move.take() {
        counter.count(&occasion, ending);
    }
}
