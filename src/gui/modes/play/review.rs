//! The moves of the game as small boards. Once it is over, each is marked with what it was worth.

use super::commands::{PlayCommand, PlayPage};
use super::explain;
use crate::fair::Verdict;
use crate::game::{Entry, Match};
use crate::gui::model::{Action, Badge, Control, Form, Row, Scene, Sheet, Thumbnail};
use crate::gui::prelude::*;
use crate::gui::show::Caption;

const ACROSS: usize = 3;
const MOVES_A_LEAF: usize = 2 * ACROSS;
const CARD_HEIGHT: f32 = 3.0;

/// Opens the page on the move that lost the game, or else on the first.
pub fn review_button(game: &Match, text: &Text) -> Control {
    let page = PlayPage::Moves(game.losing_move().unwrap_or(0));
    Control::button(title(game, text), Action::open(page))
}

fn title(game: &Match, text: &Text) -> String {
    text.get(game.winner().map_or("strip-moves", |_| "review-title"))
}

/// The page, and the move at `chosen` on the cabinet and the instruments.
pub fn write(scene: &mut Scene, game: &Match, chosen: usize, text: &Text) {
    let Some(entry) = game.history().get(chosen) else {
        let rows = vec![Row::Words(text.get("moves-none"))];
        return scene.sheet = Sheet::page(title(game, text), rows, text);
    };
    let words = match game.winner() {
        Some(_) => {
            explain::show_verdict(scene, game, entry, text);
            let (title, body) = (
                name(game, chosen, entry, text),
                text.move_and_verdict(entry),
            );
            scene.picture.caption = Caption { title, body };
            scene.picture.caption.body.clone()
        }
        // Judging the moves before the game ends would give a free hint.
        None => text.get("review-later"),
    };
    let first = chosen / MOVES_A_LEAF * MOVES_A_LEAF;
    let cards = Vec::from_iter((first..first + MOVES_A_LEAF).map(|ply| {
        let card = (game.history().get(ply)).map(|entry| card(game, ply, entry, chosen, text));
        card.unwrap_or_else(Control::blank).tall(CARD_HEIGHT)
    }));
    let mut rows = Vec::from_iter(cards.chunks(ACROSS).map(|line| Row::of(line.to_vec())));
    // The machine would only make the same move again, so play goes on after it.
    let from = chosen + usize::from(!entry.side.is_person());
    let play_on = text.button("review-play-on", PlayCommand::RewindTo(from));
    let (later, moves) = (first + MOVES_A_LEAF, game.history().len());
    let turn = |key, ply| text.button(key, Action::Switch(PlayPage::Moves(ply).into()));
    rows.extend([
        Row::Note(words, 1.5),
        Row::of([play_on.primary().enabled(from < moves)]),
        Row::Gap,
        Row::of([
            turn("moves-earlier", first.saturating_sub(MOVES_A_LEAF)).enabled(first > 0),
            text.button("menu-back", Action::Back),
            turn("moves-later", later).enabled(later < moves),
        ]),
    ]);
    scene.sheet = Sheet::new(Form::Column, title(game, text), rows);
}

fn name(game: &Match, ply: usize, entry: &Entry, text: &Text) -> String {
    let who = text.side_name(entry.side, game.setup().opponent);
    say!(text, "review-mover", number = ply + 1, who = who)
}

fn card(game: &Match, ply: usize, entry: &Entry, chosen: usize, text: &Text) -> Control {
    let verdict = game.winner().map(|_| Verdict::of(entry));
    let thumbnail = Thumbnail {
        start: game.setup().board.clone(),
        played: Some(entry.played),
        better: match verdict {
            Some(Verdict::Blunder { better }) => Some(better),
            _ => None,
        },
        badge: verdict.map(|verdict| Badge::Verdict(verdict, text.verdict_name(verdict))),
        ..Thumbnail::of(game.setup().game, entry.before.board())
    };
    let choose = Action::Switch(PlayPage::Moves(ply).into());
    Control::choice(name(game, ply, entry, text), ply == chosen, choose)
        .detail(text.move_words(game.setup().game, entry.played))
        .art(thumbnail)
}
