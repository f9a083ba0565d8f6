//! The drawings that several views share: lamps, tiles, wires, signed bars and counts.

mod average;
mod change;
mod columns;
mod counts;
mod glow;
mod plot;
mod qr;
mod tile;
mod token;
mod travel;
mod wire;

pub use change::{Cause, Change};
pub use columns::{halves, slots};
pub use counts::{Count, CountColumn, draw_counts};
pub use glow::Glow;
pub use plot::{NOTHING, Plot, Scale};
pub use qr::QrCode;
pub use tile::{Finish, TileFace, draw_tile, focus_ring};
pub use token::draw_token;
pub use travel::{Travel, color_of};
pub use wire::{draw_link, draw_wire};
