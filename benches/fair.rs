//! How often each table of the fair is won at the first try, with no hint and no undo:
//! `cargo bench --no-default-features --bench fair`.
//!
//! Goals, for the learner: table 1 is won at least nine times in ten, each pavilion is harder than
//! the one before, and no table is 25 points harder than the hardest before it.

use std::collections::HashMap;
use std::error::Error;

use nimatron::game::{First, Match, Opponent, Side};
use nimatron::player::{Settings, Watch, relay_move, think};
use nimatron::quantum::{Generator, generator};
use nimatron::rules::{Move, Position};
use nimatron::{game, player, rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

#[allow(dead_code)]
#[path = "../src/fair/tables.rs"]
mod tables;
use tables::{Pavilion, Table};

const GAMES: u32 = 400;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
enum Casual {
    /// Has seen the pavilion's idea, and slips more often the more lamps there are to count.
    Learner,
    /// Has taken in nothing, and sees to the end only when it is near.
    Guesser,
}

impl Casual {
    fn sees_the_win(self, position: &Position, generator: &mut Generator) -> bool {
        let lamps = position.board().lamps();
        match self {
            Casual::Learner => !generator.random_ratio(lamps.min(100), 100),
            Casual::Guesser => lamps <= 6,
        }
    }

    fn choose(self, position: &Position, generator: &mut Generator) -> Option<Move> {
        let moves = match !position.is_safe() && self.sees_the_win(position, generator) {
            true => position.winning_moves(),
            false => position.legal_moves(),
        };
        moves.choose(generator).copied()
    }

    fn wins(self, table: Table, known: &mut Known, generator: &mut Generator) -> Fallible<bool> {
        let start = table.setup(First::Player).position()?;
        let passes = table.lets_player_choose()
            && match self.sees_the_win(&start, generator) {
                true => start.is_safe(),
                false => generator.random(),
            };
        let first = if passes {
            First::Machine
        } else {
            First::Player
        };
        let mut game = Match::new(table.setup(first), 0)?;
        while game.winner().is_none() {
            let chosen = match game.to_move() {
                Side::Player => self.choose(game.position(), generator),
                _ => machine_move(&game, known, generator)?,
            };
            match chosen {
                Some(chosen) => game.play(chosen)?,
                None => game.resign(),
            }
        }
        Ok(game.winner() == Some(Side::Player))
    }
}

/// One table's settings in each position met so far.
type Known = HashMap<Position, Settings>;

fn machine_move(
    game: &Match,
    known: &mut Known,
    generator: &mut Generator,
) -> Fallible<Option<Move>> {
    let position = game.position();
    if game.setup().opponent == Opponent::Relay {
        return Ok(relay_move(position));
    }
    if !known.contains_key(position) {
        known.insert(position.clone(), game.setup().brain.resolve(position)?);
    }
    let turn = think(position, known[position], generator, &Watch::default())?;
    Ok(turn.played().map(|(_, played)| played))
}

fn main() -> Fallible<()> {
    println!("| pavilion | first table | second | third | fourth | fifth | mean |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for pavilion in Pavilion::ALL {
        print!("| {pavilion:?} |");
        let mut means = [0.0; 2];
        for table in pavilion.tables() {
            let (mut known, mut shares) = (Known::new(), [0.0; 2]);
            for (index, casual) in [Casual::Learner, Casual::Guesser].into_iter().enumerate() {
                let mut generator = generator(Some(table.number().into()));
                for _ in 0..GAMES {
                    let won = casual.wins(table, &mut known, &mut generator)?;
                    shares[index] += f64::from(u8::from(won)) * 100.0 / f64::from(GAMES);
                }
                means[index] += shares[index] / 5.0;
            }
            print!(" {:.0} / {:.0} |", shares[0], shares[1]);
        }
        println!(" {:.0} / {:.0} |", means[0], means[1]);
    }
    println!("\nEach cell: per cent of {GAMES} games won by the learner / by the guesser.");
    Ok(())
}
