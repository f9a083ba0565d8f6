//! Shots packed into bytes: the arrays of Qiskit's `RuntimeEncoder`, and Cirq's records.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::ZlibDecoder;

use super::literal::{self, Node};
use super::{CountsError, Result};
use crate::player::Settings;
use crate::user_file::MAX_BYTES;

/// What a NumPy file of version 1 starts with. The length of its header comes next.
const NUMPY_MAGIC: &[u8] = b"\x93NUMPY\x01\x00";

fn bad(cause: impl ToString) -> CountsError {
    CountsError::BadPacking(cause.to_string())
}

/// A `BitArray`'s shots of `width` bits, from its NumPy file in zlib and base64.
pub(super) fn bit_array(encoded: &str, width: usize) -> Result<Vec<u32>> {
    let compressed = BASE64_STANDARD.decode(encoded.trim()).map_err(bad)?;
    let mut file = Vec::new();
    let mut unpacked = ZlibDecoder::new(&compressed[..]).take(MAX_BYTES as u64 + 1);
    unpacked.read_to_end(&mut file).map_err(bad)?;

    let (header, data) = split_header(&file).ok_or_else(|| bad("they are not a NumPy array"))?;
    let [ref sweep @ .., shots, bytes] = shape(&header)[..] else {
        return Err(bad("the array has no shape"));
    };
    if let Some(&results) = sweep.iter().find(|&&side| side != 1) {
        return Err(CountsError::SeveralResults(results));
    }
    within_limit(shots)?;
    if file.len() > MAX_BYTES {
        return Err(CountsError::TooLarge);
    }
    let field = |name| header.get(name).and_then(Node::scalar);
    if field("descr") != Some("|u1") || bytes != width.div_ceil(8) || data.len() != shots * bytes {
        return Err(bad(format!(
            "the array is not {shots} shots of {width} bits"
        )));
    }
    let by_columns = field("fortran_order") == Some("1");
    let shot = |shot: usize| {
        let place = |byte| {
            if by_columns {
                byte * shots + shot
            } else {
                shot * bytes + byte
            }
        };
        let value = (0..bytes).fold(0, |value, byte| value << 8 | u32::from(data[place(byte)]));
        value & ((1 << width) - 1)
    };
    Ok((0..shots).map(shot).collect())
}

fn split_header(file: &[u8]) -> Option<(Node, &[u8])> {
    let (length, rest) = file.strip_prefix(NUMPY_MAGIC)?.split_first_chunk()?;
    let (header, data) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
    Some((literal::parse(str::from_utf8(header).ok()?).ok()??, data))
}

/// The shots of one measured bit, from a record of `cirq.to_json`.
pub(super) fn cirq_bits(record: &Node) -> Result<Vec<u32>> {
    let shots = match shape(record)[..] {
        [shots, 1] | [shots, 1, 1] => within_limit(shots)?,
        _ => return Err(bad("a record is not one bit a shot")),
    };
    let field = |name| record.get(name).and_then(Node::scalar).unwrap_or_default();
    let digits = field("packed_digits")
        .chars()
        .map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = (digits.collect::<Option<_>>())
        .filter(|digits: &Vec<u32>| field("binary") == "1" && digits.len() * 4 >= shots)
        .ok_or_else(|| bad(format!("a record does not hold {shots} bits")))?;
    Ok((0..shots)
        .map(|shot| digits[shot / 4] >> (3 - shot % 4) & 1)
        .collect())
}

fn shape(array: &Node) -> Vec<usize> {
    let Some(Node::List(sides)) = array.get("shape") else {
        return Vec::new();
    };
    let sides = sides.iter().map(|side| side.scalar()?.parse().ok());
    sides.collect::<Option<_>>().unwrap_or_default()
}

fn within_limit(shots: usize) -> Result<usize> {
    match shots <= Settings::MAX_SHOTS as usize {
        true => Ok(shots),
        false => Err(CountsError::TooManyShots),
    }
}
