//! The row of controls under a game.

use super::commands::{MODE, PlayCommand};
use crate::gui::model::{
    Action, Compose, Control, GameSession, Row, Scene, Settings, Sheet, Wording, Write,
};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, write.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn write(
    mut scene: ResMut<Scene>,
    session: Res<GameSession>,
    settings: Res<Settings>,
    text: Res<Wording>,
) {
    let game = session.game();
    scene.sheet = Sheet::dock(vec![Row::of([
        text.button("dock-menu", Action::open(HomePage::Main)),
        text.button("dock-new-game", PlayCommand::SetUp).wide(1.25),
        text.button("dock-undo", Action::Undo)
            .enabled(game.can_undo()),
        text.button("dock-redo", Action::Redo)
            .enabled(game.can_redo()),
        helper_button(&session, settings.hints, true, &text).wide(1.4),
        text.button("dock-why", Action::Why)
            .enabled(session.last_turn().is_some())
            .wide(1.5),
    ])]);
}

/// Whatever helps most just now: skipping, going back to the losing move, or a hint.
pub fn helper_button(
    session: &GameSession,
    may_hint: bool,
    may_undo: bool,
    text: &Text,
) -> Control {
    match session.game().losing_move().filter(|_| may_undo) {
        _ if session.machine_is_moving() => text.button("dock-skip", Action::Skip),
        Some(ply) => {
            let label = say!(text, "dock-play-on", number = ply + 1);
            Control::button(label, PlayCommand::RewindTo(ply)).primary()
        }
        None => hint_button(session, may_hint, text),
    }
}

pub fn hint_button(session: &GameSession, may_hint: bool, text: &Text) -> Control {
    let key = session.hint_step().map_or("dock-hint", |_| "dock-next");
    text.button(key, Action::Hint)
        .enabled(may_hint && session.awaits_person())
}
