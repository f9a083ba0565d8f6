//! Assembles the product from its plugins. Nothing here needs a window or a graphics adapter,
//! so the tests run the same app without either.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::render::RenderApp;
use rand::Rng;

use super::demo::{Audience, Demo};
use super::flow::{Dice, Notices, Outlet, Ready, Settings, Storage, Table};
use super::kiosk::Kiosk;
use super::prelude::*;
use super::{
    GuiError, Launch, Mode, cabinet, flow, input, instruments, kiosk, layout, menus, paint,
};
use crate::game::{Match, Setup};
use crate::player::Options;
use crate::quantum::generator;
use crate::store::{Pace, Preferences};

/// One frame, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Step {
    Input,
    Apply,
    Advance,
    Compose,
    Report,
    Arrange,
    Bake,
    Wipe,
    Animate,
    DrawCabinet,
    DrawInstruments,
    DrawNotices,
    Upload,
}

pub fn assemble(app: &mut App, launch: Launch) -> Result<(), GuiError> {
    let records = matches!(
        launch.mode,
        Mode::Demo {
            record: Some(_),
            ..
        }
    );
    insert_state(app, launch)?;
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
        Step::DrawNotices,
        Step::Upload,
    );
    app.configure_sets(Update, steps.chain())
        .init_resource::<input::Pointer>()
        .init_resource::<input::Device>()
        .add_plugins((
            flow::plugin,
            kiosk::plugin,
            menus::plugin,
            layout::plugin,
            paint::plugin,
            cabinet::plugin,
            instruments::plugin,
        ));
    if !records {
        app.add_plugins(input::plugin);
    }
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

fn insert_state(app: &mut App, launch: Launch) -> Result<(), GuiError> {
    let mut dice = Dice(generator(launch.seed));
    let mut notices = Notices::default();
    let seed = launch.seed.unwrap_or_else(|| dice.0.next_u64() % 1_000_000);
    let fresh =
        |setup| Match::new(setup, seed).map_err(|error| GuiError::BadOption(error.to_string()));
    let (mut game, mut demo, mut font) = (fresh(Setup::default())?, Demo::default(), None);
    let mut pace = launch.pace;
    let (storage, stored, languages) = match launch.mode {
        Mode::Play { store, setup } => {
            let (stored, languages) = (store.preferences(), store.languages_folder());
            let brain = Options {
                level: store.last_level(),
                ..Options::default()
            };
            game = fresh(Setup {
                brain,
                ..Setup::default()
            })?;
            let mut storage = Storage::for_player(store);
            if let Some(wanted) = storage.opening_game(setup.map(fresh).transpose()?) {
                game = wanted;
            }
            (storage, stored, Some(languages))
        }
        Mode::Demo {
            store,
            position,
            rule,
            chapter,
            brain,
            record,
        } => {
            let audience = if record.is_some() {
                Audience::Recording
            } else {
                Audience::Class
            };
            demo = Demo::opening(audience, position, rule, chapter, brain, seed);
            // The tour has a speed control of its own, and a recording is the same for everyone.
            pace = pace.or(Some(Pace::Normal));
            let stored = if record.is_some() {
                Preferences::default()
            } else {
                store.preferences()
            };
            let languages = store.languages_folder();
            (Storage::for_demo(store), stored, Some(languages))
        }
        Mode::Kiosk {
            store,
            config,
            problem,
            brain,
        } => {
            let languages = config
                .language_folder
                .clone()
                .unwrap_or_else(|| store.languages_folder());
            font.clone_from(&config.font);
            notices.keep_for_staff(problem);
            let kiosk = Kiosk::new(config, brain);
            let stored = kiosk.preferences();
            app.insert_resource(kiosk);
            (Storage::for_exhibit(store), stored, Some(languages))
        }
    };
    let settings = Settings::new(stored, |now| {
        now.muted |= launch.mute;
        now.fullscreen = launch.fullscreen || (now.fullscreen && launch.size.is_none());
        now.pace = pace.unwrap_or(now.pace);
        now.language = launch.language.or(now.language.take());
    });
    let wording = Wording::new(settings.language.as_deref(), languages, font);
    wording
        .problems()
        .iter()
        .for_each(|problem| notices.post(problem.clone()));
    if storage.shelved.is_some() && storage.resumable().is_none() {
        notices.post(wording.get("notice-too-large"));
    }
    demo.wait_for_script(&wording);
    app.insert_resource(Table::new(game))
        .insert_resource(Outlet::new(launch.events))
        .insert_resource(demo)
        .insert_resource(storage)
        .insert_resource(settings)
        .insert_resource(wording)
        .insert_resource(notices)
        .insert_resource(dice);
    Ok(())
}
