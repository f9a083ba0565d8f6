//! Unseen egui counterparts for the targets of a mode's own picture. A pointer, a finger and a
//! screen reader all work the picture through them.

use egui::accesskit::Action::{Decrement, Increment};
use egui::accesskit::Live;
use egui::{Id, Response, Sense, WidgetInfo, WidgetType};

use super::widgets::MenuUi;
use crate::gui::canvas::Layout;
use crate::gui::model::{Scene, Spoken, Target, TargetKind, Touch};
use crate::gui::prelude::*;

pub fn show(menu_ui: &mut MenuUi, scene: &Scene, layout: &Layout, text: &Text) {
    let Some(picture) = scene.own_picture_in(layout) else {
        return;
    };
    for Spoken { id, rect, words } in picture.spoken(&scene.surroundings(layout, text)) {
        let id = Id::new(("own picture", id));
        let response = menu_ui.ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
        (response.ctx).accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
    for target in picture.targets(layout, text) {
        let sense = match target.kind {
            TargetKind::Button | TargetKind::Slot => Sense::click(),
            TargetKind::Handle | TargetKind::Slider(_) | TargetKind::Area => {
                Sense::click_and_drag()
            }
        };
        let response = menu_ui.ui.interact(target.rect, target.id, sense);
        response.widget_info(|| describe(&target));
        if target.has_focus && !response.has_focus() {
            response.request_focus();
        }
        let nudge = matches!(target.kind, TargetKind::Slider(_)).then(|| nudge(&response));
        let touch = touch(&response, layout).or(nudge.flatten());
        menu_ui.actions.extend(touch.and_then(&target.answer));
    }
}

fn describe(target: &Target) -> WidgetInfo {
    let (is_enabled, name) = (target.is_enabled, &target.name);
    match target.kind {
        TargetKind::Slider(value) => WidgetInfo::slider(is_enabled, value, name),
        TargetKind::Area => WidgetInfo::labeled(WidgetType::Label, is_enabled, name),
        TargetKind::Button | TargetKind::Slot | TargetKind::Handle => {
            WidgetInfo::labeled(WidgetType::Button, is_enabled, name)
        }
    }
}

fn touch(response: &Response, layout: &Layout) -> Option<Touch> {
    // A touch that turns out to be a palm is let go far off the screen.
    let at = response.interact_pointer_pos();
    match at.filter(|&at| layout.screen.expand(400.0).contains(at)) {
        at if response.clicked() => Some(Touch::Tap(at)),
        at if response.drag_stopped() => Some(at.map_or(Touch::Cancel, Touch::Drop)),
        at if response.dragged() => at.map(Touch::Drag),
        at if response.sense.senses_drag() => at.map(Touch::Hold),
        _ => None,
    }
}

fn nudge(response: &Response) -> Option<Touch> {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.add_action(Increment);
        node.add_action(Decrement);
    });
    let asked = |action| {
        let count =
            |input: &egui::InputState| input.num_accesskit_action_requests(response.id, action);
        response.ctx.input(count) as f64
    };
    let steps = asked(Increment) - asked(Decrement);
    (steps != 0.0).then_some(Touch::Nudge(steps))
}
