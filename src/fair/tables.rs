//! The thirty tables, as plain data. `benches/fair.rs` measures how hard each is.

use crate::game::{First, Opponent, Setup};
use crate::player::Level::{Easy, Medium, Perfect};
use crate::player::{CircuitKind, Level, Options};
use crate::rules::Rule::{Misere, Normal};
use crate::rules::{Board, Game, Rule};

pub const TABLES: u8 = 30;
const TABLES_IN_A_PAVILION: u8 = 5;

const LIST: [Entry; TABLES as usize] = [
    // Pairs. The right move at the first table leaves the machine exactly two candidates. It has
    // no noise, and few enough shots for a newcomer to watch them come in.
    nim(Normal, &[2, 3], Perfect).with_shots(64),
    // The extra shots let the good moves stand out from the first noise that a newcomer meets.
    nim(Normal, &[5, 3], Easy).with_shots(64),
    nim(Normal, &[4, 6], Medium),
    nim(Normal, &[7, 4], Medium),
    nim(Normal, &[5, 7], Perfect),
    // Threes
    nim(Normal, &[3, 2, 3], Easy),
    nim(Normal, &[1, 2, 6], Easy),
    nim(Normal, &[4, 1, 4, 3], Medium),
    nim(Normal, &[3, 6, 2, 1], Medium),
    nim(Normal, &[1, 4, 2, 4, 5], Perfect),
    // Fours, twos and ones
    nim(Normal, &[2, 3, 3, 3], Easy),
    nim(Normal, &[1, 4, 5, 5], Easy),
    nim(Normal, &[2, 4, 5, 6], Medium),
    nim(Normal, &[3, 4, 5, 6], Medium),
    nim(Normal, &[3, 5, 7, 6], Perfect).against(Opponent::Relay),
    // The last lamp
    nim(Misere, &[1, 7, 1], Easy),
    nim(Misere, &[5, 1, 6, 3], Easy),
    nim(Misere, &[2, 7, 4, 5], Medium),
    nim(Misere, &[6, 3, 7, 5], Medium),
    nim(Misere, &[3, 7, 7, 6], Perfect),
    // Cousins
    cousin(Game::Wythoff, &[5, 7], Easy),
    cousin(Game::Odds, &[11], Easy),
    cousin(Game::Wythoff, &[9, 12], Medium),
    cousin(Game::Odds, &[19], Medium),
    cousin(Game::Wythoff, &[11, 15], Perfect),
    // Champions
    nim(Normal, &[6, 9, 12], Easy),
    nim(Misere, &[7, 5, 7, 6], Medium).by(CircuitKind::Unaided),
    nim(Misere, &[3, 5, 10, 12], Medium).choosing(),
    nim(Normal, &[2, 11, 6, 9, 4], Medium).choosing(),
    nim(Misere, &[1, 4, 7, 9, 11], Perfect).choosing(),
];

struct Entry {
    game: Game,
    rule: Rule,
    rows: &'static [u8],
    opponent: Opponent,
    level: Level,
    circuit: Option<CircuitKind>,
    shots: Option<u32>,
    /// The player decides who moves first.
    chooses: bool,
}

const fn nim(rule: Rule, rows: &'static [u8], level: Level) -> Entry {
    Entry {
        game: Game::Nim,
        rule,
        rows,
        opponent: Opponent::Quantum,
        level,
        circuit: None,
        shots: None,
        chooses: false,
    }
}

const fn cousin(game: Game, rows: &'static [u8], level: Level) -> Entry {
    Entry {
        game,
        ..nim(Normal, rows, level)
    }
}

impl Entry {
    const fn against(self, opponent: Opponent) -> Entry {
        Entry { opponent, ..self }
    }

    const fn by(mut self, circuit: CircuitKind) -> Entry {
        self.circuit = Some(circuit);
        self
    }

    const fn with_shots(mut self, shots: u32) -> Entry {
        self.shots = Some(shots);
        self
    }

    const fn choosing(mut self) -> Entry {
        self.chooses = true;
        self
    }
}

/// Five tables that share one idea.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pavilion {
    Pairs,
    Threes,
    Groups,
    LastLamp,
    Cousins,
    Champions,
}

impl Pavilion {
    pub const ALL: [Pavilion; 6] = [
        Pavilion::Pairs,
        Pavilion::Threes,
        Pavilion::Groups,
        Pavilion::LastLamp,
        Pavilion::Cousins,
        Pavilion::Champions,
    ];

    pub fn tables(self) -> impl Iterator<Item = Table> {
        Table::all().filter(move |table| table.pavilion() == self)
    }
}

/// One of the tables. Stored progress refers to it by its number, which therefore never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table(u8);

impl Table {
    pub const FIRST: Table = Table(1);
    /// Where noise is introduced.
    #[cfg(any(test, feature = "gui"))]
    pub const FIRST_NOISY: Table = Table(2);

    pub fn numbered(number: u8) -> Option<Table> {
        (1..=TABLES).contains(&number).then_some(Table(number))
    }

    pub fn all() -> impl Iterator<Item = Table> + Clone {
        (1..=TABLES).map(Table)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    fn entry(self) -> &'static Entry {
        &LIST[usize::from(self.0 - 1)]
    }

    pub fn pavilion(self) -> Pavilion {
        Pavilion::ALL[usize::from((self.0 - 1) / TABLES_IN_A_PAVILION)]
    }

    pub fn opens_pavilion(self) -> bool {
        self.0 % TABLES_IN_A_PAVILION == 1
    }

    /// Whether a slip is pointed out at once, as at all but the last table of a pavilion.
    pub fn forgives(self) -> bool {
        !self.0.is_multiple_of(TABLES_IN_A_PAVILION)
    }

    pub fn lets_player_choose(self) -> bool {
        self.entry().chooses
    }

    /// Whether no earlier table lets the player choose.
    pub fn is_first_choice(self) -> bool {
        Table::all().find(|table| table.lets_player_choose()) == Some(self)
    }

    pub fn setup(self, first: First) -> Setup {
        let entry = self.entry();
        Setup {
            game: entry.game,
            rule: entry.rule,
            board: Board::new(entry.rows.to_vec()).expect("every table has a few rows"),
            first,
            opponent: entry.opponent,
            brain: Options {
                level: Some(entry.level),
                circuit: entry.circuit,
                shots: entry.shots,
                ..Options::default()
            },
        }
    }
}
