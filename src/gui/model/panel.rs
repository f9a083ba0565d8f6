//! How the lamp panel lays itself out for a board.

use crate::gui::canvas::Place;
use crate::gui::prelude::*;
use crate::rules::{Board, Game, Move};

/// One lamp's place on the board: its row, and how many lamps come before it there.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Socket {
    pub row: usize,
    pub index: u8,
}

impl Socket {
    pub fn is_lit(self, board: &Board) -> bool {
        board
            .rows()
            .get(self.row)
            .is_some_and(|&lamps| self.index < lamps)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Panel {
    pub game: Game,
    /// Lines of lamps. The one pile of the game of odds runs over three.
    pub lines: usize,
    pub columns: u8,
}

impl Panel {
    /// The panel for `board`: the 1940 machine's four lines of seven, or larger.
    pub fn holding(game: Game, board: &Board) -> Self {
        let (lines, columns) = match game {
            Game::Nim => (board.rows().len().max(4), board.longest().max(7)),
            Game::Wythoff => (2, board.longest().max(7)),
            Game::Odds => (3, board.longest().div_ceil(3).max(7)),
        };
        Self {
            game,
            lines,
            columns,
        }
    }

    pub fn sockets(self) -> impl Iterator<Item = Socket> {
        (0..self.lines).flat_map(move |line| {
            (0..self.columns).map(move |column| match self.game {
                Game::Odds => Socket {
                    row: 0,
                    index: line as u8 * self.columns + column,
                },
                Game::Nim | Game::Wythoff => Socket {
                    row: line,
                    index: column,
                },
            })
        })
    }

    /// The line and the column of a socket.
    pub fn cell(self, socket: Socket) -> (usize, u8) {
        match self.game {
            Game::Odds => (
                usize::from(socket.index / self.columns),
                socket.index % self.columns,
            ),
            Game::Nim | Game::Wythoff => (socket.row, socket.index),
        }
    }

    /// The part of the cabinet that the lamps share.
    pub fn field(self, place: Place) -> Rect {
        match self.game {
            Game::Nim => place.rect(166.0, 440.0, 722.0, 782.0),
            Game::Wythoff => place.rect(166.0, 480.0, 722.0, 740.0),
            Game::Odds => place.rect(134.0, 446.0, 722.0, 704.0),
        }
    }

    pub fn pitch(self, place: Place) -> Vec2 {
        self.field(place).size() / vec2(f32::from(self.columns), self.lines as f32)
    }

    pub fn lamp_radius(self, place: Place) -> f32 {
        let pitch = self.pitch(place).min_elem();
        (pitch * 0.44).min(32.0 * place.scale)
    }

    pub fn center(self, place: Place, socket: Socket) -> Pos2 {
        let (line, column) = self.cell(socket);
        self.field(place).min + self.pitch(place) * vec2(f32::from(column) + 0.5, line as f32 + 0.5)
    }

    pub fn socket_at(self, place: Place, point: Pos2) -> Option<Socket> {
        self.sockets().find(|&socket| {
            Rect::from_center_size(self.center(place, socket), self.pitch(place)).contains(point)
        })
    }

    /// The lamps of `board` that `played` puts out: a box around their centres for each line.
    pub fn spans(self, place: Place, board: &Board, played: Move) -> Vec<Rect> {
        let mut spans: Vec<Rect> = Vec::new();
        for socket in self
            .sockets()
            .filter(|&socket| Self::goes(board, played, socket))
        {
            let center = self.center(place, socket);
            match spans.last_mut() {
                Some(span) if span.top() == center.y => span.extend_with(center),
                _ => spans.push(Rect::from_pos(center)),
            }
        }
        spans
    }

    pub fn goes(board: &Board, played: Move, socket: Socket) -> bool {
        let lamps = board.rows().get(socket.row).copied().unwrap_or(0);
        played.from.covers(socket.row)
            && (lamps.saturating_sub(played.take)..lamps).contains(&socket.index)
    }
}
