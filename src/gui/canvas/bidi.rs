//! Right-to-left text. epaint shapes a word of it correctly, but sets all words from left to
//! right, so lines are broken and put in order here.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const MIRRORED: [[&str; 2]; 6] = [
    ["(", ")"],
    ["[", "]"],
    ["{", "}"],
    ["<", ">"],
    ["«", "»"],
    ["‹", "›"],
];

fn is_rtl(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

pub fn has_rtl(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_rtl)
}

/// The pieces of `text` from left to right, with a `"\n"` between lines. Each is to be shaped
/// alone. A line is broken before the word that would make it wider than `width`.
pub fn arrange(text: &str, width: f32, mut measure: impl FnMut(&str) -> f32) -> Vec<&str> {
    let mut pieces = Vec::new();
    for paragraph in text.split('\n') {
        // A paragraph that opens with a name or a formula still runs from the right.
        let order = ParagraphBidiInfo::new(paragraph, has_rtl(paragraph).then(Level::rtl));
        let (mut lines, mut taken, mut start) = (Vec::<std::ops::Range<_>>::new(), 0.0, 0);
        for word in paragraph.split(' ') {
            let (end, wide) = (start + word.len(), measure(word));
            taken += measure(" ") + wide;
            match lines.last_mut() {
                Some(line) if taken <= width => line.end = end,
                _ => {
                    lines.push(start..end);
                    taken = wide;
                }
            }
            start = end + 1;
        }
        for line in lines {
            if !line.is_empty() {
                let (levels, runs) = order.visual_runs(line);
                for run in runs {
                    let backwards = levels[run.start].is_rtl();
                    pieces.extend(in_order(&paragraph[run], backwards));
                }
            }
            pieces.push("\n");
        }
    }
    pieces.pop();
    pieces
}

/// The pieces of a run of one direction. The shaper turns round whatever is in an Arabic or
/// Hebrew script, so words of those stay whole, and their digits go one by one.
fn in_order(run: &str, backwards: bool) -> Vec<&str> {
    let joins = |letter: char| match bidi_class(letter) {
        BidiClass::NSM | BidiClass::BN => true,
        _ if backwards => is_rtl(letter),
        _ => !('\u{600}'..='\u{8ff}').contains(&letter),
    };
    let (mut pieces, mut rest) = (Vec::new(), run);
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|letter| !joins(letter)).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(end.max(first.len_utf8()));
        pieces.push(if backwards { mirrored(piece) } else { piece });
        rest = after;
    }
    if backwards {
        pieces.reverse();
    }
    pieces
}

fn mirrored(piece: &str) -> &str {
    let other =
        |pair: &[&'static str; 2]| Some(pair[1 - pair.iter().position(|&side| side == piece)?]);
    MIRRORED.iter().find_map(other).unwrap_or(piece)
}
