//! A season of visitors without a window: memory must not grow, and the totals must equal the events.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use bevy::input::keyboard::KeyCode::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::kiosk::{config, state};
use super::kiosk_totals::{stored, sum};
use super::rig::{Rig, languages, launch};
use crate::events::{Event, EventSink, QubitEvent};
use crate::game::Side;
use crate::gui::canvas::Canvas;
use crate::gui::model::{Action, DeskButton, GameSession, Notices};
use crate::gui::modes::kiosk::{Kiosk, KioskCommand, KioskState};
use crate::gui::modes::lab::{self, LabCommand};
use crate::gui::modes::qubits::{self, QubitCommand};
use crate::gui::prelude::*;
use crate::gui::{KioskOpening, Launch};
use crate::quantum::{Generator, generator};

const SETTINGS: &str = "idle_seconds = 20\nwarning_seconds = 5\npace = 'instant'\npin = '90909'\n\
    games = ['nim', 'wythoff', 'odds']";
/// Drawing is most of a frame's cost, and leaves nothing for the next frame to build on.
const DRAWS_ONE_FRAME_IN: u32 = 31;

/// A screen that few visitors reach is drawn in every frame. The warm-up would otherwise miss it.
#[derive(Resource)]
struct RareScreen;

/// Each visit moves the calendar on, so that 100,000 games take about half a year.
static MINUTES: AtomicI64 = AtomicI64::new(0);

/// What a reader of the events would count.
#[derive(Debug, Default, PartialEq)]
struct Heard {
    visits: u64,
    started: u64,
    finished: u64,
    abandoned: u64,
    won: u64,
    labs: u64,
}

struct Season {
    rig: Rig,
    dice: Generator,
    heard: Heard,
    is_visited: bool,
    /// Whether the game in hand has had a move, until it ends.
    has_moved: Option<bool>,
    answers: u32,
    most_entities: u32,
    _events: tempfile::TempDir,
}

