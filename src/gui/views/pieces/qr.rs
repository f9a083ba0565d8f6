//! A QR code, for a link that people take away on their phones.

use qrcode::{Color, EcLevel};

use crate::gui::canvas::Canvas;
use crate::gui::prelude::*;

/// A reader needs this many white squares around the code.
const MARGIN: usize = 4;

/// Encoding takes a few milliseconds, so a mode keeps the code and does not make it in each frame.
#[derive(Debug, Clone, PartialEq)]
pub struct QrCode {
    side: usize,
    /// Row by row, whether each square is dark.
    squares: std::sync::Arc<[bool]>,
}

impl QrCode {
    /// `None` if the link is too long for any code.
    pub fn of(link: &str) -> Option<Self> {
        // A screen is never torn or stained, so the least error correction gives the largest squares.
        let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let colors = code.to_colors();
        Some(Self {
            side: colors.len().isqrt(),
            squares: colors.into_iter().map(|it| it == Color::Dark).collect(),
        })
    }

    /// Draws the code in the middle of `room`. Each square is a whole number of pixels, so it is sharp.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let (scale, across) = (canvas.scale(), (self.side + 2 * MARGIN) as f32);
        let square = (room.size().min_elem() * scale / across).floor().max(1.0) / scale;
        let size = Vec2::splat(square * across);
        let corner = ((room.center() - size / 2.0) * scale).round() / scale;
        canvas.plate(Rect::from_min_size(corner, size), square, Color32::WHITE);
        let at =
            |x: usize, y: usize| corner + vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * square;
        for (y, row) in self.squares.chunks(self.side).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    let rect = Rect::from_min_max(at(x, y), at(x + run.len(), y + 1));
                    let corners = [
                        rect.left_top(),
                        rect.right_top(),
                        rect.right_bottom(),
                        rect.left_bottom(),
                    ];
                    canvas.gradient(corners, [Color32::BLACK; 4]);
                }
                x += run.len();
            }
        }
    }
}
