//! What each of the class's screens is made of.

use crate::class::Item;
use crate::gui::model::{Action, Control};
use crate::gui::prelude::*;
use crate::gui::views::class::{Card, Content};

/// One screen, less the controls that all of them have.
pub struct ScreenParts {
    pub title: String,
    pub body: String,
    pub content: Content,
    pub controls: Vec<Control>,
}

pub fn cards(
    items: &[Item],
    cursor: Option<usize>,
    text: &Text,
    state: impl Fn(usize) -> (bool, Action),
) -> Content {
    let card = |(place, item)| {
        let ([title, detail], (is_done, action)) = (text.item_words(item), state(place));
        Card {
            title,
            detail,
            is_done,
            action,
        }
    };
    let cursor = cursor.filter(|&place| place < items.len());
    Content::Cards(items.iter().enumerate().map(card).collect(), cursor)
}
