//! Counts the visitors' games.

use crate::game::Side;
use crate::gui::model::{Closing, GameNews, GameSession, Storage};
use crate::gui::prelude::*;
use crate::store::{Tally, Totals};

#[derive(Resource)]
pub struct KioskTotals(pub Totals);

pub fn plugin(app: &mut App) {
    let totals = KioskTotals(app.world().resource::<Storage>().totals());
    let abandon = |mut session: ResMut<GameSession>| session.leave();
    app.insert_resource(totals)
        .add_observer(count)
        .add_systems(Last, abandon.in_set(Closing));
}

fn count(news: On<GameNews>, storage: Res<Storage>, mut totals: ResMut<KioskTotals>) {
    let tally = match *news {
        GameNews::Changed => return,
        GameNews::Started => Tally::Started,
        GameNews::Abandoned { seconds } => Tally::Abandoned { seconds },
        GameNews::Finished { ref game, seconds } => Tally::Finished {
            won: game.winner() == Some(Side::Player),
            seconds,
        },
    };
    totals.0.add(tally);
    storage.tally(tally);
}
