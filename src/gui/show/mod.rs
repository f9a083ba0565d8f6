//! The machine's turn as a performance. A script of cues is written from a run, and the picture
//! is a function of the script and a time, so playing, pausing, scrubbing, skipping and
//! recording are one mechanism.

mod captions;
mod charts;
mod cue;
mod picture;
mod playback;
mod run;
mod script;
mod state;
#[cfg(test)]
mod tests;

pub use charts::*;
pub use cue::{Act, Beat, Contrast, Cue, Depth, Reasoner};
pub use picture::{Caption, Picture, Strip, View, ViewKind};
pub use playback::{Playback, Stride};
pub use run::Run;
pub use script::{explain, reason};
