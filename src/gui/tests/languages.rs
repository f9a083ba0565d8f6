//! Languages in other scripts.

use std::fs;

use egui::FontId;
use egui::epaint::{Fonts, TextOptions};

use super::rig::{Rig, launch};
use super::tour::tour;
use crate::gui::canvas::{Canvas, Typefaces};
use crate::gui::model::{Action, Notices};
use crate::gui::modes::tour::{CHAPTERS, TourCommand};
use crate::gui::prelude::*;
use crate::gui::show::Stride;
use crate::gui::{Launch, PlayOpening};

fn with_files(launch: Launch, language: &str, files: &[(&str, &[u8])]) -> Rig {
    let folder = launch.store.languages_folder();
    fs::create_dir_all(&folder).unwrap();
    for (name, contents) in files {
        fs::write(folder.join(name), contents).unwrap();
    }
    Rig::new(Launch {
        language: Some(language.into()),
        ..launch
    })
}

#[test]
fn a_language_that_is_not_in_use_can_write_its_own_name() {
    // No font of ours has these letters, so the sample gives them a shape.
    let font = include_bytes!("../../../tests/samples/three-letters.ttf");
    let file = "language-name = 日本語\nlanguage-font = own.ttf".as_bytes();
    for (files, written) in [
        (&[("ja.ftl", file), ("own.ttf", font)][..], true),
        (&[], false),
    ] {
        let rig = with_files(launch(PlayOpening { setup: None }), "en", files);
        let definitions = rig.get::<Typefaces>().definitions.clone();
        let mut fonts = Fonts::new(TextOptions::default(), definitions);
        assert_eq!(
            fonts.has_glyphs(&FontId::monospace(20.0), "日本語"),
            written
        );
        assert_eq!(rig.get::<Notices>().all().count(), 0);
    }
}

/// The language is English with other marks, so a Latin one after a word has come from code.
#[test]
fn code_adds_no_punctuation_to_a_translation() {
    let mut file = String::new();
    for line in Text::new(Some("en"), None).source().lines() {
        file += &line
            .replace('.', "。")
            .replace(',', "、")
            .replace(':', "：");
        file.push('\n');
    }
    let files = [("ja.ftl", file.as_bytes())];
    let inspect = |rig: &mut Rig| {
        rig.settle();
        rig.frame();
        for piece in rig
            .get::<Canvas>()
            .lettered
            .iter()
            .chain(&rig.menu_lettering)
        {
            let text = format!("{} ", piece.text.replace('\n', " "));
            let marks = [". ", ", ", ": "]
                .iter()
                .flat_map(|mark| text.match_indices(mark));
            let beside_words = text
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word.len() > 2);
            assert!(!beside_words || marks.count() == 0, "{text}");
        }
    };
    let mut rig = with_files(launch(PlayOpening { setup: None }), "ja", &files);
    assert_eq!(rig.get::<Notices>().all().count(), 0);
    inspect(&mut rig);
    rig.act(Action::Close);
    for action in [
        Action::Hint,
        Action::Hint,
        Action::Hint,
        Action::Digit(1),
        Action::Confirm,
    ] {
        rig.act(action);
        inspect(&mut rig);
    }
    rig.until_my_turn();
    inspect(&mut rig);

    let mut rig = with_files(launch(tour(None, None)), "ja", &files);
    for chapter in 1..=CHAPTERS {
        rig.act(TourCommand::Chapter(chapter));
        for _ in 0..8 {
            inspect(&mut rig);
            rig.act(TourCommand::Step(Stride::Stage, true));
            rig.tick(10.0);
        }
    }
}

/// The renderer learns of a changed atlas only from an asset event.
#[test]
fn the_menus_new_glyphs_are_announced_in_the_frame_that_shows_them() {
    use bevy::prelude::{AssetApp, AssetEvent, AssetPlugin, Camera2d, Image, Shader, WindowPlugin};

    let mut rig = Rig::new(launch(tour(None, None)));
    let windows = WindowPlugin {
        primary_window: None,
        ..Default::default()
    };
    rig.app
        .add_plugins((AssetPlugin::default(), bevy::input::InputPlugin, windows))
        .add_plugins(bevy::a11y::AccessibilityPlugin)
        .add_message::<bevy::a11y::ActionRequest>()
        .init_asset::<Image>()
        .init_asset::<Shader>()
        .add_plugins(crate::gui::views::menus::bridge::plugin);
    rig.app
        .world_mut()
        .spawn((Camera2d, bevy_egui::PrimaryEguiContext));
    let mut announced = |action: Option<Action>| {
        action.into_iter().for_each(|action| rig.send(action));
        rig.tick(0.0);
        let mut events = rig
            .app
            .world_mut()
            .resource_mut::<Messages<AssetEvent<Image>>>();
        let is_upload = |event: &_| {
            matches!(
                event,
                AssetEvent::Added { .. } | AssetEvent::Modified { .. }
            )
        };
        events.drain().filter(is_upload).count() > 0
    };
    for _ in 0..5 {
        announced(None);
    }
    assert_eq!(
        [announced(Some(Action::Back)), announced(None)],
        [true, false]
    );
}
