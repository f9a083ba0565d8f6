//! The pages say what the program does. `cli::address` opens each of their links.

use super::plan::{self, LESSONS};
use super::*;
use crate::class::{Item, OwnTask, Set};
use crate::lab::{CheatSheet, Patterns, TASKS};

fn page(name: &str) -> String {
    let mut pages = pages(None, None).into_iter();
    pages.find(|(path, _)| path == name).unwrap().1
}

#[test]
fn the_sites_copy_is_what_the_program_writes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/site/teachers");
    for (name, page) in pages(Some("../../"), None) {
        assert!(
            fs::read_to_string(folder.join(&name))
                .is_ok_and(|kept| kept.replace("\r\n", "\n") == page),
            "{name} is out of date: nimatron class --pages assets/site/teachers --site ../../"
        );
    }
}

#[test]
fn every_line_is_filled_in_and_each_language_has_its_own_tile_names() {
    for (name, page) in pages(None, None) {
        let body = page.split("</style>").nth(1).unwrap();
        for leftover in ["teach-", "lab-", "class-", "{"] {
            assert!(!body.contains(leftover), "{name}: {leftover}");
        }
    }
    let german = page("de/worksheets.html");
    assert!(german.contains(">Kippen<") && !german.contains("Flip"));
}

#[test]
fn each_lesson_takes_45_minutes_and_every_step_has_a_link_and_a_topic() {
    for lesson in &LESSONS {
        assert_eq!(lesson.steps.iter().map(|it| it.minutes).sum::<u32>(), 45);
        assert!(
            lesson
                .steps
                .iter()
                .all(|it| !it.screens.is_empty() && !it.topics.is_empty())
        );
    }
}

/// These were worked out apart from the simulator, from the matrices of the gates.
#[test]
fn the_answers_are_right_and_the_worksheets_have_none_of_them() {
    let answers = page("en/answers.html");
    let results = answers.split("</div></td><td>").skip(1);
    let results = Vec::from_iter(results.filter_map(|it| it.split('<').next()));
    #[rustfmt::skip]
    let expected = [
        "lit: 50%", "lit: 50%", "lit: 0%", "lit: 100%", "lit: 100%", "lit: 50%", "lit: 0%",
        "00: 50%, 11: 50%", "00: 25%, 01: 25%, 10: 25%, 11: 25%", "00: 100%",
        "lit: 50%", "lit: 100%", "lit: 0%",
        "000: 25%, 011: 25%, 101: 25%, 110: 25%", "001: 25%, 010: 25%, 100: 25%, 111: 25%",
    ];
    let (sheets, quiz) = results.split_at(expected.len());
    assert_eq!(sheets, expected);
    let quiz = Vec::from_iter(quiz.iter().filter_map(|it| it.rsplit(' ').next()));
    assert_eq!(quiz, ["50%", "0%", "50%", "100%", "25%"]);
    for worked in [
        "dark has +0.71 and lit has −0.71",
        "<td>dark</td><td>+0.5</td><td>−0.5</td><td>0</td><td>0%</td>",
        "<td>lit</td><td>+0.5</td><td>+0.5</td><td>+1</td><td>100%</td>",
    ] {
        assert!(answers.contains(worked), "{worked}");
    }
    assert_eq!(CheatSheet::all().map(CheatSheet::wins).max(), Some(3));
    assert!(answers.contains("Three of the four."));
    let sheets = page("en/worksheets.html").replace("in %", "");
    assert!(!sheets.split("<main>").nth(1).unwrap().contains('%'));
}

#[test]
fn a_lessons_link_holds_the_tasks_and_tables_that_its_pupils_do() {
    for lesson in &LESSONS {
        // The first step is on the projector alone.
        let screens = lesson.steps[1..].iter().flat_map(|step| step.screens);
        let spelled = screens.filter_map(|screen| match screen.1? {
            (option @ ("task" | "table"), number) => Some(format!("{option}{number}")),
            _ => None,
        });
        let (_, linked) = lesson.set[0].1.unwrap();
        assert_eq!(
            Vec::from_iter(spelled).join(",").parse::<Set>().unwrap(),
            linked.parse().unwrap()
        );
    }
}

#[test]
fn the_quiz_has_five_predictions_that_no_task_shows() {
    let quiz = plan::quiz();
    assert_eq!(quiz.items().len(), 5);
    for item in quiz.items() {
        let Item::Own(OwnTask::Predict { track, .. }, _) = item else {
            panic!("{item} is no prediction");
        };
        for task in TASKS.iter() {
            assert!(
                (0..task.steps.len()).all(|step| task.example(step, Patterns::only(1)) != *track)
            );
        }
    }
}
