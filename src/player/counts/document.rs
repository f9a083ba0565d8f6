//! Finds the outcomes in JSON: in an object or a list, or inside a toolkit's whole result.

use std::collections::HashSet;

use super::keys::Key;
use super::literal::Node;
use super::numbers::Column;
use super::{CountsError, Found, Reader, Result, packed, table};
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
        Node::Scalar(text) => Err(CountsError::NotAnObject(excerpt(text))),
    }
}

fn shots(keys: Vec<u32>) -> Found {
    Found {
        keys,
        numbers: None,
    }
}

fn counted(keys: Vec<u32>, cells: Vec<String>, name: &str) -> Found {
    let numbers = Column {
        cells,
        name: name.to_owned(),
        may_use_comma: false,
    };
    Found {
        keys,
        numbers: Some(numbers),
    }
}

fn in_object(node: &Node, fields: &[(String, Node)], name: &str, reader: Reader) -> Result<Found> {
    let mut seen = HashSet::new();
    if let Some((key, _)) = fields.iter().find(|(key, _)| !seen.insert(key)) {
        return Err(CountsError::Repeated(excerpt(key)));
    }
    check_header(node, reader)?;
    if node.get("num_bits").is_some() && node.get("array").or(node.get("samples")).is_some() {
        return Ok(shots(register(node, reader.registers.measured(), reader)?));
    }
    let is_table =
        |rows: &Vec<Vec<String>>| table::names_counts(&rows[0]) || node.get("address_0").is_some();
    if let Some(rows) = as_columns(fields).filter(is_table) {
        return table::in_rows(rows, reader);
    }
    if let Some(keys) = by_register(node, reader)? {
        return Ok(shots(keys));
    }
    let holder = HOLDERS
        .iter()
        .find_map(|&name| Some((name, node.get(name).filter(|held| held.scalar().is_none())?)));
    match (holder, fields) {
        (Some((name, held)), _) => search(held, name, reader),
        (None, [(name, only @ (Node::Object(_) | Node::List(_)))]) => search(only, name, reader),
        (None, _) => {
            let entries = fields.iter().filter(|(key, _)| !table::is_total(key));
            let (keys, cells): (Vec<_>, Vec<_>) = entries
                .map(|(key, value)| (key.as_str(), cell(value)))
                .unzip();
            let is_word =
                |key: &&str| key.starts_with(char::is_alphabetic) && !Key::new(key).is_plausible();
            if !keys.is_empty() && keys.iter().all(is_word) {
                return Err(CountsError::NoOutcomes(excerpt(&keys.join(", "))));
            }
            Ok(counted(reader.outcomes(&keys)?, cells, name))
        }
    }
}

/// Hexadecimal keys do not show their width, but the header of Qiskit's result does.
fn check_header(result: &Node, reader: Reader) -> Result<()> {
    let Some(Node::List(sizes)) = result
        .get("header")
        .and_then(|header| header.get("creg_sizes"))
    else {
        return Ok(());
    };
    for size in sizes.iter().map(cell) {
        let differs = |(name, width)| {
            size.starts_with(&format!("{name} ")) && size != format!("{name} {width}")
        };
        if reader.named_registers().into_iter().any(differs) {
            return Err(reader.wrong_width(&format!("{size} bits")));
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
    if let Some(bits) = node.get("num_bits").map(cell)
        && bits != width.to_string()
    {
        return Err(reader.wrong_width(&format!("{bits} bits")));
    }
    if node.get("packed_digits").is_some() {
        return packed::cirq_bits(node);
    }
    let inner = ["__value__", "array", "samples"]
        .into_iter()
        .find_map(|name| node.get(name));
    match (inner, node) {
        (Some(Node::Scalar(encoded)), _) => packed::bit_array(encoded, width),
        (Some(inner), _) => register(inner, width, reader),
        (None, Node::List(items)) => {
            reader.register(&items.iter().map(cell).collect::<Vec<_>>(), width)
        }
        (None, _) => Err(CountsError::Unpaired),
    }
}

fn in_list(items: &[Node], name: &str, reader: Reader) -> Result<Found> {
    let is_pair = |item: &Node| matches!(item, Node::List(pair) if pair.len() == 2 && pair[1].scalar().is_some());
    if let Some(rows) = as_records(items).filter(|rows| table::names_outcomes(&rows[0])) {
        return table::in_rows(rows, reader);
    }
    let is_result = |item: &Node| match item {
        // A `BitArray` keeps each shot as a list of bytes.
        Node::List(inner) if matches!(inner[..], [Node::Scalar(_)]) => false,
        Node::List(inner) => inner
            .iter()
            .any(|bit| !matches!(bit.scalar(), Some("0" | "1"))),
        other => other.scalar().is_none(),
    };
    if !items.is_empty() && items.iter().all(is_pair) {
        let pairs = items.iter().filter_map(|item| match item {
            Node::List(pair) => Some(pair.iter().map(cell).collect()),
            _ => None,
        });
        return table::in_rows(pairs.collect(), reader);
    }
    match items {
        [only] if is_result(only) => return search(only, name, reader),
        _ if items.iter().any(is_result) => return Err(CountsError::SeveralResults(items.len())),
        _ => {}
    }

    let cells: Vec<String> = items.iter().map(cell).collect();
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

/// A value as a table would hold it. A list of bits is one outcome.
fn cell(node: &Node) -> String {
    match node {
        Node::Scalar(text) => text.clone(),
        Node::List(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        Node::Object(_) => "{…}".to_owned(),
    }
}

/// `[{"outcome": …, "count": …}, …]` as a heading and rows.
fn as_records(items: &[Node]) -> Option<Vec<Vec<String>>> {
    let Node::Object(first) = items.first()? else {
        return None;
    };
    if first.len() > table::MOST_COLUMNS
        || first
            .iter()
            .any(|(_, value)| matches!(value, Node::Object(_)))
    {
        return None;
    }
    let heading: Vec<String> = first.iter().map(|(name, _)| name.clone()).collect();
    let row = |item: &Node| {
        heading
            .iter()
            .map(|name| item.get(name).map(cell))
            .collect()
    };
    std::iter::once(Some(heading.clone()))
        .chain(items.iter().map(row))
        .collect()
}

/// `{"outcome": […], "count": […]}` as a heading and rows. pandas numbers each column's cells.
fn as_columns(fields: &[(String, Node)]) -> Option<Vec<Vec<String>>> {
    let column = |(name, values): &(String, Node)| {
        let cells: Vec<String> = match values {
            Node::List(items) => items.iter().map(cell).collect(),
            Node::Object(items) if items.first()?.0 == "0" => {
                items.iter().map(|(_, value)| cell(value)).collect()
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
