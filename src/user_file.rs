//! Reads the text files that people write: limited in size, in UTF-8 or marked UTF-16.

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
}

impl ReadError {
    /// True when there is no such file, as opposed to one that is unusable.
    pub(crate) fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }
}

/// The text of a file, as [`decode`] gives it.
pub(crate) fn read(path: &Path) -> Result<String, ReadError> {
    decode(&read_bytes(path)?).map_err(|cause| ReadError {
        path: path.to_owned(),
        cause,
    })
}

/// The bytes of a file, as [`bytes_from`] gives them.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let bytes = File::open(path).and_then(bytes_from);
    bytes.map_err(|cause| ReadError {
        path: path.to_owned(),
        cause: cause.into(),
    })
}

/// Stops one byte past the limit, which is enough to refuse a source that is too large.
pub(crate) fn bytes_from(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 with its byte-order mark, as text with no mark and with `\n` line ends.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut numbered = (1..).zip(text.lines());
    match numbered.find(|(_, line)| line.contains(if malformed { '\u{FFFD}' } else { '\0' })) {
        Some((line, _)) => Err(Cause::NotUtf8 { line, lossy: text }),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_from(source: impl Read) -> Result<String, Cause> {
        decode(&bytes_from(source)?)
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for text in ["a = é\nb\n", "a = é\r\nb\r\n", "a = é\rb\r"] {
            let marked = format!("\u{FEFF}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into(), marked.into_bytes(), little, big] {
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
        let latin_1 = &b"a\nmis\xE8re"[..];
        let (cut_short, unmarked) = (&b"\xFF\xFEa"[..], &b"a\0b\0"[..]);
        for (bytes, line) in [(latin_1, 2), (cut_short, 1), (unmarked, 1)] {
            let message = decode(bytes).unwrap_err().to_string();
            assert!(message.starts_with(&format!("line {line} is not UTF-8")));
        }
    }

    #[test]
    fn a_missing_file_is_told_from_an_unusable_one() {
        let folder = tempfile::tempdir().unwrap();
        let error = read(&folder.path().join("absent.toml")).unwrap_err();
        assert!(error.is_missing() && error.to_string().contains("absent.toml"));
        assert!(!read(folder.path()).unwrap_err().is_missing());
    }
}
