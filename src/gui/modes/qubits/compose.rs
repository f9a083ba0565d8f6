//! The cabinet and the picture of the game in hand.

use std::f32::consts::TAU;

use super::commands::MODE;
use super::session::{Explaining, Purpose, QubitSession};
use super::{dock, explain, words};
use crate::fair::{HintStep, Token};
use crate::game::Side;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Activity, Address, Cabinet, Compose, CyanLamp, Device, Legend, Menu, Scene, Settings, Socket,
    SoundCues, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Chart, Halo};
use crate::gui::views::qubits::{Acting, Aim, HandRow, QubitPicture, Scope, Slot, Turning};
use crate::qubits::{Effect, Kind, Lamps, MAX_ROWS, Move, Setup, Step as GameStep, Table, Tile};
use crate::rules::{self, Board, Game, Position, Rule, Source};

/// Nothing may flash more than three times a second.
const FLICKERS_A_SECOND: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

/// The moment of the game that is on screen.
struct Moment {
    /// How many steps of the history the hands have spent tiles on.
    steps: usize,
    acting: Option<Acting>,
    lamps: Lamps,
}

impl Moment {
    fn of(session: &QubitSession, is_still: bool) -> Self {
        let resting = |steps| (steps, session.finished_before(steps));
        let (steps, acting) = match (&session.tallies, session.discussed()) {
            (Some(tallies), _) => resting(tallies.start),
            (None, Some((_, made))) => resting(made.end()),
            (None, None) => {
                let steps = session.shown + usize::from(session.running().is_some());
                (steps, session.acting(is_still))
            }
        };
        let lamps = match acting {
            Some(acting) if acting.progress < acts_at(&acting) => acting.entry.before.lamps,
            _ => session.game.position_at(steps).lamps,
        };
        Self {
            steps,
            acting,
            lamps,
        }
    }
}

/// How far through a step the lamps change.
fn acts_at(acting: &Acting) -> f32 {
    match acting.entry.effect() {
        Some(Effect::Cancelled { .. } | Effect::Thinned) => 0.9,
        Some(Effect::Found { .. }) => 0.8,
        Some(_) => 0.5,
        None => 0.6,
    }
}

pub fn compose(
    mut scene: ResMut<Scene>,
    (session, menu, device): (Res<QubitSession>, Res<Menu>, Res<Device>),
    (text, layout, settings): (Res<Wording>, Res<Layout>, Res<Settings>),
) {
    let moment = Moment::of(&session, settings.reduced_motion);
    let is_running = !menu.is_open();
    let pointer = scene
        .pointer
        .filter(|_| is_running && *device == Device::Mouse);
    scene.cabinet = cabinet(&session, &moment, *device, &text);
    let hovered = pointer.and_then(|at| scene.cabinet.panel.socket_at(layout.cabinet, at));
    scene.cabinet.preview = hovered.and_then(|socket| preview(&session, socket));
    // A phone has no keys to name, whatever was last used.
    let device = if layout.phone { Device::Touch } else { *device };
    let picture = picture(&session, &moment, device, &text);
    let token = match picture.scope {
        Scope::Token { is_gold, seconds } => Some((!is_gold, seconds)),
        _ => None,
    };
    let caption = explain::caption(&session, &text);
    let caption = caption.unwrap_or_else(|| words::caption(&session, moment.lamps, &text));
    scene.show(still_if(picture, settings.reduced_motion), caption);
    if let Some((helped, seconds)) = token {
        // It is not drawn, but the coin's sound follows it.
        scene.picture.chart = Chart::Token { helped, seconds };
    }
    scene.picture.halos = Vec::from_iter(halo(&session, &moment));
    scene.sheet = match session.presenter.is_on {
        true => dock::presenters(&text),
        false => dock::sheet(&session, &settings, &layout, &text),
    };
    scene.layout.presenting = session.presenter.is_on;
    scene.room.lights_on = !session.presenter.is_blank;
    scene.address = match session.game.table() {
        Some(table) => Address::default().with("table", table.number()),
        None => address(session.game.setup()),
    };
    scene.activity = Activity {
        performing: is_running && session.is_performing(),
        moving: is_running && session.is_lively(),
        working: session.is_working(),
    };
}

fn still_if(mut picture: QubitPicture, is_still: bool) -> QubitPicture {
    if let (Scope::Token { seconds, .. }, true) = (&mut picture.scope, is_still) {
        *seconds = f32::MAX;
    }
    picture
}

pub fn address(setup: &Setup) -> Address {
    let given = |value: String| Some(value).filter(|value| !value.is_empty());
    Address::of("qubits")
        .with("board", &setup.board)
        .with_some("hand", given(setup.hands[0].to_string()))
        .with_some("other-hand", given(setup.hands[1].to_string()))
        .with_some("tiles", given(setup.spelt_tiles()))
        .with_some("opponent", setup.two_people.then_some("human"))
}

