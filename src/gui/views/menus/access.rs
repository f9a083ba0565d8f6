//! The cabinet and the instruments for screen readers. bevy_egui owns the accessibility tree,
//! so each part has an unseen egui counterpart.

use egui::accesskit::Live;
use egui::{Id, PointerButton, Sense, WidgetInfo, WidgetType};

use super::widgets::MenuUi;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Cabinet, DeskButton, Scene};
use crate::gui::prelude::*;
use crate::gui::show::{Chart, Strip};
use crate::rules::{Game, Move, Source};

pub fn describe(menu_ui: &mut MenuUi, scene: &Scene, layout: &Layout, text: &Text) {
    let (cabinet, picture) = (&scene.cabinet, &scene.picture);
    let say = |name: &str, rect: Rect, live: bool, words: &dyn Fn() -> String| {
        let id = Id::new(("spoken", name));
        menu_ui
            .ui
            .interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
        if live {
            menu_ui
                .ui
                .ctx()
                .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
        }
    };
    let panel = cabinet.panel.field(layout.cabinet);
    say("caption", layout.caption, true, &|| {
        format!("{}\n{}", picture.caption.title, picture.caption.body)
    });
    say("board", panel, true, &|| {
        let rows = cabinet
            .lit
            .rows()
            .iter()
            .enumerate()
            .map(|(row, &lamps)| say!(text, "spoken-row", row = row + 1, lamps = lamps));
        let [player, other] = cabinet.holdings;
        let held = (cabinet.game == Game::Odds)
            .then(|| say!(text, "spoken-holdings", player = player, other = other));
        rows.chain(held).collect::<Vec<_>>().join(" ")
    });
    if let Some((words, _)) = &cabinet.refusal {
        say("alert", panel, true, &|| words.clone());
    }
    if let Strip::Moves(moves, opponent) = &picture.strip {
        say("moves", layout.strip, false, &|| {
            let lines = moves.iter().map(|entry| {
                let words = text.move_words(cabinet.game, entry.played);
                text.named(&text.side_name(entry.side, *opponent), &words)
            });
            Vec::from_iter([text.get("strip-moves")].into_iter().chain(lines)).join("\n")
        });
    }
    if let Chart::Histogram(histogram) = &picture.chart {
        say("histogram", layout.scope, false, &|| {
            let counted = histogram.columns.iter().filter(|column| column.count > 0);
            counted
                .map(|column| {
                    let words = column.words(histogram, text).join(" ");
                    text.named(&words, &column.count.to_string())
                })
                .collect::<Vec<_>>()
                .join("\n")
        });
    }

    describe_rows(menu_ui, cabinet, layout, text);

    for button in cabinet.desk.buttons(layout.cabinet.build) {
        let response = menu_ui.ui.interact(
            cabinet.desk.rect(layout.cabinet, button),
            Id::new(button),
            Sense::click(),
        );
        response.widget_info(|| {
            let effect = match button {
                DeskButton::Round(index) => cabinet.desk.effect(index),
                DeskButton::Wide => None,
            };
            let label = effect.map_or_else(
                || text.get(cabinet.wide_button),
                |(from, take)| text.move_words(cabinet.game, Move { from, take }),
            );
            // A small board leaves the desk's last buttons without a row.
            let rows = cabinet.lit.rows().len();
            let is_spare = matches!(effect, Some((Source::Row(row), _)) if row >= rows);
            WidgetInfo::labeled(WidgetType::Button, !is_spare, label)
        });
        // A real click has already reached the cabinet itself.
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            menu_ui.actions.push(Action::Desk(button));
        }
    }
}

/// Each row where it is drawn, for a finger that explores the screen.
fn describe_rows(menu_ui: &MenuUi, cabinet: &Cabinet, layout: &Layout, text: &Text) {
    let (panel, place) = (cabinet.panel, layout.cabinet);
    for (row, &lamps) in cabinet.lit.rows().iter().enumerate() {
        let sockets = panel.sockets().filter(|socket| socket.row == row);
        let rect = sockets
            .map(|socket| Rect::from_center_size(panel.center(place, socket), panel.pitch(place)))
            .fold(Rect::NOTHING, Rect::union);
        let response = (menu_ui.ui).interact(rect, Id::new(("row", row)), Sense::hover());
        response.widget_info(|| {
            let words = say!(text, "spoken-row", row = row + 1, lamps = lamps);
            WidgetInfo::labeled(WidgetType::Image, true, words)
        });
    }
}
