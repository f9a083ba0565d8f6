//! The story's pictures.

mod counting;
mod drawing;
mod fair;
mod quantum;

use super::ChartContext;
use crate::gui::prelude::*;
use crate::gui::show::StoryPage;

pub fn draw(chart: &mut ChartContext, frame: Rect, page: StoryPage, seconds: f32) {
    let drawing = &mut drawing::Drawing::new(chart.canvas, chart.text, frame.shrink(16.0));
    match page {
        StoryPage::Mancala => counting::mancala(drawing, seconds),
        StoryPage::Nim => counting::nim(drawing, seconds),
        StoryPage::Fair => fair::fairground(drawing, seconds),
        StoryPage::Champion => fair::champion(drawing, seconds),
        StoryPage::Qubit => quantum::qubit(drawing, seconds),
        StoryPage::Choice => quantum::choice(drawing, seconds),
    }
}
