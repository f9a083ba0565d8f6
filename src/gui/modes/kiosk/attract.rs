//! What the exhibit does by itself: the attract loop, the idle countdown and the opening hours.

use super::staff::StaffPage;
use super::state::{Kiosk, KioskState};
use super::visit::Doing;
use crate::events::Event;
use crate::gui::model::{
    EnterMode, GameRng, GameSession, LeaveMode, Menu, Mode, Preference, Scene, Settings,
};
use crate::gui::modes::play::{self, StartGame};
use crate::gui::modes::tour::{self, Audience, StartTour, Tour};
use crate::gui::prelude::*;
use crate::player::Options;

/// The chapters that the attract loop shows between its games.
const CHAPTERS_SHOWN: [usize; 6] = [2, 3, 5, 6, 4, 7];
const PAUSE_AFTER_SELF_PLAY: f32 = 5.0;

pub fn plugin(app: &mut App) {
    let announce = |mut session: ResMut<GameSession>| session.send(Event::Attract);
    app.add_systems(OnEnter(KioskState::Closed), reset)
        .add_systems(
            OnEnter(KioskState::Attract),
            (reset, announce, play_alone).chain(),
        )
        .add_systems(
            Update,
            (
                keep_time,
                end_explanation.run_if(in_state(KioskState::Visit)),
                follow_showing.run_if(in_state(KioskState::Attract)),
            )
                .in_set(Step::Advance),
        );
}

/// Forgets the visitor: their game, their choices and their language.
fn reset(
    (mut kiosk, mut session, mut menu): (ResMut<Kiosk>, ResMut<GameSession>, ResMut<Menu>),
    mut commands: Commands,
) {
    kiosk.forget_visitor();
    menu.close();
    session.leave();
    commands.trigger(Preference::Language(kiosk.config.language.clone()));
    commands.trigger(EnterMode(play::MODE));
}

fn play_alone(kiosk: Res<Kiosk>, mut commands: Commands) {
    commands.trigger(StartGame {
        setup: kiosk.self_play_setup(),
        self_play: true,
    });
}

fn keep_time(
    (time, scene, mode): (Res<Time>, Res<Scene>, Res<State<Mode>>),
    (state, mut next): (Res<State<KioskState>>, ResMut<NextState<KioskState>>),
    (mut kiosk, mut menu): (ResMut<Kiosk>, ResMut<Menu>),
) {
    let (state, seconds) = (*state.get(), time.delta_secs_f64());
    let unlocked = menu.page().is_some_and(StaffPage::is_unlocked);
    kiosk.lock.wait(seconds);
    if state.is_attended() {
        let doing = match scene.activity.performing {
            _ if unlocked => Doing::Servicing,
            true if *mode == play::MODE => Doing::WatchingMove,
            true => Doing::WatchingShow,
            false => Doing::Deciding,
        };
        kiosk.visit.pass(seconds, doing);
    }
    // Whoever answers the countdown may not be the one who knew the PIN.
    if unlocked && kiosk.countdown().is_some() {
        menu.open_alone(StaffPage::Pin);
    }
    let unattended = match kiosk.config.hours.is_open((kiosk.clock)()) {
        true => KioskState::Attract,
        false => KioskState::Closed,
    };
    let is_over = match state {
        KioskState::Visit => kiosk.countdown() == Some(0),
        KioskState::Staff => kiosk.countdown() == Some(0) || !menu.is_open(),
        KioskState::Attract | KioskState::Closed => state != unattended,
    };
    if is_over {
        next.set(unattended);
    }
}

/// A visitor who asked what happened is back at the game when they have been told.
fn end_explanation(tour: Res<Tour>, mut commands: Commands) {
    if tour.is_finished() {
        commands.trigger(LeaveMode);
    }
}

/// A game against itself, then a chapter, and so on.
fn follow_showing(
    (session, tour, mode): (Res<GameSession>, Res<Tour>, Res<State<Mode>>),
    (mut kiosk, mut rng, settings): (ResMut<Kiosk>, ResMut<GameRng>, Res<Settings>),
    mut commands: Commands,
) {
    if tour.is_finished() {
        commands.run_system_cached(play_alone);
    } else if *mode != tour::MODE && session.over_for() > Some(PAUSE_AFTER_SELF_PLAY) {
        let chapter = Some(CHAPTERS_SHOWN[kiosk.scenes_shown % CHAPTERS_SHOWN.len()]);
        kiosk.scenes_shown += 1;
        let (rule, brain) = (kiosk.config.rule, Options::default());
        let tour = Tour::opening(Audience::Crowd, None, rule, chapter, brain, rng.next_game());
        commands.trigger(StartTour(tour).at(settings.pace));
    }
}
