//! `stats`: the exhibit's totals, drawn for a reader or listed for a spreadsheet.

mod drawing;
mod sheet;

use std::io::Write;

use super::args::StatsArgs;
use super::failure::{Failure, Result, tell};
use crate::store::{self, By, Store};
use crate::text::say;

pub fn run(args: &StatsArgs, out: &mut impl Write) -> Result {
    let folder = args.data.dir.as_deref();
    let store = Store::open(folder);
    let text = args.language.text(&store.languages_folder())?;
    let (totals, fault) =
        store::read_totals(folder).map_err(|error| match store.folder().is_file() {
            true => Failure::bad_input(error),
            false => Failure::other(error),
        })?;
    if let Some(fault) = fault {
        tell(
            "warning",
            format!("{fault}; these are from the second copy"),
        );
    }
    match args.by {
        by if args.csv => sheet::write(&totals, by.unwrap_or_default(), out)?,
        _ if totals.days().is_empty() => {
            let folder = store.folder().display().to_string();
            writeln!(out, "{}", say!(text, "cli-stats-none", folder = folder))?;
        }
        Some(by) => drawing::write(&text, &totals, by, out)?,
        // Totals from before the finer tables have only their days.
        None if totals.months().is_empty() => drawing::write(&text, &totals, By::Day, out)?,
        None => {
            for by in By::ALL {
                if by != By::Day {
                    writeln!(out)?;
                }
                drawing::write(&text, &totals, by, out)?;
            }
        }
    }
    Ok(())
}
