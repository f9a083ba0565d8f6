//! Lines up text in columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Writes rows of cells. Columns beyond `aligns` follow its last entry.
pub fn write(out: &mut impl Write, aligns: &[Align], rows: &[Vec<String>]) -> io::Result<()> {
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width_of).collect();
    for row in rows {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            let gap = " ".repeat(width - cell.width());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_and_combining_accents_take_the_room_that_a_terminal_gives_them() {
        let rows = ["日本語", "e\u{301}", "abc"].map(|name| vec![name.to_owned(), "1".to_owned()]);
        let mut out = Vec::new();
        write(&mut out, &[Align::Left], &rows).unwrap();
        let expected = "  日本語  1\n  e\u{301}       1\n  abc     1\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
