//! What a teacher can ask of the tour.

use super::chapters::{CHAPTERS, NOISE, SEARCH, STATISTICS, Subject};
use super::state::{Landing, SPEEDS, Tour};
use crate::gui::model::{ModeCommand, Panel, Socket};
use crate::gui::show::{Beat, Stride, ViewKind};
use crate::player::{CircuitKind, Options};
use crate::quantum::generator;
use crate::rules::{Board, Game, Position};
use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TourCommand {
    /// Comes to the first chapter, from another mode.
    Enter,
    PlayOrPause,
    /// One stride, forwards if true, and then a pause.
    Step(Stride, bool),
    /// On to the next stage without pausing.
    Next,
    /// To this share of the script.
    Scrub(f32),
    NextSpeed,
    Chapter(usize),
    Show(ViewKind),
    ToggleGates,
    MeasureNow,
    MoreShots(usize),
    ToggleMark,
    ToggleAmplify,
    Noise(f64),
    Rounds(u8),
    NextCircuit,
    Seed(u64),
    SetLamp(Socket),
    TakeLamp(usize),
    Leave,
}

impl ModeCommand for TourCommand {}

impl Tour {
    pub fn apply(&mut self, command: TourCommand, text: &Text) {
        match command {
            TourCommand::PlayOrPause => {
                (self.playing, self.aside, self.stop_at) = (!self.playing, None, None);
                self.script
                    .iter_mut()
                    .filter(|script| self.playing && script.is_over())
                    .for_each(|script| script.seek(0.0));
            }
            TourCommand::Step(stride, forward) => self.step(stride, forward),
            TourCommand::Next => self.script.iter_mut().for_each(|script| {
                script.seek(
                    script
                        .next_stop(Stride::Stage, true)
                        .unwrap_or(f64::INFINITY),
                )
            }),
            TourCommand::Scrub(share) => {
                self.pause();
                self.script
                    .iter_mut()
                    .for_each(|script| script.seek(f64::from(share) * script.seconds()));
            }
            TourCommand::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            TourCommand::Chapter(number) => {
                (self.one_chapter, self.playing) = (false, true);
                self.turn_to(number.clamp(1, CHAPTERS), Landing::Start);
            }
            TourCommand::Show(kind) => self.view.kind = kind,
            TourCommand::ToggleGates => self.view.by_gate = !self.view.by_gate,
            TourCommand::MeasureNow => self.measure_now(text),
            TourCommand::MoreShots(shots) => {
                (self.playing, self.stop_at, self.view.kind) = (false, None, ViewKind::Story);
                self.owed_shots += shots;
            }
            TourCommand::ToggleMark | TourCommand::ToggleAmplify => {
                let skip = if command == TourCommand::ToggleMark {
                    &mut self.controls.skip_mark
                } else {
                    &mut self.controls.skip_amplify
                };
                *skip = !*skip;
                self.rework(&[], is_result);
            }
            TourCommand::Noise(noise) if self.circuit() != CircuitKind::Unaided => {
                self.rework(&[STATISTICS, NOISE], is_result);
                (self.controls.brain.noise, self.view.kind) = (Some(noise), ViewKind::Story);
            }
            TourCommand::Rounds(rounds) if self.circuit() == CircuitKind::Unaided => {
                self.rework(&[SEARCH], |beat| {
                    matches!(beat, Beat::Overshoot | Beat::Stage { .. })
                });
                self.controls.brain.rounds = Some(rounds);
            }
            TourCommand::NextCircuit => self.next_circuit(),
            TourCommand::Seed(seed) => {
                (self.controls.seed, self.dice) = (seed, generator(Some(!seed)));
                self.rework(&Vec::from_iter(1..=CHAPTERS), |_| false);
            }
            TourCommand::SetLamp(Socket { row, index }) => {
                self.set_row(
                    row,
                    |lamps, _| if lamps == index + 1 { index } else { index + 1 },
                )
            }
            TourCommand::TakeLamp(row) => {
                self.set_row(row, |lamps, most| lamps.checked_sub(1).unwrap_or(most))
            }
            TourCommand::Noise(_)
            | TourCommand::Rounds(_)
            | TourCommand::Enter
            | TourCommand::Leave => {}
        }
    }

    pub fn circuit(&self) -> CircuitKind {
        self.run()
            .map_or(CircuitKind::Textbook, |run| run.plan().recipe().circuit)
    }

