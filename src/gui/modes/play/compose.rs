//! The cabinet and the picture of the game in hand.

use super::advice::Advice;
use super::commands::MODE;
use super::{explain, result, tables};
use crate::fair::{HintStep, Table, Token, fresh_slip};
use crate::game::{Match, Opponent, Side};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Activity, Address, Cabinet, Compose, Desk, Device, Explaining, GameSession, Legend, Menu,
    Phase, Scene, Settings, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture, View};

/// A run that is quicker than this shows no progress bar.
const PATIENCE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

/// The move that the player is offered to take back.
pub fn slip(game: &Match, settings: &Settings) -> Option<usize> {
    fresh_slip(game, settings.slip_warnings).filter(|_| settings.hints)
}

pub fn compose(
    mut scene: ResMut<Scene>,
    (session, menu, device): (Res<GameSession>, Res<Menu>, Res<Device>),
    (text, layout, advice): (Res<Wording>, Res<Layout>, Option<Res<Advice>>),
    settings: Res<Settings>,
) {
    let advice = advice.map_or(Advice::for_device(*device), |fixed| *fixed);
    let (game, running) = (session.game(), !menu.is_open());
    let pointer = (scene.pointer).filter(|_| running && *device == Device::Mouse);
    scene.cabinet = Cabinet {
        plates: plates(game, &text),
        ..cabinet(&session, pointer, &layout, advice, &text)
    };
    let slipped = slip(game, &settings).is_some();
    scene.picture = picture(&session, advice, slipped, &text);
    match session.explaining() {
        Some(explaining) => show_explanation(&mut scene, &session, explaining, &text),
        None if session.awaits_person() => tables::introduce(&mut scene, game, advice, &text),
        None => {}
    }
    scene.run = session.last_turn().cloned();
    scene.takes_counts = session.turn_to_import().is_some();
    scene.address = match Table::of(game) {
        Some(table) => Address::default().with("table", table.number()),
        None => Address::of_game(game.setup()),
    };
    scene.activity = Activity {
        performing: running && session.machine_is_moving() && !session.is_held(),
        moving: running && session.is_lively(),
        working: running && session.is_working(),
    };
}

fn plates(game: &Match, text: &Text) -> Vec<String> {
    let opponent = match game.setup().opponent {
        Opponent::Human => {
            let [first, second] = game.score();
            say!(text, "score-line", first = first, second = second)
        }
        _ => text.opponent_line(game.setup()),
    };
    let table = Table::of(game).map(|table| text.table_name(table));
    table.into_iter().chain([opponent]).collect()
}

/// The cabinet of `session`, with a mouse at `pointer`.
pub fn cabinet(
    session: &GameSession,
    pointer: Option<Pos2>,
    layout: &Layout,
    advice: Advice,
    text: &Text,
) -> Cabinet {
    let (game, panel) = (session.game(), session.panel());
    let legend = Legend::of(game.winner(), game.to_move());
    let wide_button = match (session.phase(), session.explaining()) {
        _ if session.is_introducing() => "dock-next",
        (_, Some(Explaining::Why | Explaining::Slip)) => "desk-go-on",
        (Phase::Over, _) if has_won_table(game) => "desk-next-table",
        (Phase::Over, _) => "desk-play-again",
        _ if Table::offers_pass(game) && game.draft().is_none() => "desk-pass",
        _ => "desk-end-turn",
    };
    let hovered = pointer.and_then(|point| panel.socket_at(layout.cabinet, point));
    Cabinet {
        panel,
        desk: Desk(panel),
        lit: game.lit(),
        touched: game.draft().map(|draft| draft.from),
        preview: hovered.and_then(|socket| session.preview(socket)),
        legend: Some(legend),
        opponent: game.setup().opponent,
        holdings: [Side::Player, game.other_side()].map(|side| game.held_by(side)),
        wide_button,
        wide_button_invites: game.draft().is_some()
            || game.winner().is_some()
            || session.is_introducing(),
        cursor: Some(session.cursor)
            .filter(|_| advice == Advice::Gamepad && session.awaits_person()),
        refusal: (session.refusal())
            .map(|(refusal, age)| (text.refusal(game.setup().game, refusal), age)),
        ..Cabinet::showing(game.position())
    }
}

pub fn has_won_table(game: &Match) -> bool {
    Table::of(game).and(Token::earned_by(game)).is_some()
}

fn picture(session: &GameSession, advice: Advice, slipped: bool, text: &Text) -> Picture {
    let lines = |stem: &str| Caption {
        title: text.get(&format!("{stem}-title")),
        body: text.get(&format!("{stem}-body")),
    };
    let resting = |caption| Picture::still(caption, session.resting_chart(), session.moves());
    match session.phase() {
        _ if session.is_held() => resting(lines("thinking")),
        Phase::Showing(script) => script.picture(View::default(), text),
        Phase::Thinking(job, _) if session.age() > PATIENCE_SECONDS => Picture::still(
            lines("thinking"),
            Chart::Waiting(job.progress()),
            session.moves(),
        ),
        Phase::Thinking(..) => resting(lines("thinking")),
        Phase::Stalled => resting(lines("stalled")),
        Phase::Over => result::picture(session, text),
        _ => resting(invitation(session.game(), advice, slipped, text)),
    }
}

fn show_explanation(scene: &mut Scene, session: &GameSession, explaining: Explaining, text: &Text) {
    let game = session.game();
    let (title, body) = match (
        explaining,
        session.last_machine_entry(),
        game.history().last(),
    ) {
        (Explaining::Hint(step), ..) => {
            explain::show_hint(scene, game, step, session.age(), text);
            if game.draft().is_some() {
                return;
            }
            let steps = HintStep::ALL.len();
            let title = say!(text, "hint-title", step = step.number(), steps = steps);
            (title, text.hint(game, step))
        }
        (Explaining::Why, Some((_, entry)), _) => {
            explain::show_verdict(scene, game, entry, text);
            let who = text.side_name(entry.side, game.setup().opponent);
            (
                text.get("dock-why"),
                text.named(&who, &text.move_and_verdict(entry)),
            )
        }
        (Explaining::Slip, _, Some(entry)) => {
            explain::show_move(scene, game, entry, text);
            let words = text.move_words(game.setup().game, entry.played);
            let outlook = text.outlook(game.to_move(), game.setup().opponent);
            let body = say!(text, "slip-body", words = words, outlook = outlook);
            (text.get("slip-title"), body)
        }
        _ => return,
    };
    scene.picture.caption = Caption { title, body };
}

fn invitation(game: &Match, advice: Advice, slipped: bool, text: &Text) -> Caption {
    let setup = game.setup();
    let name = |side| text.side_name(side, setup.opponent);
    let title = match setup.opponent {
        Opponent::Human => say!(text, "turn-title-person", who = name(game.to_move())),
        _ => text.get("turn-title"),
    };
    let what = match slipped && setup.opponent != Opponent::Human {
        true => text.get("slip-reminder"),
        false => advice.begin(setup.game, text),
    };
    let body = match (advice.finish(game, text), game.history().last()) {
        (Some(finish), _) => finish,
        (None, Some(entry)) => {
            let (who, words) = (name(entry.side), text.move_words(setup.game, entry.played));
            say!(text, "turn-after", who = who, words = words, what = what)
        }
        // A line of its own needs no full stop, which not every language has.
        (None, None) => format!("{}\n{what}", text.rule_line(setup.game, setup.rule)),
    };
    Caption { title, body }
}
