//! Lines up text in columns.

use std::io::{self, Write};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Writes rows of cells. Columns beyond `aligns` follow its last entry.
pub fn write(out: &mut impl Write, aligns: &[Align], rows: &[Vec<String>]) -> io::Result<()> {
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width_of).collect();
    for row in rows {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            let gap = " ".repeat(width - cell.chars().count());
            match aligns.get(column).or(aligns.last()) {
                Some(Align::Right) => gap + cell,
                _ => format!("{cell}{gap}"),
            }
        };
        let cells: Vec<String> = row.iter().zip(&widths).enumerate().map(pad).collect();
        writeln!(out, "  {}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
