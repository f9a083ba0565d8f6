//! Moving among the class's screens, and within one by keys or a clicker.

use super::commands::{MODE, OpenScreen, ScreenCommand, show};
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, ActionQueue, Clicker, Control, Dispatch, Handle, Pending, Scene};
use crate::gui::prelude::*;
use crate::gui::views::class::{ClassScene, Content, leaf_of_card};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenScreen>()
        .add_systems(Dispatch, change_view.in_set(Handle::Common))
        .add_systems(
            Dispatch,
            use_keys.run_if(in_state(MODE)).in_set(Handle::Mode),
        );
}

fn change_view(mut pending: ResMut<Pending>, mut view: ResMut<OpenScreen>, mut commands: Commands) {
    match pending.take_command() {
        Some(ScreenCommand::Show(screen)) => show(&mut commands, screen),
        Some(ScreenCommand::Leaf(leaf)) => {
            view.leaf = leaf;
            view.cursor = None;
        }
        None => {}
    }
}

/// The arrows go from card to card, or else from page to page. Enter presses the main thing.
fn use_keys(
    (pending, mut queue): (Res<Pending>, ResMut<ActionQueue>),
    (mut view, scene, layout): (ResMut<OpenScreen>, Res<Scene>, Res<Layout>),
) {
    let (Some(action), Some(shown)) = (&pending.0, scene.own_picture::<ClassScene>()) else {
        return;
    };
    let is_forward = match *action {
        Action::Navigate(direction) => direction.is_forward(),
        Action::Clicker(Clicker::Step { forward }) => forward,
        Action::Confirm | Action::Choose => {
            let pressed = match &shown.content {
                Content::Cards(cards, Some(place)) => cards.get(*place).map(|card| &card.action),
                _ => scene
                    .sheet
                    .controls()
                    .find(|it| it.primary)
                    .and_then(Control::action),
            };
            return pressed
                .into_iter()
                .for_each(|it| queue.follow_with(it.clone()));
        }
        _ => return,
    };
    let step = |from: usize, count: usize| match is_forward {
        true => (from + 1).min(count - 1),
        false => from.saturating_sub(1),
    };
    match &shown.content {
        Content::Cards(cards, cursor) => {
            let place = cursor.map_or(0, |place| step(place, cards.len()));
            view.cursor = Some(place);
            view.leaf = leaf_of_card(place, &layout);
        }
        content => view.leaf = step(shown.leaf, content.leaves(&layout)),
    }
}
