//! Breaks long lines between words, where a terminal would break them anywhere.

use std::io::{self, IsTerminal, Write};

use textwrap::{Options, WordSplitter};

/// Passes each line on, wrapped. What is left of a line, such as a prompt, goes at a flush.
pub struct Wrapped<W> {
    out: W,
    line: Vec<u8>,
}

impl<W: Write> Wrapped<W> {
    pub fn new(out: W) -> Self {
        let line = Vec::new();
        Self { out, line }
    }

    fn end_line(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.line);
        let line = String::from_utf8_lossy(&bytes);
        let Some(width) = width() else {
            return writeln!(self.out, "{line}");
        };
        let options = Options::new(width)
            .subsequent_indent(&line[..line.len() - line.trim_start().len()])
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        writeln!(self.out, "{}", textwrap::fill(&line, options))
    }
}

/// Asked for every line, because a terminal can be resized. A pipe gets whole lines.
fn width() -> Option<usize> {
    let stated = std::env::var("COLUMNS").ok().and_then(|n| n.parse().ok());
    stated.or_else(|| io::stdout().is_terminal().then(textwrap::termwidth))
}

impl<W: Write> Write for Wrapped<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            match byte {
                b'\n' => self.end_line()?,
                _ => self.line.push(byte),
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&std::mem::take(&mut self.line))?;
        self.out.flush()
    }
}
