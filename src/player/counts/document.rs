//! Finds the outcomes in JSON: in an object or a list, or inside a toolkit's whole result.

use std::collections::HashSet;

use super::keys::Key;
use super::literal::{Node, plain_name};
use super::numbers::Column;
use super::rows::{MOST_COLUMNS, Row};
use super::{CountsError, Found, Reader, Result, names, packed, table};
use crate::choice::excerpt;

/// The fields that results keep their outcomes in. The first that a result has is followed, so
/// what was measured comes before what was predicted. `shares` is our own, and beside empty counts.
const HOLDERS: [&str; 21] = [
    "__value__",
    "shares",
    "counts",
    "measurement_counts",
    "histogram",
    "memory",
    "samples",
    "bitstrings",
    "records",
    "measurements",
    "pub_results",
    "results",
    "result",
    "data",
    "fields",
    "shots",
    "quasi_dists",
    "quasiprobabilities",
    "measurement_probabilities",
    "probabilities",
    "distribution",
];

pub(super) fn find(root: &Node, reader: Reader) -> Result<Found> {
    search(root, "", reader)
}

/// `name` is the field that led here.
fn search(node: &Node, name: &str, reader: Reader) -> Result<Found> {
    match node {
        Node::Object(fields) => in_object(node, fields, name, reader),
        Node::List(items) => in_list(items, name, reader),
        other => Err(CountsError::NotAnObject(excerpt(&other.cell()))),
    }
}

fn shots(keys: Vec<u32>) -> Found {
    Found {
        keys,
        ..Found::default()
    }
}

fn counted(keys: Vec<u32>, cells: Vec<String>, name: &str) -> Found {
    let numbers = Column {
        cells,
        name: name.to_owned(),
        is_in_table: false,
    };
    Found {
        keys,
        numbers: Some(numbers),
        ..Found::default()
    }
}

fn in_rows(rows: Vec<Vec<String>>, reader: Reader) -> Result<Found> {
    table::find(rows.into_iter().map(Row::from).collect(), reader)
}

fn in_object(node: &Node, fields: &[(String, Node)], name: &str, reader: Reader) -> Result<Found> {
    let mut seen = HashSet::new();
    let is_repeat = |(key, _): &&(String, Node)| match key.starts_with(char::is_alphabetic) {
        true => !seen.insert(plain_name(key)),
        false => !seen.insert(key.clone()),
    };
    if let Some((key, _)) = fields.iter().find(is_repeat) {
        return Err(CountsError::Repeated(excerpt(key)));
    }
    check_header(node, reader)?;
    let is_bit_array = node.get("array").or(node.get("samples")).is_some();
    if node.get("num_bits").is_some() && is_bit_array || packed::is_tensor(node) {
        return Ok(shots(register(node, reader.registers.measured(), reader)?));
    }
    let is_table =
        |rows: &Vec<Vec<String>>| names::names_counts(&rows[0]) || node.get("address_0").is_some();
    if let Some(rows) = as_columns(fields).filter(is_table) {
        return in_rows(rows, reader);
    }
    if (fields.iter()).any(|(key, _)| key.starts_with("measurement_flips")) {
        return Err(CountsError::Twirled);
    }
    if let Some(keys) = by_register(node, reader)? {
        return Ok(shots(keys));
    }
    let holder = HOLDERS
        .iter()
        .find_map(|&name| Some((name, node.get(name).filter(|held| held.is_nested())?)));
    let is_outcome = |key: &str| Key::new(key).is_plausible() && key.contains(char::is_numeric);
    let is_count = |(key, value): &&(String, Node)| is_outcome(key) && !value.is_nested();
    match (holder, fields.iter().find(is_count), fields) {
        (Some(_), Some((key, _)), _) => Err(CountsError::NotUnderstood(excerpt(key))),
        (Some((name, held)), None, _) => search(held, name, reader),
        (None, None, [(name, only @ Node::Object(_))]) => search(only, name, reader),
        (None, None, [(name, only @ Node::List(_))]) if !is_outcome(name) => {
            search(only, name, reader)
        }
        _ => in_entries(fields, name, reader),
    }
}

