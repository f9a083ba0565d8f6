//! Every screen in every language: nothing clipped, cramped, overlapping or missing.

use std::collections::BTreeSet;

use super::demo::demo;
use super::kiosk::config;
use super::rig::{Rig, launch, setup};
use crate::game::{Choices, First, Opponent};
use crate::gui::demo::{CHAPTERS, Demo, Lesson};
use crate::gui::flow::{Action, Table};
use crate::gui::kiosk::Visit;
use crate::gui::menus::{Menu, Page};
use crate::gui::paint::{Lettered, Typefaces};
use crate::gui::prelude::*;
use crate::gui::show::{Stride, ViewKind};
use crate::gui::{Launch, Mode};
use crate::player::{CircuitKind, Level, Options};
use crate::rules::Game;

/// Text may shrink to this share of its size, and no further.
const LEAST_SHARE: f32 = 0.68;

#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    fn inspect(&mut self, rig: &mut Rig) {
        rig.settle();
        rig.frame();
        let drawn = rig.get::<Canvas>().lettered.clone();
        let (screen, menus) = (rig.get::<Layout>().screen, rig.menu_lettering.clone());
        let caption = rig.scene().picture.caption.body.clone();
        if caption
            .split_whitespace()
            .filter(|word| word.chars().any(char::is_alphanumeric))
            .count()
            > 50
        {
            self.0.insert(format!("over 50 words: {caption}"));
        }

        for pieces in [drawn, menus] {
            let pieces = Vec::from_iter(pieces.iter().filter(|piece| !piece.text.is_empty()));
            for (
                index,
                &Lettered {
                    text,
                    place,
                    shrunk_to,
                },
            ) in pieces.iter().enumerate()
            {
                // A line that is missing comes back as its key.
                let is_key = text.contains('-')
                    && text
                        .chars()
                        .all(|letter| letter == '-' || letter.is_ascii_lowercase());
                // Line boxes are taller than their letters.
                let ink = |place: Rect| place.shrink2(vec2(1.0, place.height().min(40.0) * 0.22));
                let overlapped = pieces[..index]
                    .iter()
                    .find(|other| ink(other.place).intersects(ink(*place)));
                let faults = [
                    (*shrunk_to < LEAST_SHARE, "cramped".to_owned()),
                    (!screen.contains_rect(*place), "off screen".to_owned()),
                    (
                        text.contains(['{', '}']) || is_key,
                        "no such line".to_owned(),
                    ),
                    (
                        text.chars()
                            .any(|letter| letter != '\n' && !Typefaces::have(letter)),
                        "missing glyph".to_owned(),
                    ),
                    (
                        overlapped.is_some(),
                        format!("over {:?}", overlapped.map(|other| &other.text)),
                    ),
                ];
                self.0.extend(
                    faults
                        .into_iter()
                        .filter(|(found, _)| *found)
                        .map(|(_, fault)| format!("{fault}: {text}")),
                );
            }
        }
    }

    fn inspect_pages(&mut self, rig: &mut Rig, pages: &[Page]) {
        for &page in pages {
            rig.app.world_mut().resource_mut::<Menu>().open(page);
            self.inspect(rig);
        }
        rig.act(Action::Close);
    }

    /// Every stage of the script on screen, at rest.
    fn inspect_script(&mut self, rig: &mut Rig) {
        rig.settle();
        for _ in 0..rig.get::<Demo>().script().unwrap().cues().count() {
            rig.act(Action::Lesson(Lesson::Step(Stride::Stage, true)));
            rig.tick(10.0);
            self.inspect(rig);
        }
    }
}

fn in_every_language_and_shape(visit: impl Fn(&mut Faults, &dyn Fn(Mode) -> Launch)) {
    let mut faults = Faults::default();
    for language in ["en", "es", "fr", "de"] {
        for size in [(1920, 1080), (800, 600), (1080, 1920)] {
            visit(&mut faults, &|mode| Launch {
                language: Some(language.into()),
                size: Some(size),
                ..launch(mode)
            });
        }
    }
    assert!(faults.0.is_empty(), "{:#?}", faults.0);
}

