//! When the window sleeps, and what wakes it.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::input::gamepad::GamepadEvent;
use bevy::input::keyboard::KeyCode::{Digit1, Enter};
use bevy::winit::{UpdateMode, WinitSettings};

use super::rig::{Rig, setup};
use crate::game::Choices;
use crate::gui::canvas::{Canvas, palette};
use crate::gui::model::{FileGiven, GameSession, Preference};
use crate::gui::platform::power;
use crate::gui::prelude::*;
use crate::gui::views::cabinet::{Filament, Spin};
use crate::store::Pace;

fn playing(reduced_motion: bool) -> Rig {
    let mut rig = Rig::playing(setup("3,5,7,6", Choices::default()), Pace::Normal);
    rig.app
        .init_resource::<WinitSettings>()
        .init_resource::<AccessibilityRequested>()
        .add_message::<GamepadEvent>()
        .add_message::<ActionRequest>()
        .add_plugins(power::plugin);
    rig.act(Preference::ReducedMotion(reduced_motion));
    rig
}

fn sleeps(rig: &Rig) -> bool {
    rig.get::<WinitSettings>().focused_mode != UpdateMode::Continuous
}

#[test]
fn with_reduced_motion_it_sleeps_as_soon_as_nothing_moves_but_never_in_the_machines_turn() {
    let mut rig = playing(true);
    // A new turn counts as moving for its first 2.5 s.
    assert!(rig.until(sleeps) < 4.0);
    rig.keys(&[Digit1, Enter]);
    rig.until(|rig| {
        assert!(!sleeps(rig));
        !rig.get::<GameSession>().machine_is_moving()
    });
    assert!(rig.until(sleeps) < 5.0);
}

#[test]
fn the_cube_comes_to_rest_before_the_window_sleeps_and_a_press_starts_it_again() {
    let mut rig = playing(false);
    assert!((20.0..26.0).contains(&rig.until(sleeps)));
    let rested = rig.get::<Spin>().0;
    rig.tick(2.0);
    assert_eq!(rig.get::<Spin>().0, rested);

    // The frame of the press comes after a long sleep, and the lamp must still be seen to cool.
    rig.switch(Digit1, true);
    rig.tick(2.0);
    let world = rig.app.world_mut();
    let heat: f32 = world
        .query::<&Filament>()
        .iter(world)
        .map(|lamp| lamp.heat)
        .sum();
    assert!(!sleeps(&rig) && (20.8..21.0).contains(&heat), "{heat}");
    rig.wait(1.0);
    assert!(rig.get::<Spin>().0 > rested);
}

#[test]
fn an_animation_that_no_mode_announces_runs_but_not_for_ever() {
    let mut rig = playing(true);
    let pulse = |mut canvas: ResMut<Canvas>, time: Res<Time>| {
        canvas.disc(Pos2::ZERO, 9.0 + time.elapsed_secs().sin(), palette::AMBER);
    };
    rig.app.add_systems(Update, pulse.in_set(Step::DrawCabinet));
    assert!((20.0..30.0).contains(&rig.until(sleeps)));
}

#[test]
fn a_file_wakes_the_window() {
    let mut rig = playing(true);
    rig.until(sleeps);
    // The file comes too late in its frame to be read in it.
    let give = |mut commands: Commands, mut has_given: Local<bool>| {
        if !std::mem::replace(&mut *has_given, true) {
            let (name, bytes) = ("counts.json".into(), Ok(Vec::new()));
            commands.trigger(FileGiven { name, bytes });
        }
    };
    rig.app.add_systems(Update, give.in_set(Step::Report));
    rig.tick(0.0);
    assert!(!rig.has_page() && !sleeps(&rig));
}