/// An object from outcomes to their numbers.
fn in_entries(fields: &[(String, Node)], name: &str, reader: Reader) -> Result<Found> {
    let holds_counts = |(_, value): &&(String, Node)| matches!(value, Node::Object(inner) if inner.iter().any(|(key, _)| Key::new(key).is_plausible()));
    if let results @ 2.. = fields.iter().filter(holds_counts).count() {
        return Err(CountsError::SeveralResults(results));
    }
    let (totals, entries): (Vec<_>, Vec<_>) =
        fields.iter().partition(|(key, _)| names::is_total(key));
    let (keys, cells): (Vec<_>, Vec<_>) = (entries.iter())
        .map(|(key, value)| (key.as_str(), value.cell()))
        .unzip();
    let is_word =
        |key: &&str| key.starts_with(char::is_alphabetic) && !Key::new(key).is_plausible();
    if !keys.is_empty() && keys.iter().all(is_word) {
        return Err(CountsError::NoOutcomes(excerpt(&keys.join(", "))));
    }
    Ok(Found {
        totals: Vec::from_iter(totals.iter().map(|(_, total)| (None, total.cell()))),
        ..counted(reader.outcomes(&keys)?, cells, name)
    })
}

/// Hexadecimal keys do not show their width, but the header of Qiskit's result does.
fn check_header(result: &Node, reader: Reader) -> Result<()> {
    let Some(Node::List(sizes)) = result
        .get("header")
        .and_then(|header| header.get("creg_sizes"))
    else {
        return Ok(());
    };
    for size in sizes {
        let Node::List(pair) = size else { continue };
        let [name, bits] = &pair[..] else { continue };
        let (name, bits) = (name.cell(), bits.cell());
        let differs = |(known, width): (&str, usize)| known == name && bits != width.to_string();
        if reader.named_registers().into_iter().any(differs) {
            return Err(reader.wrong_width(&format!("{name} {bits} bits")));
        }
    }
    Ok(())
}

/// The shots of a result that keeps each register, or each bit, in a field of its own.
fn by_register(node: &Node, reader: Reader) -> Result<Option<Vec<u32>>> {
    let [address, amount] = (reader.named_registers())
        .map(|(name, width)| node.get(name).map(|field| register(field, width, reader)));
    match (address, amount) {
        (Some(address), Some(amount)) => reader.join(&address?, &amount?).map(Some),
        (None, None) if node.get("address_0").is_none() => Ok(None),
        (None, None) => {
            let bit =
                |name: &str, index| Some(register(node.get(&format!("{name}{index}"))?, 1, reader));
            reader.join_bits(bit).map(Some)
        }
        _ => Err(CountsError::Unpaired),
    }
}

/// One register's value in each shot.
fn register(node: &Node, width: usize, reader: Reader) -> Result<Vec<u32>> {
    if let Some(bits) = node.get("num_bits").map(Node::cell)
        && bits != width.to_string()
    {
        return Err(reader.wrong_width(&format!("{bits} bits")));
    }
    if node.get("packed_digits").is_some() {
        return packed::cirq_bits(node);
    }
    if packed::is_tensor(node) {
        return packed::tensor(node, width, reader);
    }
    let inner = ["__value__", "array", "samples"]
        .into_iter()
        .find_map(|name| node.get(name));
    match (inner, node) {
        (Some(Node::Scalar(encoded)), _) => packed::bit_array(encoded, width),
        (Some(inner), _) => register(inner, width, reader),
        (None, Node::List(items)) => {
            reader.register(&items.iter().map(Node::cell).collect::<Vec<_>>(), width)
        }
        (None, _) => Err(CountsError::Unpaired),
    }
}

