//! The set-up screen.

use super::commands::PlayCommand;
use crate::game::{First, Opponent, Setup, SetupEdit, Side};
use crate::gui::model::{Control, Row, Widget};
use crate::gui::modes::tour::{rounds_at, rounds_slider};
use crate::gui::prelude::*;
use crate::player::{CircuitKind, Level, Options, Settings};
use crate::rules::{Board, Game, Rule, classic_start, starts};
use crate::store::Record;

/// The game being set up.
#[derive(Resource, Default)]
pub struct SetupDraft {
    pub setup: Setup,
    /// The quantum machine's figures. Finding them builds a circuit, so it is done once an edit.
    settings: Option<Settings>,
}

fn choice(label: String, lit: bool, edit: SetupEdit) -> Control {
    Control::choice(label, lit, PlayCommand::Edit(edit))
}

impl SetupDraft {
    pub fn new(setup: Setup) -> Self {
        let start = setup
            .start()
            .ok()
            .filter(|_| setup.opponent == Opponent::Quantum);
        Self {
            settings: start.and_then(|start| setup.brain.resolve(&start).ok()),
            setup,
        }
    }

    pub fn forecast(&self, text: &Text) -> String {
        let setup = &self.setup;
        match (setup.player_can_win(), setup.opponent) {
            (player_wins, Opponent::Human) => {
                let winner = if player_wins {
                    Side::Player
                } else {
                    Side::Second
                };
                say!(
                    text,
                    "setup-person-wins",
                    who = text.side_name(winner, Opponent::Human)
                )
            }
            (true, _) => text.get("setup-you-win"),
            (false, _) => text.get("setup-machine-wins"),
        }
    }

    /// A button that sets the board to `rows`, if such a game can be played.
    fn resize(&self, label: &str, rows: Vec<u8>) -> Control {
        let plain = |board: &Board| Setup {
            board: board.clone(),
            brain: Options::default(),
            ..self.setup.clone()
        };
        let board = Board::new(rows)
            .ok()
            .filter(|board| plain(board).fits_window() && *board != self.setup.board);
        Control::new(
            label.to_owned(),
            Widget::Button(board.map(|board| PlayCommand::Edit(SetupEdit::Board(board)).into())),
        )
    }

    pub fn board_rows(&self, record: &Record, text: &Text) -> Vec<Row> {
        let setup = &self.setup;
        let games = Game::ALL.map(|game| {
            choice(
                text.game_name(game),
                setup.game == game,
                SetupEdit::Game(game),
            )
        });
        let mut rows = vec![Row::labelled(text.get("setup-game"), games)];
        if setup.game != Game::Odds {
            let rules = Rule::ALL.map(|rule| {
                choice(
                    text.get(&format!("setup-rule-{rule}")),
                    setup.rule == rule,
                    SetupEdit::Rule(rule),
                )
            });
            rows.push(Row::labelled(text.get("setup-rule"), rules));
        }
        let start = |board: Board| {
            let star = if record.has_beaten(setup.game, setup.rule, &board) {
                "★ "
            } else {
                ""
            };
            choice(
                format!("{star}{board}"),
                setup.board == board,
                SetupEdit::Board(board),
            )
        };
        let mut nine = starts(setup.game, setup.rule).map(start).to_vec();
        nine.push(text.button("setup-random", PlayCommand::Edit(SetupEdit::RandomBoard)));
        rows.extend([
            Row::labelled(text.get("setup-starts"), nine.drain(..5)),
            Row::labelled(text.get("setup-starts-key"), nine),
        ]);

        rows.extend(self.size_rows(text));
        rows
    }

