//! The kiosk's file: its values, its error messages, and falling back on the last good one.

use super::*;
use crate::player::Level;
use crate::store::kiosk::Bindings;

fn read(text: &str) -> Result<KioskConfig, String> {
    let (folder, _store) = holding("kiosk.toml", text);
    KioskConfig::read(&folder.path().join("kiosk.toml")).map_err(|error| error.to_string())
}

fn spelt(bindings: &Bindings) -> String {
    let buttons = bindings.rows.iter().chain([&bindings.end_turn]);
    buttons
        .map(|inputs| inputs.join("+"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_documented_file_gives_the_defaults_and_shows_every_key() {
    assert_eq!(read(KioskConfig::DOCUMENTED), Ok(KioskConfig::default()));
    assert_eq!(read(""), Ok(KioskConfig::default()));
    let message = read("zzzzzzzz = 1").unwrap_err();
    for key in message
        .split_once("; use ")
        .unwrap()
        .1
        .replace(" or ", ", ")
        .split(", ")
    {
        let shown = |form: String| KioskConfig::DOCUMENTED.contains(&form);
        assert!(
            shown(format!("{key} = ")) || shown(format!("[{key}]")),
            "{key}"
        );
    }
}

#[test]
fn the_sample_sets_what_it_says_however_it_was_saved() {
    let text = sample("kiosk.toml");
    let config = read(&text).unwrap();
    assert_eq!(
        spelt(&config.keys),
        "ControlLeft AltLeft+AltRight Space ShiftLeft+KeyZ Digit1"
    );
    assert_eq!(
        spelt(&config.gamepad),
        "LeftTrigger East West North Other(7)+DPadUp"
    );
    let expected = KioskConfig {
        idle_seconds: 45,
        warning_seconds: 10,
        language: "fr".to_owned(),
        languages: vec!["fr".to_owned(), "en".to_owned()],
        level: Level::Medium,
        visitor_levels: false,
        games: vec![Game::Nim, Game::Wythoff],
        rule: Some(Rule::Normal),
        pace: Pace::Fast,
        volume: 40,
        attract_sound: true,
        hints: false,
        reduced_motion: true,
        high_contrast: true,
        cursor: true,
        cube_monitor: Some(2),
        pin: Some("019400".to_owned()),
        ..config
    };
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let shouted = text
        .to_uppercase()
        .replace("TRUE", "true")
        .replace("FALSE", "false");
    for variant in [text, windows, shouted] {
        assert_eq!(read(&variant).as_ref(), Ok(&expected));
    }
    assert_eq!(read("languages = ['DE', 'pt_br']").unwrap().language, "de");
}

#[test]
fn opening_hours_follow_the_weekday_and_run_past_midnight() {
    let hours = read(&sample("kiosk.toml")).unwrap().hours;
    let (monday, tuesday, friday, saturday, sunday) = (4, 5, 8, 9, 10);
    for (day, hour, minute, is_open) in [
        (monday, 12, 0, false),
        (tuesday, 8, 59, false),
        (tuesday, 9, 0, true),
        (tuesday, 17, 29, true),
        (tuesday, 17, 30, false),
        (friday, 0, 30, false),
        (friday, 23, 59, true),
        (saturday, 0, 59, true),
        (saturday, 1, 0, false),
        (sunday, 13, 0, false),
        (sunday, 14, 0, true),
    ] {
        let now = date(2026, 5, day).at(hour, minute, 0, 0);
        assert_eq!(hours.is_open(now), is_open, "{now}");
        assert!(KioskConfig::default().hours.is_open(now));
    }
    for spelling in ["9-17", "9:00 – 17:00", "09.00 to 17.00", "9h-17h00"] {
        let usual = read("[hours]\ndaily = '09:00-17:00'").unwrap();
        assert_eq!(read(&format!("hours = '{spelling}'")), Ok(usual));
    }
}

#[test]
fn errors_name_the_line_the_key_and_what_is_allowed() {
    for (mistake, expected) in [
        (
            "idle_secnods = 5",
            "line 2: idle_secnods is not a known key; did you mean idle_seconds?",
        ),
        ("idle = 5", "did you mean idle_seconds?"),
        (
            "idle_seconds = 0",
            "line 2: idle_seconds is 0; it must be a whole number of seconds, 1 or more",
        ),
        (
            "warning_seconds = -5",
            "line 2: warning_seconds is -5; it must be",
        ),
        ("idle_seconds = 1.5", "a whole number"),
        (
            "idle_seconds = 60s",
            "write idle_seconds = and then a whole number of seconds",
        ),
        ("level = easy", "line 2: level is not valid TOML"),
        ("level = “easy”", "perfect, medium or easy"),
        (
            "level = 'hard'",
            "level is 'hard'; it must be perfect, medium or easy",
        ),
        (
            "level = 'easy'\nlevel = 'easy'",
            "line 3: level is set twice",
        ),
        ("volume = 101", "from 0 to 100"),
        ("games = []", "at least one game"),
        (
            "games = ['nim',\n 'chess']",
            "line 2: games is ['nim', 'chess']; it must be one value or a [list], each nim, wythoff or odds",
        ),
        ("language = 'french'", "a language tag such as"),
        (
            "language = 'de'\nlanguages = ['en']",
            "line 2: language is \"de\"; it must be one of languages: en",
        ),
        (
            "font = 'absent.ttf'",
            "absent.ttf; it must be a file that exists",
        ),
        ("version = 2", "newer Nimatron"),
        (
            "[huors]",
            "line 2: huors is not a known key; did you mean hours?",
        ),
        (
            "[hours]\nmon = 'closed'",
            "line 3: hours.mon is not a known key; did you mean monday?",
        ),
        ("[hours]\ndaily = '9:00-5:00'", "24-hour clock"),
        (
            "[hours]\ndaily = '09:00-25:00'",
            "line 3: hours.daily is '09:00-25:00'",
        ),
        (
            "[hours]\nvolume = 3",
            "volume belongs above the first [section]",
        ),
        ("monday = 'closed'", "monday belongs under [hours]"),
        ("keys = 5", "keys is a section"),
        (
            "[keys]\nrow1 = 'Spcae'",
            "did you mean \"Space\" for \"Spcae\"?",
        ),
        (
            "[keys]\nend_turn = '2'",
            "line 3: Digit2 is given to both keys.row2 and keys.end_turn",
        ),
        ("[gamepad]\nrow1 = 256", "a number from 0 to 255"),
        (
            "volume = 101\ncursor = 'maybe'",
            "line 3: cursor is 'maybe'; it must be true or false",
        ),
    ] {
        let message = read(&format!("# Hall 2\n{mistake}\n")).unwrap_err();
        assert!(
            message.contains("kiosk.toml, line") && message.contains(expected),
            "{message}"
        );
    }
}

#[test]
fn a_mistyped_pin_is_never_shown() {
    for mistake in [
        "pin = '98765x'",
        "pin = 098765",
        "pni = '98765'",
        "pin98765",
        "[keys]\npin = 98765",
    ] {
        let message = read(mistake).unwrap_err();
        assert!(
            !message.split_once("line").unwrap().1.contains("98765"),
            "{message}"
        );
    }
}

#[test]
fn no_truncation_of_a_good_file_panics_or_loses_its_line_number() {
    let text = sample("kiosk.toml").replace("closed", "fermé");
    for (end, _) in text.char_indices() {
        if let Err(fault) = LastGood::decode(&text[..end]) {
            assert!(fault.to_string().starts_with("line "), "{fault}");
        }
    }
}

#[test]
fn a_bad_file_falls_back_on_the_last_good_one_or_the_defaults() {
    let (folder, store) = fresh();
    assert_eq!(store.kiosk_config(None), (KioskConfig::default(), None));
    let (file, font) = (
        folder.path().join("kiosk.toml"),
        folder.path().join("own.ttf"),
    );
    fs::write(&file, "idle_seconds = 0").unwrap();
    assert!(
        matches!(store.kiosk_config(None), (config, Some(_)) if config == KioskConfig::default())
    );

    fs::write(&file, "pin = 1940\nfont = 'own.ttf'").unwrap();
    fs::write(&font, "").unwrap();
    let good = KioskConfig {
        pin: Some("1940".to_owned()),
        font: Some(font.clone()),
        ..KioskConfig::default()
    };
    assert_eq!(store.kiosk_config(None), (good.clone(), None));
    drop(store);

    let store = Store::open(Some(folder.path()));
    let oversized = "#".repeat((1 << 20) + 1);
    for (bad, cause) in [("idle_seconds = 0", "line 1"), (&oversized, "1 MB")] {
        fs::write(&file, bad).unwrap();
        let (config, error) = store.kiosk_config(Some(&file));
        assert!(config == good && error.unwrap().to_string().contains(cause));
        assert!(
            fs::read_to_string(&file).unwrap() == bad,
            "staff's own file is never touched"
        );
    }
    fs::remove_file(font).unwrap();
    let (config, error) = store.kiosk_config(Some(&folder.path().join("absent.toml")));
    assert!(config == KioskConfig { font: None, ..good } && error.is_some());
}
