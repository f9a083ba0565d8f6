//! What only phones and tablets need.

use bevy::input::touch::TouchPhase;

use super::lettering::PHONES;
use super::rig::{Rig, launch, setup};
use super::tour::tour;
use crate::game::{Choices, Opponent};
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::model::{Action, DeskButton, LinkFault, Refused, Settings, Wording};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;
use crate::gui::{KioskOpening, LabOpening, Launch, PlayOpening};
use crate::rules::Source;

#[test]
fn a_tap_shows_the_other_instrument_until_a_new_chart_comes() {
    for size in PHONES {
        let setup = Some(setup("1,3,4,7", Choices::default()));
        let mut rig = Rig::new(Launch {
            size: Some(size),
            ..launch(PlayOpening { setup })
        });
        let shows_moves = |rig: &mut Rig| {
            rig.frame();
            let heading = rig.get::<Wording>().get("strip-moves").to_uppercase();
            (rig.get::<Canvas>().lettered.iter()).any(|piece| piece.text == heading)
        };
        assert!(!shows_moves(&mut rig));
        let instrument = rig.get::<Layout>().scope.center();
        for expected in [true, false, true] {
            rig.tap(instrument);
            assert_eq!(shows_moves(&mut rig), expected);
        }
        rig.act(Action::Hint);
        rig.act(Action::Hint);
        assert!(!shows_moves(&mut rig));
    }
}

#[test]
fn a_turn_can_be_made_by_thumb_however_many_rows_there_are() {
    for size in PHONES {
        for rows in 1..=8 {
            let setup = Some(setup(&vec!["3"; rows].join(","), Choices::default()));
            let mut rig = Rig::new(Launch {
                size: Some(size),
                ..launch(PlayOpening { setup })
            });
            rig.tap(rig.desk(DeskButton::Round(rows - 1)));
            match rows {
                ..=5 => rig.tap(rig.desk(DeskButton::Wide)),
                _ => rig.tap_on("End turn"),
            }
            let played = rig.game().history()[0].played;
            assert_eq!((played.from, played.take), (Source::Row(rows - 1), 1));
        }
    }
}

#[test]
fn a_late_or_double_tap_on_skip_takes_no_hint() {
    let setup = Some(setup("3,5,7,6", Choices::default()));
    let mut rig = Rig::new(Launch {
        size: Some(PHONES[0]),
        ..launch(PlayOpening { setup })
    });
    rig.tap(rig.desk(DeskButton::Round(0)));
    let caption = &rig.scene().picture.caption.body;
    assert!(caption.ends_with("Touch a dark lamp."), "{caption}");
    rig.tap(rig.desk(DeskButton::Wide));
    rig.settle();
    let skip = rig.control("Skip");
    rig.tap(skip);
    assert!(rig.until_my_turn() < 2.0);
    rig.tap(skip);
    assert!(!rig.game().helped());
}

fn between_two_people(board: &str, size: (u32, u32)) -> Rig {
    let choices = Choices {
        opponent: Some(Opponent::Human),
        ..Choices::default()
    };
    let setup = Some(setup(board, choices));
    Rig::new(Launch {
        size: Some(size),
        ..launch(PlayOpening { setup })
    })
}

#[test]
fn a_phone_has_redo_and_a_way_from_the_menu_to_a_finished_game() {
    for size in PHONES {
        let mut rig = between_two_people("1,2", size);
        let tap_on = |rig: &mut Rig, key| {
            rig.wait(1.0);
            rig.tap_on(&rig.get::<Wording>().get(key));
        };
        rig.play_well();
        for (key, moves) in [("dock-undo", 0), ("dock-redo", 1)] {
            tap_on(&mut rig, key);
            assert_eq!(rig.game().history().len(), moves);
        }
        rig.play_well();
        tap_on(&mut rig, "dock-menu");
        assert!(rig.has_page());
        tap_on(&mut rig, "menu-close");
        assert!(!rig.has_page() && rig.game().winner().is_some());
    }
}

#[test]
fn a_tablets_dock_is_tall_enough_for_a_finger() {
    for size in [(768, 1024), (1024, 768), (820, 1180), (1280, 800)] {
        let lab = LabOpening {
            task: Some(1),
            track: None,
        };
        for opening in [
            launch(PlayOpening { setup: None }),
            launch(tour(None, None)),
            launch(lab),
        ] {
            let mut rig = Rig::new(Launch {
                size: Some(size),
                ..opening
            });
            rig.egui.enable_accesskit();
            rig.settle();
            rig.frame();
            let layout = rig.get::<Layout>();
            let mut buttons = rig.targets();
            buttons.retain(|(_, place)| layout.dock.expand(1.0).contains_rect(*place));
            assert!(!buttons.is_empty());
            for (name, place) in buttons {
                assert!(
                    (place.height() * layout.scale).round() >= 44.0,
                    "{size:?} {name}"
                );
            }
        }
    }
}

#[test]
fn a_finger_may_rest_on_a_slider_before_it_drags() {
    let mut rig = between_two_people("1,2", (1024, 768));
    rig.egui.enable_accesskit();
    rig.act(Action::open(HomePage::Settings));
    rig.frame();
    let is_volume = |(name, _): &(String, Rect)| name.contains("Volume");
    let (_, slider) = rig.targets().into_iter().find(is_volume).unwrap();
    rig.touch(1, TouchPhase::Started, slider.center());
    (0..60).for_each(|_| rig.frame());
    for phase in [TouchPhase::Moved, TouchPhase::Ended] {
        rig.touch(1, phase, slider.right_center());
        rig.frame();
    }
    assert_eq!(rig.get::<Settings>().volume, 100);
}

#[test]
fn a_links_mistake_is_shown_in_the_visitors_language_until_a_tap() {
    let exhibit = KioskOpening {
        config: Default::default(),
        problem: None,
        brain: Default::default(),
    };
    for (opening, has_menu) in [
        (launch(PlayOpening { setup: None }), true),
        (launch(exhibit), false),
    ] {
        let mistake = Refused {
            option: "level=hrad".into(),
            cause: LinkFault::NotOneOf(vec!["easy".into(), "hard".into()]),
        };
        let mut rig = Rig::new(Launch {
            size: Some(PHONES[0]),
            language: Some("fr".into()),
            refused: vec![mistake],
            ..opening
        });
        if has_menu {
            rig.act(Action::open(HomePage::Main));
        }
        let notice = rig.scene().notice.clone().unwrap();
        assert!(
            notice.contains("level=hrad (choisissez parmi easy, hard)"),
            "{notice}"
        );
        rig.tap_on(&notice);
        assert_eq!(rig.scene().notice, None);
        assert!(rig.has_page() == has_menu && !rig.scene().needs_staff);
    }
}