fn in_list(items: &[Node], name: &str, reader: Reader) -> Result<Found> {
    let is_pair =
        |item: &Node| matches!(item, Node::List(pair) if pair.len() == 2 && !pair[1].is_nested());
    if let Some(rows) = as_records(items).filter(|rows| names::names_outcomes(&rows[0])) {
        return in_rows(rows, reader);
    }
    if !items.is_empty() && items.iter().all(is_pair) {
        let pairs = items.iter().filter_map(|item| match item {
            Node::List(pair) => Some(pair.iter().map(Node::cell).collect()),
            _ => None,
        });
        return in_rows(pairs.collect(), reader);
    }
    if let Some(item) =
        (items.iter().find(|item| !is_pair(item))).filter(|_| items.iter().any(is_pair))
    {
        return Err(CountsError::NotUnderstood(excerpt(&item.cell())));
    }
    match items {
        [only] if is_result(only) => return search(only, name, reader),
        _ if items.iter().any(is_result) => return Err(CountsError::SeveralResults(items.len())),
        _ => {}
    }

    let cells: Vec<String> = items.iter().map(Node::cell).collect();
    let (width, outcomes) = (
        reader.registers.measured(),
        1 << reader.registers.measured(),
    );
    if cells.len() == outcomes && reader.reading.spelling.is_none() {
        if cells.iter().any(|cell| cell.contains('.')) {
            return Ok(counted((0..outcomes as u32).collect(), cells, name));
        }
        if !cells
            .iter()
            .any(|cell| Key::new(cell).is_unmistakable(width))
        {
            return Err(CountsError::AmbiguousList(outcomes));
        }
    }
    Ok(shots(reader.outcomes(&cells)?))
}

/// Whether an item of a list is more than one shot.
fn is_result(item: &Node) -> bool {
    let is_bit =
        |bit: &Node| matches!(bit, Node::Flag(_)) || matches!(bit.scalar(), Some("0" | "1"));
    match item {
        // A `BitArray` keeps each shot as a list of bytes.
        Node::List(inner) if matches!(inner[..], [Node::Scalar(_)]) => false,
        Node::List(inner) => !inner.iter().all(is_bit),
        other => other.is_nested(),
    }
}

/// `[{"outcome": …, "count": …}, …]` as a heading and rows. A field that a record repeats gets a
/// second column, and one that it lacks an empty cell.
fn as_records(items: &[Node]) -> Option<Vec<Vec<String>>> {
    let mut rows = vec![Vec::new()];
    for item in items {
        let Node::Object(fields) = item else {
            return None;
        };
        let mut row: Vec<Option<String>> = vec![None; rows[0].len()];
        for (name, value) in fields {
            if is_result(value) || row.len() > MOST_COLUMNS {
                return None;
            }
            match (0..row.len()).find(|&column| rows[0][column] == *name && row[column].is_none()) {
                Some(column) => row[column] = Some(value.cell()),
                None => {
                    rows[0].push(name.clone());
                    row.push(Some(value.cell()));
                }
            }
        }
        rows.push(row.into_iter().map(Option::unwrap_or_default).collect());
    }
    Some(rows)
}

/// `{"outcome": […], "count": […]}` as a heading and rows. pandas numbers each column's cells.
fn as_columns(fields: &[(String, Node)]) -> Option<Vec<Vec<String>>> {
    let column = |(name, values): &(String, Node)| {
        let cells: Vec<String> = match values {
            Node::List(items) => items.iter().map(Node::cell).collect(),
            Node::Object(items) if items.first()?.0 == "0" => {
                items.iter().map(|(_, value)| value.cell()).collect()
            }
            _ => return None,
        };
        Some([vec![name.clone()], cells].concat())
    };
    let columns: Vec<Vec<String>> = fields.iter().map(column).collect::<Option<_>>()?;
    let height = columns.first()?.len();
    let row = |index: usize| columns.iter().map(|column| column[index].clone()).collect();
    (columns.iter().all(|column| column.len() == height)).then(|| (0..height).map(row).collect())
}