/// The cabinet with these lamps lit, under the rule that the last lamp wins.
fn plain_cabinet(board: Board) -> Cabinet {
    Cabinet::showing(&Position::new(Game::Nim, Rule::Normal, board).expect("Nim takes any board"))
}

fn take(row: usize, count: u8) -> rules::Move {
    rules::Move {
        from: Source::Row(row),
        take: count,
    }
}

fn cabinet(session: &QubitSession, moment: &Moment, device: Device, text: &Text) -> Cabinet {
    let is_live = session.is_live();
    let taking = session.game.taking().filter(|_| is_live);
    let mut cabinet = plain_cabinet(moment.lamps.board());
    match (taking, moment.acting.map(|acting| acting.entry)) {
        (Some((row, count)), _) => cabinet.lit = cabinet.board.without(take(row, count)),
        // The lamps of a take keep their dashed rings while it is shown or discussed.
        (None, Some(entry))
            if entry.effect().is_none()
                && session.tallies.is_none()
                && (!is_live || session.running().is_some()) =>
        {
            cabinet.board = entry.before.lamps.board();
        }
        _ => {}
    }
    let position = session.game.position_at(session.shown);
    let bound = taking
        .map(|(row, _)| row)
        .or(position.looked_row().filter(|_| is_live));
    Cabinet {
        cyan: cyan_lamps(session, moment),
        touched: bound.map(Source::Row),
        pointed: session.hinted().and_then(GameStep::row).map(Source::Row),
        legend: Some(Legend::of(
            session.winner(),
            session.game.to_move_at(session.shown),
        ))
        .filter(|_| session.tallies.is_none()),
        opponent: session.opponent(),
        wide_button: wide_button(session),
        wide_button_invites: session.winner().is_some()
            || (session.awaits_person()
                && (session.game.ending().is_some() || matches!(session.aim, Aim::Look(_)))),
        cursor: Some(session.cursor)
            .filter(|_| device == Device::Gamepad && session.awaits_person()),
        refusal: (session.refusal).map(|(it, age)| (say!(text, it.0, row = it.1 + 1), age)),
        plates: words::plates(session, text),
        ..cabinet
    }
}

/// During a look, each lamp that it will settle flickers: in step with it, or against it.
fn cyan_lamps(session: &QubitSession, moment: &Moment) -> Vec<CyanLamp> {
    let lamps = moment.lamps;
    let flicker = |row: usize| {
        let acting = moment
            .acting
            .filter(|acting| acting.progress < acts_at(acting))?;
        let GameStep::Look(_) = acting.entry.step else {
            return None;
        };
        let if_lit = acting.entry.before.after(acting.entry.step, true).lamps;
        let way = if if_lit.in_row(row) == lamps.in_row(row) {
            1.0
        } else {
            -1.0
        };
        let swing = (session.age * FLICKERS_A_SECOND * TAU).sin() * span(acting.progress, 0.0, 0.4);
        (!if_lit.is_cyan(row)).then_some(way * swing)
    };
    let lamp = |row| CyanLamp {
        socket: Socket {
            row,
            index: lamps.in_row(row) - 1,
        },
        chance: lamps.chances()[row],
        flicker: flicker(row).unwrap_or(0.0),
    };
    lamps.cyan_rows().map(lamp).collect()
}

fn wide_button(session: &QubitSession) -> &'static str {
    match (session.purpose, session.winner()) {
        (_, Some(_)) if !session.is_live() => "menu-close",
        (_, None) if !session.is_live() => "desk-go-on",
        (Purpose::Minute { is_second: false }, Some(_)) => "qubits-minute-more",
        (Purpose::Minute { .. }, Some(_)) => "lab-minute-done",
        _ if session.has_won_table() => "desk-next-table",
        (_, Some(_)) => "desk-play-again",
        _ if session.is_looking() || session.machine_is_moving() => "dock-skip",
        _ if matches!(session.aim, Aim::Look(_)) => "lab-tile-look",
        _ if session.wide_button_tile().is_none() => "desk-end-turn",
        _ if session.held().is_some() => "qubits-put-back",
        _ => "lab-tile-spread",
    }
}

/// What a click on `socket` would put out. A hover never hints at what a look would find.
fn preview(session: &QubitSession, socket: Socket) -> Option<rules::Move> {
    let (row, count) = (socket.row, session.count_for(socket));
    let is_free = (session.game.taking()).is_none_or(|(bound, out)| bound == row && count > out);
    let is_ready = session.awaits_person() && session.running().is_none() && !session.is_held();
    let may = session
        .game
        .position()
        .allows(GameStep::Take { row, count });
    (is_ready && is_free && may && session.held().is_none()).then(|| take(row, count))
}

fn halo(session: &QubitSession, moment: &Moment) -> Option<Halo> {
    let step = match session.explaining {
        Some(Explaining::Hint(HintStep::Move)) => session.hinted()?,
        _ => session.running().and(moment.acting)?.entry.step,
    };
    match step {
        GameStep::Take { row, count } => Some(Halo::certain(take(row, count), 1.0)),
        _ => None,
    }
}

