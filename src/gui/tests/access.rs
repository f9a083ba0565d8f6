//! What a screen reader is told, and what it can do.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::Event;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};

use super::rig::{Rig, setup};
use crate::game::{Choices, Opponent};
use crate::gui::model::Settings;
use crate::store::Pace;

pub fn node(rig: &mut Rig, words: &str) -> NodeId {
    rig.frame();
    let mut nodes = rig.tree.iter().flat_map(|tree| &tree.nodes);
    let found = nodes.find(|(_, node)| {
        node.label()
            .or(node.value())
            .is_some_and(|said| said.starts_with(words))
    });
    found.unwrap_or_else(|| panic!("nothing says {words}")).0
}

pub fn activate(rig: &mut Rig, words: &str) {
    request(rig, Action::Click, words);
}

fn request(rig: &mut Rig, action: Action, words: &str) {
    let target_node = node(rig, words);
    rig.requests
        .push(Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        }));
    rig.frame();
    rig.frame();
}

#[test]
fn a_screen_reader_reads_the_board_and_plays_it() {
    let mut rig = Rig::playing(
        setup(
            "1,3",
            Choices {
                opponent: Some(Opponent::Human),
                ..Choices::default()
            },
        ),
        Pace::Normal,
    );
    rig.egui.enable_accesskit();
    node(&mut rig, "Row 1: 1 lit. Row 2: 3 lit.");
    let spare = node(&mut rig, "Row 3, take 1");
    let nodes = rig.tree.iter().flat_map(|tree| &tree.nodes);
    let mut disabled = nodes.filter(|(_, node)| node.is_disabled());
    assert!(disabled.any(|(id, _)| *id == spare));
    activate(&mut rig, "Row 2, take 1");
    activate(&mut rig, "End turn");
    node(&mut rig, "Row 1: 1 lit. Row 2: 2 lit.");
    node(&mut rig, "Moves\nPlayer 1: Row 2, take 1");
    activate(&mut rig, "Menu");
    activate(&mut rig, "Settings");
    activate(&mut rig, "High contrast On");
    assert!(rig.get::<Settings>().high_contrast);
}

#[test]
fn enter_presses_the_control_that_a_screen_reader_has_moved_to() {
    let mut rig = Rig::playing(setup("1,3", Choices::default()), Pace::Normal);
    rig.egui.enable_accesskit();
    activate(&mut rig, "Menu");
    activate(&mut rig, "Settings");
    request(&mut rig, Action::Focus, "High contrast On");
    assert!(!rig.get::<Settings>().high_contrast);
    rig.keys(&[KeyCode::Enter]);
    assert!(rig.get::<Settings>().high_contrast);
}
