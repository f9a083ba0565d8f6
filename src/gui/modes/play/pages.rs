//! The game's pages, and its part of the main menu.

use super::commands::{MODE, PlayCommand};
use super::saved::SavedGames;
use super::setup::SetupDraft;
use crate::game::{Match, Opponent, Side};
use crate::gui::model::{
    Action, Cabinet, Compose, Control, Form, GameSession, Menu, ModePage, Row, Scene, Sheet,
    Wording, Write,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::prelude::*;
use crate::rules::starts;
use crate::store::Record;

const MOVES_A_PAGE: usize = 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayPage {
    /// The two halves of the set-up screen.
    Board,
    Opponent,
    /// The list of moves, from this leaf of it.
    Moves(usize),
}

impl ModePage for PlayPage {}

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

fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    session: Res<GameSession>,
    saved: If<Res<SavedGames>>,
    text: Res<Wording>,
) {
    main.rows = vec![Row::of([
        text.button("menu-setup", PlayCommand::SetUp),
        text.button("menu-restart", Action::NewGame),
    ])];
    main.rows.extend(saved.shelf.waiting().map(|game| {
        let label = say!(
            text,
            "menu-resume",
            board = game.position().board().to_string()
        );
        Row::of([Control::button(label, PlayCommand::ResumeShelved)])
    }));
    main.rows.push(Row::of([
        text.button("strip-moves", Action::open(PlayPage::Moves(0))),
        text.button("dock-why", Action::Why)
            .enabled(session.last_turn().is_some()),
    ]));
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
    text: Res<Wording>,
) {
    let (title, rows) = match menu.page() {
        Some(PlayPage::Moves(leaf)) => ("strip-moves", moves(session.game(), leaf, &text)),
        Some(page) => {
            if let Ok(start) = draft.setup.start() {
                scene.cabinet = Cabinet {
                    legend: None,
                    opponent: draft.setup.opponent,
                    ..Cabinet::showing(&start)
                };
                scene.picture.halos.clear();
            }
            ("menu-setup", setup_rows(page, &draft, &saved.record, &text))
        }
        None => return,
    };
    scene.sheet = Sheet::new(Form::Panel, text.get(title), rows);
}

fn setup_rows(page: PlayPage, draft: &SetupDraft, record: &Record, text: &Text) -> Vec<Row> {
    let tab = |key, tab: PlayPage| {
        Control::choice(text.get(key), page == tab, Action::Switch(tab.into()))
    };
    let mut rows = vec![Row::of([
        tab("setup-board", PlayPage::Board),
        tab("setup-opponent", PlayPage::Opponent),
    ])];
    rows.extend(match page {
        PlayPage::Board => draft.board_rows(record, text),
        _ => draft.opponent_rows(text),
    });
    rows.extend([
        Row::Gap,
        Row::Words(draft.forecast(text)),
        Row::of([
            text.button("menu-back", Action::Back),
            text.button("setup-start", PlayCommand::Start)
                .primary()
                .wide(2.0),
        ]),
    ]);
    rows
}

fn moves(game: &Match, leaf: usize, text: &Text) -> Vec<Row> {
    let opponent = game.setup().opponent;
    let entries: Vec<Control> = (game
        .history()
        .iter()
        .enumerate()
        .skip(leaf * MOVES_A_PAGE)
        .take(MOVES_A_PAGE))
    .map(|(ply, entry)| {
        // A slip is marked only afterwards, or the list would be a hint.
        let slip = if game.winner().is_some() && entry.gave_win_away() {
            " ?"
        } else {
            ""
        };
        let label = format!(
            "{}. {}: {}{slip}",
            ply + 1,
            text.side_name(entry.side, opponent),
            text.move_words(game.setup().game, entry.played)
        );
        if entry.side == Side::Machine && opponent != Opponent::Human {
            Control::readout(label)
        } else {
            Control::button(label, PlayCommand::RewindTo(ply))
        }
    })
    .collect();
    let mut rows = vec![Row::Words(text.get(if entries.is_empty() {
        "moves-none"
    } else {
        "moves-help"
    }))];
    rows.extend(entries.chunks(2).map(|pair| {
        Row::of(
            pair.iter()
                .cloned()
                .chain([Control::readout(String::new())])
                .take(2),
        )
    }));
    let more = game.history().len() > (leaf + 1) * MOVES_A_PAGE;
    let turn = |key, leaf| text.button(key, Action::Switch(PlayPage::Moves(leaf).into()));
    let back = text.button("menu-back", Action::Back);
    let foot = if more || leaf > 0 {
        vec![
            turn("moves-earlier", leaf.saturating_sub(1)).enabled(leaf > 0),
            back,
            turn("moves-later", leaf + 1).enabled(more),
        ]
    } else {
        vec![back]
    };
    rows.extend([Row::Gap, Row::of(foot)]);
    rows
}
