//! Reads the text files that people write: limited in size, in whatever form their editor saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most bytes that one file may hold.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A file that could not be read as text.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", .path.display())]
pub(crate) struct ReadError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of 1 MB")]
    TooLarge,
    #[error("line {line} is not UTF-8 text; save the file as UTF-8")]
    NotUtf8 {
        line: usize,
        /// The text with the bad bytes replaced, for a caller that can use part of a file.
        lossy: String,
    },
    #[error("it is not whole UTF-16 text; save the file as UTF-8")]
    NotUtf16,
}

impl ReadError {
    /// True when there is no such file, as opposed to one that is unusable.
    pub(crate) fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }
}

/// The text of a UTF-8 or UTF-16 file, with no byte-order mark and with `\n` line ends.
pub(crate) fn read(path: &Path) -> Result<String, ReadError> {
    let text = File::open(path).map_err(Cause::from).and_then(read_from);
    text.map_err(|cause| ReadError {
        path: path.to_owned(),
        cause,
    })
}

fn read_from(source: impl Read) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            Cause::NotUtf8 {
                line: good.split(|&byte| byte == b'\n').count(),
                lossy: String::from_utf8_lossy(error.as_bytes()).into_owned(),
            }
        })?,
    };
    Ok(text
        .trim_start_matches('\u{FEFF}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(Cause::NotUtf16);
    };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters
        .collect::<Result<_, _>>()
        .map_err(|_| Cause::NotUtf16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for text in ["a = é\nb\n", "\u{FEFF}a = é\r\nb\r\n", "a = é\rb\r"] {
            let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes().to_vec(), little, big] {
                assert_eq!(read_from(&bytes[..]).unwrap(), "a = é\nb\n");
            }
        }
    }

    #[test]
    fn the_limit_is_exact_and_stops_an_endless_source() {
        assert!(read_from(io::repeat(b'a').take(MAX_BYTES as u64)).is_ok());
        assert!(matches!(read_from(io::repeat(b'a')), Err(Cause::TooLarge)));
    }

    #[test]
    fn other_encodings_are_refused_not_guessed() {
        assert!(matches!(
            read_from(&b"a\nmis\xE8re"[..]),
            Err(Cause::NotUtf8 { line: 2, .. })
        ));
        assert!(matches!(read_from(&b"\xFF\xFEa"[..]), Err(Cause::NotUtf16)));
    }

    #[test]
    fn a_missing_file_is_told_from_an_unusable_one() {
        let folder = tempfile::tempdir().unwrap();
        let error = read(&folder.path().join("absent.toml")).unwrap_err();
        assert!(error.is_missing() && error.to_string().contains("absent.toml"));
        assert!(!read(folder.path()).unwrap_err().is_missing());
    }
}
