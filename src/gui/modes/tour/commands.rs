//! What a teacher can ask of the tour.

use super::chapters::{CHAPTERS, Knob, Subject};
use super::controls::readout_with;
use super::state::{Drawer, Landing, Order, SPEEDS, Tour};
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
    /// Opens a drawer of the dock, or folds them all away.
    Unfold(Option<Drawer>),
    /// Answers the question that the tour has stopped at, or passes.
    Predict(Option<usize>),
    ToggleQuestions,
    Show(ViewKind),
    ToggleOutcomes,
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
        self.attended = true;
        match command {
            TourCommand::Predict(choice) if self.question().is_some() => self.predict(choice),
            TourCommand::Step(Stride::Stage, true) if self.question().is_some() => {
                self.playing = false;
                self.predict(None);
            }
            TourCommand::PlayOrPause => self.play_or_pause(text),
            TourCommand::Step(stride, forward) => self.step(stride, forward, text),
            TourCommand::Next => self.script.iter_mut().for_each(|script| {
                script.seek(
                    script
                        .next_stop(Stride::Stage, true)
                        .unwrap_or(f64::INFINITY),
                )
            }),
            TourCommand::Scrub(share) => {
                self.playing = false;
                self.aside = None;
                self.stop_at = None;
                self.script
                    .iter_mut()
                    .for_each(|script| script.seek(f64::from(share) * script.seconds()));
            }
            TourCommand::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            TourCommand::Chapter(number) => {
                self.one_chapter = false;
                self.playing = true;
                self.turn_to(number.clamp(1, CHAPTERS), Landing::Start);
            }
            TourCommand::Unfold(drawer) => self.drawer = drawer,
            TourCommand::Show(kind) => self.view.kind = kind,
            TourCommand::ToggleGates => self.view.by_gate ^= true,
            TourCommand::ToggleOutcomes => self.view.every_outcome ^= true,
            TourCommand::ToggleQuestions => self.asks ^= true,
            TourCommand::MeasureNow => self.order(Order::Look),
            TourCommand::MoreShots(shots) => self.order(Order::Shots(shots)),
            TourCommand::SetLamp(Socket { row, index }) => {
                self.set_row(
                    row,
                    |lamps, _| if lamps == index + 1 { index } else { index + 1 },
                )
            }
            TourCommand::TakeLamp(row) => {
                self.set_row(row, |lamps, most| lamps.checked_sub(1).unwrap_or(most))
            }
            command => self.change(command),
        }
    }

    /// Changes the experiment, where the subject can show that change.
    fn change(&mut self, command: TourCommand) {
        let [circuit, stages, dial] =
            [Knob::Circuit, Knob::Stages, Knob::Dial].map(|knob| self.subject.has(knob));
        let unaided = self.circuit() == CircuitKind::Unaided;
        let (controls, mut landing) = (&mut self.controls, Landing::On(is_result));
        match command {
            TourCommand::ToggleMark if stages => controls.skip_mark ^= true,
            TourCommand::ToggleAmplify if stages => controls.skip_amplify ^= true,
            TourCommand::Noise(noise) if dial && !unaided => {
                controls.brain.noise = Some(noise);
                controls.brain.readout = Some(readout_with(noise));
            }
            TourCommand::Rounds(rounds) if dial && unaided => {
                controls.brain.rounds = Some(rounds);
                landing = Landing::On(|beat| matches!(beat, Beat::Overshoot | Beat::Stage { .. }));
            }
            TourCommand::Seed(seed) => {
                controls.seed = seed;
                self.dice = generator(Some(!seed));
                landing = Landing::On(|_| false);
            }
            TourCommand::NextCircuit if circuit => {
                self.next_circuit();
                landing = Landing::Start;
            }
            _ => return,
        }
        if self.subject == Subject::Turn {
            self.subject = Subject::Board;
        }
        self.playing = matches!(landing, Landing::Start);
        self.stale = Some(landing);
    }

    pub fn circuit(&self) -> CircuitKind {
        self.run()
            .map_or(CircuitKind::Textbook, |run| run.plan().recipe().circuit)
    }

    fn order(&mut self, order: Order) {
        self.playing = false;
        self.stop_at = None;
        self.orders.push_back(order);
    }

    fn play_or_pause(&mut self, text: &Text) {
        self.playing = !self.playing;
        self.stop_at = None;
        if !self.playing || !self.leave_aside(text) {
            return;
        }
        match (self.is_at_ending(), &mut self.script) {
            (true, Some(script)) if script.is_over() => self.turn_to(1, Landing::Start),
            (_, Some(script)) if script.is_over() => script.seek(0.0),
            _ => {}
        }
    }

    fn step(&mut self, stride: Stride, forward: bool, text: &Text) {
        // A step that is waiting at a question must not be skipped to its end.
        let unfinished = self.stop_at.take().filter(|_| self.question().is_none());
        let was_aside = self.aside.is_some();
        self.playing = false;
        self.view.by_gate |= stride == Stride::Gate;
        let is_free = self.leave_aside(text) && self.stale.is_none() && (forward || !was_aside);
        let Some(script) = self.script.as_mut().filter(|_| is_free) else {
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

    /// The chapters that offer this are about the circuits that are told their candidates.
    fn next_circuit(&mut self) {
        let (position, in_chapter) = (self.board(), matches!(self.subject, Subject::Chapter(_)));
        let now = self.controls.brain.circuit.unwrap_or(self.circuit());
        let later = CircuitKind::ALL.into_iter().cycle();
        let later = later.skip_while(|&circuit| circuit != now).skip(1);
        let suits = |brain: &Options| match in_chapter {
            true => brain.circuit != Some(CircuitKind::Unaided),
            false => position
                .as_ref()
                .is_some_and(|position| brain.suits(position)),
        };
        let mut brains = later
            .take(CircuitKind::ALL.len())
            .map(|circuit| self.controls.brain_with(circuit));
        self.controls.brain = brains.find(suits).unwrap_or(self.controls.brain);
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
                self.controls.position = Some(edited);
                self.playing = true;
                self.stale = Some(Landing::Start);
            }
            None => self.subject = was,
        }
    }
}

fn is_result(beat: &Beat) -> bool {
    matches!(
        beat,
        Beat::Pile(_) | Beat::Compare { .. } | Beat::Stage { .. }
    )
}