#[test]
fn the_tour_is_legible() {
    in_every_language_and_shape(|faults, launch| {
        let mut rig = Rig::new(launch(demo(None, None)));
        for chapter in 1..=CHAPTERS {
            rig.act(Action::Lesson(Lesson::Chapter(chapter)));
            faults.inspect_script(&mut rig);
        }
        faults.inspect_pages(&mut rig, &[Page::Main, Page::Chapters, Page::Seed]);
    });
}

#[test]
fn every_kind_of_board_is_legible() {
    in_every_language_and_shape(|faults, launch| {
        for rows in ["1,3,4,5", "2,2,0,0", "1,3,5,7", "15,14,13,11,9,7,12,6"] {
            let mut rig = Rig::new(launch(demo(Some(rows), None)));
            faults.inspect_script(&mut rig);
            let views = [ViewKind::Bars, ViewKind::Discs, ViewKind::Formula].map(Lesson::Show);
            for lesson in [Lesson::Scrub(0.3), Lesson::ToggleGates]
                .into_iter()
                .chain(views)
                .chain([Lesson::ToggleMark, Lesson::Noise(0.02), Lesson::MeasureNow])
            {
                rig.act(Action::Lesson(lesson));
                rig.settle();
                rig.tick(10.0);
                faults.inspect(&mut rig);
            }
        }
    });
}

#[test]
fn the_games_and_their_menus_are_legible() {
    let easy = Options {
        level: Some(Level::Easy),
        ..Options::default()
    };
    let unaided = Options {
        circuit: Some(CircuitKind::Unaided),
        ..Options::default()
    };
    let setups = [
        setup(
            "2,2,1,1",
            Choices {
                brain: unaided,
                first: Some(First::Machine),
                ..Choices::default()
            },
        ),
        setup(
            "3,3,1",
            Choices {
                brain: easy,
                ..Choices::default()
            },
        ),
        setup(
            "3,5",
            Choices {
                game: Some(Game::Wythoff),
                opponent: Some(Opponent::Relay),
                ..Choices::default()
            },
        ),
        setup(
            "7",
            Choices {
                game: Some(Game::Odds),
                ..Choices::default()
            },
        ),
        setup(
            "1,1,1,1,1,1,1,2",
            Choices {
                opponent: Some(Opponent::Human),
                ..Choices::default()
            },
        ),
    ];
    in_every_language_and_shape(|faults, launch| {
        for setup in &setups {
            let mut rig = Rig::with_store(|store| {
                launch(Mode::Play {
                    store,
                    setup: Some(setup.clone()),
                })
            });
            while rig.game().winner().is_none() {
                if rig.get::<Table>().awaits_person() {
                    for _ in 0..4 {
                        rig.act(Action::Hint);
                        rig.tick(2.0);
                        faults.inspect(&mut rig);
                    }
                    rig.play_well();
                } else {
                    rig.act(Action::Skip);
                }
                rig.settle();
            }
            rig.tick(3.0);
            faults.inspect(&mut rig);
            rig.act(Action::Open(Page::Board));
            faults.inspect_pages(
                &mut rig,
                &[
                    Page::Board,
                    Page::Opponent,
                    Page::Main,
                    Page::Settings,
                    Page::Moves(0),
                    Page::Keys,
                    Page::About,
                ],
            );
        }
    });
}

#[test]
fn the_exhibit_is_legible() {
    in_every_language_and_shape(|faults, launch| {
        let config = config("pin = \"1940\"\ngames = [\"odds\", \"wythoff\"]");
        let mut rig = Rig::with_store(|store| {
            launch(Mode::Kiosk {
                store,
                config,
                problem: Some("line 3".into()),
                brain: Options::default(),
            })
        });
        faults.inspect(&mut rig);
        for action in [
            Action::Presence,
            Action::Digit(1),
            Action::Visit(Visit::NextLevel),
        ] {
            rig.act(action);
            faults.inspect(&mut rig);
        }
        let pages = [
            Page::Short,
            Page::HowToPlay,
            Page::Languages(0),
            Page::AnotherGame,
            Page::Pin,
            Page::Staff,
            Page::InputTest,
            Page::Totals,
        ];
        faults.inspect_pages(&mut rig, &pages);
        rig.tick(61.0);
        faults.inspect(&mut rig);
    });
}
