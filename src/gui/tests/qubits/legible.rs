//! Qubit Nim's screens in every language: nothing clipped, cramped, overlapping or missing.

use super::{WIDE, free_play, table};
use crate::gui::model::{Action, DeskButton};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::qubits::{QubitCommand, QubitPage};
use crate::gui::tests::lettering::in_every_language_and;
use crate::qubits::Table;

const SIZES: [(u32, u32); 4] = [(1280, 720), (1080, 1920), (360, 740), (740, 360)];

#[test]
fn the_tables_are_legible() {
    in_every_language_and(&SIZES, |faults, open| {
        let mut rig = open(table(31));
        for table in Table::all() {
            rig.act(QubitCommand::Table(table));
            faults.inspect(&mut rig);
            rig.act(Action::Hint);
            faults.inspect(&mut rig);
            if [31, 35, 38, 40].contains(&table.number()) {
                rig.act(Action::NewGame);
                rig.play_qubits_well(|rig| faults.inspect(rig));
            }
        }
        for index in 0..3 {
            rig.act(QubitCommand::Review(index));
            faults.inspect(&mut rig);
        }
        rig.act(QubitCommand::Tally);
        rig.settle();
        rig.wait(4.0);
        faults.inspect(&mut rig);
        rig.act(QubitCommand::SetUp(Table::LAST.setup()));
        faults.inspect_pages(
            &mut rig,
            &[QubitPage::Setup, QubitPage::Tables, QubitPage::Rules],
        );
        faults.inspect_pages(&mut rig, &[HomePage::Main]);
    });
}

#[test]
fn eight_boards_and_the_visitors_minute_are_legible() {
    in_every_language_and(&SIZES, |faults, open| {
        let mut rig = open(free_play("2,3,4,7", ["h", ""], "h1 cx12 h3 cx34", false));
        faults.inspect(&mut rig);
        for press in [4, 1] {
            rig.act(Action::Desk(DeskButton::Round(press)));
        }
        rig.let_rest();
        faults.inspect(&mut rig);
        rig.act(QubitCommand::Minute);
        faults.inspect(&mut rig);
        rig.act(WIDE);
        faults.inspect(&mut rig);
    });
}
