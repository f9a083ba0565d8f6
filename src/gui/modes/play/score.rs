//! The running score of two people.

use crate::gui::model::{Compose, GameSession, Write};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let count = |session: Res<GameSession>, mut score: ResMut<Score>| {
        score.0 = session.game().score();
    };
    app.init_resource::<Score>()
        .add_systems(Compose, count.in_set(Write::Reset));
}

#[derive(Resource, Default)]
pub struct Score([u32; 2]);

impl Score {
    pub fn words(&self, text: &Text) -> String {
        say!(text, "score-line", first = self.0[0], second = self.0[1])
    }
}
