//! JSON, or the same data as Python prints it, as a tree that keeps an object's repeated keys.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{CountsError, Result};

#[derive(Debug)]
pub(super) enum Node {
    /// A string or a number as written. `true` and `false` are the bits 1 and 0.
    Scalar(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

impl Node {
    pub fn scalar(&self) -> Option<&str> {
        match self {
            Self::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// The field with this name, whatever its case and punctuation.
    pub fn get(&self, name: &str) -> Option<&Node> {
        let Self::Object(fields) = self else {
            return None;
        };
        let name = plain_name(name);
        let field = fields.iter().find(|(key, _)| plain_name(key) == name);
        field.map(|(_, value)| value)
    }
}

/// `measurement_counts`, `measurementCounts` and `Measurement counts` are one name.
pub(super) fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The tree, or `None` for text that has no braces and is no list. What comes before the data,
/// such as a comment, `Counter(` or `counts =`, is passed over.
pub(super) fn parse(text: &str) -> Result<Option<Node>> {
    let is_lead_in = |&start: &usize| {
        let before = text[..start].rsplit('\n').next().unwrap_or_default().trim();
        let is_remark = |line: &str| line.trim().is_empty() || line.starts_with(['#', '/', '`']);
        let mut earlier = text[..start].split('\n').rev().skip(1);
        (before.is_empty() || before.ends_with(['=', '('])) && earlier.all(is_remark)
    };
    let (list, brace) = (text.find('[').filter(is_lead_in), text.find('{'));
    let Some(start) = list.into_iter().chain(brace).min() else {
        return Ok(None);
    };
    // A call may have more arguments, such as NumPy's `dtype`, so it is read as a call.
    let start = match text.as_bytes()[..start] {
        [.., b'a'..=b'z', b'('] => start - 2,
        _ => start,
    };
    serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&python_to_json(&text[start..])).or(Err(error)))
        .map(Some)
        .map_err(|error| CountsError::NotJson(error.to_string()))
}

/// Rewrites what `print` and `repr` give. Whatever else is wrong stays, for the parser to find.
fn python_to_json(mut rest: &str) -> String {
    let mut json = String::new();
    // For each open bracket: what closes it, and where its latest item starts in `json`.
    let mut open: Vec<(&str, usize)> = Vec::new();
    // While a call's later arguments are passed over: how many brackets are open.
    let mut skipped = 0;
    while let Some(symbol) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, symbol));
        rest = after;
        match symbol {
            '{' | '[' | '(' if skipped > 0 => skipped += 1,
            '}' | ']' | ')' if skipped > 0 => skipped -= 1,
            _ if skipped > 0 => {}
            ',' if open.pop_if(|(closer, _)| closer.is_empty()).is_some() => skipped = 1,
            '{' | '[' | '(' => {
                let (opener, closer) = if symbol == '{' {
                    ("{", "}")
                } else {
                    ("[", "]")
                };
                json += opener;
                open.push((closer, json.len()));
            }
            '}' | ']' | ')' => {
                json.truncate(json.strip_suffix(',').map_or(json.len(), str::len));
                json += open.pop().map_or("", |(closer, _)| closer);
            }
            ',' | ':' => {
                let start = open
                    .last()
                    .map_or(json.len(), |&(_, start)| start.min(json.len()));
                if symbol == ':' && !json[start..].starts_with('"') {
                    // A number or a tuple as a key.
                    let key = json.split_off(start).replace(['"', '\\'], "");
                    json += &format!("\"{key}\"");
                }
                json.push(symbol);
                if let Some((_, start)) = open.last_mut() {
                    *start = json.len();
                }
            }
            '\'' | '"' => json += &serde_json::Value::from(token.trim_matches(symbol)).to_string(),
            '<' => json += "null",
            '#' | '/' | '`' => {}
            _ if symbol.is_whitespace() => {}
            // A call such as `np.int64(5)` stands for its first argument.
            _ if rest.starts_with('(') => {
                rest = &rest[1..];
                open.push(("", json.len()));
            }
            _ if json.ends_with(char::is_alphanumeric) => json += " ?",
            _ => match token {
                "True" | "False" => json += &token.to_lowercase(),
                "None" => json += "null",
                "nan" | "NaN" | "inf" | "-inf" | "Infinity" | "-Infinity" => {
                    json += &format!("\"{token}\"");
                }
                _ => json += token,
            },
        }
    }
    json
}

/// The bytes of the string, comment, `<object>`, word or single symbol that `text` starts with.
fn token_length(text: &str, first: char) -> usize {
    let through = |end: char| text[1..].find(end).map_or(text.len(), |index| index + 2);
    let is_word = |symbol: char| symbol.is_alphanumeric() || "._+-".contains(symbol);
    match first {
        '\'' | '"' => through(first),
        '<' => through('>'),
        '#' | '/' | '`' => through('\n'),
        _ if is_word(first) => text.find(|symbol| !is_word(symbol)).unwrap_or(text.len()),
        _ => first.len_utf8(),
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        source.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> std::result::Result<Node, E> {
        Ok(Node::Scalar("null".to_owned()))
    }

    fn visit_bool<E>(self, value: bool) -> std::result::Result<Node, E> {
        Ok(Node::Scalar(u8::from(value).to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> std::result::Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> std::result::Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> std::result::Result<Node, E> {
        Ok(Node::Scalar(format!("{value:?}")))
    }

    fn visit_str<E>(self, value: &str) -> std::result::Result<Node, E> {
        Ok(Node::Scalar(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Node, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<std::result::Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<Node, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry().transpose());
        fields
            .collect::<std::result::Result<_, _>>()
            .map(Node::Object)
    }
}
