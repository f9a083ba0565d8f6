//! A match as plain data. Loading replays its steps, so a bad file cannot make a bad position.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Match, QubitsError, Setup, Step, Table};
use crate::rules::Board;

#[derive(Serialize, Deserialize)]
struct Saved {
    board: Board,
    hands: [String; 2],
    tiles: String,
    two_people: bool,
    table: Option<u8>,
    seed: u64,
    draws: u64,
    steps: Vec<String>,
    /// Whether each look found its lamp lit.
    looks: Vec<bool>,
    taking: Option<(usize, u8)>,
    hints: u32,
    went_back: bool,
}

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error(transparent)]
    Rules(#[from] QubitsError),
    #[error("step {0} is illegal")]
    Step(usize),
    #[error("the turn under way is illegal")]
    Taking,
}

impl Saved {
    fn replay(self) -> Result<Match, ReplayError> {
        let setup = Setup {
            board: self.board,
            hands: [self.hands[0].parse()?, self.hands[1].parse()?],
            tiles: Setup::parse_tiles(&self.tiles)?,
            two_people: self.two_people,
        };
        let table = self.table.and_then(Table::numbered);
        let mut game = Match::new(setup, self.seed)?;
        game.table = table.filter(|table| table.setup() == game.setup);
        game.draws = self.draws;
        game.hints = self.hints;
        game.went_back = self.went_back;
        let mut looks = self.looks.into_iter();
        for (word, number) in self.steps.iter().zip(1..) {
            let step = word.parse()?;
            let lit = match step {
                Step::Look(_) => looks.next(),
                _ => Some(false),
            };
            if !lit.is_some_and(|lit| game.replay(step, lit)) {
                return Err(ReplayError::Step(number));
            }
        }
        match self.taking {
            Some((row, count)) if !game.put_out(row, count) => Err(ReplayError::Taking),
            _ => Ok(game),
        }
    }
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let history = self.history().iter();
        let looks = (history.clone()).filter(|entry| entry.is_look());
        let saved = Saved {
            board: self.setup.board.clone(),
            hands: self.setup.hands.map(|hand| hand.to_string()),
            tiles: self.setup.spelt_tiles(),
            two_people: self.setup.two_people,
            table: self.table.map(Table::number),
            seed: self.seed,
            draws: self.draws,
            steps: history.map(|entry| entry.step.to_string()).collect(),
            looks: looks.map(|entry| entry.lit).collect(),
            taking: self.taking(),
            hints: self.hints,
            went_back: self.went_back,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (Saved::deserialize(deserializer)?.replay()).map_err(de::Error::custom)
    }
}
