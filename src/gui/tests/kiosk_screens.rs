//! Every screen of the exhibit: its words can be read, and its controls are large and within reach.

use super::kiosk::config;
use super::kiosk_staff::PIN;
use super::lettering::{Faults, in_every_language_and_shape};
use super::rig::{Rig, languages, launch};
use crate::gui::canvas::{Canvas, Layout, Typefaces};
use crate::gui::model::{Action, DeskButton, Form, Menu, ModePage, Notices};
use crate::gui::modes::kiosk::{KioskCommand, KioskTotals, StaffPage, VisitorPage};
use crate::gui::modes::lab::LabCommand;
use crate::gui::modes::story::StoryCommand;
use crate::gui::prelude::*;
use crate::gui::{KioskOpening, Launch};
use crate::player::Level;
use crate::store::{By, CountedGame, Occasion, Occurrence};

fn exhibit() -> Launch {
    let toml = format!(
        "{PIN}\ngames = ['nim', 'wythoff', 'odds']\npace = 'instant'\naddress = 'https://example.org/exhibits/nimatron'"
    );
    launch(KioskOpening {
        config: config(&toml),
        problem: Some(
            "kiosk.toml, line 7: level must be perfect, medium or easy, in quotes\n".repeat(20),
        ),
        brain: Default::default(),
    })
}

fn fill_totals(rig: &mut Rig) {
    let mut totals = rig.app.world_mut().resource_mut::<KioskTotals>();
    for number in 0..240_usize {
        let occasion = Occasion {
            time: jiff::civil::datetime(
                2030,
                1,
                1 + (number / 24) as i8,
                (number % 24) as i8,
                0,
                0,
                0,
            ),
            language: languages()[number % languages().len()].into(),
            level: Level::ALL[number % 3],
            game: CountedGame::ALL[number % 4],
        };
        for occurrence in [
            Occurrence::Arrived,
            Occurrence::Started,
            Occurrence::Left {
                seconds: 3 * number as u32,
            },
        ] {
            totals.sums.add(&occasion, occurrence);
        }
    }
}

fn each_page(
    rig: &mut Rig,
    pages: impl IntoIterator<Item: ModePage>,
    look: &mut dyn FnMut(&mut Rig),
) {
    for page in pages {
        rig.app.world_mut().resource_mut::<Menu>().open_alone(page);
        look(rig);
    }
    rig.act(Action::Close);
}

fn each_screen(mut rig: Rig, look: &mut dyn FnMut(&mut Rig)) {
    use {DeskButton::*, StaffPage::*, VisitorPage::*};
    let language = rig
        .get::<crate::gui::model::Wording>()
        .language()
        .to_owned();
    fill_totals(&mut rig);
    rig.app
        .world_mut()
        .resource_mut::<Notices>()
        .post("a second problem".into());
    // The whole attract loop, in the language under test.
    for _ in 0..12 {
        look(&mut rig);
        rig.tick(5.5);
    }
    rig.act(KioskCommand::Speak(language));
    for _game in 0..3 {
        look(&mut rig);
        rig.play_well();
        rig.until_my_turn();
        each_page(
            &mut rig,
            [Short, More, HowToPlay, Languages(0), AnotherGame, Farewell],
            look,
        );
        rig.act(Action::Why);
        look(&mut rig);
        rig.act(Action::Desk(Wide));
        while rig.game().winner().is_none() {
            rig.play_well();
            rig.until_my_turn();
        }
        rig.tick(3.0);
        look(&mut rig);
        rig.act(KioskCommand::NextGame);
        rig.act(Action::NewGame);
    }
    rig.act(LabCommand::Minute);
    for button in [Wide, Wide, Wide, Round(0), Wide] {
        rig.tick(1.0);
        look(&mut rig);
        rig.act(Action::Desk(button));
    }
    rig.act(Action::Close);
    rig.act(StoryCommand::Enter);
    look(&mut rig);
    rig.act(KioskCommand::BackToGame);
    let pages = [Pin, Overview, InputTest, Problem(0), Problem(1)];
    each_page(&mut rig, pages.into_iter().chain(By::ALL.map(Totals)), look);
    rig.tick(61.0);
    assert_eq!(rig.scene().sheet.form, Form::Question);
    look(&mut rig);
}

#[test]
fn every_screen_of_the_exhibit_is_legible() {
    in_every_language_and_shape(|faults: &mut Faults, open| {
        let language = open(launch(crate::gui::PlayOpening { setup: None }));
        let language = language.get::<crate::gui::model::Wording>().language();
        let mut rig = open(exhibit());
        rig.app
            .world_mut()
            .trigger(crate::gui::model::Preference::Language(language.into()));
        each_screen(rig, &mut |rig| faults.inspect(rig));
    });
}

/// An atlas that one screen could fill would be emptied and drawn again in every frame.
#[test]
fn no_screen_of_the_exhibit_needs_more_than_half_the_glyph_atlas() {
    for size in [(1706, 960), (2688, 1512)] {
        each_screen(
            Rig::new(Launch {
                size: Some(size),
                ..exhibit()
            }),
            &mut |rig| {
                rig.settle();
                // New typefaces get a new atlas.
                rig.app
                    .world_mut()
                    .resource_mut::<Typefaces>()
                    .set_changed();
                rig.tick(0.0);
                assert!(rig.get::<Canvas>().glyph_bytes() <= 2 << 20);
            },
        );
    }
}

#[test]
fn every_control_of_the_exhibit_is_large_enough_and_within_reach() {
    let mut faults = std::collections::BTreeSet::new();
    for size in [(1920, 1080), (1080, 1920)] {
        let rig = Rig::new(Launch {
            size: Some(size),
            ..exhibit()
        });
        rig.egui.enable_accesskit();
        each_screen(rig, &mut |rig| {
            rig.settle();
            rig.frame();
            let (layout, scene) = (rig.get::<Layout>(), rig.scene());
            let mut targets = rig.targets();
            assert!(
                targets.len()
                    >= scene
                        .sheet
                        .controls()
                        .filter(|control| control.takes_focus())
                        .count()
            );
            let desk = scene.cabinet.desk;
            targets.extend(
                desk.buttons(layout.cabinet.build)
                    .map(|button| ("desk".to_owned(), desk.rect(layout.cabinet, button))),
            );
            for (name, place) in targets {
                let is_small = place.size().min_elem() * layout.scale < 65.0;
                let is_high = layout.portrait && place.top() < layout.screen.center().y;
                if is_small || is_high || !layout.screen.contains_rect(place) {
                    faults.insert(format!(
                        "{size:?} {}: {name} at {place:?}",
                        scene.sheet.title
                    ));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
