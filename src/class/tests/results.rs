//! The class's table, its histograms and its CSV.

use super::*;
use crate::text::Text;

fn codes(handins: &[HandIn]) -> String {
    Vec::from_iter(handins.iter().map(HandIn::code)).join("\n")
}

fn names(class: &Class) -> Vec<&str> {
    class.pupils().iter().map(|it| it.name.as_str()).collect()
}

#[test]
fn one_piece_of_work_counts_once_and_two_pupils_of_one_name_twice() {
    let early = handin("", "5,1", [guessed(&[0]), QuestionRecord::default()]);
    let late = handin("Ana", "5,1", [guessed(&[0]), guessed(&[])]);
    let namesake = HandIn {
        serial: 8,
        ..late.clone()
    };
    let stray = handin("Bo", "1,5", [guessed(&[]), guessed(&[0])]);
    for order in [
        [&stray, &early, &late, &late, &namesake],
        [&late, &late, &early, &namesake, &stray],
    ] {
        let inbox = inbox(&codes(&order.map(HandIn::clone)));
        let class = inbox.classes()[0];
        assert_eq!(class.pupils(), [late.clone(), namesake.clone()]);
        assert_eq!(
            Text::new(Some("en"), None).class_remarks(&inbox, class),
            [
                "The code of Bo is from another set of questions (Task 1, Task 5), and is left out.",
                "Ana has more than one row: they are two pupils, or one who started again.",
                "Sent more than once, and counted once: Ana.",
            ]
        );
    }
}

#[test]
fn a_wrong_guess_or_a_hint_is_not_taken_for_understanding() {
    let hinted = QuestionRecord {
        hints: 1,
        ..guessed(&[450])
    };
    let records = [
        guessed(&[500]),
        guessed(&[0]),
        hinted,
        guessed(&[620]),
        QuestionRecord::default(),
    ];
    let pupils = (["pupil 10", "Pupil 9", "cy", "Bo", "ana"]
        .iter()
        .zip(records))
    .map(|(name, record)| handin(name, "5", [record]));
    let inbox = inbox(&codes(&Vec::from_iter(pupils)));
    let (class, text) = (inbox.classes()[0], Text::new(Some("en"), None));
    assert_eq!(names(class), ["ana", "Bo", "cy", "Pupil 9", "pupil 10"]);
    let signs = Vec::from_iter(class.column(0).map(|it| text.record_signs(it)));
    assert_eq!(signs, ["–", "✗ 62%", "✓ ?", "✗ 0%", "✓"]);
    assert_eq!(class.understood(0), 1);
    let [histogram] = &class.histograms()[..] else {
        panic!()
    };
    assert_eq!(
        (histogram.right, histogram.wrong),
        ([0, 0, 2, 0, 0], [1, 0, 1, 0, 0])
    );

    let hidden = class.without_names();
    assert_eq!(names(&hidden), ["1", "2", "3", "4", "5"]);
    assert_eq!(hidden.histograms(), class.histograms());
    assert!(!hidden.column(0).eq(class.column(0)));
}

#[test]
fn pupils_who_saw_different_looks_get_a_histogram_each() {
    let mut lit = guessed(&[1000]);
    lit.predictions[0].truth = 1000;
    let inbox = inbox(&codes(&[
        handin("A", "7", [lit]),
        handin("B", "7", [guessed(&[1000])]),
    ]));
    let histograms = inbox.classes()[0].histograms();
    assert_eq!(
        Vec::from_iter(histograms.iter().map(|it| (it.truth, it.guesses()))),
        [(0.5, 1), (1.0, 1)]
    );
}

#[test]
fn the_sheet_has_a_row_for_each_pupil_and_question() {
    let table = QuestionRecord {
        hints: 2,
        tries: 3,
        ..guessed(&[])
    };
    let records = [
        guessed(&[50, 500]),
        table,
        guessed(&[]),
        QuestionRecord::default(),
    ];
    let pupil = handin("Ruiz, \"Ana\"", "3,table4,build_50-50_h,5", records);
    assert_eq!(
        inbox(&pupil.code()).classes()[0].csv(),
        r#"name,task,solved,first_guess,right,hints,tries,truth,question,guess_2,right_2,truth_2
"Ruiz, ""Ana""",3,true,0.05,false,0,1,0.5,1,0.5,true,0.5
"Ruiz, ""Ana""",table4,true,,false,2,3,,2,,,
"Ruiz, ""Ana""",own3,true,,true,0,1,,3,,,
"Ruiz, ""Ana""",5,false,,false,0,0,,4,,,
"#
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("+Bo", "'+Bo"),
        ("a;=1+1", "'a;'=1+1"),
        ("007", "'007"),
        ("3-4", "'3-4"),
        ("1e5", "'1e5"),
        ("20240117001234567", "'20240117001234567"),
        ("12", "12"),
        ("Anne-Marie 7b", "Anne-Marie 7b"),
    ] {
        let sheet = inbox(&handin(name, "1", [guessed(&[])]).code()).classes()[0].csv();
        let row = csv::Reader::from_reader(sheet.as_bytes()).records().next();
        assert_eq!(&row.unwrap().unwrap()[0], cell);
    }
}

#[test]
fn each_histogram_has_the_track_that_was_asked_about() {
    let pupil = handin(
        "A",
        "7,14,ask_1_1_x1",
        [guessed(&[0, 0]), guessed(&[0]), guessed(&[0])],
    );
    let histograms = inbox(&pupil.code()).classes()[0].histograms();
    let tracks = histograms
        .iter()
        .map(|it| it.track.as_ref().map(ToString::to_string));
    let expected = [
        Some("h1 cx12 look1"),
        Some("h1 cx12 h1 h2"),
        None,
        Some("x1"),
    ];
    assert_eq!(
        Vec::from_iter(tracks),
        expected.map(|it| it.map(str::to_owned))
    );
}

#[test]
fn those_who_understood_least_can_come_first() {
    let pupils = [("A", 500), ("B", 0), ("C", 500), ("D", 1000)];
    let pupils = pupils.map(|(name, guess)| handin(name, "5", [guessed(&[guess])]));
    let mut class = inbox(&codes(&pupils)).classes()[0].clone();
    class.sort_by_need();
    assert_eq!(names(&class), ["B", "D", "A", "C"]);
}