    fn pause(&mut self) {
        (self.playing, self.aside, self.stop_at) = (false, None, None);
    }

    fn step(&mut self, stride: Stride, forward: bool) {
        let (was_aside, unfinished) = (self.aside.is_some(), self.stop_at);
        self.pause();
        self.view.by_gate |= stride == Stride::Gate;
        let Some(script) = self
            .script
            .as_mut()
            .filter(|_| self.stale.is_none() && (forward || !was_aside))
        else {
            return;
        };
        unfinished.inspect(|&stop| script.seek(stop));
        match (script.next_stop(stride, forward), self.subject) {
            (Some(stop), _) if forward && stride == Stride::Stage => {
                script.wind_up_to(stop);
                self.stop_at = Some(stop);
            }
            (Some(stop), _) => script.seek(stop),
            (None, Subject::Chapter(number)) if forward => {
                self.turn_to(number % CHAPTERS + 1, Landing::Start)
            }
            (None, Subject::Chapter(number @ 2..)) if script.time() == 0.0 => {
                self.turn_to(number - 1, Landing::End)
            }
            (None, _) if !forward => script.seek(0.0),
            (None, _) => {}
        }
    }

    /// Has the script written again and paused on `beat`. Only the chapters in `stays` can show
    /// the change; from any other, the board on screen becomes the subject.
    fn rework(&mut self, stays: &[usize], beat: fn(&Beat) -> bool) {
        if !matches!(self.subject, Subject::Chapter(number) if stays.contains(&number)) {
            self.adopt_board();
        }
        (self.playing, self.stale) = (false, Some(Landing::On(beat)));
    }

    fn adopt_board(&mut self) {
        if let (Subject::Chapter(_), Some(showing)) = (self.subject, self.showing()) {
            let position = showing.now().1.position().clone();
            self.controls.brain = self.controls.brain_with(self.circuit());
            self.panel = Some(Panel::holding(position.game(), position.board()));
            self.controls.position = Some(position);
        }
        self.subject = Subject::Board;
    }

    fn board(&self) -> Option<Position> {
        self.controls
            .position
            .clone()
            .or_else(|| Some(self.showing()?.now().1.position().clone()))
    }

    fn next_circuit(&mut self) {
        self.adopt_board();
        let (position, now) = (
            self.board(),
            self.controls.brain.circuit.unwrap_or(self.circuit()),
        );
        let later = CircuitKind::ALL
            .into_iter()
            .cycle()
            .skip_while(|&circuit| circuit != now)
            .skip(1)
            .take(CircuitKind::ALL.len());
        let suits = |brain: &Options| {
            position
                .as_ref()
                .is_some_and(|position| brain.resolve(position).is_ok())
        };
        if let Some(brain) = later
            .map(|circuit| self.controls.brain_with(circuit))
            .find(suits)
        {
            self.controls.brain = brain;
        }
        (self.playing, self.stale) = (true, Some(Landing::Start));
    }

    /// Sets a row to `lamps(now, most)`, unless that leaves no lamp at all.
    fn set_row(&mut self, row: usize, lamps: impl FnOnce(u8, u8) -> u8) {
        let was = self.subject;
        self.adopt_board();
        let edited = self.board().and_then(|position| {
            let panel = self
                .panel
                .unwrap_or_else(|| Panel::holding(position.game(), position.board()));
            let (rows, most) = if position.game() == Game::Odds {
                (1, panel.columns * 3)
            } else {
                (panel.lines, panel.columns)
            };
            let mut counts = position.board().rows().to_vec();
            counts.resize(counts.len().max((row + 1).min(rows)), 0);
            let count = counts.get_mut(row)?;
            *count = lamps(*count, most);
            let edited =
                Position::new(position.game(), position.rule(), Board::new(counts).ok()?).ok()?;
            let edited = if position.game() == Game::Odds {
                edited.with_held(position.held()).ok()?
            } else {
                edited
            };
            Some(edited).filter(|edited| !edited.is_over())
        });
        match edited {
            Some(edited) => {
                (self.controls.position, self.playing, self.stale) =
                    (Some(edited), true, Some(Landing::Start))
            }
            None => self.subject = was,
        }
    }
}

fn is_result(beat: &Beat) -> bool {
    matches!(beat, Beat::Pile(_) | Beat::Compare { .. })
}
