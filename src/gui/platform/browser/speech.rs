//! Says moves, new pages and egui's live lines through the page's live region.

use std::collections::HashMap;

use bevy::window::RequestRedraw;
use bevy_egui::{EguiOutput, PrimaryEguiContext};
use egui::accesskit::{Live, Node, NodeId, Toggled};

use super::mirror::{in_reading_order, name_of};
use super::page;
use crate::gui::model::{Form, GameSession, Ready, Scene, Wording};
use crate::gui::prelude::*;

/// A line that changes every frame, as a running count does, is said no more often than this.
const SHORTEST_GAP_SECONDS: f64 = 0.5;

pub fn plugin(app: &mut App) {
    let is_ready = |ready: Res<Ready>| ready.0;
    app.add_systems(Last, (say_moves, say_changes).chain().run_if(is_ready));
}

fn say_moves(session: Res<GameSession>, text: Res<Wording>, mut said: Local<Option<usize>>) {
    let (history, setup) = (session.game().history(), session.game().setup());
    let before = said.replace(history.len()).unwrap_or(history.len());
    for entry in history.iter().skip(before) {
        let who = text.side_name(entry.side, setup.opponent);
        let words = text.move_words(setup.game, entry.played);
        page::speak(&say!(text, "spoken-move", who = who, words = words));
    }
}

#[derive(Default)]
struct Said {
    sheet: (Form, String),
    /// Each live line on screen, and when it was said.
    lines: HashMap<NodeId, (String, f64)>,
}

fn say_changes(
    output: Single<&EguiOutput, With<PrimaryEguiContext>>,
    (scene, text, time): (Res<Scene>, Res<Wording>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut said: Local<Said>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let (nodes, now) = (in_reading_order(tree), time.elapsed_secs_f64());
    let is_live = |node: &Node| node.live().is_some_and(|live| live != Live::Off);

    let sheet = (scene.sheet.form, scene.sheet.title.clone());
    if std::mem::replace(&mut said.sheet, sheet) != said.sheet && scene.sheet.form != Form::Dock {
        let page = nodes.iter().filter(|(_, node)| !is_live(node));
        let lines: Vec<_> = page.filter_map(|(_, node)| words(node, &text)).collect();
        page::speak(&lines.join("\n"));
    }

    (said.lines).retain(|id, _| nodes.iter().any(|(shown, _)| shown == id));
    for (id, node) in nodes.iter().filter(|(_, node)| is_live(node)) {
        let line = words(node, &text).unwrap_or_default();
        match said.lines.get(id) {
            Some((before, _)) if *before == line => {}
            Some((_, when)) if now - when < SHORTEST_GAP_SECONDS => _ = redraw.write(RequestRedraw),
            _ => {
                page::speak(&line);
                said.lines.insert(*id, (line, now));
            }
        }
    }
}

fn words(node: &Node, text: &Text) -> Option<String> {
    let name = name_of(node)?;
    Some(match node.toggled() {
        Some(Toggled::True) => say!(text, "spoken-chosen", name = name),
        _ => name.to_owned(),
    })
}
