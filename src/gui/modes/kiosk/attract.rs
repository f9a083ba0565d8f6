//! The attract loop: a short story in large type, which ends by inviting passers-by to play.

use super::clock::reset;
use super::invitation::Invitations;
use super::pages::offers;
use super::state::{Kiosk, KioskState};
use crate::events::Event;
use crate::gui::canvas::FloorPlan;
use crate::gui::model::{
    Cabinet, Compose, CyanLamp, EnterMode, GameSession, Mode, Scene, Socket, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Halo, Picture, SampleQubit, StoryPage};
use crate::gui::views::placard::{Billboard, Placard};
use crate::player::relay_move;
use crate::rules::{Board, Game, Position, Rule, starts};

pub const MODE: Mode = Mode("attract");

const PAGE_SECONDS: f32 = 9.0;
const MOVE_SECONDS: f32 = 2.0;
/// The end of the game stays up for the time of this many moves.
const ENDING_MOVES: usize = 2;
/// The story's lamp is looked at after 2.5 seconds. Here each half needs time to be read.
const LAMP_SPEED: f32 = 0.35;
const LAMP_ROUND_SECONDS: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    Fair,
    Champion,
    Game,
    Lamp,
    Invitation,
}

#[derive(Resource)]
pub struct AttractLoop {
    pub beat: Beat,
    seconds: f32,
    /// How often the story has been told, so that its game and its look differ each time.
    round: usize,
    /// Each position of the game that is shown, to its end.
    game: Vec<Position>,
}

pub fn plugin(app: &mut App) {
    let rule = app.world().resource::<Kiosk>().config.rule;
    app.insert_resource(AttractLoop::new(rule, 0))
        .add_systems(OnEnter(KioskState::Attract), (reset, begin).chain())
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance))
        .add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

impl AttractLoop {
    /// The game is one of the shorter starts, with the relay machine playing both sides.
    fn new(rule: Option<Rule>, round: usize) -> Self {
        let rule = rule.unwrap_or(Game::Nim.default_rule());
        let board = starts(Game::Nim, rule)[round % 4].clone();
        let play = |position: &Position| position.play(relay_move(position)?).ok();
        let start = Position::new(Game::Nim, rule, board).ok();
        Self {
            beat: Beat::Fair,
            seconds: 0.0,
            round,
            game: std::iter::successors(start, play).collect(),
        }
    }

    fn beat_seconds(&self) -> f32 {
        match self.beat {
            Beat::Fair | Beat::Champion | Beat::Invitation => PAGE_SECONDS,
            Beat::Game => (self.game.len() - 1 + ENDING_MOVES) as f32 * MOVE_SECONDS,
            Beat::Lamp => LAMP_ROUND_SECONDS / LAMP_SPEED,
        }
    }

    fn moves_made(&self) -> usize {
        match self.beat {
            Beat::Game => ((self.seconds / MOVE_SECONDS) as usize).min(self.game.len() - 1),
            _ => 0,
        }
    }

    fn position(&self) -> &Position {
        &self.game[self.moves_made()]
    }

    /// The time on the story's page about the qubit, whose series of looks starts afresh in each round.
    fn lamp_seconds(&self) -> f32 {
        let series = (self.round % 100) as u32 * SampleQubit::LOOKS;
        series as f32 * LAMP_ROUND_SECONDS + self.seconds * LAMP_SPEED
    }

    fn is_looked_at(&self) -> bool {
        self.seconds * LAMP_SPEED >= LAMP_ROUND_SECONDS / 2.0
    }

