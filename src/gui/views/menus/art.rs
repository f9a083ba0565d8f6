//! The faces of controls that carry a picture: small boards and tokens.

use std::f32::consts::TAU;

use egui::{Shape, Stroke, StrokeKind};

use super::widgets::MenuUi;
use crate::fair::{Token, Verdict};
use crate::gui::canvas::{Style, palette};
use crate::gui::model::{Art, Badge, Control, Panel, Socket, Thumbnail};
use crate::gui::prelude::*;
use crate::rules::{Game, Move};

const LARGEST_PITCH: f32 = 60.0;
/// A card that is higher than this has large letters.
const POSTER: f32 = 150.0;

impl MenuUi<'_> {
    /// A picture alone, or a card: words beside the picture or, where that is too narrow, under it.
    pub fn face(&mut self, rect: Rect, control: &Control, ink: Color32) {
        let room = rect.shrink2(vec2(if rect.width() < 220.0 { 8.0 } else { 12.0 }, 8.0));
        let Some(detail) = &control.detail else {
            return control.art.iter().for_each(|art| self.art(room, art));
        };
        let (words, across) = match &control.art {
            None => (room, egui::Align::Center),
            Some(art) if room.aspect_ratio() > 2.0 => {
                let width = match art {
                    Art::Lamps(_) => (room.height() * 1.7).min(room.width() * 0.34),
                    Art::Emblem(_) => room.height().min(room.width() * 0.25),
                };
                let (picture, words) = room.split_left_right_at_x(room.left() + width);
                self.framed_art(picture.shrink2(vec2(0.0, 4.0)), art);
                (words.with_min_x(words.left() + 18.0), egui::Align::Min)
            }
            Some(art @ Art::Emblem(_)) if detail.is_empty() => {
                let (picture, name) = room.split_top_bottom_at_fraction(0.46);
                self.framed_art(picture.with_min_y(picture.top() + 4.0), art);
                let style = Style::strong(26.0, ink);
                return self.write(&control.label, style, name, Align2::CENTER_CENTER);
            }
            Some(art @ Art::Emblem(_)) => return self.poster(room, art, control, detail),
            Some(art) => {
                let (picture, words) = room.split_top_bottom_at_y(room.bottom() - 60.0);
                self.art(picture, art);
                (words, egui::Align::Center)
            }
        };
        let largest = if control.primary && room.height() > POSTER {
            60.0
        } else {
            38.0
        };
        let size = (words.size() * vec2(0.135, 0.36))
            .min_elem()
            .clamp(23.0, largest);
        let title = match size > 30.0 {
            true => Style::display(size, ink),
            false => Style::strong(size, ink),
        };
        let quieter = if ink == palette::CREAM {
            palette::MIST
        } else {
            ink
        };
        let (upper, lower) = words.split_top_bottom_at_fraction(match detail.is_empty() {
            true => 1.0,
            false => 0.48,
        });
        let down = if detail.is_empty() {
            egui::Align::Center
        } else {
            egui::Align::Max
        };
        self.write(&control.label, title, upper, Align2([across, down]));
        let style = match room.height() > POSTER && words.width() > 340.0 {
            true => Style::body(29.0, ink),
            false => Style::body(if size > 30.0 { 24.0 } else { 22.0 }, quieter),
        };
        self.write(detail, style, lower, Align2([across, egui::Align::Min]));
    }

    /// An upright card: its picture, its name, and up to two lines about it.
    fn poster(&mut self, room: Rect, art: &Art, control: &Control, detail: &str) {
        let (picture, words) = room.split_top_bottom_at_y(room.bottom() - 108.0);
        self.framed_art(picture.with_min_y(picture.top() + 4.0), art);
        let (name, about) = words.split_top_bottom_at_y(words.top() + 52.0);
        let title = Style::display((room.width() * 0.125).clamp(23.0, 36.0), palette::CREAM);
        self.write(&control.label, title, name, Align2::CENTER_CENTER);
        self.write(
            detail,
            Style::body(22.0, palette::MIST),
            about,
            Align2::CENTER_TOP,
        );
    }

    fn framed_art(&mut self, frame: Rect, art: &Art) {
        self.plaque(frame, 10.0, palette::BAKELITE, (1.5, palette::BRASS_DARK));
        self.art(frame.shrink(7.0), art);
    }

    fn art(&mut self, room: Rect, art: &Art) {
        match art {
            Art::Emblem(emblem) => self.emblem(room, *emblem),
            Art::Lamps(thumbnail) => {
                let rest = (thumbnail.badge.as_ref()).map_or(room, |badge| self.badge(room, badge));
                self.lamps(rest, thumbnail);
            }
        }
    }

    fn lamps(&self, room: Rect, thumbnail: &Thumbnail) {
        let Thumbnail { game, board, .. } = thumbnail;
        let panel = Panel::holding(*game, &thumbnail.start);
        let cell = |socket: Socket| {
            let (line, column) = panel.cell(socket);
            vec2(column.into(), line as f32)
        };
        let lit = || panel.sockets().filter(|socket| socket.is_lit(board));
        let places = || {
            panel
                .sockets()
                .filter(|socket| socket.is_lit(&thumbnail.start))
        };
        let mut extent = places().map(cell).fold(Vec2::ZERO, Vec2::max);
        if *game != Game::Odds {
            extent.y = board.rows().len() as f32 - 1.0;
        }
        let pitch = (room.size() / (extent + Vec2::splat(1.0)).max(vec2(4.0, 2.6)))
            .min_elem()
            .min(LARGEST_PITCH);
        let at = |socket| room.center() + (cell(socket) - extent / 2.0) * pitch;
        let goes = |by: Option<Move>, socket| by.is_some_and(|by| Panel::goes(board, by, socket));
        let painter = self.ui.painter();
        for socket in places() {
            if !socket.is_lit(board) {
                painter.circle_filled(at(socket), pitch * 0.12, palette::AMBER_FAINT);
            } else if goes(thumbnail.played, socket) {
                let rim = Stroke::new(2.0, palette::AMBER_DIM);
                painter.circle_stroke(at(socket), pitch * 0.31, rim);
            } else {
                self.lamp(at(socket), pitch * 0.4, [palette::ORANGE, palette::AMBER]);
            }
        }
        let better = Vec::from_iter(lit().filter(|&lamp| goes(thumbnail.better, lamp)).map(at));
        for line in better.chunk_by(|one, other| one.y == other.y) {
            let ring = Rect::from_points(line).expand(pitch * 0.5);
            let stroke = Stroke::new(3.0, palette::CYAN);
            painter.rect_stroke(ring, pitch * 0.5, stroke, StrokeKind::Middle);
        }
    }

    /// Returns the room that is left for the lamps.
    fn badge(&mut self, room: Rect, badge: &Badge) -> Rect {
        match badge {
            Badge::Table(number, token) => {
                let is_upright = room.aspect_ratio() < 1.1;
                let radius = match is_upright {
                    true => room.height() * 0.22,
                    false => (room.width() * 0.19).min(room.height() * 0.42),
                };
                let center = match is_upright {
                    true => room.center_bottom() - vec2(0.0, radius - 2.0),
                    false => room.right_center() - vec2(radius - 4.0, 0.0),
                };
                self.token(center, radius, *token);
                let ink = token.map_or(palette::MIST, |_| palette::INK);
                let place = Rect::from_center_size(center, Vec2::splat(radius * 1.6));
                let style = Style::strong(radius * 1.05, ink);
                self.write(&number.to_string(), style, place, Align2::CENTER_CENTER);
                match is_upright {
                    true => room.with_max_y(center.y - radius - 3.0),
                    false => room.with_max_x(center.x - radius - 5.0),
                }
            }
            Badge::Beaten => {
                let corner = Rect::from_center_size(room.right_top(), Vec2::splat(30.0));
                let style = Style::strong(26.0, palette::BRASS_LIGHT);
                let place = corner.translate(vec2(-8.0, 10.0));
                self.write("★", style, place, Align2::CENTER_CENTER);
                room
            }
            Badge::Verdict(verdict, name) => {
                let (fill, ink, sign) = match verdict {
                    Verdict::Good => (palette::CYAN, palette::INK, "✓"),
                    Verdict::Blunder { .. } => (palette::EMBER, palette::INK, "✗"),
                    Verdict::Hopeless => (palette::ENAMEL_DARK, palette::MIST, "–"),
                };
                let (band, rest) = room.split_top_bottom_at_y(room.top() + 30.0);
                self.plaque(band, 8.0, fill, (0.0, fill));
                let (words, style) = (format!("{sign} {name}"), Style::strong(22.0, ink));
                self.write(&words, style, band, Align2::CENTER_CENTER);
                rest.shrink2(vec2(0.0, 5.0))
            }
        }
    }

    /// Gold has rays and silver a plain rim, so that colour alone need not tell them apart.
    pub fn token(&self, center: Pos2, radius: f32, token: Option<Token>) {
        let painter = self.ui.painter();
        let (face, rim) = match token {
            Some(Token::Gold) => (palette::AMBER, palette::BRASS_DARK),
            Some(Token::Silver) => (palette::SILVER, palette::ENAMEL),
            None => {
                painter.circle_stroke(center, radius * 0.86, Stroke::new(1.5, palette::WIRE));
                return;
            }
        };
        for ray in (0..12u8).filter(|_| token == Some(Token::Gold)) {
            let at = |turn: f32, reach: f32| {
                center + radius * reach * Vec2::angled((f32::from(ray) + turn) * TAU / 12.0)
            };
            let corners = vec![at(-0.5, 0.84), at(0.0, 1.12), at(0.5, 0.84)];
            painter.add(Shape::convex_polygon(corners, face, Stroke::NONE));
        }
        painter.circle_filled(center, radius * 0.92, face);
        painter.circle_stroke(center, radius * 0.78, Stroke::new(1.5, rim));
    }
}
