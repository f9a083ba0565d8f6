//! A set comes back from its link as it went in, and a bad one is refused with the cause.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::lab::{Attempt, TileKind, Trace, Track};
use crate::quantum::generator;
use crate::store::Store;

#[test]
fn a_set_is_read_as_people_type_it() {
    for typed in [
        "3-5,8,table4",
        "3,4,5,8,TABLE4",
        " 3 - 5; 8, table 4 ,",
        "[3–5 task8 table4-4]",
    ] {
        assert_eq!(set(typed).to_string(), "3-5,8,table4", "{typed}");
    }
    assert_eq!(set("8,3,8").items(), [8, 3, 8].map(Item::Task));
}

#[test]
fn any_own_task_and_any_prompt_survive_their_spelling() {
    let mut random = generator(Some(27));
    let prompts = [
        "",
        "\"",
        "a, b; \"c\"_d",
        "<b>{ $x }</b> & 100%",
        "ü 日本 🙂",
    ];
    for _ in 0..60 {
        let lamps = random.random_range(1..=3);
        let all = Vec::from_iter(TileKind::FREE.iter().flat_map(|kind| kind.tiles(lamps)));
        let length = random.random_range(1..=5);
        let track = Track::fitting(
            lamps,
            (0..length).map(|_| *all.choose(&mut random).unwrap()),
        );
        let question = *OwnTask::questions(lamps).choose(&mut random).unwrap();
        let used = Vec::from_iter(track.tiles().iter().map(|tile| tile.kind()));
        let mut tasks = vec![OwnTask::predict(track.clone(), question).unwrap()];
        match BuildGoal::like(&track, &used) {
            Ok(goal) => tasks.push(OwnTask::Build(goal)),
            Err(error) => {
                assert_eq!(error, SetError::GoalIsMet, "{track}");
                assert!(Trace::of(&track).chances()[0] > 0.999);
            }
        }
        let prompt: Prompt = prompts.choose(&mut random).unwrap().parse().unwrap();
        let items = tasks
            .into_iter()
            .map(|task| Item::Own(task, prompt.clone()));
        let made = Set::new(items.chain([Item::Task(1)]).collect()).unwrap();
        assert_eq!(set(&made.to_string()), made);
    }
}

#[test]
fn a_goal_is_linked_without_its_answer_and_any_right_track_solves_it() {
    let (teachers, mut random) = (Track::parse(None, "h1 cx12").unwrap(), generator(Some(1)));
    let own =
        OwnTask::Build(BuildGoal::like(&teachers, &[TileKind::Link, TileKind::Spread]).unwrap());
    assert_eq!(own.to_string(), "build_50-0-0-50_h-cx");
    for (tiles, is_right) in [("h2 cx21", true), ("h1 h2", false)] {
        let mut attempt = Attempt::own(own.task(), &mut random);
        attempt.edit(Track::parse(Some(2), tiles).unwrap(), &mut random);
        attempt.advance(f32::INFINITY);
        attempt.wait(0.0, &mut random);
        assert_eq!(attempt.answers().solved, is_right, "{tiles}");
    }
}

#[test]
fn a_bad_set_is_refused_with_its_cause() {
    let long = format!("ask_1_1_h1_\"{}\"", "a".repeat(301));
    let wide = vec![format!("ask_1_1_h1_\"{}\"", "é".repeat(300)); 4].join(",");
    for (spelled, cause) in [
        (" , ", "the set is empty"),
        ("0", "no task 0"),
        ("3,99999999999999999999999", "no task 9999"),
        ("8-3", "8-3 runs backwards"),
        ("table99", "no table 99"),
        ("three", "\"three\" is not a question"),
        ("3\"why\"", "is not a question"),
        ("1-15,1-15,1-11", "at most 40"),
        ("ask_1_2_h1", "more lamps than the track's 1"),
        ("ask_1_01_h1", "\"01\" cannot be asked"),
        ("ask_1_1_h2", "does not fit 1 lamp"),
        ("ask_1_1_-", "at least one tile"),
        ("ask_1_1_h1_\"cut", "no closing quote"),
        (&long, "301 characters"),
        (&wide, "too long for a link"),
        ("build_50-40_h", "add up to 90%"),
        ("build_50-25-25_h", "2, 4 or 8 patterns"),
        ("build_nan-50_h", "2, 4 or 8 patterns"),
        ("build_100-0_h", "empty track meets"),
        ("build_50-50_q", "\"q\" is not a tile"),
        ("build_50-50_x-z-look", "no track"),
        ("build_25-75_x-h-z-s-look", "no track"),
        ("build_0-100_h-look", "no track"),
        ("build_50-0-0-50_x-h-z-look", "no track"),
        ("build_25-25-25-0-25-0-0-0_x-h-z-s-cx", "no track"),
    ] {
        let error = spelled.parse::<Set>().unwrap_err().to_string();
        assert!(error.contains(cause), "{spelled}: {error}");
    }
    // These need a track other than the obvious one.
    for possible in [
        "build_0-100_h-z",
        "build_0-100_h-s",
        "build_50-0-0-50_h-mark",
    ] {
        set(possible);
    }
}

#[test]
fn typed_text_is_one_visible_line_within_its_limit() {
    let name: Name = " Ana\t\u{1b}[2J\r\n\u{202E}Ruiz\0 ".parse().unwrap();
    assert_eq!(name.as_str(), "Ana [2J Ruiz");
    assert!("é".repeat(40).parse::<Name>().is_ok());
    let too_long = TooLong {
        length: 41,
        most: 40,
    };
    assert_eq!("é".repeat(41).parse::<Name>(), Err(too_long));
}

#[test]
fn the_first_versions_of_kept_work_and_of_a_teachers_set_and_site_open() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../tests/samples/class/places.json");
    std::fs::write(folder.path().join("places.json"), sample).unwrap();
    let store = Store::open(Some(folder.path()));
    assert_eq!(store.place(""), Some(set("3-5,build_50-50_h_\"Why?\"")));
    assert_eq!(store.place(""), "school.example/nim".parse::<Site>().ok());
    let name = Work::place_name(&set("5,table4,1"), &"Ana".parse().unwrap());
    let work: Work = store.place(name).unwrap();
    let table = QuestionRecord {
        solved: true,
        hints: 2,
        tries: 3,
        predictions: Vec::new(),
    };
    let expected = handin(
        "Ana",
        "5,table4,1",
        [guessed(&[0]), table, QuestionRecord::default()],
    );
    assert_eq!(work.hand_in(&set("5,table4,1")), expected);
    assert_eq!(work.unsolved_from(0, &set("5,table4,1")), 2);
}

#[test]
fn a_sites_address_is_taken_as_people_paste_it() {
    for (typed, expected) in [
        (" school.example/nim ", Some("https://school.example/nim/")),
        (
            "HTTP://server/Nim/index.html?task=3#top",
            Some("http://server/Nim/"),
        ),
        ("localhost:8000", Some("https://localhost:8000/")),
        (
            "a.example/nimatron.html",
            Some("https://a.example/nimatron.html"),
        ),
        ("our school", None),
        ("school", None),
        ("https://", None),
        ("file:///nimatron.html", None),
    ] {
        let site = typed.parse::<Site>().ok().map(|it| it.to_string());
        assert_eq!(site.as_deref(), expected, "{typed}");
    }
}