impl Season {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (config, problem, brain) = (config(SETTINGS), None, Default::default());
        let mut rig = Rig::new(Launch {
            events: Some(EventSink::open(&folder.path().join("events")).unwrap()),
            ..launch(KioskOpening {
                config,
                problem,
                brain,
            })
        });
        rig.app.world_mut().resource_mut::<Kiosk>().clock = || {
            jiff::civil::date(2030, 4, 30).at(9, 0, 0, 0)
                + jiff::SignedDuration::from_mins(MINUTES.load(Relaxed))
        };
        for step in [
            Step::Wipe,
            Step::DrawCabinet,
            Step::DrawInstruments,
            Step::DrawOwnPicture,
            Step::DrawNotices,
        ] {
            let is_due = |mut frames: Local<u32>, rare: Option<Res<RareScreen>>| {
                *frames = (*frames + 1) % DRAWS_ONE_FRAME_IN;
                *frames == 0 || rare.is_some()
            };
            rig.app.configure_sets(Update, step.run_if(is_due));
        }
        Self {
            rig,
            dice: generator(Some(4)),
            heard: Heard::default(),
            is_visited: false,
            has_moved: None,
            answers: 0,
            most_entities: 0,
            _events: folder,
        }
    }

    fn listen(&mut self) {
        for event in self.rig.events() {
            let heard = &mut self.heard;
            match event {
                Event::Attract => self.is_visited = false,
                Event::Start { .. } | Event::Qubits(QubitEvent::Start { .. }) => {
                    heard.visits += u64::from(!std::mem::replace(&mut self.is_visited, true));
                    self.has_moved = Some(false);
                }
                Event::Move { .. } | Event::Qubits(QubitEvent::Move { .. })
                    if self.has_moved == Some(false) =>
                {
                    heard.started += 1;
                    self.has_moved = Some(true);
                }
                Event::End { winner, .. } | Event::Qubits(QubitEvent::End { winner, .. }) => {
                    heard.finished += 1;
                    self.has_moved = None;
                    heard.won += u64::from(winner == Side::Player);
                }
                Event::Abandon => heard.abandoned += u64::from(self.has_moved.take() == Some(true)),
                _ => {}
            }
        }
        self.most_entities = self
            .most_entities
            .max(self.rig.app.world().entities().count_spawned());
    }

    /// Runs the frames that the actions sent so far, and the machine's answer, need.
    fn answer(&mut self) {
        self.rig.tick(1.0);
        // The menus are drawn now and then too, so that a leak in them would show.
        self.answers += 1;
        if self.answers.is_multiple_of(DRAWS_ONE_FRAME_IN) {
            self.rig.show_menus();
        }
        while self.rig.get::<GameSession>().machine_is_moving() && !self.rig.has_page() {
            std::thread::sleep(std::time::Duration::from_micros(100));
            self.rig.tick(0.0);
        }
    }

    fn now_and_then(&mut self, one_in: u32, action: impl Into<Action>) {
        if self.dice.random_ratio(1, one_in) {
            self.rig.send(action);
        }
    }

    /// Mostly to the end, with one move in four made at random.
    fn play(&mut self) {
        while self.rig.game().winner().is_none() && !self.dice.random_ratio(1, 30) {
            let (position, desk) = (self.rig.game().position(), self.rig.scene().cabinet.desk);
            let best = crate::player::relay_move(position).unwrap();
            let button = (0..4).find(|&button| desk.effect(button) == Some((best.from, 1)));
            let (button, presses) = match self.dice.random_ratio(1, 4) {
                true => (button.unwrap(), 1),
                false => (button.unwrap(), best.take),
            };
            self.now_and_then(40, Action::Hint);
            (0..presses).for_each(|_| self.rig.send(Action::Desk(DeskButton::Round(button))));
            self.rig.send(Action::Desk(DeskButton::Wide));
            self.answer();
            if self.dice.random_ratio(1, 60) {
                self.rig.send(Action::Undo);
                self.answer();
            }
        }
    }

    /// The lab sends no event, so the visitor counts it: a guess, and then its result.
    fn try_lab(&mut self) {
        use DeskButton::{Round, Wide};
        self.rig.send(LabCommand::Minute);
        for button in [Wide, Wide, Wide, Round(self.dice.random_range(0..4)), Wide] {
            self.rig.send(Action::Desk(button));
            self.rig.tick(1.0);
        }
        self.heard.labs += 1;
    }

    /// Presses that play on whatever they meet, until the minute ends or the visitor tires of it.
    fn try_qubits(&mut self) {
        use DeskButton::{Round, Wide};
        self.rig.send(QubitCommand::Minute);
        let buttons = [Round(0), Wide, Round(1), Wide].into_iter().cycle();
        for button in buttons.take(self.dice.random_range(0..40)) {
            self.rig.settle();
            if !self.rig.is_in(qubits::MODE) {
                return;
            }
            self.rig.send(Action::Desk(button));
            self.rig.tick(1.0);
        }
        self.rig.send(KioskCommand::BackToGame);
        self.answer();
    }

    /// Real switches and touches, at random.
    fn fiddle(&mut self) {
        for _ in 0..20 {
            let key = *[Digit1, Digit2, Digit3, Digit4, Enter, KeyW, Escape, F12]
                .choose(&mut self.dice)
                .unwrap();
            self.rig.press(&[key]);
            self.rig.show_menus();
            // No event would tell of a lab that these presses finished.
            if self.rig.is_in(lab::MODE) {
                self.rig.send(KioskCommand::BackToGame);
                self.rig.frame();
            }
        }
        let screen = self.rig.get::<crate::gui::canvas::Layout>().screen;
        self.rig
            .tap(screen.lerp_inside(vec2(self.dice.random(), self.dice.random())));
    }

    /// The attract loop gets through its whole story.
    fn stand_empty(&mut self) {
        for _ in 0..40 {
            self.rig.settle();
            self.rig.tick(4.0);
        }
    }

    fn rarely(&mut self, one_in: u32, happen: fn(&mut Self)) {
        if self.dice.random_ratio(1, one_in) {
            self.rig.app.insert_resource(RareScreen);
            happen(self);
            self.rig.app.world_mut().remove_resource::<RareScreen>();
        }
    }

    fn visit(&mut self) {
        MINUTES.fetch_add(8, Relaxed);
        self.rig.send(Action::Presence);
        let language = *languages().choose(&mut self.dice).unwrap();
        self.now_and_then(4, KioskCommand::Speak(language.into()));
        self.answer();
        if self.dice.random_ratio(1, 5) {
            self.try_lab();
        }
        if self.dice.random_ratio(1, 5) {
            self.try_qubits();
        }
        for _game in 0..self.dice.random_range(0..8) {
            self.now_and_then(2, KioskCommand::NextGame);
            self.now_and_then(3, KioskCommand::NextLevel);
            self.rig.send(Action::NewGame);
            self.answer();
            self.play();
        }
        self.rarely(100, Self::fiddle);
        while state(&self.rig) != KioskState::Attract {
            self.rig.tick(26.0);
        }
        self.rarely(200, Self::stand_empty);
        self.listen();
    }

    /// Calls `look` after each visit.
    fn run_to(&mut self, games: u64, mut look: impl FnMut(&Rig)) {
        while self.heard.started < games {
            self.visit();
            look(&self.rig);
        }
        let all = sum(&self.rig);
        let counted = Heard {
            visits: all.visits,
            started: all.started,
            finished: all.finished,
            abandoned: all.abandoned(),
            won: all.won,
            labs: all.labs,
        };
        assert_eq!(counted, self.heard, "the totals differ from the events");
        assert_eq!(self.rig.get::<Notices>().all().next(), None);
    }
}

