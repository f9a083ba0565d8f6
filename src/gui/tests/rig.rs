//! The headless app and its clock.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::gui::model::{
    Action, ActionQueue, EventOutput, GameSession, Menu, MenuInput, Mode, ModePage, Opening, Ready,
};
use crate::gui::platform::desktop::export;
use crate::gui::views::menus::MenuUi;
use crate::gui::{KioskOpening, Launch, PlayOpening, app};
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy, Virtual};
use bevy::window::{PrimaryWindow, Window, WindowEvent, WindowResolution};
use egui::accesskit::{Node, Role};
use tempfile::TempDir;

use crate::events::Event;
use crate::game::{Choices, Match, Setup};
use crate::gui::canvas::Layout;
use crate::gui::canvas::layout::LayoutRequest;
use crate::gui::canvas::{Lettered, Typefaces};
use crate::gui::model::DeskButton;
use crate::gui::model::Scene;
use crate::gui::model::Wording;
use crate::gui::prelude::*;
use crate::player::Options;
use crate::rules::Board;
use crate::store::{KioskConfig, Pace, Store};
use crate::text::BUILT_IN;

const SCRATCH: &str = "nimatron-rig-";
pub const FRAME: f64 = 1.0 / 30.0;

pub struct Rig {
    pub app: App,
    pub window: Entity,
    pub egui: egui::Context,
    /// What the menus wrote in the last frame, and what a screen reader was told.
    pub menu_lettering: Vec<Lettered>,
    pub tree: Option<egui::accesskit::TreeUpdate>,
    pub requests: Vec<egui::Event>,
    /// Last, so that the store has flushed.
    _scratch: Scratch,
}

struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        if self.0.to_string_lossy().contains(SCRATCH) {
            _ = std::fs::remove_dir_all(&self.0);
        }
    }
}

/// The tag of every built-in language, so that a new one is tested at once.
pub fn languages() -> Vec<&'static str> {
    BUILT_IN.iter().map(|language| language.tag).collect()
}

pub fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

pub fn setup(rows: &str, more: Choices) -> Setup {
    Choices {
        board: Some(board(rows)),
        ..more
    }
    .setup()
    .unwrap()
}

/// With a data folder of its own, which the rig removes.
pub fn launch(opening: impl Opening + 'static) -> Launch {
    let folder = TempDir::with_prefix(SCRATCH).unwrap();
    Launch {
        opening: Box::new(opening),
        store: Store::open(Some(folder.path())),
        record: None,
        size: None,
        fullscreen: false,
        mute: false,
        language: None,
        pace: None,
        seed: Some(1),
        events: None,
        refused: Vec::new(),
    }
}

