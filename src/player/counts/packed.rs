//! Shots packed into bytes: the arrays of Qiskit's `RuntimeEncoder`, the tensors of its runtime's
//! raw result, and Cirq's records.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::ZlibDecoder;

use super::literal::{self, Node};
use super::{CountsError, Reader, Result};
use crate::player::Settings;
use crate::user_file::{self, MAX_BYTES};

/// What a NumPy file of version 1 starts with. The length of its header comes next.
const NUMPY_MAGIC: &[u8] = b"\x93NUMPY\x01\x00";

fn bad(cause: impl ToString) -> CountsError {
    CountsError::BadPacking(cause.to_string())
}

/// The bytes behind base64 and zlib, up to one more than the limit.
fn unpack(encoded: &str) -> Result<Vec<u8>> {
    let compressed = BASE64_STANDARD.decode(encoded.trim()).map_err(bad)?;
    user_file::bytes_from(ZlibDecoder::new(&compressed[..])).map_err(bad)
}

/// The shots of an array, and the size of each. Further sides are a sweep of several circuits.
fn shots_and_size(array: &Node) -> Result<(usize, usize)> {
    let [ref sweep @ .., shots, size] = shape(array)[..] else {
        return Err(bad("the array has no shape"));
    };
    match sweep.iter().find(|&&side| side != 1) {
        Some(&results) => Err(CountsError::SeveralResults(results)),
        None => Ok((within_limit(shots)?, size)),
    }
}

/// Whether this is one register of the runtime's raw result.
pub(super) fn is_tensor(node: &Node) -> bool {
    let has = |name| node.get(name).is_some();
    has("dtype") && has("shape") && node.get("data").and_then(Node::scalar).is_some()
}

/// A tensor's shots. Its bits run on from shot to shot, the lowest first in a shot and in a byte.
pub(super) fn tensor(node: &Node, width: usize, reader: Reader) -> Result<Vec<u32>> {
    let field = |name| node.get(name).and_then(Node::scalar).unwrap_or_default();
    if field("dtype") != "bool" {
        return Err(bad("they are raw signals, not bits"));
    }
    let (shots, bits) = shots_and_size(node)?;
    if bits != width {
        return Err(reader.wrong_width(&format!("{bits} bits")));
    }
    let data = unpack(field("data"))?;
    if data.len() > MAX_BYTES {
        return Err(CountsError::TooLarge);
    }
    if data.len() != (shots * width).div_ceil(8) {
        return Err(not_as_promised(shots, width));
    }
    let bit = |index: usize| u32::from(data[index / 8] >> (index % 8) & 1);
    let shot = |shot: usize| {
        (0..width)
            .map(|at| bit(shot * width + at) << at)
            .sum::<u32>()
    };
    Ok((0..shots).map(shot).collect())
}

fn not_as_promised(shots: usize, width: usize) -> CountsError {
    bad(format!("the array is not {shots} shots of {width} bits"))
}

/// A `BitArray`'s shots of `width` bits, from its NumPy file in zlib and base64.
pub(super) fn bit_array(encoded: &str, width: usize) -> Result<Vec<u32>> {
    let file = unpack(encoded)?;
    let (header, data) = split_header(&file).ok_or_else(|| bad("they are not a NumPy array"))?;
    let (shots, bytes) = shots_and_size(&header)?;
    if file.len() > MAX_BYTES {
        return Err(CountsError::TooLarge);
    }
    let kind = header.get("descr").and_then(Node::scalar);
    if kind != Some("|u1") || bytes != width.div_ceil(8) || data.len() != shots * bytes {
        return Err(not_as_promised(shots, width));
    }
    let by_columns = matches!(header.get("fortran_order"), Some(Node::Flag(true)));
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
    Some((literal::parse(str::from_utf8(header).ok()?, 0).ok()?, data))
}

/// The shots of one measured bit, from a record of `cirq.to_json`.
pub(super) fn cirq_bits(record: &Node) -> Result<Vec<u32>> {
    let shots = match shape(record)[..] {
        [shots, 1] | [shots, 1, 1] => within_limit(shots)?,
        _ => return Err(bad("a record is not one bit a shot")),
    };
    let is_binary = matches!(record.get("binary"), Some(Node::Flag(true)));
    let digits = record.get("packed_digits").and_then(Node::scalar);
    let digits = (digits.unwrap_or_default().chars()).map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = (digits.collect::<Option<_>>())
        .filter(|digits: &Vec<u32>| is_binary && digits.len() == 2 * shots.div_ceil(8))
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
