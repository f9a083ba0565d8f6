//! The running score of two people, until one of them plays a machine.

use crate::game::{Opponent, Side};
use crate::gui::model::{GameNews, GameSession};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Score>().add_observer(count);
}

#[derive(Resource, Default)]
pub struct Score {
    first: u32,
    second: u32,
}

impl Score {
    pub fn words(&self, text: &Text) -> String {
        say!(text, "score-line", first = self.first, second = self.second)
    }
}

fn count(news: On<GameNews>, session: Res<GameSession>, mut score: ResMut<Score>) {
    match &*news {
        _ if session.game().setup().opponent != Opponent::Human => *score = Score::default(),
        GameNews::Finished { game, .. } if game.winner() == Some(Side::Player) => score.first += 1,
        GameNews::Finished { .. } => score.second += 1,
        _ => {}
    }
}