    /// The lamps of each row, and the number of rows.
    fn size_rows(&self, text: &Text) -> Vec<Row> {
        let (setup, mut rows) = (&self.setup, Vec::new());
        let counts = setup.board.rows();
        let step = if setup.game == Game::Odds { 2 } else { 1 };
        let with = |row: usize, lamps: u8| {
            Vec::from_iter(
                counts
                    .iter()
                    .enumerate()
                    .map(|(index, &old)| if index == row { lamps } else { old }),
            )
        };
        let stepper = |(row, &lamps): (usize, &u8)| {
            let count = Control::readout(lamps.to_string()).primary().wide(0.66);
            let margin = || Control::readout(String::new()).wide(0.16);
            [
                margin(),
                self.resize("−", with(row, lamps.saturating_sub(step))),
                count,
                self.resize("+", with(row, lamps + step)),
                margin(),
            ]
        };
        let steppers: Vec<[Control; 5]> = counts.iter().enumerate().map(stepper).collect();
        for line in steppers.chunks(4) {
            let blanks = (line.len()..4)
                .filter(|_| counts.len() > 4)
                .map(|_| Control::readout(String::new()).wide(2.98));
            rows.push(Row::of(line.concat().into_iter().chain(blanks)));
        }
        if setup.game == Game::Nim {
            let classic = choice(
                text.get("setup-classic"),
                setup.board == classic_start(),
                SetupEdit::Board(classic_start()),
            );
            let (fewer, more) = (counts[..counts.len() - 1].to_vec(), [counts, &[3]].concat());
            rows.push(Row::of([
                self.resize(&text.get("setup-fewer-rows"), fewer),
                self.resize(&text.get("setup-more-rows"), more),
                classic,
            ]));
        }
        rows
    }

    pub fn opponent_rows(&self, text: &Text) -> Vec<Row> {
        let setup = &self.setup;
        let other = if setup.opponent == Opponent::Human {
            Side::Second
        } else {
            Side::Machine
        };
        let first = |first, side| {
            choice(
                text.side_name(side, setup.opponent),
                setup.first == first,
                SetupEdit::First(first),
            )
        };
        let opponents = Opponent::ALL.map(|opponent| {
            choice(
                text.opponent_name(opponent),
                setup.opponent == opponent,
                SetupEdit::Opponent(opponent),
            )
        });
        let mut rows = vec![
            Row::labelled(
                text.get("setup-first"),
                [
                    first(First::Player, Side::Player),
                    first(First::Machine, other),
                ],
            ),
            Row::labelled(text.get("setup-opponent"), opponents),
        ];
        match self.settings {
            Some(settings) => rows.extend(self.machine_rows(settings, text)),
            None => rows.push(Row::Words(
                text.get(&format!("setup-about-{}", setup.opponent)),
            )),
        }
        rows
    }

    fn machine_rows(&self, settings: Settings, text: &Text) -> Vec<Row> {
        let (setup, mut rows) = (&self.setup, Vec::new());
        let level = setup
            .brain
            .level
            .or((!settings.is_noisy()).then_some(Level::Perfect));
        let unaided = settings.recipe.circuit == CircuitKind::Unaided;
        let levels = [Level::Easy, Level::Medium, Level::Perfect].map(|each| {
            choice(
                text.level_name(each),
                level == Some(each),
                SetupEdit::Level(each),
            )
        });
        let circuits = CircuitKind::ALL.map(|circuit| {
            choice(
                text.circuit_name(circuit),
                settings.recipe.circuit == circuit,
                SetupEdit::Circuit(circuit),
            )
            .enabled(setup.suits(circuit))
        });
        let why_not = circuits
            .iter()
            .any(|circuit| !circuit.takes_focus())
            .then(|| Row::Words(text.get("setup-about-unaided")));
        rows.extend([
            Row::labelled(text.get("setup-level"), levels),
            Row::labelled(text.get("setup-circuit"), circuits),
        ]);
        if unaided {
            let slider = rounds_slider(text, settings.recipe.rounds, |share| {
                PlayCommand::Edit(SetupEdit::Rounds(rounds_at(share))).into()
            });
            rows.push(Row::labelled(String::new(), [slider]));
        }
        let [noise, readout] =
            [settings.noise, settings.readout].map(|chance| text.decimal(chance * 100.0, 1));
        let key = if settings.is_noisy() {
            "setup-noisy"
        } else {
            "setup-clean"
        };
        let about = text.get(&format!("setup-about-{}", settings.recipe.circuit));
        rows.extend([
            Row::Words(about),
            Row::Words(say!(
                text,
                key,
                shots = settings.shots,
                noise = noise,
                readout = readout
            )),
        ]);
        rows.extend(why_not);
        rows
    }
}
