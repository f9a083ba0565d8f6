//! The settings that the browser has a say in: motion, full screen, language and the cursor.

use super::page;
use crate::gui::model::{Device, Preference, Scene, Settings, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(fill_screen).add_systems(
        Update,
        (
            follow_browser.in_set(Step::Input),
            name_language.run_if(resource_changed::<Wording>),
            dress_page.in_set(Step::Report),
        ),
    );
}

fn fill_screen(preference: On<Preference>) {
    if let Preference::Fullscreen(wanted) = *preference {
        page::fill_screen(wanted);
    }
}

fn follow_browser(mut settings: ResMut<Settings>, mut was_reduced: Local<bool>) {
    let (reduced, fullscreen) = (page::prefers_reduced_motion(), page::fills_screen());
    if std::mem::replace(&mut *was_reduced, reduced) != reduced {
        settings.for_this_run().reduced_motion = reduced;
    }
    if settings.fullscreen != fullscreen {
        settings.for_this_run().fullscreen = fullscreen;
    }
}

fn name_language(text: Res<Wording>) {
    page::set_language(text.language());
}

fn dress_page(scene: Res<Scene>, device: Res<Device>, mut before: Local<Option<(bool, bool)>>) {
    let shows_cursor = *device == Device::Mouse || scene.room.cursor.unwrap_or(true);
    let now = (scene.room.unattended, shows_cursor);
    if before.replace(now) != Some(now) {
        page::set_exhibit(now.0, now.1);
    }
}
