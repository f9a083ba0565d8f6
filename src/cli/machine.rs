//! `move` and `qasm`: the machine's answer to a position, and the circuit behind it.

use std::io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
use std::io::Write;
use std::path::Path;

use serde::{Serialize, Serializer};

use super::analyze::{write_heading, write_json};
use super::args::{MoveArgs, QasmArgs};
use super::failure::{Failure, Result, tell};
use super::{histogram, progress};
use crate::player::{Imported, Options, Outcome, Plan, QasmVersion, Reading, Registers, Turn};
use crate::quantum::{self, Generator};
use crate::rules::{Board, Position};
use crate::text::{Text, say};
use crate::user_file;

pub fn play_move(args: &MoveArgs, out: &mut impl Write) -> Result {
    let (query, options) = (&args.query, args.machine.options());
    let text = query.language.usual_text()?;
    let mut generator = quantum::generator(args.machine.seed);
    let report = |turn: &Turn, out: &mut _| match query.json {
        true => write_report(turn, out),
        false => write_for_people(&text, turn, query.position.reads_standard_input(), out),
    };
    if let Some(file) = &args.counts {
        let plan = plan(&query.position.single("--counts")?, options)?;
        let reading = Reading {
            spelling: args.keys,
            order: args.bit_order.unwrap_or_default(),
        };
        return report(&turn_from_counts(plan, file, reading, &mut generator)?, out);
    }
    if query.position.reads_standard_input() {
        // Options that suit no board are refused once, before any line is read.
        options.resolve(&query.position.on(None)?)?;
    }
    query.position.answer_each(out, |position, out| {
        // Thinking makes the same checks as `resolve`, which would build the circuit twice.
        let settings = options.unchecked(position)?;
        let turn = progress::think(position, settings, &mut generator, &text)?;
        report(&turn, out)
    })
}

pub fn export(args: &QasmArgs, out: &mut impl Write) -> Result {
    let plan = plan(&args.position.single("qasm")?, args.circuit.options())?;
    let version = match args.qasm3 {
        true => QasmVersion::Three,
        false => QasmVersion::Two,
    };
    let qasm = plan.qasm(version);
    match &args.output {
        Some(file) if file != Path::new("-") => std::fs::write(file, qasm).map_err(|error| {
            let message = format!("cannot write {}: {error}", file.display());
            match error.kind() {
                NotFound | NotADirectory | IsADirectory => Failure::BadInput(message),
                _ => Failure::Other(message),
            }
        }),
        _ => Ok(out.write_all(qasm.as_bytes())?),
    }
}

fn plan(position: &Position, options: Options) -> Result<Plan> {
    Ok(Plan::new(position, options.resolve(position)?.recipe)?)
}

fn turn_from_counts(
    plan: Plan,
    file: &Path,
    reading: Reading,
    generator: &mut Generator,
) -> Result<Turn> {
    let bytes = user_file::read_bytes(file).map_err(Failure::bad_input)?;
    let refuse = |error| Failure::bad_input(format!("{}: {error}", file.display()));
    let imported = Imported::from_file(&bytes, &plan, reading).map_err(refuse)?;
    if let Some(doubt) = imported.doubt {
        tell("warning", format!("{}: {doubt}", file.display()));
    }
    Turn::from_imported(plan, &imported, generator).map_err(refuse)
}

fn write_for_people(text: &Text, turn: &Turn, in_series: bool, out: &mut impl Write) -> Result {
    write_heading(text, turn.plan().position(), out)?;
    histogram::write(text, turn, out)?;
    if let Some((_, played)) = turn.played() {
        let position = turn.plan().position();
        let words = text.move_words(position.game(), played);
        let board = position.play(played)?.board().to_string();
        writeln!(
            out,
            "{}",
            say!(text, "cli-plays", words = words, board = board)
        )?;
    }
    if in_series {
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    board: &'a Board,
    qubits: usize,
    probabilities: ByOutcome<'a, f64>,
    counts: ByOutcome<'a, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shares: Option<ByOutcome<'a, f64>>,
    outcome: Option<String>,
    after: Option<&'a Board>,
}

/// A JSON object whose keys are outcome strings.
struct ByOutcome<'a, T>(Registers, &'a [(Outcome, T)]);

impl<T: Serialize> Serialize for ByOutcome<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self(registers, entries) = self;
        let labelled = (entries.iter()).map(|(outcome, value)| (registers.label(*outcome), value));
        serializer.collect_map(labelled)
    }
}

fn write_report(turn: &Turn, out: &mut impl Write) -> Result {
    let plan = turn.plan();
    let (outcome, played) = turn.played().unzip();
    let after = played
        .map(|played| plan.position().play(played))
        .transpose()?;
    let report = Report {
        board: plan.position().board(),
        qubits: plan.circuit().qubits(),
        probabilities: ByOutcome(plan.registers(), turn.probabilities()),
        counts: ByOutcome(plan.registers(), turn.counts()),
        shares: (!turn.shares().is_empty()).then(|| ByOutcome(plan.registers(), turn.shares())),
        outcome: outcome.map(|outcome| plan.registers().label(outcome)),
        after: after.as_ref().map(Position::board),
    };
    Ok(write_json(&report, out)?)
}