fn picture(session: &QubitSession, moment: &Moment, device: Device, text: &Text) -> QubitPicture {
    let (heading, scope) = scope(session, moment, text);
    let past = &session.game.history()[..moment.steps];
    let counted = match &scope {
        Scope::Tallies([tally, _]) => (tally.won + tally.lost) as usize,
        _ => 0,
    };
    let has_settled =
        |acting: Acting| acting.entry.is_look() && acting.progress >= acts_at(&acting);
    QubitPicture {
        lamps: moment.lamps,
        acting: moment.acting,
        trail: trail(session, moment),
        heading,
        scope,
        hands: [Side::Player, session.game.other_side()]
            .map(|side| hand(session, side, moment.steps, device, text)),
        aim: session.aim.clone(),
        sounds: SoundCues {
            tiles: [
                past.iter().filter_map(|entry| entry.step.tile()).count(),
                usize::from(session.held().is_some()),
            ],
            shots: counted,
            collapsed: moment.acting.is_some_and(has_settled),
            refused: session.refusal.is_some_and(|(_, age)| age < 0.3),
            over: session.winner().is_some(),
        },
    }
}

fn trail(session: &QubitSession, moment: &Moment) -> Vec<Tile> {
    let mut trail = session.game.setup().tiles.clone();
    for entry in &session.game.history()[..moment.steps] {
        let is_certain = !entry.before.lamps.has_cyan();
        if (is_certain && entry.step != GameStep::End) || entry.is_look() {
            trail.clear();
        }
        trail.extend(entry.step.tile());
    }
    trail
}

fn scope(session: &QubitSession, moment: &Moment, text: &Text) -> (String, Scope) {
    if let Some(tallies) = &session.tallies {
        return (
            text.get("qubits-heading-tally"),
            Scope::Tallies(tallies.counted(text)),
        );
    }
    let token = (session.solution.as_ref()).and_then(|solution| session.game.token(solution));
    let chances = |marked| {
        let turnings = session.moves().iter().map(turning).collect();
        let heading = match session.game.setup().two_people {
            true => "qubits-heading-first-chance",
            false => "qubits-heading-your-chance",
        };
        (text.get(heading), Scope::Chances { turnings, marked })
    };
    match (session.explaining, session.winner(), token) {
        (Some(Explaining::Review(index)), ..) => return chances(Some(index)),
        // A board's own 100% would seem to contradict the warning.
        (Some(Explaining::Slip), ..) => return chances(session.moves().len().checked_sub(1)),
        (None, Some(_), Some(token)) => {
            let (is_gold, seconds) = (token == Token::Gold, session.age);
            return (text.get("token-heading"), Scope::Token { is_gold, seconds });
        }
        (None, Some(_), _) => return chances(None),
        _ => {}
    }
    let has_cyan = moment.lamps.has_cyan();
    let hands = session.game.hands_at(moment.steps);
    let kinds = Vec::from_iter(
        Kind::ALL
            .into_iter()
            .filter(|&kind| hands.iter().any(|hand| hand.has(kind))),
    );
    let has_acted = moment
        .acting
        .is_some_and(|acting| acting.entry.effect().is_some());
    match has_cyan || has_acted || !hands.iter().any(|hand| hand.has(Kind::Spread)) {
        true if has_cyan => (text.get("qubits-heading-boards"), Scope::Boards),
        true => (text.get("qubits-heading-board"), Scope::Boards),
        false => (text.get("qubits-heading-guide"), Scope::Guide(kinds)),
    }
}

fn turning(made: &Move) -> Turning {
    let first_players = |chance| made.for_first_player(chance).share();
    Turning {
        before: first_players(made.before),
        after: first_players(made.after),
        drawn: made.drawn.map(first_players),
    }
}

fn hand(session: &QubitSession, side: Side, steps: usize, device: Device, text: &Text) -> HandRow {
    let is_active = session.is_live() && session.awaits_person() && session.game.to_move() == side;
    let is_first_tile = session.game.table() == Some(Table::FIRST) && steps == 0;
    let invited = (is_first_tile && session.held().is_none()).then_some(Kind::Spread);
    let advised = session
        .hinted()
        .and_then(GameStep::tile)
        .map(Tile::kind)
        .or(invited);
    let has_keys =
        matches!(device, Device::Keyboard | Device::Mouse) && session.purpose == Purpose::Play;
    let slot = |((kind, is_spent), place): ((Kind, bool), usize)| Slot {
        kind,
        is_spent,
        key: (is_active && has_keys).then(|| say!(text, "qubits-tile-key", key = place + 1)),
        is_ringed: is_active
            && !is_spent
            && (advised == Some(kind) || (device == Device::Gamepad && session.cursor == place)),
    };
    HandRow {
        name: words::hand_name(session, side, text),
        slots: session
            .slots(side, steps)
            .into_iter()
            .zip(MAX_ROWS..)
            .map(slot)
            .collect(),
        is_active,
    }
}
