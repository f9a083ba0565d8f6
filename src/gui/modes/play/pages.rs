//! The game's pages, and its part of the main menu.

use super::commands::{MODE, PlayCommand, PlayPage};
use super::compose::has_won_table;
use super::review::{self, review_button};
use super::saved::SavedGames;
use super::setup::SetupDraft;
use super::unfinished;
use crate::fair::Table;
use crate::game::{First, Match};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Address, Cabinet, Compose, Control, Form, GameSession, Menu, Row, Scene, Sheet,
    Thumbnail, Wording, Write,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::prelude::*;
use crate::rules::starts;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Compose,
        (
            fill_main_menu
                .run_if(home::is_open)
                .run_if(in_state(MODE))
                .in_set(Write::Mode),
            write.in_set(Write::Page),
        ),
    );
}

/// The one thing to do next: the table that waits, or the game in hand.
pub fn lead(game: &Match, saved: &SavedGames, text: &Text) -> Control {
    if game.winner().is_some() && (has_won_table(game) || Table::of(game).is_none()) {
        let table = saved.shelf.next_table();
        let setup = table.setup(First::Player);
        let left = saved
            .shelf
            .game_at(table)
            .map(|game| game.position().board());
        return (text.button("desk-next-table", PlayCommand::Table(table)))
            .detail(text.table_name(table))
            .art(Thumbnail::of(setup.game, left.unwrap_or(&setup.board)));
    }
    let (setup, table) = (game.setup(), Table::of(game));
    let (button, board) = match table.filter(|_| game.winner().is_some()) {
        Some(lost) => (
            text.button("desk-play-again", PlayCommand::Table(lost)),
            &setup.board,
        ),
        None => (
            text.button("menu-continue", PlayCommand::Enter),
            game.position().board(),
        ),
    };
    button
        .detail(table.map_or_else(|| text.opponent_line(setup), |table| text.table_name(table)))
        .art(Thumbnail::of(setup.game, board))
}

fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    session: Res<GameSession>,
    saved: If<Res<SavedGames>>,
    text: Res<Wording>,
) {
    main.lead = Some(lead(session.game(), &saved, &text));
    main.rows = Vec::from_iter(unfinished::menu_row(&saved.shelf.waiting(), &text));
    let own = [
        text.button("menu-restart", Action::NewGame),
        review_button(session.game(), &text),
    ];
    main.rows.push(Row::of(own.map(Control::quiet)));
    let (record, setup) = (&saved.record, session.game().setup());
    let beaten = starts(setup.game, setup.rule)
        .iter()
        .filter(|start| record.has_beaten(setup.game, setup.rule, start))
        .count();
    main.footnote = Some(say!(
        text,
        "menu-record",
        played = record.played(),
        wins = record.wins(),
        unhelped = record.unaided_wins(),
        beaten = beaten
    ));
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, session, draft): (Res<Menu>, Res<GameSession>, Res<SetupDraft>),
    saved: If<Res<SavedGames>>,
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let Some(page) = menu.page() else { return };
    let own = match page {
        PlayPage::Moves(ply) => return review::write(&mut scene, session.game(), ply, &text),
        PlayPage::Unfinished(first) => {
            return scene.sheet = unfinished::sheet(&saved.shelf.waiting(), first, &text);
        }
        PlayPage::Board => draft.board_rows(&saved.record, &text),
        PlayPage::Lamps => draft.size_rows(&text, layout.phone),
        PlayPage::Opponent => draft.opponent_rows(&text),
    };
    if let Ok(start) = draft.setup.start() {
        scene.cabinet = Cabinet {
            legend: None,
            opponent: draft.setup.opponent,
            plates: vec![text.opponent_line(&draft.setup)],
            ..Cabinet::showing(&start)
        };
        scene.picture.halos.clear();
        scene.address = Address::of_game(&draft.setup);
    }
    let tab = |key, tab: PlayPage| {
        Control::choice(text.get(key), page == tab, Action::Switch(tab.into())).quiet()
    };
    let mut rows = vec![Row::of([
        tab("setup-board", PlayPage::Board),
        tab("setup-own", PlayPage::Lamps),
        tab("setup-opponent", PlayPage::Opponent),
    ])];
    rows.extend(own);
    let start = text.button("setup-start", PlayCommand::Start);
    rows.extend([
        Row::Gap,
        Row::Note(draft.forecast(&text), 0.6),
        Row::of([text.button("menu-back", Action::Back), start.primary()]),
    ]);
    scene.sheet = Sheet::new(Form::Column, text.get("menu-setup"), rows);
}
