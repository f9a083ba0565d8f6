//! What the cabinet shows.

use super::desk::Desk;
use super::panel::{Panel, Socket};
use crate::game::{Opponent, Side};
use crate::gui::show::Grouped;
use crate::rules::{Board, Game, Move, Position, Rule, Source};

/// The legends under the lamps, from left to right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Legend {
    PlayerMoves,
    OtherMoves,
    PlayerWins,
    OtherWins,
}

impl Legend {
    pub fn of(winner: Option<Side>, to_move: Side) -> Self {
        match (winner, to_move) {
            (Some(Side::Player), _) => Self::PlayerWins,
            (Some(_), _) => Self::OtherWins,
            (None, Side::Player) => Self::PlayerMoves,
            (None, _) => Self::OtherMoves,
        }
    }
}

/// A lamp that may be lit or dark.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CyanLamp {
    pub socket: Socket,
    /// Of being lit.
    pub chance: f64,
    /// While it is looked at: how far it has swung toward lit, up to 1, or toward dark, down to −1.
    pub flicker: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cabinet {
    pub game: Game,
    pub rule: Rule,
    pub panel: Panel,
    pub desk: Desk,
    /// The lamps as this turn found them.
    pub board: Board,
    pub lit: Board,
    /// `lit` counts these as lit.
    pub cyan: Vec<CyanLamp>,
    /// The row that this turn is bound to.
    pub touched: Option<Source>,
    /// What a click would make of this turn.
    pub preview: Option<Move>,
    pub legend: Option<Legend>,
    pub opponent: Opponent,
    /// The pebbles of the player and of the other side, in the game of odds.
    pub holdings: [u32; 2],
    /// The key of the words on the wide button.
    pub wide_button: &'static str,
    pub wide_button_invites: bool,
    /// The desk button that a gamepad's cursor is on.
    pub cursor: Option<usize>,
    /// Why the last press did nothing, and for how many seconds that has been shown.
    pub refusal: Option<(String, f32)>,
    /// The method, drawn on the lamps.
    pub grouped: Grouped,
    /// The row that a hint points at.
    pub pointed: Option<Source>,
    /// The brass plates on the plinth: what is being played, and against whom.
    pub plates: Vec<String>,
}

impl Cabinet {
    pub fn cyan_in(&self, row: usize) -> Option<&CyanLamp> {
        self.cyan.iter().find(|lamp| lamp.socket.row == row)
    }

    /// The cabinet showing `position` with the machine to move.
    pub fn showing(position: &Position) -> Self {
        let panel = Panel::holding(position.game(), position.board());
        Self {
            game: position.game(),
            rule: position.rule(),
            panel,
            desk: Desk(panel),
            board: position.board().clone(),
            lit: position.board().clone(),
            cyan: Vec::new(),
            touched: None,
            preview: None,
            legend: Some(Legend::OtherMoves),
            opponent: Opponent::Quantum,
            holdings: [position.other_held(), position.held()],
            wide_button: "desk-end-turn",
            wide_button_invites: false,
            cursor: None,
            refusal: None,
            grouped: Grouped::default(),
            pointed: None,
            plates: Vec::new(),
        }
    }
}
