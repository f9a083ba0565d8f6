//! A class, through the real app: a pupil's set, and a teacher's screens.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::window::WindowEvent;

use super::lettering::in_every_language_and;
use super::rig::{Rig, launch};
use crate::class::{HandIn, Inbox, Prediction, QuestionRecord, Set};
use crate::events::Event;
use crate::gui::model::{Action, CopyText, FileGiven, Notices, Opening, TextPasted};
use crate::gui::modes::class::*;
use crate::gui::modes::qubits::QubitSession;
use crate::gui::prelude::*;
use crate::gui::views::bench::BenchScene;
use crate::gui::views::class::{ClassScene, Content};
use crate::gui::{LabOpening, Launch, PlayOpening};
use crate::lab::{Lamp, Question, Track};
use crate::store::{Pace, Store};

#[derive(Resource, Default)]
struct Clipboard(String);

fn set(spelled: &str) -> Set {
    spelled.parse().unwrap()
}

fn pupil(spelled: &str) -> SetOpening {
    SetOpening::new(set(spelled), Default::default())
}

fn free_play(tiles: &str) -> LabOpening {
    LabOpening {
        task: None,
        track: Track::parse(None, tiles).ok(),
    }
}

fn open_in(folder: &Path, opening: impl Opening + 'static) -> Rig {
    let mut rig = Rig::new(Launch {
        store: Store::open(Some(folder)),
        pace: Some(Pace::Instant),
        ..launch(opening)
    });
    let copy = |text: On<CopyText>, mut clipboard: ResMut<Clipboard>| clipboard.0 = text.0.clone();
    rig.app.init_resource::<Clipboard>().add_observer(copy);
    rig.wait(0.5);
    rig
}

/// So many pupils, each of whom guessed differently at every question.
fn codes(spelled: &str, pupils: u16) -> String {
    let code = |serial: u16| {
        let guess = serial % 5 * 250;
        let record = QuestionRecord {
            solved: true,
            hints: (serial % 2).into(),
            tries: 1,
            predictions: vec![Prediction {
                question: Question::Lit(Lamp(1)),
                guess,
                truth: 1000,
                is_right: guess == 1000,
            }],
        };
        let answers = set(spelled)
            .topics()
            .into_iter()
            .map(|it| (it, record.clone()));
        let name = format!("{serial} Maximiliane Wolkenstein-Rodenegg");
        let (name, answers) = (name.parse().unwrap(), answers.collect());
        HandIn {
            name,
            serial,
            answers,
        }
        .code()
    };
    Vec::from_iter((0..pupils).map(code)).join("\n")
}

impl Rig {
    fn press_on(&mut self, labels: &[&str]) {
        for label in labels {
            self.tap_on(label);
            self.wait(1.0);
        }
    }

    fn answer(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.keys(&[key]);
            self.wait(1.0);
        }
    }

    /// Each letter comes from a key that has another meaning outside a text.
    fn type_words(&mut self, words: &str) {
        for letter in words.chars().map(String::from) {
            let key = KeyboardInput {
                key_code: if letter == " " { Space } else { Digit1 },
                logical_key: Key::Character(letter.as_str().into()),
                state: ButtonState::Pressed,
                text: Some(letter.into()),
                repeat: false,
                window: self.window,
            };
            self.app
                .world_mut()
                .write_message(WindowEvent::KeyboardInput(key));
        }
        self.frame();
    }

    fn paste(&mut self, text: &str) {
        self.app.world_mut().trigger(TextPasted(text.to_owned()));
        self.wait(0.3);
    }

    fn handed_in(&mut self) -> Vec<String> {
        let code = |event| match event {
            Event::HandIn { code } => Some(code),
            _ => None,
        };
        self.events().into_iter().filter_map(code).collect()
    }

    fn class_content(&self) -> &Content {
        &self.scene().own_picture::<ClassScene>().unwrap().content
    }
}

fn sheet(codes: &[String]) -> Vec<String> {
    let mut inbox = Inbox::default();
    inbox.read(&codes.join(" "));
    inbox.classes()[0]
        .csv()
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect()
}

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
    rig.press_on(&[
        "Hide names",
        "Save CSV",
        "To check: 2",
        "Show the other set",
    ]);
    assert_eq!(rig.scene().picture.caption.title, "1 pupil");
    let saved = std::fs::read_to_string(folder.path().join("exports/class_1/results.csv")).unwrap();
    assert!(
        saved.lines().count() == 4 && !saved.contains("Maximiliane"),
        "{saved}"
    );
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
