//! JSON, or the same data as Python prints it, as a tree that keeps an object's repeated keys.

use super::{CountsError, Result};

/// Far deeper than any toolkit's result, and far short of the stack's end.
const DEEPEST: usize = 64;
/// Calls that stand for their one argument, without their module and size: `np.int64` is `int`.
const WRAPPERS: [&str; 12] = [
    "Counter",
    "Counts",
    "OrderedDict",
    "QuasiDistribution",
    "array",
    "bool",
    "dict",
    "float",
    "int",
    "list",
    "str",
    "uint",
];

#[derive(Debug)]
pub(super) enum Node {
    /// A string, a number, or any other object as it was printed, such as `Fraction(1, 2)`.
    Scalar(String),
    Flag(bool),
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

    pub fn is_nested(&self) -> bool {
        matches!(self, Self::List(_) | Self::Object(_))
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

    /// The value as a table would hold it. A list of bits is one outcome, and is never a number.
    pub fn cell(&self) -> String {
        match self {
            Self::Scalar(text) => text.clone(),
            Self::Flag(flag) => flag.to_string(),
            Self::List(items) => {
                let bit = |item: &Node| match item {
                    Self::Flag(flag) => u8::from(*flag).to_string(),
                    other => other.cell(),
                };
                format!("[{}]", Vec::from_iter(items.iter().map(bit)).join(", "))
            }
            Self::Object(_) => "{…}".to_owned(),
        }
    }
}

/// `measurement_counts`, `measurementCounts` and `Measurement counts` are one name.
pub(super) fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// Where the data starts, or `None` for text that has no braces and is no list.
pub(super) fn start_of(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let content = if is_remark(line) { "" } else { line };
        if let Some(bracket) = content.find(['{', '[']) {
            // A call such as `Counter(` belongs to the data.
            let before = &content[..bracket];
            let calls = |symbol: char| is_word(symbol) || symbol == '(';
            let label = match before.ends_with('(') {
                true => before.trim_end_matches(calls),
                false => before,
            };
            let is_labelled = label.trim().is_empty() || label.trim_end().ends_with(['=', ':']);
            if is_labelled || content[bracket..].starts_with('{') {
                return Some(offset + label.len());
            }
        }
        offset += line.len();
    }
    None
}

/// A comment, or the fence of a block of code.
pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

/// The one value that starts at `start`. Only comments may follow it.
pub(super) fn parse(text: &str, start: usize) -> Result<Node> {
    let mut parser = Parser { text, at: start };
    let root = parser.value(0)?;
    parser.take(';');
    if parser.rest().is_empty() {
        return Ok(root);
    }
    let surplus = parser.unexpected();
    let mut results = 1;
    while let Some(next) = start_of(parser.rest()) {
        parser.at += next;
        if parser.value(0).is_err() {
            return Err(surplus);
        }
        results += 1;
    }
    Err(match results {
        1 => surplus,
        _ => CountsError::SeveralResults(results),
    })
}

fn is_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || "._+-".contains(symbol)
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    /// What is left, after any spaces and comments.
    fn rest(&mut self) -> &'a str {
        let mut rest = self.text[self.at..].trim_start();
        while is_remark(rest) {
            rest = rest.split_once('\n').unwrap_or_default().1.trim_start();
        }
        self.at = self.text.len() - rest.len();
        rest
    }

    fn take(&mut self, symbol: char) -> bool {
        let is_next = self.rest().starts_with(symbol);
        self.at += usize::from(is_next);
        is_next
    }

    fn unexpected(&self) -> CountsError {
        let (before, after) = self.text.split_at(self.at);
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        CountsError::NotJson(match after.chars().next() {
            Some(symbol) => format!("unexpected {symbol:?} at line {line} column {column}"),
            None => format!("cut short at line {line} column {column}"),
        })
    }

    fn value(&mut self, depth: usize) -> Result<Node> {
        let rest = self.rest();
        if depth > DEEPEST {
            return Err(self.unexpected());
        }
        let item = |parser: &mut Self| parser.value(depth + 1);
        if self.take('[') {
            self.items(']', item).map(Node::List)
        } else if self.take('(') {
            self.items(')', item).map(Node::List)
        } else if self.take('{') {
            let field = |parser: &mut Self| {
                let key = item(parser)?.cell();
                match parser.take(':') {
                    true => Ok((key, item(parser)?)),
                    false => Err(parser.unexpected()),
                }
            };
            self.items('}', field).map(Node::Object)
        } else if rest.starts_with(['"', '\'']) {
            self.string().map(Node::Scalar)
        } else if rest.starts_with('<') {
            // An object that Python prints as `<MeasLevel.CLASSIFIED: 2>`.
            let end = rest.find('>').ok_or_else(|| self.unexpected())? + 1;
            self.at += end;
            Ok(Node::Scalar(rest[..end].to_owned()))
        } else {
            self.word_or_call(depth)
        }
    }

    /// Items parted by commas, up to `closer`.
    fn items<T>(&mut self, closer: char, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(closer) {
            items.push(item(self)?);
            if !self.take(',') && !self.rest().starts_with(closer) {
                return Err(self.unexpected());
            }
        }
        Ok(items)
    }

    fn string(&mut self) -> Result<String> {
        let rest = self.rest();
        let quote = rest.as_bytes()[0];
        let mut is_escaped = false;
        let is_end = |byte: u8| {
            let is_end = byte == quote && !is_escaped || byte == b'\n';
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        };
        let end = (rest.bytes().skip(1).position(is_end)).map_or(rest.len(), |length| length + 1);
        self.at += end;
        if rest.as_bytes().get(end) != Some(&quote) {
            return Err(self.unexpected());
        }
        self.at += 1;
        // Python's own escapes stand only in names and notes, and are left as they are.
        Ok(serde_json::from_str(&rest[..=end]).unwrap_or_else(|_| rest[1..end].to_owned()))
    }

    fn word_or_call(&mut self, depth: usize) -> Result<Node> {
        let (rest, start) = (self.rest(), self.at);
        let word = &rest[..rest.len() - rest.trim_start_matches(is_word).len()];
        self.at += word.len();
        match word {
            "" => return Err(self.unexpected()),
            "true" | "True" => return Ok(Node::Flag(true)),
            "false" | "False" => return Ok(Node::Flag(false)),
            _ if !self.take('(') => return Ok(Node::Scalar(word.to_owned())),
            _ => {}
        }
        // A named argument, such as NumPy's `dtype`, says how the value is stored.
        let argument = |parser: &mut Self| {
            let value = parser.value(depth + 1)?;
            match parser.take('=') {
                true => parser.value(depth + 1).map(|_| None),
                false => Ok(Some(value)),
            }
        };
        let arguments = Vec::from_iter(self.items(')', argument)?.into_iter().flatten());
        let name = word.rsplit('.').next().unwrap_or(word);
        let name = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '_');
        Ok(match <[Node; 1]>::try_from(arguments) {
            Ok([only]) if WRAPPERS.contains(&name) => only,
            _ => Node::Scalar(self.text[start..self.at].to_owned()),
        })
    }
}
