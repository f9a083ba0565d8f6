//! Reads standard input a line at a time, in bounded memory, however the text was saved.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::failure::{Failure, Result};
use crate::user_file::MAX_BYTES;

const CARRIAGE_RETURN: u16 = b'\r' as u16;
const LINE_FEED: u16 = b'\n' as u16;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than the limit of 1 MB")]
pub struct TooLong;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    /// What PowerShell's `>` writes.
    Utf16 {
        big_endian: bool,
    },
}

pub struct Lines<R> {
    source: BufReader<R>,
    /// Known once the first bytes have arrived.
    encoding: Option<Encoding>,
    number: u64,
    after_carriage_return: bool,
    in_overlong_line: bool,
    /// A terminal can be read again after Ctrl-D, but nobody expects to press it twice.
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            encoding: None,
            number: 0,
            after_carriage_return: false,
            in_overlong_line: false,
            ended: false,
        }
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line, or `None` at the end. `answers` is flushed before any wait for input, so
    /// that a person or a program can take turns with us, while a long file is not slowed.
    pub fn next(
        &mut self,
        answers: &mut impl Write,
    ) -> Result<Option<std::result::Result<String, TooLong>>> {
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.unit(answers)? else {
                if units.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let completes_crlf = self.after_carriage_return && unit == LINE_FEED;
            self.after_carriage_return = unit == CARRIAGE_RETURN;
            match unit {
                _ if completes_crlf => {}
                CARRIAGE_RETURN | LINE_FEED if self.in_overlong_line => {
                    self.in_overlong_line = false;
                }
                CARRIAGE_RETURN | LINE_FEED => break,
                _ if self.in_overlong_line => {}
                _ if units.len() == MAX_BYTES => {
                    self.in_overlong_line = true;
                    break;
                }
                _ => units.push(unit),
            }
        }
        self.number += 1;
        Ok(Some(match self.in_overlong_line {
            true => Err(TooLong),
            false => Ok(self.decode(&units)),
        }))
    }

    fn decode(&self, units: &[u16]) -> String {
        let line = if self.encoding == Some(Encoding::Utf8) {
            let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
            String::from_utf8_lossy(&bytes).into_owned()
        } else {
            String::from_utf16_lossy(units)
        };
        // Files joined with `cat` have a byte-order mark, or DOS's end mark, in mid-stream.
        line.replace(['\u{FEFF}', '\u{1A}'], "")
    }

    fn unit(&mut self, answers: &mut impl Write) -> Result<Option<u16>> {
        let Some(first) = self.byte(answers)? else {
            return Ok(None);
        };
        let encoding = *(self.encoding).get_or_insert(match (first, self.source.buffer()) {
            (0xFF, [0xFE, ..]) | (1..=0x7F, [0, ..]) => Encoding::Utf16 { big_endian: false },
            (0xFE, [0xFF, ..]) | (0, [1..=0x7F, ..]) => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        });
        let Encoding::Utf16 { big_endian } = encoding else {
            return Ok(Some(first.into()));
        };
        Ok(Some(match self.byte(answers)? {
            Some(second) if big_endian => u16::from_be_bytes([first, second]),
            Some(second) => u16::from_le_bytes([first, second]),
            None => char::REPLACEMENT_CHARACTER as u16,
        }))
    }

    fn byte(&mut self, answers: &mut impl Write) -> Result<Option<u8>> {
        while !self.ended && self.source.buffer().is_empty() {
            answers.flush()?;
            match self.source.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Failure::Other(format!(
                        "cannot read standard input: {error}"
                    )));
                }
            }
        }
        let byte = self.source.buffer().first().copied();
        self.source.consume(usize::from(byte.is_some()));
        Ok(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<(u64, std::result::Result<String, TooLong>)> {
        let mut lines = Lines::new(bytes);
        let next = || Some((lines.number() + 1, lines.next(&mut io::sink()).unwrap()?));
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = [(1, "1 é"), (2, ""), (3, "2")].map(|(n, line)| (n, Ok(line.to_owned())));
        for text in ["1 é\n\n2", "\u{FEFF}1 é\r\n\r\n2\r\n", "1 é\r\r2\r"] {
            let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes().to_vec(), little, big] {
                assert_eq!(read_all(&bytes), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn an_overlong_line_is_one_fault_and_the_next_keeps_its_number() {
        let longest = "a".repeat(MAX_BYTES);
        let lines = read_all(format!("{longest}\n{longest}bb\r\nc").as_bytes());
        assert!(lines == [(1, Ok(longest)), (2, Err(TooLong)), (3, Ok("c".into()))]);
    }
}
