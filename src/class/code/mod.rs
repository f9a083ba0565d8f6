//! The hand-in code: `NIM1-` and groups of five symbols, of which the last is a checksum.
//!
//! The 1 is the version. A code says how many groups it has, so its end can be found in any text,
//! and it names its own questions, so it can be read without the link.

mod symbols;

use super::handin::{HandIn, Prediction, QuestionRecord, Topic};
use super::typed::Name;
use crate::lab::{Lamp, Question, Tile, TileKind, Track};
pub(super) use symbols::symbol;
use symbols::{Reader, Writer};

pub(super) const MARK: &str = "NIM";
const VERSION: u8 = 1;
pub(super) const GROUP: usize = 5;

/// The width of each field, in bits. Version 1 is these, in the order that they are written.
mod bits {
    pub const GROUPS: usize = 10;
    pub const BYTE: usize = 8;
    pub const SERIAL: usize = 16;
    pub const COUNT: usize = 6;
    pub const TOPIC: usize = 2;
    pub const NUMBER: usize = 7;
    pub const LAMPS: usize = 2;
    pub const TILE: usize = 5;
    pub const QUESTION: usize = 5;
    pub const DIGEST: usize = 16;
    pub const HINTS: usize = 5;
    pub const TRIES: usize = 6;
    pub const PREDICTIONS: usize = 3;
    pub const CHANCE: usize = 10;
    pub const CHECKSUM: usize = 25;
}

