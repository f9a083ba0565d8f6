//! The machine's turn as a performance. A script of cues is written from a run, and the picture
//! is a function of the script and a time, so playing, pausing, scrubbing, skipping and
//! recording are one mechanism.

mod act;
mod captions;
mod charts;
mod cue;
mod experiment;
mod groups;
mod histogram;
mod lamps;
mod moment;
mod picture;
mod plain;
mod playback;
mod run;
mod script;
mod state;
mod story;
#[cfg(test)]
mod tests;

pub use act::{Act, Beat, Contrast, Depth, PlainStep, Reasoner};
pub use captions::{Caption, stage_name};
pub use charts::*;
pub use cue::Cue;
pub use experiment::Experiment;
pub use groups::{Grouped, GroupsChart, PuzzleScore};
pub use histogram::{Bin, Binning, Column, Histogram, Reading};
pub use lamps::{LampBeat, LampView, Lamps};
pub use picture::{Halo, Picture, Steps, Strip, View, ViewKind};
pub use plain::{NewWords, plain_turn};
pub use playback::{Playback, Stride};
pub use run::Run;
pub use script::{explain, reason};
pub use story::{SampleGame, SampleQubit, StoryPage};
