//! Reads standard input a line at a time, in bounded memory: UTF-8, or UTF-16 with its mark.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs::{Decoder, UTF_8};

use super::failure::{Failure, Result};
use crate::user_file::MAX_BYTES;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than the limit of 1 MB")]
    TooLong,
    #[error("the line is not UTF-8 text; save or send it as UTF-8")]
    NotUtf8,
}

pub struct Lines<R> {
    source: BufReader<R>,
    /// Not `encoding_rs_io`'s reader, which waits for three bytes and so would sit on a short
    /// first line that someone has typed.
    decoder: Decoder,
    decoded: String,
    /// How much of `decoded` has been handed out.
    taken: usize,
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
            decoder: UTF_8.new_decoder(),
            decoded: String::new(),
            taken: 0,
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
    ) -> Result<Option<std::result::Result<String, BadLine>>> {
        let mut line = String::new();
        loop {
            let Some(symbol) = self.symbol(answers)? else {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let completes_crlf = self.after_carriage_return && symbol == '\n';
            self.after_carriage_return = symbol == '\r';
            match symbol {
                _ if completes_crlf => {}
                '\r' | '\n' if self.in_overlong_line => self.in_overlong_line = false,
                '\r' | '\n' => break,
                // Files joined with `cat` have a byte-order mark, or DOS's end mark, in mid-stream.
                '\u{FEFF}' | '\u{1A}' => {}
                _ if self.in_overlong_line => {}
                _ if line.len() >= MAX_BYTES => {
                    self.in_overlong_line = true;
                    break;
                }
                _ => line.push(symbol),
            }
        }
        self.number += 1;
        Ok(Some(if self.in_overlong_line {
            Err(BadLine::TooLong)
        } else if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            Err(BadLine::NotUtf8)
        } else {
            Ok(line)
        }))
    }

    fn symbol(&mut self, answers: &mut impl Write) -> Result<Option<char>> {
        while !self.ended && self.taken == self.decoded.len() {
            answers.flush()?;
            match self.refill() {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    let message = format!("cannot read standard input: {error}");
                    return Err(Failure::Other(message));
                }
                _ => {}
            }
        }
        let symbol = self.decoded[self.taken..].chars().next();
        self.taken += symbol.map_or(0, char::len_utf8);
        Ok(symbol)
    }

    fn refill(&mut self) -> io::Result<()> {
        let bytes = self.source.fill_buf()?;
        self.ended = bytes.is_empty();
        self.taken = 0;
        self.decoded.clear();
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.decoded.reserve(room.unwrap_or(MAX_BYTES));
        let (_, read, _) = (self.decoder).decode_to_string(bytes, &mut self.decoded, self.ended);
        self.source.consume(read);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<(u64, std::result::Result<String, BadLine>)> {
        let mut lines = Lines::new(bytes);
        let next = || Some((lines.number() + 1, lines.next(&mut io::sink()).unwrap()?));
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = [(1, "1 é"), (2, ""), (3, "2")].map(|(n, line)| (n, Ok(line.to_owned())));
        for text in ["1 é\n\n2", "1 é\r\n\r\n2\r\n", "1 é\r\r2\r"] {
            let marked = format!("\u{FEFF}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into(), marked.into_bytes(), little, big] {
                assert_eq!(read_all(&bytes), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn another_encoding_is_named_as_the_fault() {
        for bytes in [&b"mis\xE8re"[..], b"1\0,\x003\0"] {
            assert_eq!(read_all(bytes), [(1, Err(BadLine::NotUtf8))]);
        }
    }

    #[test]
    fn a_short_first_line_is_answered_without_waiting_for_more() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a terminal would block here")
            }
        }
        let line = Lines::new(b"3\n".chain(Silent)).next(&mut io::sink());
        assert_eq!(line.unwrap(), Some(Ok("3".to_owned())));
    }

    #[test]
    fn an_overlong_line_is_one_fault_and_the_next_keeps_its_number() {
        let longest = "a".repeat(MAX_BYTES);
        let lines = read_all(format!("{longest}\n{longest}bb\r\nc").as_bytes());
        let too_long = Err(BadLine::TooLong);
        assert!(lines == [(1, Ok(longest)), (2, too_long), (3, Ok("c".into()))]);
    }
}