/// A tile is written as its place among all the tiles of these kinds on three lamps.
const KINDS: [TileKind; 8] = {
    use TileKind::*;
    [Flip, Spread, Sign, QuarterTurn, Link, Look, Mark, Amplify]
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeFault {
    /// Cut short, or changed on its way.
    Damaged,
    /// A newer Nimatron made it.
    Newer,
}

fn tiles() -> Vec<Tile> {
    KINDS.iter().flat_map(|kind| kind.tiles(3)).collect()
}

fn questions() -> Vec<Question> {
    use Question::*;
    let lit = Lamp::all(3).map(Lit).chain((0..8).map(Pattern));
    lit.chain([Agree, CoinsAgree, Heads, Sealed, BestSheet])
        .collect()
}

fn place_in<T: PartialEq>(list: &[T], wanted: &T) -> usize {
    list.iter()
        .position(|it| it == wanted)
        .unwrap_or(list.len())
}

fn checksum(symbols: &[u8]) -> Vec<u8> {
    let mut sum = Writer::default();
    let hash = crc32fast::hash(symbols) >> (32 - bits::CHECKSUM);
    sum.put(hash as usize, bits::CHECKSUM);
    sum.symbols
}

impl HandIn {
    pub fn code(&self) -> String {
        let mut body = Writer::default();
        let name = self.name.as_str();
        body.put(name.len(), bits::BYTE);
        name.bytes()
            .for_each(|byte| body.put(byte.into(), bits::BYTE));
        body.put(self.serial.into(), bits::SERIAL);
        body.put(self.answers.len(), bits::COUNT);
        for (topic, record) in &self.answers {
            put_topic(&mut body, topic);
            put_record(&mut body, record);
        }
        let groups = (bits::GROUPS / symbols::BITS + body.symbols.len()).div_ceil(GROUP);
        let mut head = Writer::default();
        head.put(groups + 1, bits::GROUPS);
        let mut all = [head.symbols, body.symbols].concat();
        all.resize(groups * GROUP, 0);
        sealed(all)
    }
}

/// Whole groups of symbols as a code, with their checksum after them.
pub(super) fn sealed(mut symbols: Vec<u8>) -> String {
    symbols.extend(checksum(&symbols));
    let group = |group: &[u8]| String::from_iter(group.iter().copied().map(symbols::letter));
    let groups = Vec::from_iter(symbols.chunks(GROUP).map(group));
    format!("{MARK}{VERSION}-{}", groups.join("-"))
}

/// Reads a code from the symbols that follow its version, and takes no more than it has. With a
/// fault comes the name, where that much can be read.
pub(super) fn read(
    version: u8,
    mut following: impl Iterator<Item = u8>,
) -> Result<HandIn, (CodeFault, Option<Name>)> {
    if version > VERSION {
        return Err((CodeFault::Newer, None));
    }
    let mut all = Vec::from_iter(following.by_ref().take(GROUP));
    let length = GROUP * Reader::new(&all).take(bits::GROUPS).unwrap_or(0).max(1);
    all.extend(following.take(length - GROUP));
    let (body, sum) = all.split_at((length - GROUP).min(all.len()));
    let mut reader = Reader::new(body);
    let name = take_name(&mut reader);
    let whole = (name.clone()).filter(|_| version == VERSION && sum == checksum(body));
    (whole.and_then(|name| take_rest(&mut reader, name))).ok_or((CodeFault::Damaged, name))
}

fn take_name(reader: &mut Reader) -> Option<Name> {
    reader.take(bits::GROUPS)?;
    let bytes = (0..reader.take(bits::BYTE)?).map(|_| Some(reader.take(bits::BYTE)? as u8));
    String::from_utf8(bytes.collect::<Option<_>>()?)
        .ok()?
        .parse()
        .ok()
}

fn take_rest(reader: &mut Reader, name: Name) -> Option<HandIn> {
    let serial = reader.take(bits::SERIAL)? as u16;
    let count = reader.take(bits::COUNT).filter(|&count| count > 0)?;
    let answers = (0..count).map(|_| Some((take_topic(reader)?, take_record(reader)?)));
    Some(HandIn {
        name,
        serial,
        answers: answers.collect::<Option<_>>()?,
    })
}

fn put_topic(writer: &mut Writer, topic: &Topic) {
    let (tag, value, width) = match topic {
        Topic::Task(number) => (0, *number, bits::NUMBER),
        Topic::Table(number) => (1, usize::from(*number), bits::NUMBER),
        Topic::Build(digest) => (2, usize::from(*digest), bits::DIGEST),
        Topic::Predict(track, _) => (3, track.lamps(), bits::LAMPS),
    };
    writer.put(tag, bits::TOPIC);
    writer.put(value, width);
    if let Topic::Predict(track, question) = topic {
        let all = tiles();
        writer.put(place_in(&questions(), question), bits::QUESTION);
        writer.put(track.tiles().len(), bits::TILE);
        for tile in track.tiles() {
            writer.put(place_in(&all, tile), bits::TILE);
        }
    }
}

fn take_topic(reader: &mut Reader) -> Option<Topic> {
    Some(match reader.take(bits::TOPIC)? {
        0 => Topic::Task(reader.take(bits::NUMBER)?),
        1 => Topic::Table(reader.take(bits::NUMBER)? as u8),
        2 => Topic::Build(reader.take(bits::DIGEST)? as u16),
        _ => {
            let (lamps, all) = (reader.take(bits::LAMPS)?, tiles());
            let question = take_question(reader)?;
            let count = reader.take(bits::TILE)?;
            let tiles = (0..count).map(|_| all.get(reader.take(bits::TILE)?).copied());
            let track = Track::new(lamps, &tiles.collect::<Option<Vec<_>>>()?);
            Topic::Predict(track.ok()?, question)
        }
    })
}

fn take_question(reader: &mut Reader) -> Option<Question> {
    questions().get(reader.take(bits::QUESTION)?).copied()
}

fn put_record(writer: &mut Writer, record: &QuestionRecord) {
    let count = record.predictions.len().min((1 << bits::PREDICTIONS) - 1);
    writer.put(record.solved.into(), 1);
    writer.put(record.hints as usize, bits::HINTS);
    writer.put(record.tries as usize, bits::TRIES);
    writer.put(count, bits::PREDICTIONS);
    for prediction in &record.predictions[..count] {
        writer.put(place_in(&questions(), &prediction.question), bits::QUESTION);
        writer.put(prediction.guess.into(), bits::CHANCE);
        writer.put(prediction.truth.into(), bits::CHANCE);
        writer.put(prediction.is_right.into(), 1);
    }
}

fn take_record(reader: &mut Reader) -> Option<QuestionRecord> {
    let take_chance = |reader: &mut Reader| {
        Some(reader.take(bits::CHANCE)? as u16).filter(|&it| it <= Prediction::CERTAIN)
    };
    let take_prediction = |reader: &mut Reader| {
        Some(Prediction {
            question: take_question(reader)?,
            guess: take_chance(reader)?,
            truth: take_chance(reader)?,
            is_right: reader.take(1)? == 1,
        })
    };
    Some(QuestionRecord {
        solved: reader.take(1)? == 1,
        hints: reader.take(bits::HINTS)? as u32,
        tries: reader.take(bits::TRIES)? as u32,
        predictions: (0..reader.take(bits::PREDICTIONS)?)
            .map(|_| take_prediction(reader))
            .collect::<Option<_>>()?,
    })
}