    fn cabinet(&self) -> Cabinet {
        let mut cabinet = Cabinet {
            lit: self.position().board().clone(),
            board: self.position().board().clone(),
            legend: None,
            wide_button: "desk-play",
            wide_button_invites: true,
            ..Cabinet::showing(&self.game[0])
        };
        if self.beat == Beat::Lamp {
            let qubit = SampleQubit::at(self.lamp_seconds());
            let is_open = qubit.spread > 0.0 || !self.is_looked_at();
            let is_lit = is_open || qubit.looks.last() == Some(&true);
            cabinet.lit = Board::new(vec![u8::from(is_lit)]).unwrap_or(cabinet.lit);
            cabinet.board = cabinet.lit.clone();
            // As the look begins, the lamp swings toward what it will find.
            let way = if qubit.looks.last() == Some(&true) {
                1.0
            } else {
                -1.0
            };
            let lamp = CyanLamp {
                socket: Socket { row: 0, index: 0 },
                // The events would show what rounding leaves in the last digit.
                chance: (qubit.chance_lit * 1e6).round() / 1e6,
                flicker: if self.is_looked_at() {
                    way * (1.0 - qubit.spread)
                } else {
                    0.0
                },
            };
            cabinet.cyan = Vec::from_iter(is_open.then_some(lamp));
        }
        cabinet
    }
}

fn begin(
    (kiosk, mut attract): (Res<Kiosk>, ResMut<AttractLoop>),
    mut session: ResMut<GameSession>,
    mut commands: Commands,
) {
    *attract = AttractLoop::new(kiosk.config.rule, attract.round + 1);
    session.send(Event::Attract);
    commands.trigger(EnterMode(MODE));
}

fn advance(time: Res<Time>, kiosk: Res<Kiosk>, mut attract: ResMut<AttractLoop>) {
    attract.seconds += time.delta_secs();
    if attract.seconds >= attract.beat_seconds() {
        attract.seconds = 0.0;
        match attract.beat {
            Beat::Fair => attract.beat = Beat::Champion,
            Beat::Champion => attract.beat = Beat::Game,
            Beat::Game => attract.beat = Beat::Lamp,
            Beat::Lamp => attract.beat = Beat::Invitation,
            Beat::Invitation => *attract = AttractLoop::new(kiosk.config.rule, attract.round + 1),
        }
    }
}

fn compose(
    mut scene: ResMut<Scene>,
    (attract, kiosk, invitations): (Res<AttractLoop>, Res<Kiosk>, Res<Invitations>),
    text: Res<Wording>,
) {
    let caption = |stem: &str| Caption {
        title: text.get(&format!("{stem}-title")),
        body: text.get(&format!("{stem}-body")),
    };
    let page = |page: StoryPage, seconds, stem| Picture {
        caption: caption(stem),
        ..page.picture(seconds, &text)
    };
    let placard = |words| Placard { words, link: None };
    // With reduced motion, a page is shown as it ends.
    let seconds = if scene.reduced_motion {
        PAGE_SECONDS
    } else {
        attract.seconds
    };
    scene.cabinet = attract.cabinet();
    match attract.beat {
        Beat::Fair => scene.picture = page(StoryPage::Fair, seconds, "attract-fair"),
        Beat::Champion => scene.picture = page(StoryPage::Champion, seconds, "attract-champion"),
        Beat::Game => {
            let (position, gone) = (attract.position(), (attract.seconds / MOVE_SECONDS).fract());
            let next = relay_move(position);
            let words = match next {
                Some(played) => {
                    let who = say!(text, "name-player", number = attract.moves_made() % 2 + 1);
                    format!("{who}\n{}", text.move_words(Game::Nim, played))
                }
                None => text.rule_line(Game::Nim, position.rule()),
            };
            scene.show(placard(words), caption("attract-game"));
            let halo = |played| Halo::certain(played, span(gone, 0.1, 0.3));
            scene.picture.halos = Vec::from_iter(next.map(halo));
        }
        Beat::Lamp => {
            let stem = if attract.is_looked_at() {
                "attract-look"
            } else {
                "attract-lamp"
            };
            scene.picture = page(StoryPage::Qubit, attract.lamp_seconds(), stem);
        }
        Beat::Invitation => {
            let names = offers(&kiosk, &text)
                .into_iter()
                .map(|(offer, _)| offer.label);
            let names = Vec::from_iter([text.get("door-play")].into_iter().chain(names));
            scene.show(placard(names.join("\n")), caption("exhibition"));
        }
    }
    let dock_rows = invitations.dock_rows();
    scene.layout.floor_plan = Some(FloorPlan::new(Billboard { dock_rows }));
    scene.activity.moving = true;
}
