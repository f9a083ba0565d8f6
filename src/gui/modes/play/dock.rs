//! The row of controls under a game.

use super::commands::{MODE, PlayCommand};
use super::compose::{compose, slip};
use super::review::review_button;
use crate::fair::{HintStep, Mistake};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, DeskButton, Explaining, Form, GameSession, Row, Scene, Settings,
    Sheet, Wording, Write,
};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;

/// A narrower dock keeps only the four buttons that matter most.
const ROOMY: f32 = 800.0;

pub fn plugin(app: &mut App) {
    let systems = (write, add_wide_button)
        .chain()
        .after(compose)
        .in_set(Write::Mode);
    app.add_systems(Compose, systems.run_if(in_state(MODE)));
}

pub fn write(
    mut scene: ResMut<Scene>,
    session: Res<GameSession>,
    settings: Res<Settings>,
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let (game, roomy) = (session.game(), layout.dock.width() > ROOMY);
    let mut row = vec![text.button("dock-menu", Action::open(HomePage::Main))];
    if roomy && game.table().is_none() {
        row.push(text.button("dock-new-game", PlayCommand::SetUp).wide(1.25));
    }
    let undo = text
        .button("dock-undo", Action::Undo)
        .enabled(game.can_undo());
    let redo = text
        .button("dock-redo", Action::Redo)
        .enabled(game.can_redo());
    let helper = helper_button(&session, settings.hints, true, &text).wide(1.4);
    match (slip(game, &settings), game.winner()) {
        (None, None) if session.is_introducing() => {
            let next = text.button("dock-next", Action::Desk(DeskButton::Wide));
            row.extend([undo.wide(1.2), next.primary().wide(2.0)]);
        }
        (Some(ply), _) => {
            let take_back = text.button("slip-take-back", PlayCommand::RewindTo(ply));
            row.extend([take_back.primary().wide(1.8), helper]);
        }
        (None, Some(_)) => {
            let first = if Mistake::that_lost(game).is_some() {
                helper.wide(1.8)
            } else {
                undo
            };
            row.extend([first, review_button(game, &text).wide(1.3)]);
        }
        (None, None) => {
            row.push(undo);
            row.extend([redo].into_iter().filter(|_| roomy || game.can_redo()));
            row.push(helper);
        }
    }
    let why = match (session.explaining(), session.last_turn()) {
        (Some(Explaining::Why), Some(_)) => "dock-why-quantum",
        (Some(Explaining::Why), None) => "menu-close",
        _ => "dock-why",
    };
    // Not in Hint's place, where a press that came late would cost the gold token.
    let last = match session.machine_is_moving() {
        true => text.button("dock-skip", Action::Skip),
        false => text.button(why, Action::Why).enabled(session.can_say_why()),
    };
    row.push(last.wide(1.6));
    // With Redo, a narrow dock has room for five buttons only if they are alike.
    if !roomy && row.len() > 4 {
        row.iter_mut().for_each(|control| control.weight = 1.0);
    }
    scene.sheet = Sheet::dock(vec![Row::of(row)]);
}

fn add_wide_button(mut scene: ResMut<Scene>, text: Res<Wording>, layout: Res<Layout>) {
    let Scene { cabinet, sheet, .. } = &mut *scene;
    if !cabinet.desk.has_wide_button(layout.cabinet.build)
        && let (Form::Dock, [Row::Controls(_, row)]) = (sheet.form, &mut sheet.rows[..])
    {
        let button = text.button(cabinet.wide_button, Action::Desk(DeskButton::Wide));
        row.iter_mut().for_each(|control| control.weight = 1.0);
        row.push(button.primary());
    }
}

/// Whatever helps most just now: going back to the losing move, or a hint.
pub fn helper_button(
    session: &GameSession,
    may_hint: bool,
    may_undo: bool,
    text: &Text,
) -> Control {
    match Mistake::that_lost(session.game()).filter(|_| may_undo) {
        Some(Mistake::Start) => {
            (text.button("mistake-choose-again", PlayCommand::ChooseAgain)).primary()
        }
        Some(Mistake::Move(ply)) => {
            let label = say!(text, "dock-play-on", number = ply + 1);
            Control::button(label, PlayCommand::RewindTo(ply)).primary()
        }
        None => hint_button(session, may_hint, text),
    }
}

pub fn hint_button(session: &GameSession, may_hint: bool, text: &Text) -> Control {
    let key = match session.hint_step() {
        None => "dock-hint",
        Some(HintStep::Move) => "menu-close",
        Some(_) => "dock-next",
    };
    text.button(key, Action::Hint)
        .enabled(may_hint && session.awaits_person())
}
