//! The cabinet and the picture of the game in hand.

use super::commands::MODE;
use super::result;
use crate::game::{Opponent, Side};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Activity, Cabinet, Compose, Desk, Device, GameSession, HINT_STEPS, Legend, Menu, Phase, Scene,
    Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture, View};

/// A run that is quicker than this shows no progress bar.
const PATIENCE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

/// Which controls the captions speak of. As a resource it overrides the device in use.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Desk,
    Gamepad,
    Arcade,
}

fn compose(
    mut scene: ResMut<Scene>,
    (session, menu, device): (Res<GameSession>, Res<Menu>, Res<Device>),
    (text, layout, advice): (Res<Wording>, Res<Layout>, Option<Res<Advice>>),
) {
    let advice = match (advice, *device) {
        (Some(fixed), _) => *fixed,
        (None, Device::Gamepad) => Advice::Gamepad,
        (None, _) => Advice::Desk,
    };
    let (mut cabinet, running) = (cabinet(&session, &text), !menu.is_open());
    cabinet.preview = (scene.pointer)
        .filter(|_| running && *device == Device::Mouse)
        .and_then(|point| cabinet.panel.socket_at(layout.cabinet, point))
        .and_then(|socket| session.preview(socket));
    cabinet.cursor =
        Some(session.cursor).filter(|_| advice == Advice::Gamepad && session.awaits_person());
    scene.cabinet = cabinet;
    scene.picture = picture(&session, advice, &text);
    scene.run = session.last_turn().cloned();
    scene.shows_game = true;
    scene.activity = Activity {
        performing: running && session.machine_is_moving(),
        moving: running && session.is_lively(),
        working: running && session.is_working(),
    };
}

fn cabinet(session: &GameSession, text: &Text) -> Cabinet {
    let (game, alone) = (session.game(), session.is_self_play());
    let legend = match (game.winner(), game.to_move()) {
        (Some(Side::Player), _) if !alone => Legend::PlayerWins,
        (Some(_), _) => Legend::OtherWins,
        (None, Side::Player) if !alone => Legend::PlayerMoves,
        (None, _) => Legend::OtherMoves,
    };
    let wide_button = match session.phase() {
        _ if alone => "desk-play",
        Phase::Over => "desk-play-again",
        _ => "desk-end-turn",
    };
    Cabinet {
        panel: session.panel(),
        desk: Desk(session.panel()),
        lit: game.lit(),
        touched: game.draft().map(|draft| draft.from),
        legend: Some(legend),
        opponent: game.setup().opponent,
        holdings: [Side::Player, game.other_side()].map(|side| game.held_by(side)),
        wide_button,
        wide_button_invites: game.draft().is_some() || game.winner().is_some() || alone,
        refusal: (session.refusal())
            .map(|(refusal, age)| (text.refusal(game.setup().game, refusal), age)),
        ..Cabinet::showing(game.position())
    }
}

fn picture(session: &GameSession, advice: Advice, text: &Text) -> Picture {
    let lines = |stem: &str| Caption {
        title: text.get(&format!("{stem}-title")),
        body: text.get(&format!("{stem}-body")),
    };
    let resting = |caption| Picture::still(caption, session.resting_chart(), session.moves());
    match (session.phase(), session.hint_step()) {
        (Phase::Showing(script), _) => script.picture(View::default(), text),
        (Phase::Thinking(job, _), _) if session.age() > PATIENCE_SECONDS => Picture::still(
            lines("thinking"),
            Chart::Waiting(job.progress()),
            session.moves(),
        ),
        (Phase::Thinking(..), _) => resting(lines("thinking")),
        (Phase::Stalled, _) => resting(lines("stalled")),
        (Phase::Over, _) if session.is_self_play() => resting(lines("exhibition")),
        (Phase::Over, _) => result::picture(session, text),
        (_, Some(step)) => hint(session, step, text),
        _ => resting(invitation(session, advice, text)),
    }
}

fn hint(session: &GameSession, step: usize, text: &Text) -> Picture {
    let position = session.game().position();
    let title = say!(text, "hint-title", step = step + 1, steps = HINT_STEPS);
    let body = text
        .hint_steps(position)
        .into_iter()
        .nth(step)
        .unwrap_or_default();
    let done = step as f32 + span(session.age(), 0.0, 1.2);
    Picture::theory(Caption { title, body }, position, done, session.moves())
}

fn invitation(session: &GameSession, advice: Advice, text: &Text) -> Caption {
    let (game, setup) = (session.game(), session.game().setup());
    let name = |side| text.side_name(side, setup.opponent);
    let title = match setup.opponent {
        Opponent::Human => say!(text, "turn-title-person", who = name(game.to_move())),
        _ => text.get("turn-title"),
    };
    let what = match advice {
        Advice::Gamepad => text.get("turn-begin-gamepad"),
        _ => text.get(&format!("turn-begin-{}", setup.game)),
    };
    let body = match (game.draft(), game.history().last()) {
        (Some(draft), _) => {
            let key = match advice {
                Advice::Desk => "turn-finish-desk",
                Advice::Gamepad => "turn-finish-gamepad",
                Advice::Arcade => "turn-finish-exhibit",
            };
            say!(text, key, words = text.move_words(setup.game, draft))
        }
        (None, Some(entry)) => {
            let words = text.move_words(setup.game, entry.played);
            say!(
                text,
                "turn-after",
                who = name(entry.side),
                words = words,
                what = what
            )
        }
        // A line of its own needs no full stop, which not every language has.
        (None, None) => format!("{}\n{what}", text.rule_line(setup.game, setup.rule)),
    };
    Caption { title, body }
}
