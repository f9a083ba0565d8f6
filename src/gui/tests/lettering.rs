//! Every screen in every language: nothing clipped, cramped, overlapping or missing.

use std::collections::BTreeSet;

use super::rig::{Rig, languages, launch, setup};
use super::tour::tour;
use crate::game::{Choices, First, Opponent};
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::canvas::{Lettered, Typefaces};
use crate::gui::model::{Action, Clicker, GameSession, Menu, ModePage};
use crate::gui::modes::home::{HomePage, KeysPage};
use crate::gui::modes::play::{PlayCommand, PlayPage};
use crate::gui::modes::tour::{CHAPTERS, Drawer, Tour, TourCommand, TourPage};
use crate::gui::prelude::*;
use crate::gui::show::{Stride, ViewKind};
use crate::gui::{Launch, PlayOpening};
use crate::player::{CircuitKind, Level, Options};
use crate::rules::Game;

/// Text may shrink to this share of its size, and no further.
const LEAST_SHARE: f32 = 0.68;
/// In logical pixels.
const PHONE_LETTERS: f32 = 10.0;
const THUMB: f32 = 40.0;
pub const MONITORS: [(u32, u32); 3] = [(1920, 1080), (800, 600), (1080, 1920)];
/// The last is what a browser's bars leave of the first.
pub const PHONES: [(u32, u32); 3] = [(360, 740), (740, 360), (360, 640)];

#[derive(Default)]
pub struct Faults(BTreeSet<String>);

impl Faults {
    pub fn inspect(&mut self, rig: &mut Rig) {
        let is_phone = rig.get::<Layout>().phone;
        if is_phone {
            rig.egui.enable_accesskit();
        }
        rig.settle();
        rig.frame();
        if is_phone {
            self.inspect_phone(rig);
        }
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
                    ..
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

    /// A phone's limits are in its own pixels, whatever size was asked for.
    fn inspect_phone(&mut self, rig: &Rig) {
        let layout = rig.get::<Layout>();
        let screen = format!("{:?} {}", layout.made_for.pixels, rig.scene().sheet.title);
        for piece in (rig.get::<Canvas>().lettered.iter()).chain(&rig.menu_lettering) {
            let pixels = (piece.size * layout.scale).floor();
            if pixels < PHONE_LETTERS && !piece.text.is_empty() {
                (self.0).insert(format!("{screen}: letters of {pixels} px: {}", piece.text));
            }
        }
        for (name, place) in rig.targets() {
            let [width, height] = (place.size() * layout.scale).round().into();
            if f32::min(width, height) < THUMB || !layout.screen.contains_rect(place) {
                (self.0).insert(format!("{screen}: a target of {width}×{height} px: {name}"));
            }
        }
    }

    pub fn inspect_pages(&mut self, rig: &mut Rig, pages: &[impl ModePage]) {
        for &page in pages {
            rig.app.world_mut().resource_mut::<Menu>().open(page);
            self.inspect(rig);
        }
        rig.act(Action::Close);
    }

    /// Every stage of the script on screen, as it begins and at rest.
    pub fn inspect_script(&mut self, rig: &mut Rig) {
        rig.settle();
        let cues = rig.get::<Tour>().script().unwrap().cues().count();
        loop {
            rig.act(TourCommand::Step(Stride::Stage, true));
            self.inspect(rig);
            rig.tick(10.0);
            self.inspect(rig);
            if matches!(rig.get::<Tour>().script().unwrap().now(), (cue, _, 1.0) if cue + 1 == cues)
            {
                break;
            }
        }
    }
}

pub fn in_every_language_and_shape(visit: impl Fn(&mut Faults, &dyn Fn(Launch) -> Rig)) {
    in_every_language_and(&[&MONITORS[..], &PHONES].concat(), visit);
}

pub fn in_every_language_and(
    sizes: &[(u32, u32)],
    visit: impl Fn(&mut Faults, &dyn Fn(Launch) -> Rig),
) {
    let mut faults = Faults::default();
    for language in languages() {
        for &size in sizes {
            visit(&mut faults, &|launch| {
                Rig::new(Launch {
                    language: Some(language.into()),
                    size: Some(size),
                    ..launch
                })
            });
        }
    }
    assert!(faults.0.is_empty(), "{:#?}", faults.0);
}

#[test]
fn the_tour_is_legible() {
    in_every_language_and_shape(|faults, open| {
        let mut rig = open(launch(tour(None, None)));
        for chapter in 1..=CHAPTERS {
            rig.act(Action::from(TourCommand::Chapter(chapter)));
            faults.inspect_script(&mut rig);
        }
        rig.act(TourCommand::Chapter(6));
        for drawer in [Drawer::Measure, Drawer::Change, Drawer::View, Drawer::Time] {
            rig.act(TourCommand::Unfold(Some(drawer)));
            faults.inspect(&mut rig);
        }
        faults.inspect_pages(&mut rig, &[HomePage::Main]);
        faults.inspect_pages(&mut rig, &[TourPage::Chapters, TourPage::Seed]);
    });
}

#[test]
fn the_tour_is_legible_when_presented() {
    let mut faults = Faults::default();
    for language in languages() {
        let mut rig = Rig::new(Launch {
            language: Some(language.into()),
            size: Some((1024, 768)),
            ..launch(tour(None, None))
        });
        rig.act(Action::Clicker(Clicker::Present));
        for chapter in 1..=CHAPTERS {
            rig.act(TourCommand::Chapter(chapter));
            faults.inspect_script(&mut rig);
        }
    }
    assert!(faults.0.is_empty(), "{:#?}", faults.0);
}

#[test]
fn every_kind_of_board_is_legible() {
    in_every_language_and_shape(|faults, open| {
        for rows in ["1,3,4,5", "2,2,0,0", "1,3,5,7", "15,14,13,11,9,7,12,6"] {
            let mut rig = open(launch(tour(Some(rows), None)));
            faults.inspect_script(&mut rig);
            let views = [ViewKind::Bars, ViewKind::Discs, ViewKind::Formula].map(TourCommand::Show);
            for lesson in [TourCommand::Scrub(0.3), TourCommand::ToggleGates]
                .into_iter()
                .chain(views)
                .chain([
                    TourCommand::ToggleMark,
                    TourCommand::Noise(0.02),
                    TourCommand::MeasureNow,
                ])
            {
                rig.act(Action::from(lesson));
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
    in_every_language_and_shape(|faults, open| {
        for setup in &setups {
            let mut rig = open(launch(PlayOpening {
                setup: Some(setup.clone()),
            }));
            while rig.game().winner().is_none() {
                if rig.get::<GameSession>().awaits_person() {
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
            rig.act(PlayCommand::SetUp);
            faults.inspect_pages(
                &mut rig,
                &[
                    PlayPage::Board,
                    PlayPage::Lamps,
                    PlayPage::Opponent,
                    PlayPage::Moves(0),
                ],
            );
            faults.inspect_pages(&mut rig, &KeysPage::ALL);
            faults.inspect_pages(
                &mut rig,
                &[HomePage::Main, HomePage::Settings, HomePage::About],
            );
        }
    });
}
