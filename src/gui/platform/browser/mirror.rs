//! Gives the page egui's accessibility tree to build real elements from, because AccessKit has no
//! back end for the web. What is asked of those elements comes back as a screen reader's requests.

use std::collections::HashMap;

use bevy::a11y::ActionRequest;
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext};
use egui::accesskit::{self, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::Serialize;

use super::page;
use crate::gui::canvas::Layout;
use crate::gui::model::Ready;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (prepare_egui, take_requests).in_set(Step::Input))
        .add_systems(Last, show.run_if(|ready: Res<Ready>| ready.0));
}

/// `Part` in `assets/site/mirror.js`.
#[derive(Serialize, PartialEq)]
struct Part {
    id: String,
    role: &'static str,
    name: String,
    place: [f32; 4],
    disabled: bool,
    pressed: Option<bool>,
    percent: Option<u8>,
}

#[derive(Serialize, PartialEq, Default)]
struct Mirror {
    parts: Vec<Part>,
    focus: String,
}

/// Whatever has the focus asks for it in each frame. egui would otherwise keep one that has gone.
fn prepare_egui(mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>) {
    let context = context.get_mut();
    context.enable_accesskit();
    context.memory_mut(|memory| {
        if let Some(focused) = memory.focused() {
            memory.surrender_focus(focused);
        }
    });
}

fn take_requests(mut requests: MessageWriter<ActionRequest>) {
    let asked = std::iter::from_fn(page::take_request).filter_map(|request| {
        let (action, id) = request.split_once(' ')?;
        Some(ActionRequest(accesskit::ActionRequest {
            action: match action {
                "click" => accesskit::Action::Click,
                "increment" => accesskit::Action::Increment,
                "decrement" => accesskit::Action::Decrement,
                _ => accesskit::Action::Focus,
            },
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().ok()?),
            data: None,
        }))
    });
    requests.write_batch(asked);
}

fn show(
    output: Single<&EguiOutput, With<PrimaryEguiContext>>,
    layout: Res<Layout>,
    mut requests: MessageReader<ActionRequest>,
    mut shown: Local<Mirror>,
) {
    // For this one frame egui's focus is the browser's, and says nothing of the program's.
    let asks_focus = |request: &&ActionRequest| request.action == accesskit::Action::Focus;
    if requests.read().filter(asks_focus).count() > 0 {
        return;
    }
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let nodes = in_reading_order(tree).into_iter();
    let parts = nodes.filter_map(|(id, node)| part(id, node, layout.screen.size()));
    let mirror = Mirror {
        parts: parts.collect(),
        focus: tree.focus.0.to_string(),
    };
    if mirror != *shown
        && let Ok(json) = serde_json::to_string(&mirror)
    {
        page::show_mirror(&json);
        *shown = mirror;
    }
}

fn part(id: NodeId, node: &Node, screen: Vec2) -> Option<Part> {
    let bounds = node.bounds()?;
    let corner = vec2(bounds.x0 as f32, bounds.y0 as f32) * 100.0 / screen;
    let size = vec2(bounds.width() as f32, bounds.height() as f32) * 100.0 / screen;
    Some(Part {
        id: id.0.to_string(),
        role: match node.role() {
            Role::Slider => "slider",
            Role::Heading => "heading",
            Role::Image => "img",
            Role::Label => "text",
            _ => "button",
        },
        name: name_of(node)?.to_owned(),
        place: [corner.x, corner.y, size.x, size.y],
        disabled: node.is_disabled(),
        pressed: node.toggled().map(|toggled| toggled == Toggled::True),
        percent: (node.numeric_value()).map(|share| (share * 100.0).round() as u8),
    })
}

pub fn name_of(node: &Node) -> Option<&str> {
    (node.label().or(node.value())).filter(|name| !name.trim().is_empty())
}

pub fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut waiting = Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root));
    let mut ordered = Vec::new();
    while let Some((id, node)) = waiting.pop().and_then(|id| Some((id, *nodes.get(&id)?))) {
        ordered.push((id, node));
        waiting.extend(node.children().iter().rev());
    }
    ordered
}
