//! The text in a file's bytes: the file itself, or the result inside a job's ZIP.

use std::io::Cursor;

use zip::ZipArchive;

use super::{CountsError, Result};
use crate::player::FileKind;
use crate::user_file::{self, Cause, MAX_BYTES};

/// How the files start that are most often opened by mistake.
const SIGNATURES: [(&[u8], FileKind); 9] = [
    (b"\x89PNG", FileKind::Picture),
    (b"\xFF\xD8\xFF", FileKind::Picture),
    (b"GIF8", FileKind::Picture),
    (b"<svg", FileKind::Picture),
    (b"\xD0\xCF\x11\xE0", FileKind::Document),
    (b"%PDF", FileKind::Document),
    (b"QISKIT", FileKind::Circuit),
    (b"OPENQASM", FileKind::Circuit),
    (b"\x1F\x8B", FileKind::Binary),
];

pub(super) fn text(bytes: &[u8]) -> Result<String> {
    let signed = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start));
    if let Some(&(_, kind)) = signed {
        return Err(CountsError::OtherFile(kind));
    }
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(CountsError::FileTooLarge),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => decode(&job_result(bytes)?),
        _ => decode(bytes),
    }
}

fn decode(bytes: &[u8]) -> Result<String> {
    let is_binary = || bytes.iter().any(|byte| (1..=8).contains(byte));
    match user_file::decode(bytes) {
        Ok(text) if text.lines().any(|line| line.starts_with("OPENQASM")) => {
            Err(CountsError::OtherFile(FileKind::Circuit))
        }
        Ok(text) => Ok(text),
        Err(Cause::NotUtf8 { .. }) if is_binary() => Err(CountsError::OtherFile(FileKind::Binary)),
        Err(Cause::NotUtf8 { line, .. }) => Err(CountsError::NotUtf8.on_line(line)),
        Err(_) => Err(CountsError::TooLarge),
    }
}

/// IBM's download holds `job-ID-info.json` and `job-ID-result.json`.
fn job_result(bytes: &[u8]) -> Result<Vec<u8>> {
    let damaged = |cause: &dyn ToString| CountsError::BadArchive(cause.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let names: Vec<Vec<u8>> = (archive.file_names_raw().map(<[u8]>::to_vec)).collect();
    // macOS adds a hidden twin of each file to the archives that it makes.
    let is_result = |name: &&Vec<u8>| {
        name.to_ascii_lowercase().ends_with(b"result.json") && !name.starts_with(b"__MACOSX")
    };
    let is_of_office = |name: &Vec<u8>| name == b"[Content_Types].xml" || name == b"mimetype";
    match Vec::from_iter(names.iter().filter(is_result))[..] {
        [name] => {
            let result = archive
                .get_by_raw_name(name)
                .map_err(|error| damaged(&error))?;
            user_file::bytes_from(result).map_err(|error| damaged(&error))
        }
        [] if names.iter().any(is_of_office) => Err(CountsError::OtherFile(FileKind::Document)),
        [] => Err(CountsError::OtherFile(FileKind::Archive)),
        ref results => Err(CountsError::SeveralResults(results.len())),
    }
}
