//! Where to go from here: the next step of the machine's first turn, and what to try after a
//! first slip or a win.

use super::commands::MODE;
use super::compose::has_won_table;
use super::{dock, tables};
use crate::fair::{Idea, Table};
use crate::gui::model::{
    Action, Compose, DeskButton, Dispatch, Emblem, Explaining, GLANCE_SECONDS, GameSession, Handle,
    Pending, Row, Scene, Wording, Write,
};
use crate::gui::modes::home::Entrances;
use crate::gui::prelude::*;

/// After a win at the table with this number: the card of the main menu, and the line about it.
const SUGGESTIONS: [(u8, Emblem, &str); 8] = [
    (2, Emblem::OppositeBars, "suggest-lab"),
    (3, Emblem::Bars, "suggest-tour"),
    (5, Emblem::Qubit, "qubits-offer-body"),
    (10, Emblem::Token, "suggest-puzzles"),
    (15, Emblem::Bars, "suggest-tour"),
    (20, Emblem::Lamps, "suggest-free-play"),
    (25, Emblem::OppositeBars, "suggest-lab"),
    (30, Emblem::Qubit, "suggest-qubit-nim"),
];

pub fn plugin(app: &mut App) {
    let captions = (name_the_trick, suggest)
        .after(dock::write)
        .in_set(Write::Mode);
    app.add_systems(
        Dispatch,
        press_on.run_if(in_state(MODE)).in_set(Handle::Common),
    )
    .add_systems(Compose, captions.run_if(in_state(MODE)));
}

fn press_on(mut pending: ResMut<Pending>, mut session: ResMut<GameSession>) {
    let means_next =
        |action: &mut Action| matches!(action, Action::Desk(DeskButton::Wide) | Action::Choose);
    if session.is_introducing()
        && pending.0.take_if(means_next).is_some()
        && session.age() > GLANCE_SECONDS
    {
        session.press_on();
    }
}

/// Groups and partners have not been taught yet at the tables with two rows.
fn name_the_trick(mut scene: ResMut<Scene>, session: Res<GameSession>, text: Res<Wording>) {
    let game = session.game();
    if session.explaining() == Some(Explaining::Slip)
        && Idea::of(game) == Idea::Pairs
        && let Some(slip) = game.history().last()
    {
        let words = text.move_words(game.setup().game, slip.played);
        scene.picture.caption.body = say!(text, "slip-pairs-body", words = words);
    }
}

/// The suggestion takes the place of Undo, which a winner does not need.
fn suggest(
    mut scene: ResMut<Scene>,
    session: Res<GameSession>,
    (entrances, text): (Res<Entrances>, Res<Wording>),
) {
    let game = session.game();
    let has_won = has_won_table(game) && session.explaining().is_none();
    let Some(table) = Table::of(game).filter(|_| has_won) else {
        return;
    };
    let Scene { picture, sheet, .. } = &mut *scene;
    let mut add = |line: String| picture.caption.body += &format!(" {line}");
    if table == Table::FIRST {
        return add(tables::idea_of(table, &text));
    }
    let suggestion = SUGGESTIONS.iter().find(|it| it.0 == table.number());
    if let Some(&(_, emblem, line)) = suggestion
        && let Some(button) = entrances.button_for(emblem, &text)
        && let [Row::Controls(_, row)] = &mut sheet.rows[..]
        && let Some(undo) = row.iter_mut().find(|it| it.action() == Some(&Action::Undo))
    {
        add(text.get(line));
        *undo = button.primary().wide(1.6);
    }
}
