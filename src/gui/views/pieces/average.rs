//! What Amplify mirrors: the bars' average, and how far each bar is from it.

use num_complex::Complex64;

use super::plot::{NOTHING, Plot};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::lab::State;

/// In a narrower column a distance is written on its arrow, and not beside it.
const ROOMY_COLUMN: f32 = 165.0;

pub fn average_of(state: &State) -> Complex64 {
    state.bars().iter().sum::<Complex64>() / state.bars().len() as f64
}

impl Plot {
    /// The title on the left, and on the right the average's value beside a sample of its line.
    pub fn title_with_average(&self, canvas: &mut Canvas, text: &Text, title: &str, mean: f64) {
        let size = self.scale.size;
        let row = self.room.shrink2(vec2(8.0, 0.0));
        let y = row.top() + size * 0.55;
        let words = say!(text, "lab-average", value = text.height(mean));
        let (style, at) = (Style::strong(size, palette::ORANGE), pos2(row.right(), y));
        let value = canvas.label(&words, style, at, Align2::RIGHT_CENTER, row.width() * 0.48);
        let sample = [36.0, 8.0].map(|gap| pos2(value.left() - gap, y));
        canvas.dashes(&sample, 2.5, palette::ORANGE);
        let (style, at) = (Style::strong(size, palette::CREAM), pos2(row.left(), y));
        let width = sample[0].x - row.left() - 8.0;
        canvas.label(title, style, at, Align2::LEFT_CENTER, width);
    }

    /// An arrow from the average to the tip of each bar, with its length.
    pub fn distances(&self, canvas: &mut Canvas, text: &Text, state: &State, mean: f64) {
        let (size, mut written) = (self.scale.size, Vec::new());
        for (pattern, bar) in state.bars().iter().enumerate() {
            let (column, distance) = (self.column(pattern), bar.re - mean);
            if distance.abs() < NOTHING {
                continue;
            }
            let x = column.center().x + self.bar_width() / 2.0 + 10.0;
            let (foot, tip) = (pos2(x, self.y(mean)), pos2(x, self.y(bar.re)));
            let back = (foot - tip).normalized() * foot.distance(tip).min(9.0);
            canvas.line(foot, tip, 3.0, palette::ORANGE);
            let head = [-6.0, 6.0].map(|side| tip + back + vec2(side, 0.0));
            canvas.path(vec![head[0], tip, head[1]], 3.0, palette::ORANGE);
            if !self.scale.figures {
                continue;
            }
            let figure = text.decimal(distance.abs(), 2);
            let style = Style::strong(size * 0.95, palette::ORANGE);
            if column.width() >= ROOMY_COLUMN {
                let at = pos2(x + 9.0, (foot.y + tip.y) / 2.0);
                let width = column.width() - self.bar_width() - 22.0;
                canvas.label(&figure, style, at, Align2::LEFT_CENTER, width);
            } else if foot.distance(tip) > size * 2.4 && !written.contains(&figure) {
                // Equal distances are written once, and short ones would hide their arrows.
                let (at, width) = (foot.lerp(tip, 0.62), size * 2.5);
                let plate = Rect::from_center_size(at, vec2(width, size * 1.15));
                canvas.plaque(plate, 6.0, palette::NIGHT, palette::ORANGE);
                canvas.centred(&figure, style, at, width - 6.0);
                written.push(figure);
            }
        }
    }
}
