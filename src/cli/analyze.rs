//! `analyze`: whether a position is safe, why, and the moves that win.

use std::io::{self, Write};

use serde::Serialize;

use super::args::AnalyzeArgs;
use super::failure::Result;
use super::table::{self, Align};
use crate::rules::{Board, Game, Position};
use crate::text::{Text, say};

/// The standard board's columns: 4, 2 and 1.
const FEWEST_COLUMNS: u32 = 3;

#[derive(Serialize)]
struct Report<'a> {
    board: &'a Board,
    safe: bool,
    winning: Vec<Board>,
}

pub fn run(args: &AnalyzeArgs, out: &mut impl Write) -> Result {
    let text = args.language.usual_text()?;
    args.position.answer_each(out, |position, out| {
        if args.json {
            return write_report(position, out);
        }
        write_for_people(&text, position, out)?;
        if args.position.reads_standard_input() {
            writeln!(out)?;
        }
        Ok(())
    })
}

fn write_report(position: &Position, out: &mut impl Write) -> Result {
    let leaves = |winning| Ok(position.play(winning)?.board().clone());
    let report = Report {
        board: position.board(),
        safe: position.is_safe(),
        winning: (position.winning_moves().into_iter().map(leaves)).collect::<Result<_>>()?,
    };
    Ok(write_json(&report, out)?)
}

fn write_for_people(text: &Text, position: &Position, out: &mut impl Write) -> Result {
    write_heading(text, position, out)?;
    if position.is_over() {
        writeln!(out, "{}", text.get("refusal-game-over"))?;
    } else {
        write_reasoning(text, position, out)?;
    }
    if position.is_safe() {
        return Ok(writeln!(out, "{}", text.get("cli-safe"))?);
    }
    writeln!(out, "{}", text.get("cli-unsafe"))?;
    let moves = position.winning_moves();
    if !moves.is_empty() {
        writeln!(
            out,
            "{}",
            say!(text, "cli-winning-moves", count = moves.len())
        )?;
    }
    for winning in moves {
        let words = text.move_words(position.game(), winning);
        let board = position.play(winning)?.board().to_string();
        let line = say!(text, "cli-winning-move", words = words, board = board);
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

pub fn write_json(report: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

pub fn write_heading(text: &Text, position: &Position, out: &mut impl Write) -> io::Result<()> {
    let heading = say!(
        text,
        "cli-position",
        board = position.board().to_string(),
        game = text.game_name(position.game()),
        rule = text.rule_line(position.game(), position.rule())
    );
    writeln!(out, "{heading}")?;
    if position.game() == Game::Odds {
        writeln!(out, "{}", say!(text, "cli-holding", held = position.held()))?;
    }
    Ok(())
}

fn write_reasoning(text: &Text, position: &Position, out: &mut impl Write) -> io::Result<()> {
    if position.game() == Game::Nim {
        return write_columns(text, position, out);
    }
    let [method, ..] = text.hint_steps(position);
    writeln!(out, "\n{method}\n")
}

/// Nim's rows in binary, with the odd columns marked.
pub fn write_columns(text: &Text, position: &Position, out: &mut impl Write) -> io::Result<()> {
    let board = position.board();
    let bits = (u8::BITS - board.longest().leading_zeros()).max(FEWEST_COLUMNS);
    let columns: Vec<u8> = (0..bits).rev().map(|bit| 1 << bit).collect();
    let line = |label: String, lamps: String, cell: &dyn Fn(u8) -> String| {
        let cells = columns.iter().map(|&column| cell(column));
        [label, lamps].into_iter().chain(cells).collect()
    };
    let is_odd = |column: u8| position.nim_sum() & column != 0;

    let mut rows = vec![line(String::new(), String::new(), &|column| {
        column.to_string()
    })];
    for (row, lamps) in (1..).zip(board.rows()) {
        let digit = |column| u8::from(lamps & column != 0).to_string();
        rows.push(line(
            say!(text, "bar-row", row = row),
            format!("{lamps} ="),
            &digit,
        ));
    }
    let odd: Vec<String> = position
        .odd_columns()
        .map(|column| column.to_string())
        .collect();
    let summary = if odd.is_empty() {
        text.get("cli-columns-even")
    } else {
        let mark = |column| if is_odd(column) { "^" } else { "" }.to_owned();
        rows.push(line(text.get("cli-odd-mark"), String::new(), &mark));
        say!(
            text,
            "cli-columns-odd",
            count = odd.len(),
            columns = odd.join(", ")
        )
    };

    writeln!(out)?;
    table::write(out, &[Align::Left, Align::Right], &rows)?;
    writeln!(out, "\n{summary}")?;
    if position.is_misere_ending() {
        writeln!(out, "{}", text.get("cli-misere-ending"))?;
    }
    Ok(())
}
