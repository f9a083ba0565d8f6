//! The round trip of one turn: waiting for a file, asking about it, and showing it.

use std::sync::Arc;

use futures_lite::future::block_on;

use super::trouble::{Answer, Trouble};
use crate::gui::model::{Cabinet, Desk, FileGiven, GameSession, GameTurn, Scene};
use crate::gui::show::{Act, Beat, Cue, Depth, Playback, Run};
use crate::player::{CircuitKind, Imported, Plan, PlayerError, Recipe, Settings, Turn, Watch};
use crate::quantum::generator;
use crate::rules::Position;
use crate::text::Text;

/// Whose move the file makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Machine,
    /// The machine has moved, and the file's move replaces that one.
    MachineAgain,
    Person,
}

/// The turn that the screen is about.
pub struct Subject {
    pub position: Position,
    /// Its index in the history of the game in hand, if it is a turn of that game.
    pub in_game: Option<(usize, Mover)>,
    pub cabinet: Cabinet,
}

pub enum Stage {
    Waiting,
    Troubled(FileGiven, Trouble),
    Showing { run: Arc<Run>, script: Playback },
}

pub struct DeviceTurn {
    pub subject: Subject,
    /// The circuit without noise, for its prediction.
    pub ideal: Arc<Run>,
    pub stage: Stage,
}

impl Subject {
    pub fn on_screen(scene: &Scene, session: &GameSession) -> Option<Self> {
        let game = session.game();
        let turn = session.turn_to_import().filter(|_| scene.takes_counts);
        let (position, in_game) = match turn {
            Some(GameTurn { ply, ref position }) => {
                let mover = match (ply < game.history().len(), game.to_move().is_person()) {
                    (true, _) => Mover::MachineAgain,
                    (false, true) => Mover::Person,
                    (false, false) => Mover::Machine,
                };
                (position, Some((ply, mover)))
            }
            None => (scene.run.as_ref()?.position(), None),
        };
        let mut cabinet = Cabinet::showing(position);
        let panel = match in_game {
            Some(_) => session.panel(),
            None => scene.cabinet.panel,
        };
        cabinet.panel = panel;
        cabinet.desk = Desk(panel);
        if let Some((_, Mover::Person)) = in_game {
            cabinet.legend = None;
            cabinet.opponent = game.setup().opponent;
            cabinet.holdings = scene.cabinet.holdings;
        }
        Some(Self {
            position: position.clone(),
            in_game,
            cabinet,
        })
    }
}

fn without_noise(position: &Position, recipe: Recipe) -> Result<Arc<Run>, PlayerError> {
    let settings = Settings {
        recipe,
        ..Settings::default()
    };
    block_on(Run::new(position, settings, 0, &Watch::default()))
}

impl DeviceTurn {
    pub fn new(subject: Subject, recipe: Recipe) -> Result<Self, PlayerError> {
        Ok(Self {
            ideal: without_noise(&subject.position, recipe)?,
            subject,
            stage: Stage::Waiting,
        })
    }

    /// The other of the two circuits that fit a device.
    pub fn other_circuit(&self) -> CircuitKind {
        match self.ideal.plan().recipe().circuit {
            CircuitKind::Lean => CircuitKind::Textbook,
            _ => CircuitKind::Lean,
        }
    }

    /// Counts that look wrong are asked about first, unless the user is sure of them.
    pub fn read(&mut self, file: FileGiven, answer: Answer, text: &Text) {
        if let Some(circuit) = answer.circuit
            && let Ok(ideal) = without_noise(&self.subject.position, circuit.into())
        {
            self.ideal = ideal;
        }
        self.stage = match self.run_of(&file, answer, text) {
            Ok(run) => {
                let beats = [Beat::Pile(0..run.shots().len()), Beat::Deliver];
                let cue = |beat| Cue::new(Act::Quantum(run.clone(), beat), Depth::Lesson, text);
                match Playback::new(beats.map(cue).into()) {
                    Some(script) => Stage::Showing { run, script },
                    None => Stage::Waiting,
                }
            }
            Err(trouble) => Stage::Troubled(file, trouble),
        };
    }

    fn run_of(&self, file: &FileGiven, answer: Answer, text: &Text) -> Result<Arc<Run>, Trouble> {
        let plan = self.ideal.plan();
        let Answer {
            reading, is_sure, ..
        } = answer;
        let refuse = |error| Trouble::refusal(&error, plan, reading, text);
        let bytes = (file.bytes.as_ref()).map_err(|cause| Trouble::unreadable(cause, text))?;
        let imported = Imported::from_file(bytes, plan, reading).map_err(refuse)?;
        let other = self.other_circuit();
        let rival = Plan::new(plan.position(), other.into());
        if !is_sure && rival.is_ok_and(|rival| imported.are_of(&rival, plan)) {
            return Err(Trouble::rival(other, plan, reading, text));
        }
        if let Some(doubt) = imported.doubt.filter(|_| !is_sure) {
            return Err(Trouble::doubt(doubt, plan, reading, text));
        }
        let turn = Turn::from_imported(plan.clone(), &imported, &mut generator(Some(0)));
        turn.and_then(|turn| block_on(Run::of(turn, 0)))
            .map_err(refuse)
    }
}
