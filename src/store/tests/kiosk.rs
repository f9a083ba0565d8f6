//! The kiosk's file: its values, its error messages, and falling back on the last good one.

use super::*;
use crate::player::Level;
use crate::store::kiosk::Bindings;

fn read(text: &str) -> Result<KioskConfig, String> {
    let (folder, _store) = holding("kiosk.toml", text);
    KioskConfig::read(&folder.path().join("kiosk.toml")).map_err(|error| error.to_string())
}

fn spelt<Input: Copy + PartialEq + std::fmt::Display>(bindings: &Bindings<Input>) -> String {
    let names = |inputs: &[Input]| Vec::from_iter(inputs.iter().map(Input::to_string)).join("+");
    Vec::from_iter(bindings.iter().map(|(_, inputs)| names(inputs))).join(" ")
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
        "LeftTrigger East West North Button7+DPadUp"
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
fn a_date_overrides_its_weekday_and_may_run_past_midnight() {
    let file = "[hours]\ndaily = '9-17'\nmonday = 'closed'\n\
        2026-12-25 = 'closed'\n'2026/12/28' = '10-12'\n2026-12-31 = '09:00-01:00'";
    let hours = read(file).unwrap().hours;
    for (now, is_open) in [
        ("2026-12-24 12:00", true),
        ("2026-12-25 12:00", false),
        ("2027-12-25 12:00", true),
        ("2026-12-21 11:00", false),
        ("2026-12-28 11:00", true),
        ("2026-12-28 13:00", false),
        ("2027-01-01 00:59", true),
        ("2027-01-01 01:00", false),
    ] {
        assert_eq!(hours.is_open(now.parse().unwrap()), is_open, "{now}");
    }
    let dates = (0..1001).map(|day| format!("{} = 'open'\n", date(2026, 1, 1) + day.days()));
    let message = read(&format!("[hours]\n{}", String::from_iter(dates))).unwrap_err();
    assert!(message.contains("more than 1000 dates"), "{message}");
}

#[test]
fn settings_that_are_likely_slips_give_warnings() {
    assert_eq!(read(&sample("kiosk.toml")).unwrap().warnings(), [""; 0]);
    for (slip, expected) in [
        ("[keys]\nend_turn = []", "no key can end a turn"),
        ("[gamepad]\nrow3 = []", "gamepad.row3 is empty"),
        (
            "pin = 1940\n[keys]\nrow1 = 'F12'",
            "cannot open the staff panel",
        ),
        ("[hours]\ndaily = []", "every day is closed"),
    ] {
        let warnings = read(slip).unwrap().warnings();
        assert!(
            matches!(&warnings[..], [only] if only.contains(expected)),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_copy_cut_off_anywhere_never_replaces_the_last_good_file() {
    let whole = sample("kiosk.toml");
    let (folder, store) = holding("kiosk.toml", &whole);
    let (good, file) = (store.kiosk_config(None).0, folder.path().join("kiosk.toml"));
    let cuts = (0..whole.len() - 1).map(|end| whole[..end].to_owned());
    let others = [
        "\u{FEFF}",
        " \r\n",
        "\0\0\0\0",
        "# Hall 2\n",
        "volume = 5\n# Whether the",
    ];
    for remains in cuts.chain(others.map(str::to_owned)) {
        fs::write(&file, &remains).unwrap();
        let (config, error) = store.kiosk_config(None);
        assert!(config == good && error.is_some(), "{remains:?}");
        assert!(store.check_kiosk_file(&file).is_err(), "{remains:?}");
    }
    let copy = folder.path().join("kiosk.last-good.toml");
    assert_eq!(fs::read_to_string(&copy).unwrap(), whole);

    // Shortening a file on purpose works, and so does the remedy that the message gives.
    fs::write(&file, "volume = 5").unwrap();
    assert!(matches!(store.kiosk_config(None), (config, None) if config.pin.is_none()));
    store.flush();
    fs::write(&file, "").unwrap();
    fs::remove_file(&copy).unwrap();
    assert_eq!(store.kiosk_config(None), (KioskConfig::default(), None));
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
            "line 2: idle_seconds is 0; it must be a whole number of seconds from 1",
        ),
        ("idle_seconds = 99999999999", "from 1 to 4294967295"),
        (
            "[hours]\n2026-02-30 = 'closed'",
            "line 3: 2026-02-30 is not a date",
        ),
        (
            "[hours]\n01-02-2026 = 'closed'",
            "write the year, the month and the day",
        ),
        (
            "[hours]\n25-12-26 = 'closed'",
            "write the year, the month and the day",
        ),
        (
            "[hours]\n2026-12-25 = 'shut'",
            "hours.2026-12-25 is 'shut'; it must be",
        ),
        (
            "[hours]\n2026-01-05 = 'open'\n2026-1-5 = 'open'",
            "2026-01-05 is set twice",
        ),
        ("2026-12-25 = 'closed'", "2026-12-25 belongs under [hours]"),
        (
            "[gamepad]\n2026-12-25 = 'closed'",
            "2026-12-25 belongs under [hours]",
        ),
        ("[gamepad]\nrow1 = 'Numbered'", "a number from 0 to 255"),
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

#[test]
fn an_address_is_a_short_web_address_or_is_refused_by_its_line() {
    let address = |text: &str| read(&format!("address = '{text}'")).map(|config| config.address);
    let good = "HTTPS://example.org/Nim?table=31";
    assert_eq!(address(good), Ok(Some(good.to_owned())));
    let long = format!("https://example.org/{}", "a".repeat(200));
    for bad in [
        "example.org",
        "https://",
        "https://example.org/a b",
        "file:///nim",
        &long,
    ] {
        let message = address(bad).unwrap_err();
        assert!(
            message.contains("line 1") && message.contains("https://"),
            "{message}"
        );
    }
}
