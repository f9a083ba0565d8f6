//! Finds hand-in codes among any other text: mail, chat, a web page or a spreadsheet.

use std::io::{Cursor, Read};

use super::code::{self, CodeFault, GROUP, MARK};
use super::handin::HandIn;
use super::typed::Name;

/// The most text that is searched in one file, or in all that one archive holds.
pub const MOST_BYTES: usize = 16 << 20;
/// A course site packs what pupils upload, and their documents are archives too.
const MOST_DEPTH: usize = 2;
/// How much of a bad code is quoted: enough to search for.
const QUOTED: usize = 16;
/// No tag or entity that falls within a code is longer than this.
const LONGEST_MARKUP: usize = 200;

/// A code that could not be read.
#[derive(Debug, Clone, PartialEq)]
pub struct Unread {
    pub fault: CodeFault,
    /// Counted from 1.
    pub line: usize,
    pub beginning: String,
    /// The name in it, which may be damaged too.
    pub name: Option<Name>,
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it holds more than the limit of {} MB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is an archive that cannot be opened: {0}")]
    Archive(#[from] zip::result::ZipError),
}

/// All the text of a file. An archive gives that of every file in it, which is also how the codes
/// in an .xlsx, .ods or .docx file are reached. Codes are ASCII, so other bytes need not be right.
pub fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut room = MOST_BYTES;
    unpacked(bytes, MOST_DEPTH, &mut room)
}

/// `room` is how many more bytes may be taken out of archives.
fn unpacked(bytes: &[u8], depth: usize, room: &mut usize) -> Result<String, FileError> {
    if depth == 0 || !bytes.starts_with(b"PK\x03\x04") {
        return Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut text = String::new();
    for index in 0..archive.len() {
        let mut content = Vec::new();
        let mut entry = archive.by_index(index)?.take(*room as u64 + 1);
        entry
            .read_to_end(&mut content)
            .map_err(zip::result::ZipError::from)?;
        *room = room.checked_sub(content.len()).ok_or(FileError::TooLarge)?;
        text += &unpacked(&content, depth - 1, room)?;
        text.push('\n');
    }
    Ok(text)
}

pub fn codes_in(text: &str) -> Vec<Result<HandIn, Unread>> {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .to_ascii_uppercase();
    let marks = text.match_indices(MARK).map(|(at, _)| at);
    let starts = Vec::from_iter(marks.filter(|&at| opening(&text[at..]).is_some()));
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let (mut line, mut counted) = (1, 0);
    let read = |(&start, end): (&usize, usize)| {
        line += text[counted..start].matches('\n').count();
        counted = start;
        let (version, rest) = opening(&text[start..end])?;
        Some(code::read(version, symbols(rest)).map_err(|(fault, name)| {
            Unread {
                fault,
                line,
                beginning: String::from_iter(
                    (text[start..end].chars().take(QUOTED))
                        .take_while(|&it| it.is_ascii_alphanumeric() || is_dash(it)),
                ),
                name: name.filter(|name| !name.is_empty()),
            }
        }))
        // A file called nim1-results is no damaged code.
        .filter(|code| code.is_ok() || looks_like_code(rest))
    };
    starts.iter().zip(ends).filter_map(read).collect()
}

/// The version, and what follows it, if `text` begins as a code does.
fn opening(text: &str) -> Option<(u8, &str)> {
    let rest = text.strip_prefix(MARK)?;
    let version = rest.chars().next()?.to_digit(10)?;
    Some((version as u8, &rest[1..]))
}

/// A dash and one group, with a digit in it as the count of groups nearly always has.
fn looks_like_code(rest: &str) -> bool {
    let group = rest.strip_prefix(is_dash).unwrap_or_default().bytes();
    let group = Vec::from_iter(group.take(GROUP + 1).take_while(u8::is_ascii_alphanumeric));
    group.len() + 1 >= GROUP && group.iter().any(u8::is_ascii_digit)
}

/// Word processors put the other dashes in place of a hyphen.
fn is_dash(symbol: char) -> bool {
    matches!(
        symbol,
        '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}'
    )
}

/// The symbols that `text` begins with, past whatever breaks, quotes or marks up a long line.
fn symbols(mut text: &str) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        loop {
            let mut letters = text.chars();
            let letter = letters.next()?;
            text = letters.as_str();
            let past =
                |end: u8| Some(text.bytes().take(LONGEST_MARKUP).position(|it| it == end)? + 1);
            match letter {
                '<' => text = &text[past(b'>')?..],
                '&' => text = &text[past(b';')?..],
                // A line break within a string of JSON.
                '\\' => text = text.strip_prefix(['N', 'R'])?,
                '>' | '=' | '\u{200B}'..='\u{200D}' | '\u{2060}' => {}
                _ if letter.is_whitespace() || is_dash(letter) => {}
                _ => return code::symbol(letter),
            }
        }
    })
}
