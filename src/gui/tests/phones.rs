//! What only a phone's layout does.

use super::lettering::PHONES;
use super::rig::{Rig, launch, setup};
use crate::game::Choices;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::model::{Action, DeskButton, Wording};
use crate::gui::{Launch, PlayOpening};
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
