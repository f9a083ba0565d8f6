//! The tiles, how each is written, and the gates that it stands for.

use std::f64::consts::{FRAC_PI_2, PI};
use std::fmt;

use crate::quantum::{Circuit, GateKind, mask_of};

/// A lamp's number, counted from 1 on the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lamp(pub usize);

impl Lamp {
    /// Every lamp of a bench that has so many.
    pub fn all(lamps: usize) -> impl Iterator<Item = Lamp> + Clone {
        (1..=lamps).map(Lamp)
    }

    pub fn is_lit_in(self, pattern: usize, lamps: usize) -> bool {
        pattern >> self.qubit(lamps) & 1 == 1
    }

    fn qubit(self, lamps: usize) -> usize {
        lamps - self.0
    }
}

/// A set of the eight patterns that three lamps can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Patterns(u8);

impl Patterns {
    pub const fn only(pattern: usize) -> Self {
        Self(1 << pattern)
    }

    pub fn contains(self, pattern: usize) -> bool {
        self.0 >> pattern & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..8).filter(move |&pattern| self.contains(pattern))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Their share of `chances`, which has one entry a pattern.
    pub fn chance(self, chances: &[f64]) -> f64 {
        self.iter().filter_map(|pattern| chances.get(pattern)).sum()
    }
}

impl FromIterator<usize> for Patterns {
    fn from_iter<T: IntoIterator<Item = usize>>(patterns: T) -> Self {
        Self(patterns.into_iter().fold(0, |set, each| set | 1 << each))
    }
}

/// One step of a track.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Flip(Lamp),
    Spread(Lamp),
    Sign(Lamp),
    QuarterTurn(Lamp),
    /// Flips `to` where `from` is lit.
    Link {
        from: Lamp,
        to: Lamp,
    },
    Look(Lamp),
    /// Flips the sign of one pattern.
    Mark(usize),
    /// A Mark whose patterns the learner is not told. Only tasks have it.
    Sealed(Patterns),
    Amplify,
}

/// A tile before it is given a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TileKind {
    Flip,
    Spread,
    Sign,
    QuarterTurn,
    Link,
    Look,
    Mark,
    Sealed,
    Amplify,
}

impl Tile {
    pub fn kind(self) -> TileKind {
        match self {
            Self::Flip(_) => TileKind::Flip,
            Self::Spread(_) => TileKind::Spread,
            Self::Sign(_) => TileKind::Sign,
            Self::QuarterTurn(_) => TileKind::QuarterTurn,
            Self::Link { .. } => TileKind::Link,
            Self::Look(_) => TileKind::Look,
            Self::Mark(_) => TileKind::Mark,
            Self::Sealed(_) => TileKind::Sealed,
            Self::Amplify => TileKind::Amplify,
        }
    }

    /// The lamp that it sits on. A Link sits on the lamp that it reads; the rest span them all.
    pub fn lamp(self) -> Option<Lamp> {
        match self {
            Self::Flip(lamp)
            | Self::Spread(lamp)
            | Self::Sign(lamp)
            | Self::QuarterTurn(lamp)
            | Self::Look(lamp)
            | Self::Link { from: lamp, .. } => Some(lamp),
            Self::Mark(_) | Self::Sealed(_) | Self::Amplify => None,
        }
    }

    /// The same tile on another lamp. A Link that lands on the lamp that it flips turns round.
    pub fn moved_to(self, lamp: Lamp) -> Self {
        match self {
            Self::Flip(_) => Self::Flip(lamp),
            Self::Spread(_) => Self::Spread(lamp),
            Self::Sign(_) => Self::Sign(lamp),
            Self::QuarterTurn(_) => Self::QuarterTurn(lamp),
            Self::Look(_) => Self::Look(lamp),
            Self::Link { from, to } if to == lamp => Self::Link { from: to, to: from },
            Self::Link { to, .. } => Self::Link { from: lamp, to },
            Self::Mark(_) | Self::Sealed(_) | Self::Amplify => self,
        }
    }

    /// Whether a bench of so many lamps has all that this tile names.
    pub fn fits(self, lamps: usize) -> bool {
        let has = |lamp: Lamp| (1..=lamps).contains(&lamp.0);
        match self {
            Self::Link { from, to } => has(from) && has(to) && from != to,
            Self::Mark(pattern) => pattern < 1 << lamps,
            Self::Sealed(patterns) => patterns.iter().all(|pattern| pattern < 1 << lamps),
            _ => self.lamp().is_none_or(has),
        }
    }

