//! `play --text`: the game as a conversation, for machines with no display and for screen readers.

mod fair;
mod new_game;
mod request;
mod session;
mod show;
mod wrap;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use super::args::PlayArgs;
use super::failure::{Failure, Result, tell};
use super::lines::Lines;
use crate::fair::{TABLES, Table};
use crate::store::Store;
use crate::text::Text;
use session::Session;
use wrap::Wrapped;

pub fn run(args: &PlayArgs, out: &mut impl Write) -> Result {
    let out = &mut Wrapped::new(out);
    let setup = args.setup()?;
    let store = Store::open(args.data.dir.as_deref());
    let (preferences, folder) = (store.preferences(), store.languages_folder());
    let text = match args.window.language.tag {
        Some(_) => args.window.language.text(&folder)?,
        None => Text::new(preferences.language.as_deref(), Some(&folder)),
    };
    for problem in text.problems() {
        tell("warning", problem);
    }

    if let Some(number) = args
        .table
        .filter(|&number| Table::numbered(number).is_none())
    {
        return Err(Failure::bad_input(format!(
            "table {number} is Qubit Nim, which needs a window; the terminal has tables 1 to {TABLES}"
        )));
    }
    let mut session = Session::open(
        text,
        store,
        preferences,
        setup,
        args.table.and_then(Table::numbered),
        args.machine.seed,
        out,
    )?;
    let mut lines = Lines::new(io::stdin());
    loop {
        session.prompt(out)?;
        let line = lines.next(out)?;
        // Only a terminal echoes the Enter that ends the prompt's line.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        let flow = match line {
            Some(Ok(line)) => session.hear(&line, out)?,
            Some(Err(too_long)) => ControlFlow::Continue(writeln!(out, "{too_long}")?),
            None => ControlFlow::Break(()),
        };
        if flow.is_break() {
            return session.say("talk-goodbye", out);
        }
    }
}
