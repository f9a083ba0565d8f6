//! Assembles the product from its plugins. Nothing here needs a window or a graphics adapter,
//! so the tests run the same app without either.

use std::path::PathBuf;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::render::RenderApp;

use super::model::{
    EventOutput, GameRng, GameSession, Notices, Opening, Ready, Refused, Scene, Settings, Storage,
    Wording,
};
use super::prelude::*;
use super::{canvas, input, model, modes, views};
use crate::events::EventSink;
use crate::game::{Match, Seeds, Setup, SetupError};
use crate::store::{Pace, Store};

/// What to open, with every option already checked.
pub struct Launch {
    pub opening: Box<dyn Opening>,
    pub store: Store,
    /// Where to record to. A recording takes no input.
    pub record: Option<PathBuf>,
    pub size: Option<(u32, u32)>,
    pub fullscreen: bool,
    pub mute: bool,
    pub language: Option<String>,
    pub pace: Option<Pace>,
    pub seed: Option<u64>,
    pub events: Option<EventSink>,
    pub refused: Vec<Refused>,
}

fn add_modes(app: &mut App) {
    app.add_plugins(modes::home::plugin);
    app.add_plugins(modes::hardware::plugin);
    app.add_plugins(modes::play::plugin);
    app.add_plugins(modes::story::plugin);
    app.add_plugins(modes::lab::plugin);
    app.add_plugins(modes::qubits::plugin);
    app.add_plugins(modes::fair::plugin);
    app.add_plugins(modes::tour::plugin);
    app.add_plugins(modes::class::plugin);
}

pub fn assemble(app: &mut App, launch: Launch) -> Result<(), SetupError> {
    let takes_input = launch.record.is_none();
    let opening = insert_shared(app, launch)?;
    let is_ready = |ready: Res<Ready>| ready.0;
    let steps = (
        Step::Input,
        Step::Apply.run_if(is_ready),
        Step::Advance.run_if(is_ready),
        Step::Compose,
        Step::Report.run_if(is_ready),
        Step::Arrange,
        Step::Bake,
        Step::Wipe,
        Step::Animate,
        Step::DrawCabinet,
        Step::DrawInstruments,
        Step::DrawOwnPicture,
        Step::DrawNotices,
        Step::Upload,
    );
    app.configure_sets(Update, steps.chain())
        .insert_state(opening.mode())
        .add_plugins((canvas::plugin, model::plugin, views::plugin, add_modes));
    if takes_input {
        app.add_plugins(input::plugin);
    }
    opening.open(app)?;
    run_in_sequence(app.world_mut());
    // On Apple's systems the renderer must be able to send one of its systems to the main thread.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp)
        && !cfg!(target_vendor = "apple")
    {
        run_in_sequence(renderer.world_mut());
    }
    Ok(())
}

/// Every system here is short, so waking other threads for them costs more than it saves.
fn run_in_sequence(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn insert_shared(app: &mut App, launch: Launch) -> Result<Box<dyn Opening>, SetupError> {
    let profile = launch.opening.profile(&launch.store);
    let settings = Settings::new(profile.preferences, |now| {
        now.muted |= launch.mute;
        now.fullscreen = launch.fullscreen || (now.fullscreen && launch.size.is_none());
        now.pace = launch.pace.unwrap_or(now.pace);
        now.language = launch.language.or(now.language.take());
    });
    let language = settings.language.as_deref();
    let wording = Wording::new(language, Some(profile.languages), profile.font);
    let mut notices = Notices::default();
    for problem in wording.problems() {
        notices.post(problem.clone());
    }
    for refused in launch.refused {
        notices.post_about_link(refused.notice(&wording));
    }
    let seeds = Seeds::new(launch.seed);
    let game = Match::new(Setup::default(), seeds.opening())?;
    app.insert_resource(Scene::showing(game.position()))
        .insert_resource(GameSession::new(game))
        .insert_resource(EventOutput::new(launch.events))
        .insert_resource(GameRng(seeds))
        .insert_resource(Storage::new(launch.store, profile.personal))
        .insert_resource(settings)
        .insert_resource(wording)
        .insert_resource(notices);
    Ok(launch.opening)
}
