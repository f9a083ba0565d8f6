//! `lab`: its options, and a track's results without a window.

use std::collections::BTreeMap;
use std::io::Write;

use clap::{ArgGroup, Args};
use serde::Serialize;

use super::analyze::write_json;
use super::args::{DataArgs, WindowArgs};
use super::failure::{Failure, Result};
use super::values::whole;
use crate::lab::{TASKS, Trace, Track};
use crate::player::Settings;
use crate::quantum;

const USUAL_SHOTS: u32 = 1024;

#[derive(Args)]
#[command(group = ArgGroup::new("printed").conflicts_with_all(["task", "events"]))]
pub struct LabArgs {
    /// Open this task, from 1 to 12
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<usize>(1..=TASKS.len() as u64))]
    #[arg(conflicts_with_all = ["lamps", "tiles"])]
    pub task: Option<usize>,
    /// Open free play with 1 to 3 lamps [default: as many as the tiles need]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<usize>(1..=Track::MAX_LAMPS as u64))]
    lamps: Option<usize>,
    /// Open free play with up to 24 tiles, such as x1 h1 z1 s1 cx12 look1 mark5 amplify
    #[arg(long, num_args = 1..)]
    tiles: Vec<String>,
    /// Print the track's exact chances and a tally as JSON, with no window
    #[arg(long, group = "printed")]
    json: bool,
    /// Print the track as OpenQASM 2.0, with no window
    #[arg(long, group = "printed")]
    qasm: bool,
    /// Runs in the tally of --json, up to 1,000,000 [default: 1024]
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        requires = "printed"
    )]
    #[arg(value_parser = whole::<u32>(1..=Settings::MAX_SHOTS.into()))]
    shots: Option<u32>,
    /// The same seed and the same input give the same run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

impl LabArgs {
    pub fn prints(&self) -> bool {
        self.json || self.qasm
    }

    /// The track for free play, if one is asked for.
    pub fn track(&self) -> Result<Option<Track>> {
        let is_asked_for = self.lamps.is_some() || !self.tiles.is_empty();
        let track = is_asked_for.then(|| Track::parse(self.lamps, &self.tiles.join(" ")));
        track.transpose().map_err(Failure::bad_input)
    }
}

#[derive(Serialize)]
struct Report {
    lamps: usize,
    probabilities: BTreeMap<String, f64>,
    counts: BTreeMap<String, u32>,
}

pub fn print(args: &LabArgs, out: &mut impl Write) -> Result {
    let track = args.track()?.ok_or_else(|| {
        Failure::bad_input("there is no track to print; give one, as in --tiles \"h1 cx12\"")
    })?;
    if args.qasm {
        return Ok(out.write_all(track.qasm().as_bytes())?);
    }
    let trace = Trace::of(&track);
    let shots = args.shots.unwrap_or(USUAL_SHOTS);
    let counts = trace.tally(shots, &mut quantum::generator(args.seed));
    // Fourteen places print a half as 0.5, and not with the dust of √2 times √2.
    let rounded = |chance: f64| (chance * 1e14).round() / 1e14;
    let report = Report {
        lamps: track.lamps(),
        probabilities: by_label(&track, trace.chances().into_iter().map(rounded)),
        counts: by_label(&track, counts),
    };
    Ok(write_json(&report, out)?)
}

/// Each pattern's value under its label, with zeros left out.
fn by_label<T: Default + PartialEq>(
    track: &Track,
    values: impl IntoIterator<Item = T>,
) -> BTreeMap<String, T> {
    (values.into_iter().enumerate())
        .filter(|(_, value)| *value != T::default())
        .map(|(pattern, value)| (track.label(pattern), value))
        .collect()
}
