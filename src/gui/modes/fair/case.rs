//! The case of tokens, which is also the map of the fair.

use super::puzzles::{FairCommand, today};
use crate::fair::{Pavilion, Table, Token};
use crate::game::First;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Badge, Compose, Control, Form, GameSession, Menu, ModePage, Row, Scene, Sheet,
    Thumbnail, Wording, Write,
};
use crate::gui::modes::play::{PlayCommand, SavedGames, lead};
use crate::gui::modes::qubits::{self, QubitPage};
use crate::gui::prelude::*;
use crate::qubits::Table as QubitTable;
use crate::store::Shelf;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FairPage {
    Case,
}

impl ModePage for FairPage {}

pub fn plugin(app: &mut App) {
    let is_open = |menu: Res<Menu>| menu.page() == Some(FairPage::Case);
    app.add_systems(Compose, write.run_if(is_open).in_set(Write::Page));
}

fn write(
    mut scene: ResMut<Scene>,
    (session, saved): (Res<GameSession>, If<Res<SavedGames>>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let (progress, game) = (saved.shelf.progress(), session.game());
    let unfinished = Table::of(game).filter(|_| game.winner().is_none());
    let here = unfinished.unwrap_or(saved.shelf.next_table());
    let mut rows = vec![Row::of([lead(game, &saved, &text).primary().tall(1.3)])];
    rows.extend(Pavilion::ALL.map(|pavilion| {
        let tile = |table| tile(table, table == here, &saved.shelf, &text);
        Row::labelled(text.pavilion_name(pavilion), pavilion.tables().map(tile))
    }));
    let mut foot = vec![text.button("menu-back", Action::Back)];
    // A phone has no room for ten more tables, and leads to Qubit Nim's own page of them.
    match layout.phone {
        true => foot.push(text.button("qubits-name", Action::open(QubitPage::Tables))),
        false => rows.extend(qubits::table_rows(&saved, &text)),
    }
    let best = say!(text, "puzzle-best", best = progress.best_streak());
    let days = match progress.has_solved(today()) {
        true => "puzzle-days-done",
        false => "puzzle-days",
    };
    let days = say!(text, days, days = progress.days_solved());
    let tokens = (1..=QubitTable::LAST.number()).filter_map(|table| progress.token_at(table));
    let (won, gold) = (
        tokens.clone().count(),
        tokens.filter(|&token| token == Token::Gold).count(),
    );
    let all = QubitTable::LAST.number();
    let count = Control::readout(say!(
        text,
        "qubits-case-count",
        won = won,
        all = all,
        gold = gold
    ));
    foot.push(count.wide(1.5));
    rows.extend([
        Row::of([
            (text.button("puzzle-name", FairCommand::Streak).detail(best)).tall(1.3),
            text.button("puzzle-daily", FairCommand::Daily).detail(days),
        ]),
        Row::Gap,
        Row::of(foot),
    ]);
    scene.sheet = Sheet::new(Form::Column, text.get("fair-name"), rows);
}

fn tile(table: Table, is_here: bool, shelf: &Shelf, text: &Text) -> Control {
    let (setup, token) = (table.setup(First::Player), shelf.progress().token(table));
    // A table shows its lamps as they were left.
    let left = shelf.game_at(table).map(|game| game.position().board());
    let spoken = [
        text.table_name(table),
        text.opponent_line(&setup),
        token
            .map(|token| text.token_name(token))
            .unwrap_or_default(),
    ];
    let badge = Badge::Table(table.number(), token);
    Control::choice(spoken.join("\n"), is_here, PlayCommand::Table(table))
        .art(Thumbnail::of(setup.game, left.unwrap_or(&setup.board)).badged(Some(badge)))
        .tall(1.3)
}
