//! Tells the event stream and the modes what has happened, and closes down in good order.

use bevy::time::Real;

use super::notices::Notices;
use super::scene::Scene;
use super::session::{GameNews, GameSession, Happening};
use super::storage::Storage;
use super::wording::Wording;
use crate::events::{Event, EventSink, QubitEvent};
use crate::gui::prelude::*;
use crate::store::Notice;

const RETRY_SECONDS: f32 = 10.0;

/// The first full frame has been drawn. Nothing starts before that.
#[derive(Resource, Default)]
pub struct Ready(pub bool);

/// A mode's last word, in `Last`, before everything is flushed.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Closing;

/// Within `Step::Report`. A mode with events of its own sends them after those of the game it left.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct GameReported;

pub fn plugin(app: &mut App) {
    let exits = on_message::<AppExit>;
    app.init_resource::<Ready>()
        .add_systems(
            Update,
            (pass_on.in_set(GameReported), report_lamps, report_storage)
                .chain()
                .in_set(Step::Report),
        )
        .configure_sets(Last, Closing.run_if(exits))
        .add_systems(Last, (pass_on, flush).chain().after(Closing).run_if(exits));
}

/// The stream behind `--events`.
#[derive(Resource)]
pub struct EventOutput {
    sink: Option<EventSink>,
    /// The web page hears each event too.
    pub listener: Option<fn(&Event)>,
    greeted: bool,
    /// The last event of the lamps, which is not sent twice in a row.
    lamps: Option<Event>,
    #[cfg(test)]
    pub sent: Vec<Event>,
}

impl EventOutput {
    pub fn new(sink: Option<EventSink>) -> Self {
        Self {
            sink,
            listener: None,
            greeted: false,
            lamps: None,
            #[cfg(test)]
            sent: Vec::new(),
        }
    }

    pub fn send(&mut self, event: Event) {
        if !std::mem::replace(&mut self.greeted, true) {
            self.send(Event::Ready);
        }
        if event.is_of_lamps() && self.lamps.replace(event.clone()).as_ref() == Some(&event) {
            return;
        }
        #[cfg(test)]
        self.sent.push(event.clone());
        if let Some(listener) = self.listener {
            listener(&event);
        }
        if let Some(sink) = &self.sink {
            sink.send(event);
        }
    }
}

/// Saving comes first: whoever hears of a move may count on finding it on disk soon after.
fn pass_on(world: &mut World) {
    let (changed, happenings) = world.resource_mut::<GameSession>().take_happenings();
    if changed {
        world.trigger(GameNews::Changed);
    }
    for happening in happenings {
        match happening {
            Happening::Event(event) => world.resource_mut::<EventOutput>().send(event),
            Happening::News(news) => world.trigger(news),
            Happening::Failure(cause) => {
                let text = world.resource::<Wording>();
                let notice = say!(text, "notice-run-failed", cause = cause);
                world.resource_mut::<Notices>().post(notice);
            }
        }
    }
}

/// More than a game lights lamps, so they are read from the scene.
fn report_lamps(scene: Res<Scene>, mut output: ResMut<EventOutput>) {
    let (cabinet, board) = (&scene.cabinet, scene.cabinet.lit.clone());
    let chance = |(row, &lamps): (usize, &u8)| {
        (cabinet.cyan_in(row)).map_or(f64::from(lamps > 0), |lamp| lamp.chance)
    };
    output.send(match cabinet.cyan.is_empty() {
        true => Event::Lamps { board },
        false => {
            let chances = board.rows().iter().enumerate().map(chance).collect();
            Event::Qubits(QubitEvent::Lamps { board, chances })
        }
    });
}

/// The notice that saving fails stands until saving works, which is tried now and then.
fn report_storage(
    (storage, text, time): (Res<Storage>, Res<Wording>, Res<Time<Real>>),
    mut notices: ResMut<Notices>,
    (mut standing, mut waited): (Local<Option<String>>, Local<f32>),
) {
    for notice in storage.notices() {
        let words = text.notice(&notice);
        if matches!(notice, Notice::CannotSave { .. })
            && let Some(earlier) = standing.replace(words.clone())
        {
            notices.withdraw(&earlier);
        }
        notices.post(words);
    }
    if let Some(words) = standing.take_if(|_| !storage.is_failing()) {
        notices.withdraw(&words);
    }
    *waited += time.delta_secs();
    if *waited > RETRY_SECONDS {
        *waited = 0.0;
        if standing.is_some() {
            storage.retry();
        }
    }
}

fn flush(storage: Res<Storage>, output: Res<EventOutput>) {
    storage.flush();
    if let Some(sink) = &output.sink {
        sink.close();
    }
}
