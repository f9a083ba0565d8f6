//! The rules of the game on the cabinet, as three small boards.

use crate::gui::model::{Control, Row, Thumbnail};
use crate::gui::prelude::*;
use crate::rules::{Board, Game, Move, Rule, Source};

const HEIGHT: f32 = 2.4;

pub fn rows(game: Game, rule: Rule, text: &Text) -> Vec<Row> {
    let (take, boards): (_, [(&[u8], _, _); 3]) = match game {
        Game::Nim => (
            "guide-take-nim",
            [
                (&[3, 4], Source::Row(1), 2),
                (&[3, 2], Source::Row(0), 2),
                (&[1, 0], Source::Row(0), 0),
            ],
        ),
        Game::Wythoff => (
            "guide-take-wythoff",
            [
                (&[3, 4], Source::Both, 2),
                (&[1, 2], Source::Row(1), 1),
                (&[1, 0], Source::Row(0), 0),
            ],
        ),
        Game::Odds => (
            "guide-take-odds",
            [
                (&[5], Source::Row(0), 2),
                (&[3], Source::Row(0), 2),
                (&[1], Source::Row(0), 0),
            ],
        ),
    };
    let lines = [
        ("guide-take-title", text.get(take)),
        ("guide-end-title", text.get("guide-end")),
        ("guide-win-title", text.rule_line(game, rule)),
    ];
    let board = |rows: &[u8]| Board::new(rows.to_vec()).ok();
    let card = |((title, line), (rows, from, take)): ((&str, String), (&[u8], Source, u8))| {
        let thumbnail = Thumbnail {
            start: board(boards[0].0)?,
            played: Some(Move { from, take }),
            ..Thumbnail::of(game, &board(rows)?)
        };
        let card = Control::readout(text.get(title)).detail(line);
        Some(Row::of([card.art(thumbnail).tall(HEIGHT)]))
    };
    let mut rows = Vec::from_iter(lines.into_iter().zip(boards).filter_map(card));
    rows.push(Row::Words(text.get(&format!("turn-begin-{game}"))));
    rows
}
