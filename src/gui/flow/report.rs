//! Tells the event stream and the disk what has happened.

use super::table::Happening;
use super::{Notices, Storage, Table};
use crate::events::{Event, EventSink};
use crate::gui::kiosk::Kiosk;
use crate::gui::prelude::*;
use crate::gui::scene::Scene;
use crate::rules::Board;

/// The stream behind `--events`.
#[derive(Resource)]
pub struct Outlet {
    sink: Option<EventSink>,
    greeted: bool,
    lamps: Option<Board>,
    #[cfg(test)]
    pub sent: Vec<Event>,
}

impl Outlet {
    pub fn new(sink: Option<EventSink>) -> Self {
        Self {
            sink,
            greeted: false,
            lamps: None,
            #[cfg(test)]
            sent: Vec::new(),
        }
    }

    fn send(&mut self, event: Event) {
        if !std::mem::replace(&mut self.greeted, true) {
            self.send(Event::Ready);
        }
        if let Event::Lamps { board } = &event
            && self.lamps.replace(board.clone()).as_ref() == Some(board)
        {
            return;
        }
        #[cfg(test)]
        self.sent.push(event.clone());
        if let Some(sink) = &self.sink {
            sink.send(event);
        }
    }
}

impl Table {
    pub fn announce_attract(&mut self) {
        self.happenings.push(Happening::Event(Event::Attract));
    }
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Reporter<'w> {
    table: ResMut<'w, Table>,
    outlet: ResMut<'w, Outlet>,
    storage: ResMut<'w, Storage>,
    notices: ResMut<'w, Notices>,
    text: Res<'w, Wording>,
}

impl Reporter<'_> {
    fn pass_on(&mut self) {
        // Saved first: whoever hears of a move may count on finding it on disk soon after.
        if std::mem::take(&mut self.table.unsaved) {
            self.storage.save_game(self.table.game());
        }
        for happening in std::mem::take(&mut self.table.happenings) {
            match happening {
                Happening::Event(event) => self.outlet.send(event),
                Happening::Tally(tally) => self.storage.tally(tally),
                Happening::Finished(game) => self.storage.note_result(&game),
                Happening::Failure(cause) => {
                    self.notices
                        .post(say!(self.text, "notice-run-failed", cause = cause))
                }
            }
        }
        for notice in self.storage.notices() {
            self.notices.post(self.text.notice(&notice));
        }
    }
}

pub fn report(mut reporter: Reporter, scene: Res<Scene>) {
    reporter.pass_on();
    // The demo and the set-up screen light lamps too.
    reporter.outlet.send(Event::Lamps {
        board: scene.cabinet.lit.clone(),
    });
}

pub fn close_down(mut reporter: Reporter, kiosk: Option<Res<Kiosk>>) {
    if kiosk.is_some() {
        reporter.table.leave();
    }
    reporter.pass_on();
    reporter.storage.flush();
    reporter.outlet.sink.as_ref().inspect(|sink| sink.close());
}
