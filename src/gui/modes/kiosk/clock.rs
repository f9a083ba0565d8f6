//! What time does to the exhibit: the idle countdown, the reset and the opening hours.

use super::staff::StaffPage;
use super::state::{Kiosk, KioskState};
use super::visit::Doing;
use crate::gui::model::{EnterMode, GameSession, LeaveMode, Menu, Mode, Preference, Scene};
use crate::gui::modes::play;
use crate::gui::modes::tour::Tour;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(KioskState::Closed), reset)
        .add_systems(
            Update,
            (
                keep_time,
                end_explanation.run_if(in_state(KioskState::Visit)),
            )
                .in_set(Step::Advance),
        );
}

/// Forgets the visitor: their game, their choices and their language.
pub fn reset(
    (mut kiosk, mut session, mut menu): (ResMut<Kiosk>, ResMut<GameSession>, ResMut<Menu>),
    mut commands: Commands,
) {
    kiosk.forget_visitor();
    menu.close();
    session.forget_player();
    commands.trigger(Preference::Language(kiosk.config.language.clone()));
    commands.trigger(EnterMode(play::MODE));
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
