//! `lab`: the track that its options give, and that track's results without a window.

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::analyze::write_json;
use super::args::LabArgs;
use super::failure::{Failure, Result};
use crate::lab::{Trace, Track};
use crate::quantum;

const USUAL_SHOTS: u32 = 1024;

impl LabArgs {
    pub fn prints(&self) -> bool {
        self.json || self.qasm
    }

    /// The track for free play or for the task, if one is asked for.
    pub fn track(&self) -> Result<Option<Track>> {
        let is_asked_for = self.lamps.is_some() || !self.tiles.is_empty();
        let tiles = self.tiles.join(" ");
        let track = is_asked_for.then(|| match self.task {
            Some(task) => Track::parse_for_task(task, &tiles),
            None => Track::parse(self.lamps, &tiles),
        });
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
