//! A teacher's screens.

use super::*;

#[test]
fn a_teacher_goes_through_a_set_with_a_clicker() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), TeacherOpening(Some(set("ask_1_1_h1,1"))));
    rig.press_on(&["Try it as a pupil"]);
    rig.answer(&[F5]);
    let mut presses = 0;
    while rig.scene().layout.presenting && presses < 20 {
        rig.answer(&[PageDown]);
        presses += 1;
    }
    assert!(rig.scene().picture.caption.body.starts_with("Done: 2 of 2"));
    assert_eq!(rig.handed_in(), [""; 0]);
}

#[test]
fn a_teacher_makes_a_goal_tries_it_and_copies_a_link_without_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), free_play("h1 cx12"));
    rig.act(MakerCommand::Open);
    rig.press_on(&["Pupils build it", "Link", "Add to your set"]);
    assert_eq!(rig.page(), Some(ClassPage::Maker), "twins need a Link");
    rig.press_on(&["Link", "Your own words"]);
    rig.paste("Make\ntwins.");
    rig.press_on(&["OK", "Try it as a pupil"]);
    let body = &rig.scene().picture.caption.body;
    assert!(
        body.contains("Make twins.\nBuild a track that ends with these chances. 00, 11: 50% each."),
        "{body}"
    );
    rig.press_on(&["Questions", "Hand in", "End the trial", "Add to your set"]);
    assert_eq!(rig.handed_in(), [""; 0]);
    rig.press_on(&["Add questions", "3. Twice over", "Done · 2 chosen"]);
    rig.answer(&[ArrowDown, Enter]);
    rig.press_on(&[
        "Move later",
        "Back",
        "Copy the pupils' link",
        "Type the address",
    ]);
    rig.paste("school.example/nim/index.html?table=1");
    rig.press_on(&["OK"]);
    assert!(
        !rig.has_page()
            && rig
                .get::<Clipboard>()
                .0
                .starts_with("https://school.example/nim/?")
    );
    drop(rig);

    let mut rig = open_in(folder.path(), TeacherOpening(None));
    rig.press_on(&["Copy the pupils' link", "QR code"]);
    assert_eq!(
        rig.get::<Clipboard>().0,
        "https://school.example/nim/?mode=lab&tasks=3,build_50-0-0-50_h-cx_%22Make+twins.%22&language=en"
    );
    assert!(matches!(rig.class_content(), Content::Qr(_)));
}

#[test]
fn pasted_and_opened_codes_add_up_and_the_saved_sheet_follows_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), TeacherOpening(None));
    rig.paste("no code here");
    assert!(
        rig.get::<Notices>()
            .all()
            .any(|it| it.contains("no hand-in code"))
    );
    rig.paste(&(codes("5", 2) + &codes("8", 1)));
    rig.act(Action::File(FileGiven {
        name: "export.csv".into(),
        bytes: Ok(codes("5", 3).into_bytes()),
    }));
    assert_eq!(rig.scene().picture.caption.title, "3 pupils");
    rig.press_on(&["Hide names", "Save CSV", "To check: 2"]);
    assert!(!rig.has_page(), "the remarks would name pupils");
    rig.press_on(&["Hide names", "To check: 2", "Show the other set"]);
    assert_eq!(rig.scene().picture.caption.title, "1 pupil");
    let saved = std::fs::read_to_string(folder.path().join("exports/class_1/results.csv")).unwrap();
    assert!(
        saved.lines().count() == 4 && !saved.contains("Maximiliane"),
        "{saved}"
    );
}

#[test]
fn a_set_that_comes_with_a_progress_file_is_the_one_in_hand() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), TeacherOpening(None));
    rig.get::<Storage>().keep("", &set("3,5"));
    rig.app.world_mut().trigger(ProgressReplaced);
    rig.wait(0.3);
    assert_eq!(rig.get::<Draft>().set(), Some(&set("3,5")));
}

#[test]
fn the_screens_of_a_class_are_legible() {
    let long = format!(
        "ask_3_is101_h1-cx12-h3-mark5-amplify_\"{}\"",
        "Why so? ".repeat(37)
    );
    let spelled = format!("{long},1-15,table1,table31,build_50-50_h");
    let shapes = [
        (1280, 720),
        (800, 600),
        (1080, 1920),
        (360, 740),
        (740, 360),
    ];
    in_every_language_and(&shapes, |faults, open| {
        let mut rig = open(launch(TeacherOpening(Some(set(&spelled)))));
        faults.inspect(&mut rig);
        use ClassPage::*;
        faults.inspect_pages(&mut rig, &[Teachers, Tasks, Tables, Own, Question(0), Site]);
        rig.act(Action::Close);
        rig.act(ScreenCommand::Show(Screen::Table));
        faults.inspect(&mut rig);
        rig.paste(&(codes(&spelled, 28) + &codes("5", 3) + " " + &codes("5", 1)[..90]));
        faults.inspect(&mut rig);
        rig.act(ScreenCommand::Show(Screen::Guesses));
        faults.inspect(&mut rig);
        faults.inspect_pages(&mut rig, &[Remarks(0)]);
        rig.act(Action::Close);
        rig.act(SetCommand::Try);
        for screen in [Screen::Questions, Screen::Code] {
            rig.act(ScreenCommand::Show(screen));
            faults.inspect(&mut rig);
        }
        faults.inspect_pages(&mut rig, &[NextPupil]);
        rig.act(Action::Close);
        let mut rig = open(launch(free_play("h1 cx12 h3 mark5 amplify")));
        rig.act(MakerCommand::Open);
        for command in [
            MakerCommand::Predict(1),
            MakerCommand::Build,
            MakerCommand::AskPrompt,
        ] {
            rig.act(command);
            faults.inspect(&mut rig);
        }
    });
}
