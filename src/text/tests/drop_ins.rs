//! A user's own language files.

use std::fs;

use tempfile::TempDir;

use crate::text::{Language, Text, say};

const ITALIAN: &str = include_str!("../../../tests/samples/it.ftl");

fn load(language: &str, files: &[(&str, &[u8])]) -> (Text, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    (Text::new(Some(language), Some(folder.path())), folder)
}

#[test]
fn a_tag_finds_the_closest_language_however_it_is_spelt() {
    for (tag, found) in [
        ("DE", "de"),
        ("fr_CA.UTF-8", "fr"),
        ("es-MX", "es"),
        (" en-GB", "en"),
    ] {
        let text = Text::new(Some(tag), None);
        assert!(text.speaks(tag));
        assert_eq!(text.language(), found);
    }
    for tag in ["it", "", "C", "../en", "deutsch"] {
        let text = Text::new(Some(tag), None);
        assert!(!text.speaks(tag), "{tag}");
        assert_eq!(text.language(), "en");
    }
}

#[test]
fn only_the_translations_are_marked_as_a_models() {
    let marked = Text::new(None, None)
        .available()
        .into_iter()
        .filter(|l| l.model_translated);
    assert_eq!(
        marked.map(|l| l.tag).collect::<Vec<_>>(),
        ["es", "fr", "de"]
    );
}

#[test]
fn a_new_language_is_offered_and_falls_back_on_english_by_line() {
    let (text, _folder) = load("it-CH", &[("it.ftl", ITALIAN.as_bytes())]);
    assert_eq!(text.problems(), [""; 0]);
    let italian = Language {
        tag: "it".into(),
        name: "Italiano".into(),
        model_translated: true,
    };
    assert_eq!(text.available().last(), Some(&italian));
    assert_eq!(
        say!(text, "move-row", row = 2, take = 1000),
        "Fila 2, togli 1.000"
    );
    assert_eq!(
        say!(text, "cli-winning-moves", count = 1),
        "La mossa vincente:"
    );
    assert_eq!(text.get("name-easy"), "Easy");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let windows = format!("\u{FEFF}{}", ITALIAN.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tabbed = ITALIAN.replace("    ", "\t");
    for file in [
        ("IT.FTL", windows.as_bytes()),
        ("it.ftl.txt", &utf16),
        ("it.ftl", tabbed.as_bytes()),
    ] {
        let (text, _folder) = load(
            "it",
            &[file, ("._it.ftl", b"\x00\x05"), ("notes.txt", b"?")],
        );
        assert_eq!(text.problems(), [""; 0]);
        assert_eq!(
            say!(text, "cli-winning-moves", count = 3),
            "Le 3 mosse vincenti:"
        );
    }
}

#[test]
fn faulty_lines_are_named_and_the_rest_still_apply() {
    let file =
        "name-easy = Kinderleicht\nname-medium Mittel\nname-esay = x\nmove-pile = Nimm { $n }\n";
    let (text, _folder) = load("de", &[("de.ftl", file.as_bytes())]);
    assert_eq!(text.get("name-easy"), "Kinderleicht");
    assert_eq!(text.get("name-medium"), "Mittel");
    assert_eq!(say!(text, "move-pile", take = 2), "Nimm 2");
    let problems = text.problems().join("\n");
    assert_eq!(text.problems().len(), 3, "{problems}");
    for expected in [
        "de.ftl: line 2",
        "`name-esay`",
        "$n, but this line has only $take",
    ] {
        assert!(problems.contains(expected), "{problems}");
    }
}

#[test]
fn an_unusable_file_is_reported_and_not_offered() {
    let huge = vec![b'#'; 2 << 20];
    let bottomless = format!("name-easy = {}", "{".repeat(200_000));
    let files: [(&str, &[u8]); 4] = [
        ("nl.ftl", bottomless.as_bytes()),
        ("it.ftl", &huge),
        ("pt.ftl", b"a = \xE9"),
        ("my words.ftl", b""),
    ];
    let (text, _folder) = load("it", &files);
    assert_eq!((text.language(), text.available().len()), ("en", 4));
    let problems = text.problems().join("\n");
    for expected in ["brackets", "1 MB", "UTF-8", "such as it.ftl"] {
        assert!(problems.contains(expected), "{problems}");
    }
}

#[test]
fn a_font_is_found_beside_the_file_or_reported_missing() {
    let file = ("ja.ftl", &b"language-font = Noto Sans.ttf"[..]);
    let (text, folder) = load("ja", &[file, ("Noto Sans.ttf", b"")]);
    assert_eq!(
        text.font_of("ja"),
        Some(folder.path().join("Noto Sans.ttf"))
    );
    let (text, _folder) = load("ja", &[file]);
    assert_eq!(text.font_of("ja"), None);
    assert!(text.problems()[0].contains("Noto Sans.ttf"));
}

#[test]
fn a_printed_language_is_a_faultless_drop_in() {
    let source = Text::new(Some("fr"), None).source();
    let (text, _folder) = load("oc", &[("oc.ftl", source.as_bytes())]);
    assert_eq!(text.problems(), [""; 0]);
    assert_eq!(text.get("name-easy"), "Facile");
}

#[test]
fn number_takes_its_usual_options() {
    let cases = [
        ("{ NUMBER($take) }", 1024.0, "1.024"),
        (r#"{ NUMBER($take, useGrouping: "false") }"#, 1024.0, "1024"),
        ("{ NUMBER($take, minimumFractionDigits: 2) }", 3.0, "3,00"),
        ("{ NUMBER($take, maximumFractionDigits: 1) }", 0.375, "0,4"),
        ("{ NUMBER($take, minimumIntegerDigits: 2) }", -7.0, "-07"),
        (
            "{ NUMBER($take, minimumFractionDigits: 99999999999) }",
            1.0,
            "1,000000000",
        ),
        (
            "{ NUMBER($take) ->\n [one] eine\n *[other] viele\n}",
            1.0,
            "eine",
        ),
    ];
    for (line, take, expected) in cases {
        let file = format!("move-pile = {line}");
        let (text, _folder) = load("de", &[("de.ftl", file.as_bytes())]);
        assert_eq!(text.problems(), [""; 0]);
        assert_eq!(say!(text, "move-pile", take = take), expected, "{line}");
    }
}

#[test]
fn number_passes_text_through_and_has_its_variable_checked() {
    let file = "number-percent = %{ NUMBER($value) }\nmove-pile = { NUMBER($n) }";
    let (text, _folder) = load("tr", &[("tr.ftl", file.as_bytes())]);
    assert_eq!(text.percent(0.001), "%<1");
    assert!(text.problems()[0].contains("$n, but this line has only $take"));
}
