//! The totals on disk: their versions, and the second copy that stands in for a bad first.

use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Counts, Totals};
use crate::store::folder::Folder;
use crate::store::format::{Fault, Format};

/// Version 3 differs from 2 only in that a game may be Qubit Nim, which older releases cannot read.
const VERSION: u64 = 3;

impl Format for Totals {
    const FILE: &'static str = "totals.json";

    fn encode(&self) -> io::Result<String> {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            #[serde(flatten)]
            totals: &'a Totals,
        }
        let (version, totals) = (VERSION, self);
        Ok(serde_json::to_string(&Versioned { version, totals })? + "\n")
    }

    fn decode(text: &str) -> Result<Totals, Fault<Totals>> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let Header { version } = serde_json::from_str(text).map_err(Fault::damaged)?;
        let totals = match version {
            ..=1 => serde_json::from_str(text).map(Version1::migrate),
            2..=VERSION => serde_json::from_str(text),
            _ => return Err(Fault::Newer),
        };
        totals.map_err(Fault::damaged)
    }
}

#[derive(Deserialize)]
struct Version1 {
    days: Vec<Version1Day>,
}

#[derive(Deserialize)]
struct Version1Day {
    date: Date,
    started: u64,
    finished: u64,
    abandoned: u64,
    won: u64,
    finished_seconds: u64,
    abandoned_seconds: u64,
}

impl Version1 {
    /// After editing, the days may be in any order, and repeat.
    fn migrate(self) -> Totals {
        let mut totals = Totals::default();
        for day in self.days {
            let counts = [
                day.started,
                day.finished,
                day.abandoned,
                day.won,
                day.finished_seconds,
                day.abandoned_seconds,
                0,
                0,
                0,
            ];
            (totals.days.entry(day.date).or_default()).add(&Counts::from(counts));
        }
        totals
    }
}

/// The second copy, written after each change of the first.
#[derive(Debug, Clone, PartialEq)]
pub struct SpareTotals(pub Totals);

impl SpareTotals {
    /// What the second copy in `folder` holds, if it can be used.
    pub fn found_in(folder: &Path) -> Option<Totals> {
        Some(SpareTotals::read_in(folder).ok()??.0)
    }
}

impl Format for SpareTotals {
    const FILE: &'static str = "totals.spare.json";

    fn encode(&self) -> io::Result<String> {
        self.0.encode()
    }

    fn decode(text: &str) -> Result<SpareTotals, Fault<SpareTotals>> {
        Totals::decode(text)
            .map(SpareTotals)
            .map_err(|fault| match fault {
                Fault::Newer => Fault::Newer,
                fault => Fault::damaged(fault),
            })
    }
}

/// Totals that exist but cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("cannot read the totals in {}: {cause}", .path.display())]
pub struct StoreError {
    path: PathBuf,
    cause: String,
}

/// The totals in `data_dir`, or in the platform's folder. If they had to come from the second
/// copy, the fault of the first comes with them. This changes nothing on disk.
pub fn read_totals(data_dir: Option<&Path>) -> Result<(Totals, Option<StoreError>), StoreError> {
    let folder = Folder::new(data_dir);
    let folder = folder.path();
    if folder.is_file() {
        let cause = "it is a file; give the data folder".to_owned();
        let path = folder.to_owned();
        return Err(StoreError { path, cause });
    }
    let error = |cause: String| StoreError {
        path: folder.join(Totals::FILE),
        cause,
    };
    let fault = match Totals::read_in(folder) {
        Ok(Some(totals)) => return Ok((totals, None)),
        Ok(None) => None,
        Err(fault) => Some(error(fault.to_string())),
    };
    match (SpareTotals::found_in(folder), fault) {
        (Some(spare), fault) => Ok((spare, fault.or(Some(error("it is missing".to_owned()))))),
        (None, Some(fault)) => Err(fault),
        (None, None) => Ok((Totals::default(), None)),
    }
}
