//! The story of the machine in six pages. Each picture depends only on its page and the seconds
//! for which that has been up, and starts again when it has played.

use super::{Caption, Chart, Halo, Picture, Steps, Strip};
use crate::gui::ease::span;
use crate::quantum::{Circuit, GateKind, Noise, QuantumError, Sampler, Watch, generator};
use crate::rules::{Board, Game, Move, Position, Rule};
use crate::text::Text;

const MOVE_SECONDS: f32 = 1.8;
/// A lamp is in superposition for the first half of this, and has been looked at for the second.
const LOOK_SECONDS: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoryPage {
    Mancala,
    Nim,
    Fair,
    Champion,
    Qubit,
    Choice,
}

/// The sample game at one moment.
pub struct SampleGame {
    pub start: Board,
    pub position: Position,
    /// The move that is about to be made, and how far it has gone.
    pub next: Option<(Move, f32)>,
    pub moves_made: usize,
}

/// One qubit that is spread and looked at, again and again.
pub struct SampleQubit {
    pub chance_lit: f64,
    /// Whether each look so far found it lit, the latest last.
    pub looks: Vec<bool>,
    /// How far it is in superposition, from 0 to 1.
    pub spread: f32,
}

fn nim(rows: &[u8]) -> Position {
    (Board::new(rows.to_vec()).and_then(|board| Position::new(Game::Nim, Rule::Normal, board)))
        .expect("a few short rows are a game of Nim")
}

impl SampleGame {
    /// Both sides play as well as they can.
    pub fn at(seconds: f32) -> Self {
        let mut positions = vec![nim(&[2, 3, 4])];
        while let Some(last) = positions.last()
            && let Some(Ok(after)) = last.candidates().first().map(|&best| last.play(best))
        {
            positions.push(after);
        }
        // The empty board stays for two moves' time.
        let moves = (seconds / MOVE_SECONDS) % (positions.len() + 1) as f32;
        let moves_made = (moves as usize).min(positions.len() - 1);
        let position = positions[moves_made].clone();
        Self {
            start: positions[0].board().clone(),
            next: (position.candidates().first()).map(|&best| (best, moves.fract())),
            position,
            moves_made,
        }
    }
}

impl SampleQubit {
    /// The series starts again after so many.
    pub const LOOKS: u32 = 8;

    pub fn at(seconds: f32) -> Self {
        let (round, within) = (seconds / LOOK_SECONDS, (seconds / LOOK_SECONDS).fract());
        let (series, done) = (round as u32 / Self::LOOKS, round as u32 % Self::LOOKS);
        let (chance_lit, shots) = Self::simulate(series.into()).expect("one gate can be simulated");
        let looks = done as usize + usize::from(within >= 0.5);
        Self {
            chance_lit,
            looks: shots.into_iter().take(looks).map(|bit| bit == 1).collect(),
            spread: span(within, 0.0, 0.08) - span(within, 0.5, 0.54),
        }
    }

    fn simulate(seed: u64) -> Result<(f64, Vec<u32>), QuantumError> {
        let (mut circuit, watch) = (Circuit::new(1)?, Watch::default());
        circuit.push(GateKind::H, 0, [])?;
        let sampler = Sampler::new(&circuit, 1, Noise::default(), Self::LOOKS, &watch)?;
        let shots = sampler.batch(&mut generator(Some(seed)), &watch)?;
        Ok((sampler.ideal_chances()[1], shots))
    }
}

impl StoryPage {
    pub const ALL: [Self; 6] = [
        Self::Mancala,
        Self::Nim,
        Self::Fair,
        Self::Champion,
        Self::Qubit,
        Self::Choice,
    ];

    fn line(self, part: &str, text: &Text) -> String {
        let name = match self {
            Self::Mancala => "mancala",
            Self::Nim => "nim",
            Self::Fair => "fair",
            Self::Champion => "champion",
            Self::Qubit => "qubit",
            Self::Choice => "choice",
        };
        text.get(&format!("story-{name}-{part}"))
    }

    pub fn caption(self, text: &Text) -> Caption {
        Caption {
            title: self.line("title", text),
            body: self.line("body", text),
        }
    }

    /// What the cabinet's lamps show.
    pub fn position(self, seconds: f32) -> Position {
        match self {
            Self::Nim => SampleGame::at(seconds).position,
            Self::Choice => nim(&[1, 3, 4, 7]),
            _ => nim(&[1, 3, 5, 7]),
        }
    }

    fn halos(self, seconds: f32) -> Vec<Halo> {
        match self {
            Self::Nim => Vec::from_iter(
                (SampleGame::at(seconds).next)
                    .map(|(played, gone)| Halo::certain(played, span(gone, 0.3, 0.45))),
            ),
            Self::Choice => {
                let ringed = span(seconds, 1.0, 1.6);
                let ring = |played| Halo {
                    certain: false,
                    ..Halo::certain(played, ringed)
                };
                Vec::from_iter(self.position(seconds).candidates().into_iter().map(ring))
            }
            _ => Vec::new(),
        }
    }

    pub fn picture(self, seconds: f32, text: &Text) -> Picture {
        let strip = Strip::Steps(Steps {
            heading: text.get("story-name"),
            names: Self::ALL.map(|page| page.line("name", text)).into(),
            at: self as usize,
        });
        Picture {
            halos: self.halos(seconds),
            ..Picture::still(self.caption(text), Chart::Story(self, seconds), strip)
        }
    }
}