/// Leaves out pages of files, which the kernel may drop at any time and so hide a leak.
fn allocated_megabytes() -> f64 {
    let status =
        std::fs::read_to_string("/proc/self/status").expect("the soak needs Linux's /proc");
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"));
    line.unwrap()
        .trim_end_matches("kB")
        .trim()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

/// The canvas and the menus each have a glyph atlas. It grows in a few steps, whenever a rare screen
/// brings new letters, and has a fixed largest size. So it is measured apart from the rest.
fn atlas_megabytes(rig: &Rig) -> f64 {
    let [width, height] = rig.egui.fonts(|fonts| fonts.font_image_size());
    (rig.get::<Canvas>().glyph_bytes() + width * height * 4) as f64 / f64::from(1 << 20)
}

#[test]
fn the_totals_of_a_busy_day_equal_its_events_in_every_table() {
    let mut season = Season::new();
    season.run_to(200, |_| ());
    let (tables, heard) = (stored(&season.rig).tables(), season.heard);
    assert!(heard.won > 0 && heard.finished > heard.won && heard.abandoned > 0);
    assert_eq!(
        [
            tables.languages.len(),
            tables.levels.len(),
            tables.games.len()
        ],
        [languages().len(), 3, 4]
    );
    let sums: [crate::store::Counts; 4] = [
        tables.hours.values().sum(),
        tables.languages.values().sum(),
        tables.levels.values().sum(),
        tables.games.values().sum(),
    ];
    assert_eq!(sums, [sum(&season.rig); 4]);
    assert_eq!(tables.lengths.values().sum::<u64>(), heard.visits);
}

#[test]
#[ignore = "takes minutes and measures memory: scripts/soak runs it alone"]
fn soak_of_a_season() {
    let games: u64 =
        std::env::var("NIMATRON_SOAK_GAMES").map_or(100_000, |games| games.parse().unwrap());
    let (mut season, began) = (Season::new(), std::time::Instant::now());
    season.rig.show_menus();
    let marks = Vec::from_iter((1..=10).map(|tenth| {
        let (mut memory, mut atlases) = (0.0, 0.0);
        season.run_to(games * tenth / 10, |rig| {
            atlases = atlas_megabytes(rig).max(atlases);
            memory = allocated_megabytes().max(memory);
        });
        let entities = season.most_entities;
        let (played, seconds) = (season.heard.started, began.elapsed().as_secs());
        println!("after {played} games, {seconds} s: at most {memory:.1} MB allocated, {atlases:.1} of them for glyphs, and {entities} entities");
        (memory - atlases, entities)
    }));
    // The first tenth is the warm-up.
    let (warm, warm_entities) = marks[0];
    let growth = marks[1..].iter().map(|mark| mark.0).fold(0.0, f64::max) - warm;
    println!("the totals equal the events: {:?}", season.heard);
    println!("growth after warm-up, apart from glyphs: {growth:.2} MB");
    assert!(growth < 1.0 && marks[9].1 <= warm_entities + 2);
}
