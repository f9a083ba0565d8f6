//! The games that were put aside: the first in the main menu, and all of them on a page.

use super::commands::{PlayCommand, PlayPage};
use crate::fair::Table;
use crate::game::Match;
use crate::gui::model::{Action, Control, Form, Row, Sheet, Thumbnail};
use crate::gui::prelude::*;

const GAMES_A_LEAF: usize = 5;

pub fn menu_row(waiting: &[&Match], text: &Text) -> Option<Row> {
    let first = waiting.first()?;
    let board = first.position().board().to_string();
    let label = say!(text, "menu-resume", board = board);
    let resume = card(label, String::new(), 0, first).wide(3.0);
    let more = say!(text, "unfinished-more", count = waiting.len() - 1);
    let more = Control::button(more, Action::open(PlayPage::Unfinished(0))).quiet();
    let more = (waiting.len() > 1).then_some(more);
    Some(Row::of([resume].into_iter().chain(more)))
}

/// The leaf that begins with the game at `first`.
pub fn sheet(waiting: &[&Match], first: usize, text: &Text) -> Sheet {
    let row = |(index, game): (usize, &&Match)| {
        let name = match Table::of(game) {
            Some(table) => text.table_name(table),
            None => text.opponent_line(game.setup()),
        };
        let board = game.position().board().to_string();
        let moves = game.history().len();
        let detail = say!(text, "unfinished-detail", board = board, moves = moves);
        Row::of([card(name, detail, index, game).tall(1.4)])
    };
    let leaf = waiting.iter().enumerate().skip(first).take(GAMES_A_LEAF);
    let mut rows = Vec::from_iter(leaf.map(row));
    let later = first + GAMES_A_LEAF;
    let turn = |key, first| text.button(key, Action::Switch(PlayPage::Unfinished(first).into()));
    let mut foot = vec![text.button("menu-back", Action::Back)];
    if waiting.len() > GAMES_A_LEAF {
        let earlier = turn("unfinished-previous", first.saturating_sub(GAMES_A_LEAF));
        foot.insert(0, earlier.enabled(first > 0));
        foot.push(turn("unfinished-next", later).enabled(later < waiting.len()));
    }
    rows.extend([Row::Gap, Row::of(foot)]);
    Sheet::new(Form::Column, text.get("unfinished-title"), rows)
}

fn card(label: String, detail: String, index: usize, game: &Match) -> Control {
    Control::button(label, PlayCommand::Resume(index))
        .detail(detail)
        .art(Thumbnail::of(game.setup().game, game.position().board()))
}
