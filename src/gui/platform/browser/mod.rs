//! The product in a web page, which has one canvas, no threads and no files.

mod files;
mod link;
mod mirror;
mod page;
mod settings;
mod speech;
mod text;

use bevy::app::PanicHandlerPlugin;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::{Window, WindowResolution};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::closure::Closure;

pub use page::query as address;

use super::{GuiError, engine, power};
use crate::events::Event;
use crate::gui::app::{self, Launch};
use crate::gui::model::EventOutput;
use crate::gui::prelude::*;
use crate::gui::views::{menus, sound};

/// Stops the game, and has the page say so.
pub fn give_up(cause: &str) {
    page::fail("page-crashed", cause);
}

/// Hands the app to the browser's own loop, and returns at once.
pub fn run(mut launch: Launch) -> Result<(), GuiError> {
    std::panic::set_hook(Box::new(|panic| give_up(&panic.to_string())));
    if page::is_returning() {
        launch.opening.resume();
    }
    let mut app = App::new();
    app.add_plugins(engine::plugins(canvas()).disable::<PanicHandlerPlugin>());
    app::assemble(&mut app, launch).map_err(|error| GuiError::BadOption(error.to_string()))?;
    app.add_plugins((
        engine::draw_plugin,
        menus::bridge::plugin,
        sound::plugin,
        power::plugin,
        files::plugin,
        link::plugin,
        mirror::plugin,
        settings::plugin,
        speech::plugin,
        text::plugin,
        connect,
    ));
    app.run();
    Ok(())
}

/// The page's style keeps the canvas as large as the viewport.
fn canvas() -> Window {
    let size = page::viewport_size();
    let mut window = Window {
        title: "Nimatron".into(),
        canvas: Some("#nimatron".into()),
        resolution: WindowResolution::new(size[0].max(1), size[1].max(1)),
        // The page decides which keys are the browser's, and whether to take the keyboard.
        prevent_default_event_handling: false,
        focused: false,
        ..Default::default()
    };
    window.resize_constraints.min_width = 1.0;
    window.resize_constraints.min_height = 1.0;
    window
}

fn connect(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    page::connect(wake.into_js_value());
    page::accept_files(crate::gui::model::FileGiven::MOST_BYTES);
    app.world_mut().resource_mut::<EventOutput>().listener = Some(send_to_page);
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::fail("page-graphics-lost", &error.description);
        RenderErrorPolicy::StopRendering
    }));
}

fn send_to_page(event: &Event) {
    if let Ok(json) = serde_json::to_string(event) {
        page::send_event(&json);
    }
}
