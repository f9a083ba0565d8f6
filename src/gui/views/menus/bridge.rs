//! Sets bevy_egui up, and gives it its input.

use bevy::a11y::ActionRequest;
use bevy::asset::AssetEventSystems;
use bevy::window::{PrimaryWindow, Window};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::view::show_menus;
use crate::gui::canvas::{Layout, Typefaces};
use crate::gui::model::MenuInput;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    .insert_resource(EguiGlobalSettings {
        auto_create_primary_context: false,
        enable_ime: false,
        enable_cursor_icon_updates: false,
        ..Default::default()
    })
    // Otherwise new glyphs can reach the renderer a frame after the text that needs them.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_systems(PostUpdate, feed_egui.before(EguiPostUpdateSet::EndPass))
    .add_systems(EguiPrimaryContextPass, show_menus.in_set(Step::DrawNotices));
}

/// Replaces bevy_egui's input with ours. egui then works in design units at every scale factor,
/// sees only the touches that count, hears screen readers, and gets no event on a quiet frame.
fn feed_egui(
    egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (layout, typefaces): (Res<Layout>, Res<Typefaces>),
    mut menu_input: ResMut<MenuInput>,
    mut requests: MessageReader<ActionRequest>,
) {
    let (mut context, mut input) = egui.into_inner();
    if typefaces.is_changed() {
        context.get_mut().set_fonts(typefaces.definitions.clone());
        // A press counts as a click however long it is held.
        context.get_mut().options_mut(|options| {
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = 40.0;
        });
    }
    let stretch = if window.physical_width() == 0 {
        1.0
    } else {
        window.physical_width() as f32 / layout.made_for.pixels[0] as f32
    };
    input
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .native_pixels_per_point = Some((layout.scale * stretch).clamp(0.05, 8.0));
    input.screen_rect = Some(layout.screen);
    input.events = menu_input.take_menu_events();
    input.events.extend(
        requests
            .read()
            .map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}
