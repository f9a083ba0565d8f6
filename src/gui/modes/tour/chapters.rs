//! The tour's chapters, and the lesson for any one board.

use std::pin::Pin;
use std::sync::Arc;

use futures_lite::FutureExt;

use super::controls::{DEVICE_NOISE, TeacherControls, readout_with};
use crate::gui::model::job::JobError;
use crate::gui::show::{Act, Beat, Contrast, Cue, Depth, LampBeat, Reasoner, Run, explain, reason};
use crate::lab::{Lamp, Tile, Track};
use crate::player::{CircuitKind, Options, Recipe, Stage, Watch};
use crate::rules::{Board, Game, Position, Rule};
use crate::text::Text;

pub const CHAPTERS: usize = TOUR.len();
/// The names of three of the moments with lamps.
pub const CANCEL: &str = "cancel";
pub const STILL_TWINS: &str = "still-twins";
pub const ENDING: &str = "ending";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Chapter(usize),
    /// One whole turn on the teacher's board.
    Board,
    /// The very turn that was played in a game.
    Turn,
}

/// A control that changes the experiment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Knob {
    Circuit,
    /// Leaving Mark or Amplify out.
    Stages,
    /// The noise, or the rounds of `unaided`.
    Dial,
}

type Script = Result<Vec<Cue>, JobError>;
type Writing<'a> = Pin<Box<dyn Future<Output = Script> + Send + 'a>>;

struct Chapter {
    board: [u8; 4],
    /// The controls whose effect it can show.
    knobs: &'static [Knob],
    /// Empty for a board that has nothing to show in it.
    write: for<'a> fn(&'a Writer, &'a Position) -> Writing<'a>,
}

const USUAL: [u8; 4] = [1, 3, 4, 7];
const EVERY_KNOB: &[Knob] = &[Knob::Circuit, Knob::Stages, Knob::Dial];