    /// Appends this tile's gates. It must fit the circuit, which has one qubit a lamp.
    pub(super) fn add_to(self, circuit: &mut Circuit) {
        let lamps = circuit.qubits();
        let mut on = |kind, lamp: Lamp| circuit.add(kind, lamp.qubit(lamps), 0);
        match self {
            Self::Flip(lamp) => on(GateKind::X, lamp),
            Self::Spread(lamp) => on(GateKind::H, lamp),
            Self::Sign(lamp) => on(GateKind::Z, lamp),
            Self::QuarterTurn(lamp) => on(GateKind::Phase(FRAC_PI_2), lamp),
            Self::Link { from, to } => {
                circuit.add(GateKind::X, to.qubit(lamps), 1 << from.qubit(lamps));
            }
            Self::Look(lamp) => circuit.measure_here(1 << lamp.qubit(lamps)),
            Self::Mark(pattern) => flip_sign(circuit, pattern),
            Self::Sealed(patterns) => patterns.iter().for_each(|each| flip_sign(circuit, each)),
            Self::Amplify => {
                // The usual gates also negate every bar. The two Zs undo that, since ZXZ = -X.
                circuit.each(GateKind::H, mask_of(0..lamps));
                circuit.add(GateKind::Z, 0, 0);
                circuit.on_zeros(mask_of(0..lamps), |circuit| {
                    flip_sign(circuit, (1 << lamps) - 1);
                    circuit.add(GateKind::Z, 0, 0);
                });
                circuit.each(GateKind::H, mask_of(0..lamps));
            }
        }
    }
}

fn flip_sign(circuit: &mut Circuit, pattern: usize) {
    let lamps = circuit.qubits();
    let all = mask_of(0..lamps);
    circuit.on_zeros(all & !(pattern as u32), |circuit| {
        circuit.turn(PI, lamps - 1, all >> 1);
    });
}

impl TileKind {
    /// What free play offers.
    pub const FREE: [Self; 8] = [
        Self::Flip,
        Self::Spread,
        Self::Sign,
        Self::QuarterTurn,
        Self::Link,
        Self::Look,
        Self::Mark,
        Self::Amplify,
    ];

    /// Every tile of this kind that fits so many lamps. A sealed Mark is left empty.
    pub fn tiles(self, lamps: usize) -> Vec<Tile> {
        let on_each = |tile: fn(Lamp) -> Tile| Lamp::all(lamps).map(tile).collect();
        match self {
            Self::Flip => on_each(Tile::Flip),
            Self::Spread => on_each(Tile::Spread),
            Self::Sign => on_each(Tile::Sign),
            Self::QuarterTurn => on_each(Tile::QuarterTurn),
            Self::Look => on_each(Tile::Look),
            Self::Link => Lamp::all(lamps)
                .flat_map(|from| Lamp::all(lamps).map(move |to| Tile::Link { from, to }))
                .filter(|link| link.fits(lamps))
                .collect(),
            Self::Mark => (0..1 << lamps).map(Tile::Mark).collect(),
            Self::Sealed => vec![Tile::Sealed(Patterns::default())],
            Self::Amplify => vec![Tile::Amplify],
        }
    }

    /// Its English name, which heads its gates in an export.
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Flip => "Flip",
            Self::Spread => "Spread",
            Self::Sign => "Sign",
            Self::QuarterTurn => "Quarter turn",
            Self::Link => "Link",
            Self::Look => "Look",
            Self::Mark | Self::Sealed => "Mark",
            Self::Amplify => "Amplify",
        }
    }

    /// The letters of the gate, where the tile is a single one.
    pub fn gate(self) -> Option<&'static str> {
        match self {
            Self::Flip => Some("X"),
            Self::Spread => Some("H"),
            Self::Sign => Some("Z"),
            Self::QuarterTurn => Some("S"),
            Self::Link => Some("CX"),
            Self::Look | Self::Mark | Self::Sealed | Self::Amplify => None,
        }
    }
}

/// As `--tiles` takes it. A sealed Mark is written as the Marks that it holds.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Flip(Lamp(lamp)) => write!(f, "x{lamp}"),
            Self::Spread(Lamp(lamp)) => write!(f, "h{lamp}"),
            Self::Sign(Lamp(lamp)) => write!(f, "z{lamp}"),
            Self::QuarterTurn(Lamp(lamp)) => write!(f, "s{lamp}"),
            Self::Link { from, to } => write!(f, "cx{}{}", from.0, to.0),
            Self::Look(Lamp(lamp)) => write!(f, "look{lamp}"),
            Self::Mark(pattern) => write!(f, "mark{pattern}"),
            Self::Sealed(patterns) => {
                let marks = patterns.iter().map(|each| Self::Mark(each).to_string());
                f.write_str(&marks.collect::<Vec<_>>().join(" "))
            }
            Self::Amplify => f.write_str("amplify"),
        }
    }
}
