use super::WIDE;
use crate::game::Choices;
use crate::gui::model::{Action, DeskButton};
use crate::gui::modes::play;
use crate::gui::modes::qubits::{QubitCommand, QubitMinuteDone};
use crate::gui::prelude::*;
use crate::gui::tests::rig::{Rig, setup};
use crate::qubits::Step;
use crate::store::Pace;

#[derive(Resource, Default)]
struct Endings(u32);

fn at_the_cabinet() -> Rig {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Normal);
    let count = |_: On<QubitMinuteDone>, mut endings: ResMut<Endings>| endings.0 += 1;
    rig.app.init_resource::<Endings>().add_observer(count);
    rig
}

#[test]
fn five_buttons_gamble_and_then_undo_the_machines_gamble() {
    let mut rig = at_the_cabinet();
    rig.act(QubitCommand::Minute);
    let row = |row| Action::Desk(DeskButton::Round(row));
    for presses in [vec![WIDE, row(0), WIDE], vec![row(1), WIDE]] {
        presses.into_iter().for_each(|press| rig.act(press));
        rig.let_rest();
        while let Some(&step) = rig.qubits().advice().first() {
            let presses = match step {
                Step::Tile(tile) => vec![WIDE, row(tile.row())],
                _ => rig.presses_for(step),
            };
            presses.into_iter().for_each(|press| rig.act(press));
            rig.let_rest();
        }
        assert!(rig.qubits().seconds < 30.0 && rig.steps().contains('h'));
        rig.act(WIDE);
    }
    assert!(rig.is_in(play::MODE) && rig.get::<Endings>().0 == 2);
}
