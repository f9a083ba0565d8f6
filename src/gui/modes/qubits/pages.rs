//! The ten tables, the rules, and Qubit Nim's part of the main menu.

use super::commands::{MODE, QubitCommand, QubitPage};
use super::compose::address;
use super::saved::{SetAside, place_name, token_at};
use super::session::QubitSession;
use super::setup::SetupDraft;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Badge, Clicker, Compose, Control, Menu, Row, Scene, Sheet, Storage, Thumbnail, Wording,
    Write,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::modes::play::SavedGames;
use crate::gui::prelude::*;
use crate::qubits::{Match, Table};
use crate::rules::Game;

const TABLES_IN_A_ROW: usize = 5;

pub fn plugin(app: &mut App) {
    let fill = fill_main_menu.run_if(home::is_open).run_if(in_state(MODE));
    app.add_systems(
        Compose,
        (fill.in_set(Write::Mode), write.in_set(Write::Page)),
    );
}

fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    (session, set_aside): (Res<QubitSession>, Res<SetAside>),
    text: Res<Wording>,
) {
    let own = [
        text.button("qubits-tables", Action::open(QubitPage::Tables)),
        text.button("qubits-rules-title", Action::open(QubitPage::Rules)),
        text.button("menu-restart", Action::NewGame),
    ];
    let resume = (set_aside.0.as_ref())
        .map(|_| text.button("qubits-resume-set-aside", QubitCommand::ResumeSetAside));
    let for_a_class = [
        text.button("qubits-tally", QubitCommand::Tally)
            .enabled(session.solution.is_some()),
        text.button("qubits-present", Action::Clicker(Clicker::Present)),
    ];
    main.rows = vec![
        Row::of(own),
        Row::of(resume.into_iter().chain(for_a_class).map(Control::quiet)),
    ];
}

fn tile(table: Table, saved: Option<&SavedGames>, is_here: bool, text: &Text) -> Control {
    let token = token_at(saved, table);
    let spoken = [
        text.qubit_table_name(table),
        text.qubit_table_line(table, "title"),
        token
            .map(|token| text.token_name(token))
            .unwrap_or_default(),
    ];
    let badge = Badge::Table(table.number(), token);
    Control::choice(spoken.join("\n"), is_here, QubitCommand::Table(table))
        .art(Thumbnail::of(Game::Nim, &table.setup().board).badged(Some(badge)))
}

/// The ten tables as they hang in the case of tokens.
pub fn table_rows(saved: &SavedGames, text: &Text) -> Vec<Row> {
    let tiles =
        Vec::from_iter(Table::all().map(|table| tile(table, Some(saved), false, text).tall(1.3)));
    let row = |tiles: &[Control]| Row::labelled(text.get("qubits-name"), tiles.to_vec());
    tiles.chunks(TABLES_IN_A_ROW).map(row).collect()
}

fn tables(
    session: &QubitSession,
    saved: Option<&SavedGames>,
    free: Option<&Match>,
    text: &Text,
) -> Sheet {
    let card = |table: Table| {
        let hands = table
            .setup()
            .hands
            .map(|hand| hand.kinds().map(|kind| text.tile_name(kind.into())));
        let [own, _] = hands.map(|names| text.list(names));
        let own = if own.is_empty() {
            text.get("qubits-no-tiles")
        } else {
            own
        };
        Control {
            label: text.qubit_table_line(table, "title"),
            ..tile(table, saved, session.game.table() == Some(table), text)
                .detail(own)
                .tall(1.45)
        }
    };
    let cards = Vec::from_iter(Table::all().map(card));
    let mut rows = Vec::from_iter(cards.chunks(2).map(|pair| Row::of(pair.to_vec())));
    let set_up = QubitCommand::SetUp(free.unwrap_or(&session.game).setup().clone());
    let resume = free.filter(|game| game.is_under_way());
    let resume = resume.map(|_| text.button("qubits-resume-free", QubitCommand::ResumeFree));
    rows.push(Row::of(
        [text.button("fair-free-play", set_up)]
            .into_iter()
            .chain(resume),
    ));
    Sheet::page(text.get("qubits-name"), rows, text)
}

fn rules(text: &Text) -> Sheet {
    let keys = [
        "qubits-rules-nim",
        "qubits-rules-tiles",
        "qubits-rules-look",
        "qubits-rules-bars",
        "qubits-rules-machine",
        "qubits-rules-keys",
    ];
    Sheet {
        one_column: true,
        ..Sheet::page(
            text.get("qubits-rules-title"),
            keys.map(|key| Row::Words(text.get(key))).into(),
            text,
        )
    }
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, session, draft): (Res<Menu>, Res<QubitSession>, Option<Res<SetupDraft>>),
    (saved, storage): (Option<Res<SavedGames>>, Res<Storage>),
    (text, layout): (Res<Wording>, Res<Layout>),
    mut free: Local<Option<Option<Match>>>,
) {
    // The free game is read from the disk once each time that the page opens.
    if menu.page() != Some(QubitPage::Tables) {
        *free = None;
    }
    scene.sheet = match (menu.page(), draft) {
        (Some(QubitPage::Tables), _) => {
            let free = free.get_or_insert_with(|| storage.recall(place_name(None)));
            tables(&session, saved.as_deref(), free.as_ref(), &text)
        }
        (Some(QubitPage::Rules), _) => rules(&text),
        (Some(QubitPage::Setup), Some(draft)) => {
            scene.address = address(&draft.0);
            draft.sheet(layout.phone, &text)
        }
        _ => return,
    };
}