const TOUR: [Chapter; 9] = [
    Chapter {
        board: USUAL,
        knobs: &[],
        write: |writer, position| history(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: &[Knob::Circuit],
        write: |writer, position| superposition(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: &[Knob::Circuit, Knob::Stages],
        write: |writer, position| interference(writer, position).boxed(),
    },
    Chapter {
        board: [3, 5, 7, 6],
        knobs: &[Knob::Circuit, Knob::Stages],
        write: |writer, position| entanglement(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: EVERY_KNOB,
        write: |writer, position| collapse(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: EVERY_KNOB,
        write: |writer, position| statistics(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: &[],
        write: |writer, position| ignorance(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: &[Knob::Dial],
        write: |writer, position| noise(writer, position).boxed(),
    },
    Chapter {
        board: USUAL,
        knobs: &[Knob::Stages, Knob::Dial],
        write: |writer, position| search(writer, position).boxed(),
    },
];

impl Subject {
    pub fn has(self, knob: Knob) -> bool {
        match self {
            Self::Chapter(number) => TOUR[number - 1].knobs.contains(&knob),
            Self::Board | Self::Turn => true,
        }
    }

    pub async fn script(self, controls: &TeacherControls, text: &Text, watch: &Watch) -> Script {
        let writer = Writer {
            controls,
            text,
            watch,
        };
        let rule = controls.rule.unwrap_or(Rule::Misere);
        let Self::Chapter(number) = self else {
            let own = controls.position.clone();
            let position = own.map_or_else(|| nim(rule, USUAL), Ok)?;
            return writer.whole_turn(&position).await;
        };
        let chapter = &TOUR[number - 1];
        // A board with nothing to show in this chapter gives way to the chapter's own.
        if let Some(position) = &controls.chapter_board
            && let Ok(cues) = (chapter.write)(&writer, position).await
            && !cues.is_empty()
        {
            return Ok(cues);
        }
        (chapter.write)(&writer, &nim(rule, chapter.board)?).await
    }
}

fn nim(rule: Rule, rows: [u8; 4]) -> Result<Position, JobError> {
    Ok(Position::new(Game::Nim, rule, Board::new(rows.to_vec())?)?)
}

/// The machine of 1940 played the normal rule, whatever ours is set to.
async fn history(writer: &Writer<'_>, _: &Position) -> Script {
    Ok(reason(
        &nim(Rule::Normal, USUAL)?,
        Reasoner::Tour,
        writer.text,
    ))
}

async fn superposition(writer: &Writer<'_>, position: &Position) -> Script {
    let lamps = |spreads, beat| writer.lamps(position, spreads, beat);
    let opening = [
        lamps(&[], LampBeat::Still("qubit")),
        lamps(&[1], LampBeat::Tile("one-qubit")),
        lamps(&[1, 2], LampBeat::Tile("two-qubits")),
        lamps(&[1, 2, 3], LampBeat::Tile("three-qubits")),
    ];
    writer
        .part(position, &opening, |beat| {
            matches!(beat, Beat::Ready | Beat::Wires) || stage(beat) == Some(Stage::Spread)
        })
        .await
}

async fn interference(writer: &Writer<'_>, position: &Position) -> Script {
    let opening = writer.lamps(position, &[1, 1], LampBeat::Tile(CANCEL));
    writer.part(position, &[opening], interferes).await
}

/// Two copies of one coin would agree too, but not after both had been tossed again.
async fn entanglement(writer: &Writer<'_>, position: &Position) -> Script {
    let (from, to) = (Lamp(1), Lamp(2));
    let link = Tile::Link { from, to };
    let tiles = [
        Tile::Spread(from),
        link,
        Tile::Spread(from),
        Tile::Spread(to),
    ];
    let opening = [(2, "twins"), (4, STILL_TWINS)].map(|(count, name)| {
        let track = Track::fitting(2, tiles.into_iter().take(count));
        writer.track(position, track, LampBeat::Tile(name))
    });
    writer
        .part(position, &opening, |beat| {
            matches!(beat, Beat::Fourier | Beat::Joined) || stage(beat) == Some(Stage::Add)
        })
        .await
}

async fn collapse(writer: &Writer<'_>, position: &Position) -> Script {
    writer
        .part(position, &[], |beat| {
            matches!(
                beat,
                Beat::Collapse { .. } | Beat::Again { .. } | Beat::Prepare { .. }
            )
        })
        .await
}

async fn statistics(writer: &Writer<'_>, position: &Position) -> Script {
    writer.part(position, &[], is_vote).await
}

async fn ignorance(writer: &Writer<'_>, position: &Position) -> Script {
    let clean = Options {
        shots: writer.controls.brain.shots,
        ..Options::default()
    };
    let undisturbed = writer.run(position, clean, |_| {}).await?;
    let looked = writer
        .run(position, clean, |recipe| recipe.measure_early = true)
        .await?;
    Ok(writer.compare(undisturbed, looked, Contrast::EarlyLook))
}

async fn noise(writer: &Writer<'_>, position: &Position) -> Script {
    let brain = writer.controls.brain;
    let noise = brain.noise.unwrap_or(DEVICE_NOISE);
    let noisy = |circuit| {
        let brain = Options {
            circuit: Some(circuit),
            noise: Some(noise),
            readout: brain.readout.or(Some(readout_with(noise))),
            shots: brain.shots,
            ..Options::default()
        };
        writer.run(position, brain, |_| {})
    };
    let textbook = noisy(CircuitKind::Textbook).await?;
    let lean = noisy(CircuitKind::Lean).await?;
    Ok(writer.compare(textbook, lean, Contrast::Circuit))
}

async fn search(writer: &Writer<'_>, position: &Position) -> Script {
    let brain = writer.controls.brain_with(CircuitKind::Unaided);
    let mut cues = writer.beats(&writer.run(position, brain, |_| {}).await?, |beat| {
        matches!(beat, Beat::Ready | Beat::Overshoot)
            || stage(beat).is_some_and(|stage| stage != Stage::Load)
    });
    cues.push(writer.lamps(position, &[1], LampBeat::Still(ENDING)));
    Ok(cues)
}

struct Writer<'a> {
    controls: &'a TeacherControls,
    text: &'a Text,
    watch: &'a Watch,
}

impl Writer<'_> {
    async fn run(
        &self,
        position: &Position,
        brain: Options,
        change: impl FnOnce(&mut Recipe),
    ) -> Result<Arc<Run>, JobError> {
        let (mut settings, controls) = (brain.resolve(position)?, self.controls);
        settings.recipe.skip_mark = controls.skip_mark;
        settings.recipe.skip_amplify = controls.skip_amplify;
        change(&mut settings.recipe);
        Ok(Run::new(position, settings, controls.seed, self.watch).await?)
    }

    /// With a stage left out the vote follows too, to show what that comes to.
    fn beats(&self, run: &Arc<Run>, wanted: fn(&Beat) -> bool) -> Vec<Cue> {
        let is_kept = |beat: &Beat| wanted(beat) || (!run.is_complete() && is_vote(beat));
        let mut cues = explain(run, Depth::Lesson, self.text);
        cues.retain(|cue| cue.beat().is_some_and(is_kept));
        cues
    }

    /// `opening`, and then part of a turn of a circuit that is told its candidates.
    async fn part(
        &self,
        position: &Position,
        opening: &[Cue],
        wanted: fn(&Beat) -> bool,
    ) -> Script {
        let brain = self.controls.brain_with(match self.controls.brain.circuit {
            Some(CircuitKind::Lean) => CircuitKind::Lean,
            _ => CircuitKind::Textbook,
        });
        let run = self.run(position, brain, |_| {}).await?;
        Ok(match run.has(Stage::Spread) {
            true => [opening, &self.beats(&run, wanted)].concat(),
            false => Vec::new(),
        })
    }

    /// A track with a Spread on each of these lamps in turn.
    fn lamps(&self, position: &Position, spreads: &[usize], beat: LampBeat) -> Cue {
        let count = spreads.iter().copied().max().unwrap_or(1);
        let track = Track::fitting(count, spreads.iter().map(|&lamp| Tile::Spread(Lamp(lamp))));
        self.track(position, track, beat)
    }

    fn track(&self, position: &Position, track: Track, beat: LampBeat) -> Cue {
        Cue::new(
            Act::Lamps(position.clone(), track, beat),
            Depth::Lesson,
            self.text,
        )
    }

    async fn whole_turn(&self, position: &Position) -> Script {
        let run = self.run(position, self.controls.brain, |_| {}).await?;
        let mut cues = explain(&run, Depth::Lesson, self.text);
        let half_marked = run.plan().candidates().len() * 2 == usize::from(run.addresses());
        let mark = (cues.iter()).position(|cue| cue.beat().is_some_and(interferes));
        if let Some(mark) = mark.filter(|_| half_marked && run.is_complete()) {
            let flip = |recipe: &mut Recipe| recipe.plain_flip = true;
            let failing = self.run(position, self.controls.brain, flip).await?;
            cues.splice(mark..mark, self.beats(&failing, interferes));
        }
        Ok(cues)
    }

    fn compare(&self, other: Arc<Run>, run: Arc<Run>, contrast: Contrast) -> Vec<Cue> {
        let cue = |shots| {
            let beat = Beat::Compare {
                other: other.clone(),
                contrast,
                shots,
            };
            Cue::new(Act::Quantum(run.clone(), beat), Depth::Lesson, self.text)
        };
        match run.has(Stage::Spread) {
            true => vec![cue(None), cue(Some(0..run.shots().len()))],
            false => Vec::new(),
        }
    }
}

fn stage(beat: &Beat) -> Option<Stage> {
    match beat {
        Beat::Stage { stage, .. } => Some(*stage),
        _ => None,
    }
}

fn interferes(beat: &Beat) -> bool {
    matches!(stage(beat), Some(Stage::Mark | Stage::Amplify))
}

fn is_vote(beat: &Beat) -> bool {
    matches!(beat, Beat::Pile(_) | Beat::Deliver)
}
