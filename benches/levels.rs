//! How often each level loses and blunders: `cargo bench --no-default-features --bench levels`.
//!
//! The opponent is a casual player, who moves first from each of the nine starts in turn.
//! Goals: that player wins about 15% of games on `medium` and about 35% on `easy`.

use std::error::Error;

use nimatron::player::{CircuitKind, Level, Options, Verdict, Watch, think};
use nimatron::quantum::{Generator, generator};
use nimatron::rules::{self, Board, Game, Move, Position, Rule};
use rand::seq::IndexedRandom;

/// With this many lamps or fewer the casual player sees to the end.
const FORESIGHT: u32 = 6;
const VARIANTS: [(Game, Rule); 5] = [
    (Game::Nim, Rule::Misere),
    (Game::Nim, Rule::Normal),
    (Game::Wythoff, Rule::Normal),
    (Game::Wythoff, Rule::Misere),
    (Game::Odds, Rule::Normal),
];

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Score {
    player_wins: u32,
    /// The machine's turns in a position that it could win.
    chances: u32,
    blunders: u32,
}

fn main() -> Fallible<()> {
    let mut trials = Vec::new();
    for circuit in [CircuitKind::Textbook, CircuitKind::Lean] {
        for (game, rule) in VARIANTS {
            trials.push((
                game,
                rule,
                rules::starts(game, rule).to_vec(),
                circuit,
                3600,
            ));
        }
    }
    let (game, rule) = VARIANTS[0];
    let window = Board::new(vec![15, 14, 13, 12, 11, 10, 9, 7])?;
    trials.push((
        game,
        rule,
        rules::starts(game, rule).to_vec(),
        CircuitKind::Unaided,
        900,
    ));
    trials.push((game, rule, vec![window], CircuitKind::Textbook, 200));

    println!("| game | circuit | games | perfect | medium | easy |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (game, rule, starts, circuit, games) in trials {
        let name = match (game, &starts[..]) {
            (Game::Odds, _) => game.to_string(),
            (_, [board]) => format!("{game}, {rule}, from {board}"),
            _ => format!("{game}, {rule}"),
        };
        print!("| {name} | `{circuit}` | {games} |");
        for level in Level::ALL {
            let options = Options {
                level: Some(level),
                circuit: Some(circuit),
                ..Options::default()
            };
            let (mut score, mut generator) = (Score::default(), generator(Some(1)));
            for board in starts.iter().cycle().take(games as usize) {
                score.play(
                    Position::new(game, rule, board.clone())?,
                    options,
                    &mut generator,
                )?;
            }
            let (wins, blunders) = (
                percent(score.player_wins, games),
                percent(score.blunders, score.chances),
            );
            print!(" {wins:.1}% / {blunders:.1}% |");
        }
        println!();
    }
    println!("\nEach cell: games that the player won / winnable turns that the machine gave away.");
    Ok(())
}

impl Score {
    fn play(
        &mut self,
        mut position: Position,
        options: Options,
        generator: &mut Generator,
    ) -> Fallible<()> {
        let mut players_turn = true;
        while !position.is_over() {
            let chosen = if players_turn {
                casual_move(&position, generator)
            } else {
                self.machine_move(&position, options, generator)?
            };
            position = position.play(chosen.ok_or("a side resigned")?)?;
            players_turn = !players_turn;
        }
        // A finished game is safe if whoever moved last has won it.
        self.player_wins += u32::from(position.is_safe() != players_turn);
        Ok(())
    }

    fn machine_move(
        &mut self,
        position: &Position,
        options: Options,
        generator: &mut Generator,
    ) -> Fallible<Option<Move>> {
        let turn = think(
            position,
            options.resolve(position)?,
            generator,
            &Watch::default(),
        )?;
        let verdict = turn
            .played()
            .map(|(outcome, _)| turn.plan().verdict(outcome));
        self.chances += u32::from(!position.is_safe());
        self.blunders += u32::from(verdict == Some(Verdict::Blunder));
        Ok(turn.played().map(|(_, played)| played))
    }
}

fn casual_move(position: &Position, generator: &mut Generator) -> Option<Move> {
    let sees_a_win = position.board().lamps() <= FORESIGHT && !position.is_safe();
    let moves = if sees_a_win {
        position.winning_moves()
    } else {
        position.legal_moves()
    };
    moves.choose(generator).copied()
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}
