//! The one-minute lab.

use bevy::input::keyboard::KeyCode::*;

use crate::game::Choices;
use crate::gui::model::{Action, DeskButton};
use crate::gui::modes::lab::{LabCommand, MinuteDone};
use crate::gui::modes::play;
use crate::gui::prelude::*;
use crate::gui::tests::rig::{Rig, setup};
use crate::gui::views::bench::Spot;
use crate::store::Pace;

#[derive(Resource, Default)]
struct Visits(u32);

fn visit() -> Rig {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Normal);
    let count = |_: On<MinuteDone>, mut visits: ResMut<Visits>| visits.0 += 1;
    rig.app.init_resource::<Visits>().add_observer(count);
    rig.act(LabCommand::Minute);
    rig
}

#[test]
fn five_buttons_or_a_finger_spread_look_and_predict() {
    let buttons: fn(&mut Rig, Option<usize>) = |rig, choice| {
        rig.act(Action::Desk(
            choice.map_or(DeskButton::Wide, DeskButton::Round),
        ));
    };
    let finger: fn(&mut Rig, Option<usize>) =
        |rig, choice| rig.tap_spot(choice.map_or(Spot::Key(0), Spot::Choice));
    for (press, guess, verdict) in [
        (buttons, 0, "You guessed right"),
        (finger, 2, "Not what you guessed"),
    ] {
        let mut rig = visit();
        for (choice, shown) in [
            (None, "50% chance"),
            (None, "Only that bar is left"),
            (None, "covered until you have guessed"),
            (None, "covered until you have guessed"),
            (Some(guess), verdict),
        ] {
            press(&mut rig, choice);
            rig.rest();
            assert!(rig.shows(shown), "{shown}");
        }
        assert!(rig.shows("result: 0%") && rig.solved().is_empty());
        press(&mut rig, None);
        assert!(rig.is_in(play::MODE) && rig.get::<Visits>().0 == 1);
    }
}

#[test]
fn a_visit_that_is_left_counts_for_nothing_and_leaves_the_whole_lab_as_it_was() {
    let mut rig = visit();
    rig.keys(&[Enter, Escape]);
    assert!(rig.is_in(play::MODE) && rig.get::<Visits>().0 == 0);
    rig.act(LabCommand::Enter);
    assert_eq!(rig.scene().picture.caption.title, "Light the lamp");
}
