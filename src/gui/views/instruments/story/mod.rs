//! The story's pictures.

mod counting;
mod fair;
mod quantum;
mod stage;

use super::ChartContext;
use crate::gui::prelude::*;
use crate::gui::show::StoryPage;

pub fn draw(chart: &mut ChartContext, frame: Rect, page: StoryPage, seconds: f32) {
    let stage = &mut stage::Stage::new(chart.canvas, chart.text, frame.shrink(16.0));
    match page {
        StoryPage::Mancala => counting::mancala(stage, seconds),
        StoryPage::Nim => counting::nim(stage, seconds),
        StoryPage::Fair => fair::fairground(stage, seconds),
        StoryPage::Champion => fair::champion(stage, seconds),
        StoryPage::Qubit => quantum::qubit(stage, seconds),
        StoryPage::Choice => quantum::choice(stage, seconds),
    }
}
