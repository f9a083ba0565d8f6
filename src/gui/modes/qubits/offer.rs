//! The invitation to Qubit Nim, once a player has learnt at the fair that two equal rows are lost.

use super::commands::QubitCommand;
use super::saved::token_at;
use crate::game::Side;
use crate::gui::model::{Compose, Form, GameSession, Row, Scene, Wording, Write};
use crate::gui::modes::play::{self, SavedGames};
use crate::gui::prelude::*;
use crate::qubits::Table;

const LAST_TABLE_OF_PAIRS: u8 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Compose,
        write.run_if(in_state(play::MODE)).in_set(Write::Wrap),
    );
}

fn write(
    mut scene: ResMut<Scene>,
    (session, saved): (Res<GameSession>, If<Res<SavedGames>>),
    text: Res<Wording>,
) {
    let game = session.game();
    let has_won = game.table() == Some(LAST_TABLE_OF_PAIRS) && game.winner() == Some(Side::Player);
    let is_at_rest = session.over_for().is_some() && session.explaining().is_none();
    if !has_won || !is_at_rest || token_at(Some(&saved), Table::FIRST).is_some() {
        return;
    }
    let Scene { sheet, picture, .. } = &mut *scene;
    if let (Form::Dock, [Row::Controls(_, row)]) = (sheet.form, &mut sheet.rows[..]) {
        let offer = text.button("qubits-offer", QubitCommand::Table(Table::FIRST));
        // It takes the place of the last button, which has nothing to add after a win.
        row.pop();
        row.push(offer.primary().wide(2.0));
        picture.caption.body =
            format!("{} {}", picture.caption.body, text.get("qubits-offer-body"));
    }
}
