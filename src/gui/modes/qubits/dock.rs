//! The row of controls under a game.

use super::commands::{QubitCommand, QubitPage};
use super::session::{Explaining, Purpose, QubitSession};
use crate::fair::HintStep;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Clicker, Control, Row, Settings, Sheet};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;
use crate::gui::views::qubits::Aim;

/// A narrower dock keeps only the four buttons that matter most.
const ROOMY: f32 = 800.0;

pub fn sheet(session: &QubitSession, settings: &Settings, layout: &Layout, text: &Text) -> Sheet {
    if session.purpose != Purpose::Play {
        return Sheet::dock(vec![Row::of([text.button("menu-back", Action::Back)])]);
    }
    let is_roomy = layout.dock.width() > ROOMY;
    let menu = text.button("dock-menu", Action::open(HomePage::Main));
    let close = text.button("menu-close", QubitCommand::Dismiss);
    let tally = text.button("qubits-tally", QubitCommand::Tally).wide(1.9);
    let row = match (&session.tallies, session.explaining, session.discussed()) {
        (Some(_), ..) => vec![menu, close.wide(2.0), tally],
        (_, Some(Explaining::Slip), Some((_, made))) => {
            let take_back = text.button("slip-take-back", QubitCommand::RewindTo(made.start));
            let go_on = text.button("desk-go-on", QubitCommand::Dismiss);
            vec![menu, take_back.primary().wide(2.0), go_on.wide(1.5)]
        }
        (_, Some(Explaining::Review(_)), Some((index, made))) => {
            let count = session.moves().len();
            let turn = |key, index| text.button(key, QubitCommand::Review(index));
            // The machine would only make such a move again, so play goes on after it.
            let from = if made.side.is_person() {
                made.start
            } else {
                made.end()
            };
            let play_on = text.button("review-play-on", QubitCommand::RewindTo(from));
            vec![
                turn("moves-earlier", index.saturating_sub(1)).enabled(index > 0),
                turn("moves-later", index + 1).enabled(index + 1 < count),
                play_on.enabled(from < session.shown).wide(1.9),
                tally,
            ]
        }
        _ if session.winner().is_some() => {
            let review = QubitCommand::Review(session.first_to_review());
            let review = text.button("review-title", review).wide(1.2);
            // A win that needed no luck is the moment to ask what coins would have done.
            let tally = Control {
                primary: session.has_won_table() && !session.game.has_looked(),
                ..tally
            };
            vec![menu, after_the_game(session, text).wide(1.9), review, tally]
        }
        _ => {
            let rules = text.button("qubits-rules-title", Action::open(QubitPage::Rules));
            let mut row = vec![menu];
            row.extend(is_roomy.then_some(rules));
            row.extend(in_play(session, settings, text));
            row
        }
    };
    Sheet::dock(vec![Row::of(row)])
}

/// A clicker's two keys, for a mouse or a touch board.
pub fn presenters(text: &Text) -> Sheet {
    let next = text.button(
        "dock-next",
        Action::Clicker(Clicker::Step { forward: true }),
    );
    Sheet::dock(vec![Row::of([
        text.button("lectern-stop", Action::Back),
        next,
    ])])
}

/// Whatever helps most: going back to the losing move, or going on in spite of bad luck.
fn after_the_game(session: &QubitSession, text: &Text) -> Control {
    match (session.losing_move(), session.game.table()) {
        (Some(made), _) => {
            let label = say!(text, "dock-play-on", number = session.first_to_review() + 1);
            Control::button(label, QubitCommand::RewindTo(made.start)).primary()
        }
        (None, Some(_)) if session.has_won_table() => {
            text.button("desk-play-again", Action::NewGame)
        }
        (None, Some(_)) => text.button("desk-next-table", QubitCommand::Next),
        (None, None) => text.button(
            "dock-new-game",
            QubitCommand::SetUp(session.game.setup().clone()),
        ),
    }
}

fn in_play(session: &QubitSession, settings: &Settings, text: &Text) -> [Control; 3] {
    let game = &session.game;
    let undo = match session.aim {
        Aim::Nothing => text
            .button("dock-undo", Action::Undo)
            .enabled(game.can_undo()),
        _ => text.button("qubits-cancel", Action::Undo),
    };
    let hint = match session.explaining {
        Some(Explaining::Hint(HintStep::Move)) => "menu-close",
        Some(Explaining::Hint(_)) => "dock-next",
        _ => "dock-hint",
    };
    let may_hint = settings.hints && session.awaits_person() && session.solution.is_some();
    let lab_task = game.table().and_then(|table| table.lab_task());
    // Skip is not in Hint's place, where a press that came late would cost the gold token.
    let last = match (session.explaining, lab_task) {
        _ if session.machine_is_moving() => text.button("dock-skip", Action::Skip),
        (Some(Explaining::Why), _) => text.button("menu-close", QubitCommand::Dismiss),
        (_, Some(task)) if game.history().is_empty() => {
            text.button("qubits-see-in-lab", QubitCommand::ShowInLab(task))
        }
        _ => text
            .button("dock-why", Action::Why)
            .enabled(session.can_say_why()),
    };
    [
        undo.wide(1.1),
        text.button(hint, Action::Hint).enabled(may_hint).wide(1.1),
        last.wide(1.8),
    ]
}
