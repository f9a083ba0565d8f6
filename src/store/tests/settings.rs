//! The settings file after people have edited it.

use super::*;

fn all_changed() -> Preferences {
    Preferences {
        volume: 35,
        muted: true,
        language: Some("fr".to_owned()),
        pace: Pace::Fast,
        hints: false,
        slip_warnings: false,
        show_circuit: false,
        reduced_motion: true,
        high_contrast: true,
        fullscreen: true,
    }
}

#[test]
fn ordinary_variations_change_nothing() {
    let good = sample("settings.toml");
    for text in [
        good.clone(),
        format!("\u{FEFF}{}", good.replace('\n', "\r\n")),
        good.to_uppercase()
            .replace("TRUE", "true")
            .replace("FALSE", "false"),
        good.replace('"', "'")
            .replace(" = ", "\t=  ")
            .replace('\n', " \n\n  "),
        good.replace(' ', "\u{A0}"),
        good.replace('_', "-").replace("version = 1", ""),
        good.replace("true", "\"Yes\"")
            .replace("false", "0")
            .replace("35", "\" 35\""),
        good.replace("35", "35.0")
            .lines()
            .rev()
            .collect::<Vec<_>>()
            .join("\n"),
    ] {
        let (_folder, store) = holding("settings.toml", &text);
        assert_eq!(
            (store.preferences(), store.notices()),
            (all_changed(), vec![]),
            "{text}"
        );
    }
}

#[test]
fn one_slip_costs_one_setting_and_the_original_is_kept() {
    for (slip, explanation) in [
        (
            "pase = \"fast\"",
            "line 6: pase is not a known key; did you mean pace?",
        ),
        (
            "pace = \"quick\"",
            "line 6: pace is \"quick\"; it must be normal, slow, fast or instant",
        ),
        ("pace = fast", "normal, slow, fast or instant, in quotes"),
        ("pace: \"fast\"", "write pace = and then"),
        ("pace = \"fast", "line 6: pace is not valid TOML"),
        ("pace = [", "line 6"),
        ("[pace]", "line 6"),
        ("volume = 90", "line 6: volume is also set on line 3"),
    ] {
        let text = sample("settings.toml").replace("pace = \"fast\"", slip);
        let (_folder, store) = holding("settings.toml", &text);
        for _launch in 0..2 {
            assert_eq!(
                store.preferences(),
                Preferences {
                    pace: Pace::Normal,
                    ..all_changed()
                }
            );
        }
        let [
            Notice::Damaged {
                kept_as: Some(kept),
                cause,
                ..
            },
        ] = &store.notices()[..]
        else {
            panic!("{slip} was not reported once");
        };
        assert!(cause.contains(explanation), "{cause}");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

#[test]
fn a_hand_written_file_is_left_alone_until_a_setting_changes() {
    let text = "# Quiet, for the library\nvolume = 5\n";
    let (folder, store) = holding("settings.toml", text);
    store.save_preferences(&store.preferences());
    store.flush();
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        text
    );
    store.save_preferences(&all_changed());
    assert_eq!(store.preferences(), all_changed());
}

#[test]
fn a_comment_in_another_encoding_costs_no_setting() {
    let latin_1 = [sample("settings.toml").as_bytes(), b"# r\xE9glages\n"].concat();
    let (_folder, store) = holding("settings.toml", latin_1);
    assert_eq!(store.preferences(), all_changed());
    assert!(
        matches!(&store.notices()[..], [Notice::Damaged { cause, .. }] if cause.contains("line 11"))
    );
}
