//! The set-up screen. Its tabs are of one height, and no choice adds or removes a row.

use super::commands::PlayCommand;
use crate::game::{First, Opponent, Setup, SetupEdit, Side};
use crate::gui::model::{Badge, Control, Row, Thumbnail, Widget};
use crate::gui::modes::tour::{rounds_at, rounds_slider};
use crate::gui::prelude::*;
use crate::player::{CircuitKind, Level, Options, Settings};
use crate::rules::{Board, Game, Rule, WINDOW_ROWS, classic_start, starts};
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
        let has_rule = setup.game != Game::Odds;
        let rules = Rule::ALL.map(|rule| {
            let label = text.get(&format!("setup-rule-{rule}"));
            choice(label, has_rule && setup.rule == rule, SetupEdit::Rule(rule)).enabled(has_rule)
        });
        let start = |board: Board| {
            let is_beaten = record.has_beaten(setup.game, setup.rule, &board);
            let badge = is_beaten.then_some(Badge::Beaten);
            let thumbnail = Thumbnail::of(setup.game, &board).badged(badge);
            let spoken = match is_beaten {
                true => format!("{board} {}", text.get("setup-starts-key")),
                false => board.to_string(),
            };
            (choice(spoken, setup.board == board, SetupEdit::Board(board)).art(thumbnail)).tall(2.0)
        };
        let mut nine = starts(setup.game, setup.rule).map(start).to_vec();
        nine.push(text.button("setup-random", PlayCommand::Edit(SetupEdit::RandomBoard)));
        vec![
            Row::labelled(text.get("setup-game"), games),
            Row::labelled(text.get("setup-rule"), rules),
            Row::of(nine.drain(..5)),
            Row::of(nine),
            Row::Note(text.get("setup-starts-help"), 1.0),
        ]
    }

    /// The lamps of each row, and the number of rows.
    pub fn size_rows(&self, text: &Text, is_narrow: bool) -> Vec<Row> {
        let (setup, counts) = (&self.setup, self.setup.board.rows());
        let step = if setup.game == Game::Odds { 2 } else { 1 };
        let with = |row: usize, lamps: u8| [&counts[..row], &[lamps], &counts[row + 1..]].concat();
        let stepper = |row: usize| match counts.get(row) {
            Some(&lamps) => [
                Control::readout(say!(text, "bar-row", row = row + 1)),
                self.resize("−", with(row, lamps.saturating_sub(step))),
                Control::readout(lamps.to_string()).primary(),
                self.resize("+", with(row, lamps + step)),
            ],
            None => std::array::from_fn(|_| Control::blank()),
        };
        let preview = Control::blank().art(Thumbnail::of(setup.game, &setup.board));
        let mut rows = vec![Row::of([preview.tall(2.0)])];
        let across = if is_narrow { 1 } else { 2 };
        let line = |first| Row::of((first..first + across).flat_map(stepper));
        rows.extend((0..WINDOW_ROWS).step_by(across).map(line));
        let classic = choice(
            text.get("setup-classic"),
            setup.board == classic_start(),
            SetupEdit::Board(classic_start()),
        );
        let (fewer, more) = (counts[..counts.len() - 1].to_vec(), [counts, &[3]].concat());
        rows.push(Row::of([
            self.resize(&text.get("setup-fewer-rows"), fewer),
            self.resize(&text.get("setup-more-rows"), more),
            classic.enabled(setup.game == Game::Nim),
        ]));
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
        rows.extend(self.machine_rows(text));
        rows
    }

    fn machine_rows(&self, text: &Text) -> [Row; 4] {
        let (setup, settings) = (&self.setup, self.settings);
        let level = settings.and_then(|settings| {
            (setup.brain.level).or((!settings.is_noisy()).then_some(Level::Perfect))
        });
        let levels = [Level::Easy, Level::Medium, Level::Perfect].map(|each| {
            choice(
                text.level_name(each),
                level == Some(each),
                SetupEdit::Level(each),
            )
            .enabled(settings.is_some())
        });
        let circuit = settings.map(|settings| settings.recipe.circuit);
        let circuits = CircuitKind::ALL.map(|each| {
            choice(
                text.circuit_name(each),
                circuit == Some(each),
                SetupEdit::Circuit(each),
            )
            .enabled(settings.is_some() && setup.suits(each))
        });
        let extra = match settings {
            Some(settings) if circuit == Some(CircuitKind::Unaided) => {
                let set = |share| PlayCommand::Edit(SetupEdit::Rounds(rounds_at(share))).into();
                Row::of([rounds_slider(text, settings.recipe.rounds, set)])
            }
            Some(_) if !setup.suits(CircuitKind::Unaided) => {
                Row::Note(text.get("setup-about-unaided"), 1.0)
            }
            _ => Row::Note(String::new(), 1.0),
        };
        [
            Row::labelled(text.get("setup-level"), levels),
            Row::labelled(text.get("setup-circuit"), circuits),
            Row::Note(self.about_opponent(text), 2.0),
            extra,
        ]
    }

    fn about_opponent(&self, text: &Text) -> String {
        let Some(settings) = self.settings else {
            return text.get(&format!("setup-about-{}", self.setup.opponent));
        };
        let [noise, readout] =
            [settings.noise, settings.readout].map(|chance| text.decimal(chance * 100.0, 1));
        let key = match settings.is_noisy() {
            true => "setup-noisy",
            false => "setup-clean",
        };
        let shots = settings.shots;
        let figures = say!(text, key, shots = shots, noise = noise, readout = readout);
        let about = text.get(&format!("setup-about-{}", settings.recipe.circuit));
        format!("{about}\n{figures}")
    }
}
