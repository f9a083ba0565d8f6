//! A pupil's way through a set.

use super::*;

#[test]
fn a_set_keeps_the_first_guess_and_the_hint_across_a_restart_and_ends_in_a_code() {
    const SET: &str = "ask_1_1_h1-z1-h1_\"Think { $x } first.\",build_0-100_x-h";
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), pupil(SET));
    assert!(
        rig.scene()
            .picture
            .caption
            .body
            .contains("Think { $x } first.")
    );
    assert!(
        rig.scene()
            .own_picture::<BenchScene>()
            .unwrap()
            .cover
            .is_some()
    );
    rig.answer(&[Digit3, Enter, KeyN, KeyH]);
    drop(rig);

    let mut rig = open_in(folder.path(), pupil(SET));
    assert_eq!(rig.scene().picture.caption.title, "Done: 1 of 2");
    rig.answer(&[Enter, Digit1, KeyN, Enter]);
    rig.type_words("Zoë 7bb");
    rig.answer(&[Backspace, Enter, Enter]);
    let codes = rig.handed_in();
    assert_eq!((codes.len(), &rig.get::<Clipboard>().0), (2, &codes[1]));
    assert_eq!(
        sheet(&codes),
        [
            "Zoë 7b,own1,true,0.5,false,0,1,1,1",
            "Zoë 7b,own2,true,,false,1,1,,2"
        ]
    );

    rig.press_on(&["Next pupil", "Clear and start again"]);
    drop(rig);
    let mut rig = open_in(folder.path(), pupil(SET));
    rig.press_on(&["Questions", "Hand in"]);
    assert_eq!(
        sheet(&rig.handed_in()),
        [",own1,false,,false,0,0,,1", ",own2,false,,false,0,0,,2"]
    );
}

#[test]
fn the_first_version_of_an_open_set_comes_back_at_its_list() {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/class");
    for name in ["places.json", "screen.json"] {
        std::fs::copy(samples.join(name), folder.path().join(name)).unwrap();
    }
    let rig = open_in(folder.path(), PlayOpening { setup: None });
    assert_eq!(rig.scene().picture.caption.title, "Ana, Done: 2 of 3");
}

#[test]
fn a_table_starts_fresh_for_each_pupil_and_leads_on_to_the_code() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), pupil("table2"));
    rig.act(Action::Hint);
    rig.play_well();
    rig.until_my_turn();
    rig.act(PupilCommand::StartClean);
    assert_eq!(
        (rig.game().table(), rig.game().history().len()),
        (Some(2), 0)
    );
    while rig.game().winner().is_none() {
        rig.play_well();
        rig.until_my_turn();
    }
    assert_eq!(rig.scene().address.to_string(), "mode=lab&tasks=table2");
    rig.wait(5.0);
    rig.answer(&[Enter]);
    assert_eq!(sheet(&rig.handed_in()), [",table2,true,,true,0,1,,1"]);
}

#[test]
fn help_at_qubit_nim_outlasts_a_new_game_and_a_clicker_plays_no_move_for_a_pupil() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), pupil("table31"));
    rig.settle();
    rig.answer(&[PageDown]);
    assert!(rig.get::<QubitSession>().game.history().is_empty());
    rig.answer(&[KeyH]);
    rig.act(Action::NewGame);
    while rig.get::<QubitSession>().winner().is_none() {
        rig.until(|rig| !rig.get::<QubitSession>().is_performing());
        let mut session = rig.app.world_mut().resource_mut::<QubitSession>();
        match session
            .advice()
            .first()
            .copied()
            .filter(|_| session.awaits_person())
        {
            Some(best) => session.play(best),
            None => session.skip(),
        }
        rig.wait(3.0);
    }
    rig.wait(3.0);
    rig.press_on(&["Hand in"]);
    assert_eq!(sheet(&rig.handed_in()), [",table31,true,,false,1,1,,1"]);
}

#[test]
fn a_pupil_visits_free_play_for_the_worksheet_and_comes_back_to_the_same_work() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), pupil("1-2"));
    rig.answer(&[Digit1, KeyN]);
    rig.press_on(&["Menu", "Free play in the lab"]);
    rig.answer(&[Digit2]);
    rig.press_on(&["Menu", "Back to your questions"]);
    assert_eq!(rig.scene().picture.caption.title, "Done: 1 of 2");
}

#[test]
fn a_tab_that_was_left_open_takes_up_the_work_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let mut behind = open_in(folder.path(), pupil("1-2"));
    behind.get::<Storage>().flush();
    let mut other = open_in(folder.path(), pupil("1-2"));
    other.answer(&[Digit1, KeyN]);
    drop(other);

    behind.come_to_front();
    assert_eq!(behind.scene().picture.caption.title, "Done: 1 of 2");
    behind.act(PupilCommand::Go(1));
    drop(behind);
    let rig = open_in(folder.path(), pupil("1-2"));
    assert_eq!(rig.scene().picture.caption.title, "Done: 1 of 2");
}
