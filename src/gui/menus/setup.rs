//! The set-up screen.

use super::{Control, Page, Row, Widget};
use crate::game::{First, Opponent, Setup, Side};
use crate::gui::flow::{Action, Controls};
use crate::gui::prelude::*;
use crate::player::{CircuitKind, Level, Options, Recipe};
use crate::quantum::Generator;
use crate::rules::{Board, Game, Rule, classic_start, default_start, random_start, starts};

#[derive(Debug, Clone, PartialEq)]
pub enum SetupEdit {
    Game(Game),
    Rule(Rule),
    Board(Board),
    RandomBoard,
    First(First),
    Opponent(Opponent),
    Level(Level),
    Circuit(CircuitKind),
    Rounds(u8),
}

impl SetupEdit {
    /// `setup` with this change. A circuit or a noise that no longer suits the board is dropped.
    pub fn applied_to(self, setup: &Setup, dice: &mut Generator) -> Setup {
        let mut edited = setup.clone();
        match self {
            Self::Game(game) => {
                (edited.game, edited.rule, edited.board) = (
                    game,
                    game.default_rule(),
                    default_start(game, game.default_rule()),
                )
            }
            Self::Rule(rule) => edited.rule = rule,
            Self::Board(board) => edited.board = board,
            Self::RandomBoard => edited.board = random_start(setup.game, setup.rule, dice),
            Self::First(first) => edited.first = first,
            Self::Opponent(opponent) => edited.opponent = opponent,
            Self::Level(level) => {
                edited.brain = Options {
                    level: Some(level),
                    circuit: setup.brain.circuit,
                    ..Options::default()
                }
            }
            Self::Circuit(circuit) => {
                edited.brain = Options {
                    circuit: Some(circuit),
                    level: setup.brain.level,
                    ..Options::default()
                }
            }
            Self::Rounds(rounds) => edited.brain.rounds = Some(rounds),
        }
        let plain = Setup {
            brain: Options {
                level: edited.brain.level,
                ..Options::default()
            },
            ..edited.clone()
        };
        [edited, plain]
            .into_iter()
            .find(Setup::fits_window)
            .unwrap_or_else(|| setup.clone())
    }
}

fn choice(label: String, lit: bool, edit: SetupEdit) -> Control {
    Control::choice(label, lit, Action::Edit(edit))
}

impl Controls<'_> {
    pub(super) fn setup_screen(&self, page: Page) -> Vec<Row> {
        let tab = |key, tab| Control::choice(self.text.get(key), page == tab, Action::Open(tab));
        let mut rows = vec![Row::of([
            tab("setup-board", Page::Board),
            tab("setup-opponent", Page::Opponent),
        ])];
        rows.extend(if page == Page::Board {
            self.board_rows()
        } else {
            self.opponent_rows()
        });
        rows.extend([
            Row::Gap,
            Row::Words(self.forecast()),
            Row::of([
                self.button("menu-back", Action::Back),
                self.button("setup-start", Action::Start)
                    .primary()
                    .wide(2.0),
            ]),
        ]);
        rows
    }

    fn forecast(&self) -> String {
        let setup = &self.menu.setup;
        let first_wins = setup.start().is_ok_and(|start| !start.is_safe());
        match (first_wins == (setup.first == First::Player), setup.opponent) {
            (player_wins, Opponent::Human) => {
                let winner = if player_wins {
                    Side::Player
                } else {
                    Side::Second
                };
                say!(
                    self.text,
                    "setup-person-wins",
                    who = self.text.side_name(winner, Opponent::Human)
                )
            }
            (true, _) => self.text.get("setup-you-win"),
            (false, _) => self.text.get("setup-machine-wins"),
        }
    }

    /// A button that sets the board to `rows`, if such a game can be played.
    fn resize(&self, label: &str, rows: Vec<u8>) -> Control {
        let plain = |board: &Board| Setup {
            board: board.clone(),
            brain: Options::default(),
            ..self.menu.setup.clone()
        };
        let board = Board::new(rows)
            .ok()
            .filter(|board| plain(board).fits_window() && *board != self.menu.setup.board);
        Control::new(
            label.to_owned(),
            Widget::Button(board.map(|board| Action::Edit(SetupEdit::Board(board)))),
        )
    }

    fn board_rows(&self) -> Vec<Row> {
        let (text, setup) = (&self.text, &self.menu.setup);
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
            let star = if self
                .storage
                .record
                .has_beaten(setup.game, setup.rule, &board)
            {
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
        nine.push(self.button("setup-random", Action::Edit(SetupEdit::RandomBoard)));
        rows.extend([
            Row::labelled(text.get("setup-starts"), nine.drain(..5)),
            Row::labelled(text.get("setup-starts-key"), nine),
        ]);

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

    fn opponent_rows(&self) -> Vec<Row> {
        let (text, setup) = (&self.text, &self.menu.setup);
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
        let settings = setup
            .start()
            .ok()
            .and_then(|start| setup.brain.resolve(&start).ok());
        let Some(settings) = settings.filter(|_| setup.opponent == Opponent::Quantum) else {
            rows.push(Row::Words(
                text.get(&format!("setup-about-{}", setup.opponent)),
            ));
            return rows;
        };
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
            let suits = Setup::fits_window(&Setup {
                brain: Options {
                    circuit: Some(circuit),
                    ..Options::default()
                },
                ..setup.clone()
            });
            choice(
                text.circuit_name(circuit),
                settings.recipe.circuit == circuit,
                SetupEdit::Circuit(circuit),
            )
            .enabled(suits)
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
                Action::Edit(SetupEdit::Rounds(rounds_at(share)))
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

pub fn rounds_at(share: f32) -> u8 {
    (share * f32::from(Recipe::MAX_ROUNDS)).round() as u8
}

pub fn rounds_slider(text: &Text, rounds: u8, set: fn(f32) -> Action) -> Control {
    let value = f32::from(rounds) / f32::from(Recipe::MAX_ROUNDS);
    Control::new(
        say!(text, "lectern-rounds", rounds = rounds),
        Widget::Slider {
            value,
            steps: Recipe::MAX_ROUNDS.into(),
            marks: Vec::new(),
            set,
        },
    )
}