impl Rig {
    pub fn new(mut launch: Launch) -> Self {
        let (width, height) = launch.size.unwrap_or((1920, 1080));
        let folder = launch.store.folder().to_owned();
        if launch
            .opening
            .profile(&launch.store)
            .preferences
            .language
            .is_none()
        {
            launch.language.get_or_insert("en".into());
        }
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            TimePlugin,
            StatesPlugin,
            export::plugin,
        ))
        .add_message::<WindowEvent>()
        .add_message::<GamepadButtonStateChangedEvent>()
        .add_message::<GamepadConnectionEvent>()
        .add_systems(
            Update,
            (|wanted: Res<LayoutRequest>, mut layout: ResMut<Layout>| {
                *layout = Layout::new(wanted.clone())
            })
            .in_set(Step::Bake),
        );
        app::assemble(&mut app, launch).unwrap();
        app.insert_resource(Ready(true));
        app.world_mut()
            .resource_mut::<Time<Virtual>>()
            .set_max_delta(Duration::from_secs(1 << 30));
        // Long frames are cheap with few fixed steps, but Bevy drops old messages only after one.
        app.insert_resource(Time::<bevy::time::Fixed>::from_seconds(0.5));
        let window = app
            .world_mut()
            .spawn((
                Window {
                    resolution: WindowResolution::new(width, height),
                    ..Default::default()
                },
                PrimaryWindow,
            ))
            .id();
        let egui = egui::Context::default();
        egui.set_fonts(app.world().resource::<Typefaces>().definitions.clone());
        let mut rig = Self {
            app,
            window,
            egui,
            menu_lettering: Vec::new(),
            tree: None,
            requests: Vec::new(),
            _scratch: Scratch(folder),
        };
        rig.frame();
        rig.frame();
        rig
    }

    pub fn playing(setup: Setup, pace: Pace) -> Self {
        Self::new(Launch {
            pace: Some(pace),
            ..launch(PlayOpening { setup: Some(setup) })
        })
    }

    pub fn playing_in(folder: &Path, setup: Option<Setup>) -> Self {
        Self::new(Launch {
            pace: Some(Pace::Instant),
            store: Store::open(Some(folder)),
            ..launch(PlayOpening { setup })
        })
    }

    pub fn exhibit(config: KioskConfig) -> Self {
        Self::new(launch(KioskOpening {
            config,
            problem: None,
            brain: Options::default(),
        }))
    }

    pub fn is_in(&self, mode: Mode) -> bool {
        *self.get::<State<Mode>>() == mode
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Match {
        self.get::<GameSession>().game()
    }

    pub fn scene(&self) -> &Scene {
        self.get()
    }

    pub fn lit(&self) -> String {
        self.scene().cabinet.lit.to_string()
    }

    pub fn has_page(&self) -> bool {
        self.get::<Menu>().is_open()
    }

    pub fn page<P: ModePage>(&self) -> Option<P> {
        self.get::<Menu>().page()
    }

    /// The events since the last call, less those of the lamps.
    pub fn events(&mut self) -> Vec<Event> {
        self.all_events()
            .into_iter()
            .filter(|event| !event.is_of_lamps())
            .collect()
    }

    pub fn all_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<EventOutput>().sent)
    }

    pub fn exited(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// One frame that lasts `seconds`, without the menus.
    pub fn tick(&mut self, seconds: f64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
                seconds,
            )));
        self.app.update();
    }

    pub fn frame(&mut self) {
        self.tick(FRAME);
        self.show_menus();
    }

    pub fn show_menus(&mut self) {
        let world = self.app.world_mut();
        let mut events = world.resource_mut::<MenuInput>().take_menu_events();
        events.append(&mut self.requests);
        let layout = world.resource::<Layout>();
        let mut actions = Vec::new();
        let mut output = self.egui.run_ui(
            egui::RawInput {
                events,
                screen_rect: Some(layout.screen),
                ..Default::default()
            },
            |ui| {
                let mut menu_ui = MenuUi::new(ui, layout);
                menu_ui.show(world.resource(), layout, world.resource::<Wording>());
                actions = menu_ui.actions;
                self.menu_lettering = menu_ui.lettered;
            },
        );
        output.textures_delta.clear();
        self.tree = output.platform_output.accesskit_update.take();
        world.resource_mut::<ActionQueue>().extend(actions);
    }

    /// Each control's name, and the place that egui tests touches against, as a screen reader is told.
    pub fn targets(&self) -> Vec<(String, Rect)> {
        let nodes = self.tree.iter().flat_map(|tree| &tree.nodes);
        let controls = nodes.filter(|(_, node)| matches!(node.role(), Role::Button | Role::Slider));
        let target = |node: &Node| {
            let bounds = node.bounds().unwrap();
            let [left, top, right, bottom] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as f32);
            let place = Rect::from_x_y_ranges(left..=right, top..=bottom);
            (node.label().unwrap_or_default().to_owned(), place)
        };
        controls.map(|(_, node)| target(node)).collect()
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / 0.1).round() as u32).for_each(|_| self.tick(0.1));
    }

    /// Runs until `done`, and returns the seconds on the app's clock. The clock stands still while
    /// a background task works, so a slow machine changes nothing.
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> f64 {
        let mut seconds = 0.0;
        self.settle();
        while !done(self) {
            assert!(
                seconds < 600.0,
                "stuck at {:?}",
                self.scene().picture.caption
            );
            self.tick(0.1);
            self.settle();
            seconds += 0.1;
        }
        seconds
    }

    pub fn settle(&mut self) {
        self.tick(0.0);
        for _ in 0..100_000 {
            if !self.scene().activity.working {
                return;
            }
            std::thread::sleep(Duration::from_micros(200));
            self.tick(0.0);
        }
        panic!("a background task never finished");
    }

    pub fn until_my_turn(&mut self) -> f64 {
        self.until(|rig| !rig.get::<GameSession>().machine_is_moving())
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.app
            .world_mut()
            .resource_mut::<ActionQueue>()
            .extend([action.into()]);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.frame();
    }

    /// Plays the relay machine's move for whoever is to move.
    pub fn play_well(&mut self) {
        let played = crate::player::relay_move(self.game().position()).unwrap();
        let desk = self.scene().cabinet.desk;
        let button = (0..8)
            .find(|&button| desk.effect(button) == Some((played.from, 1)))
            .unwrap();
        (0..played.take).for_each(|_| self.send(Action::Desk(DeskButton::Round(button))));
        self.act(Action::Desk(DeskButton::Wide));
    }
}
