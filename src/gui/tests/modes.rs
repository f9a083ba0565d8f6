//! A mode is a plugin that nothing else knows of.

use bevy::input::keyboard::KeyCode::*;

use super::rig::{Rig, launch, setup};
use super::tour::tour;
use crate::game::Choices;
use crate::gui::canvas::{Arrangement, Canvas, FloorPlan, Layout, Style, palette};
use crate::gui::model::{
    Action, Compose, DeskButton, Dispatch, EnterMode, Handle, LeaveMode, Mode, ModeCommand,
    OwnPicture, Pending, Scene, Surroundings, Target, Write,
};
use crate::gui::modes::home::ListMode;
use crate::gui::modes::lab::LabCommand;
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::tour::TourCommand;
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::store::Pace;

const COUNTING: Mode = Mode("counting");

#[derive(Debug, Clone, PartialEq)]
struct StartCounting;

impl ModeCommand for StartCounting {}

#[derive(Resource, Default)]
struct Presses(u32);

/// A picture of its own: one large number, which can be pressed.
#[derive(Debug)]
struct Counter(u32);

#[derive(Debug, PartialEq)]
struct NoCabinet;

impl Arrangement for NoCabinet {
    fn arrange(&self, layout: &mut Layout) {
        layout.has_cabinet = false;
        layout.has_instruments = false;
        layout.scope.min.x = layout.stage.left() + 40.0;
    }
}

impl OwnPicture for Counter {
    fn floor_plan(&self) -> Option<FloorPlan> {
        Some(FloorPlan::new(NoCabinet))
    }

    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        let (style, room) = (Style::display(90.0, palette::CREAM), around.layout.scope);
        canvas.write(&self.0.to_string(), style, room, Align2::CENTER_CENTER);
    }

    fn targets<'a>(&'a self, layout: &'a Layout, _: &'a Text) -> Vec<Target<'a>> {
        let count = Some(Action::Desk(DeskButton::Round(0)));
        vec![Target::button(
            "counter",
            layout.scope,
            "Count".into(),
            count,
        )]
    }
}

/// Counts the presses of the round buttons, until the wide one.
fn counting(app: &mut App) {
    let enter = |mut pending: ResMut<Pending>, mut commands: Commands| {
        if pending.take_command::<StartCounting>().is_some() {
            commands.trigger(EnterMode(COUNTING));
        }
    };
    let apply =
        |pending: Res<Pending>, mut presses: ResMut<Presses>, mut commands: Commands| match pending
            .0
        {
            Some(Action::Desk(DeskButton::Round(_))) => presses.0 += 1,
            Some(Action::Confirm) => commands.trigger(LeaveMode),
            _ => {}
        };
    let compose = |presses: Res<Presses>, mut scene: ResMut<Scene>| {
        let (title, body) = (presses.0.to_string(), String::new());
        scene.show(Counter(presses.0), Caption { title, body });
    };
    app.init_resource::<Presses>()
        .list_mode(COUNTING, "totals-started", StartCounting)
        .add_systems(
            Dispatch,
            (enter, apply.run_if(in_state(COUNTING))).in_set(Handle::Mode),
        )
        .add_systems(
            Compose,
            compose.run_if(in_state(COUNTING)).in_set(Write::Mode),
        );
}

#[test]
fn a_new_mode_is_offered_and_gets_the_actions_that_come_while_it_is_on() {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Normal);
    counting(&mut rig.app);
    rig.keys(&[Digit4, Escape]);
    rig.tap_on("Started");
    rig.keys(&[Digit4, Digit4]);
    assert_eq!(rig.scene().picture.caption.title, "2");
    // Within one frame: a press for each mode, and the change between them.
    rig.keys(&[Digit4, Enter, Digit4]);
    assert_eq!((rig.get::<Presses>().0, rig.lit()), (3, "1,3,5,5".into()));
}

#[test]
fn a_new_mode_brings_its_own_picture_layout_and_targets() {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Normal);
    counting(&mut rig.app);
    let lamps = rig.scene().cabinet.panel.field(rig.get::<Layout>().cabinet);
    rig.act(StartCounting);
    rig.frame();
    rig.tap(lamps.center());
    rig.frame();
    let written = Vec::from_iter(rig.get::<Canvas>().lettered.iter().map(|it| &*it.text));
    assert_eq!(written, ["1"]);
    rig.keys(&[Enter]);
    assert!(rig.get::<Layout>().has_cabinet && rig.lit() == "1,3,5,7");
}

#[test]
fn the_game_is_announced_only_when_the_tour_is_left_for_it() {
    let mut rig = Rig::new(launch(tour(None, None)));
    rig.wait(1.0);
    assert_eq!(rig.events(), [crate::events::Event::Ready]);
    rig.act(PlayCommand::Enter);
    assert!(rig.is_in(play::MODE) && rig.events().len() == 2);
}

#[test]
fn the_tour_leads_back_to_the_game_by_whatever_way_it_was_reached() {
    let ways: [Action; 2] = [PlayCommand::Enter.into(), LabCommand::Enter.into()];
    for (way, key) in ways.iter().flat_map(|way| [(way, Escape), (way, KeyN)]) {
        let mut rig = Rig::new(launch(tour(None, None)));
        rig.act(way.clone());
        rig.act(TourCommand::Enter);
        assert!(!rig.is_in(play::MODE));
        rig.keys(&[key]);
        assert!(rig.is_in(play::MODE), "{way:?}, then {key:?}");
    }
}
