//! Understands what a person types: a command, or a move such as `2 3` or `take 3 from row 2`.

use std::collections::HashMap;

use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Help,
    Quit,
    Hint,
    Undo,
    Redo,
    Back,
    Board,
    Moves,
    Resume,
    Record,
    New,
    Start,
    Table,
    Next,
    Pass,
}

const COMMANDS: [(Command, &str); 15] = [
    (Command::Help, "talk-word-help"),
    (Command::Quit, "talk-word-quit"),
    (Command::Hint, "talk-word-hint"),
    (Command::Undo, "talk-word-undo"),
    (Command::Redo, "talk-word-redo"),
    (Command::Back, "talk-word-back"),
    (Command::Board, "talk-word-board"),
    (Command::Moves, "talk-word-moves"),
    (Command::Resume, "talk-word-resume"),
    (Command::Record, "talk-word-record"),
    (Command::New, "talk-word-new"),
    (Command::Start, "talk-word-start"),
    (Command::Table, "talk-word-table"),
    (Command::Next, "talk-word-next"),
    (Command::Pass, "talk-word-pass"),
];

/// A word's part in a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    Take,
    Row,
    Both,
    All,
    Filler,
    Number(u32),
}

const PARTS: [(Part, &str); 5] = [
    (Part::Take, "talk-word-take"),
    (Part::Row, "talk-word-row"),
    (Part::Both, "talk-word-both"),
    (Part::All, "talk-word-all"),
    (Part::Filler, "talk-word-filler"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// As people count, from 1.
    Row(u32),
    Both,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Exactly(u32),
    All,
}

/// A move as it was said, before the board has had its say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    pub place: Option<Place>,
    pub amount: Amount,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    /// A command, and the rest of its line.
    Command(Command, String),
    Move(Attempt),
}

/// The words of English and of the chosen language.
#[derive(Default)]
pub struct Vocabulary {
    commands: HashMap<String, Command>,
    parts: HashMap<String, Part>,
}

impl Vocabulary {
    pub fn new(text: &Text) -> Self {
        let mut known = Self::default();
        for text in [&Text::new(Some("en"), None), text] {
            let words = |key| -> Vec<String> {
                let list = text.get(key).to_lowercase();
                list.split_whitespace().map(str::to_owned).collect()
            };
            for (command, key) in COMMANDS {
                (known.commands).extend(words(key).into_iter().map(|word| (word, command)));
            }
            for (part, key) in PARTS {
                (known.parts).extend(words(key).into_iter().map(|word| (word, part)));
            }
            for (number, forms) in (1..).zip(words("talk-word-numbers")) {
                let forms = forms.split('/').map(str::to_owned);
                (known.parts).extend(forms.map(|word| (word, Part::Number(number))));
            }
        }
        known
    }

    /// `None` for anything that could be misread: a wrong move is worse than a question.
    pub fn understand(&self, line: &str) -> Option<Request> {
        let line = line.to_lowercase();
        let line = line.trim().trim_end_matches(['.', '!']);
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match self.commands.get(first) {
            Some(&command)
                if rest.is_empty()
                    || matches!(command, Command::New | Command::Start | Command::Table) =>
            {
                Some(Request::Command(command, rest.trim().to_owned()))
            }
            _ => assemble(&self.parts_of(line)?).map(Request::Move),
        }
    }

    fn parts_of(&self, line: &str) -> Option<Vec<Part>> {
        let mut parts = Vec::new();
        let mut rest = line;
        let mut after_number = false;
        while let Some(symbol) = rest.chars().next() {
            let run = |keep: fn(char) -> bool| rest.find(|c| !keep(c)).unwrap_or(rest.len());
            let length = match symbol {
                '0'..='9' => run(|c| c.is_ascii_digit()),
                _ if symbol.is_alphabetic() => run(char::is_alphabetic),
                _ => symbol.len_utf8(),
            };
            let (token, tail) = rest.split_at(length);
            match symbol {
                '0'..='9' => parts.push(Part::Number(token.parse().ok()?)),
                _ if symbol.is_alphabetic() => parts.push(*self.parts.get(token)?),
                // A dash separates in `2-3`, but is a minus sign in `2 -3`.
                '-' if after_number || !tail.starts_with(|c: char| c.is_ascii_digit()) => {}
                _ if symbol.is_whitespace() || ",;:()[]\"'’".contains(symbol) => {}
                _ => return None,
            }
            after_number = symbol.is_ascii_digit();
            rest = tail;
        }
        Some(parts)
    }
}

/// A number belongs to the word before it. Bare numbers fill what is left: the row first.
fn assemble(parts: &[Part]) -> Option<Attempt> {
    let (mut places, mut amounts, mut bare) = (Vec::new(), Vec::new(), Vec::new());
    let mut label = None;
    for &part in parts {
        match (part, label) {
            (Part::Filler, _) => continue,
            (Part::Take | Part::Row, _) => {
                label = Some(part);
                continue;
            }
            (Part::Both, _) => places.push(Place::Both),
            (Part::All, _) => amounts.push(Amount::All),
            (Part::Number(row), Some(Part::Row)) if places.is_empty() => {
                places.push(Place::Row(row));
            }
            (Part::Number(take), Some(Part::Take)) => amounts.push(Amount::Exactly(take)),
            // `take 2 1` could mean either order.
            (Part::Number(_), _) if matches!(amounts[..], [Amount::Exactly(_)]) => return None,
            (Part::Number(number), _) => bare.push(number),
        }
        label = None;
    }
    if amounts.is_empty() {
        amounts.extend(bare.pop().map(Amount::Exactly));
    }
    places.extend(bare.into_iter().map(Place::Row));
    match (&places[..], &amounts[..]) {
        ([] | [_], &[amount]) => Some(Attempt {
            place: places.pop(),
            amount,
        }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::BUILT_IN;

    fn understand(language: &str, line: &str) -> Option<Request> {
        Vocabulary::new(&Text::new(Some(language), None)).understand(line)
    }

    fn attempt(place: Option<Place>, amount: Amount) -> Option<Request> {
        Some(Request::Move(Attempt { place, amount }))
    }

    #[test]
    fn a_move_can_be_said_in_many_ways() {
        let lines = [
            ("en", "2 3"),
            ("en", " 2,3 "),
            ("en", "2-3"),
            ("en", "take 3 from row 2"),
            ("en", "Take three lamps from row two, please."),
            ("en", "Row 2, take 3"),
            ("en", "3 from 2"),
            ("en", "r2 t3"),
            ("en", "put out 3 in row 2"),
            ("es", "quita 3 de la fila 2"),
            ("es", "take 3 from row 2"),
            ("fr", "prends trois lampes dans la rangée 2"),
            ("de", "Nimm 3 aus Reihe 2"),
        ];
        for (language, line) in lines {
            let expected = attempt(Some(Place::Row(2)), Amount::Exactly(3));
            assert_eq!(understand(language, line), expected, "{line}");
        }
    }

    #[test]
    fn two_numbers_after_take_are_asked_about() {
        assert_eq!(understand("en", "take 2 1"), None);
    }

    #[test]
    fn both_rows_a_pile_and_a_whole_row_have_words() {
        for line in [
            "both 3",
            "take 3 from both",
            "take 3 from each row",
            "both rows 3",
        ] {
            let expected = attempt(Some(Place::Both), Amount::Exactly(3));
            assert_eq!(understand("en", line), expected, "{line}");
        }
        assert_eq!(
            understand("en", "take 2"),
            attempt(None, Amount::Exactly(2))
        );
        let whole_row = attempt(Some(Place::Row(4)), Amount::All);
        assert_eq!(understand("en", "take all of row 4"), whole_row);
    }

    #[test]
    fn each_language_understands_its_own_wording_of_a_move() {
        use crate::rules::{Game, Move, Source};
        for language in BUILT_IN.iter().map(|language| language.tag) {
            let text = Text::new(Some(language), None);
            for (game, from, place) in [
                (Game::Nim, Source::Row(1), Some(Place::Row(2))),
                (Game::Wythoff, Source::Both, Some(Place::Both)),
                (Game::Odds, Source::Row(0), None),
            ] {
                let line = text.move_words(game, Move { from, take: 3 });
                let expected = attempt(place, Amount::Exactly(3));
                assert_eq!(understand(language, &line), expected, "{line}");
            }
        }
    }

    #[test]
    fn whatever_could_be_misread_is_not_a_move() {
        let lines = [
            "",
            "2 -3",
            "2.3",
            "1 2 3",
            "row 2",
            "leave 3 in row 2",
            "undo 2",
        ];
        for line in lines.into_iter().chain(["2 99999999999", "take 1 take 2"]) {
            assert_eq!(understand("en", line), None, "{line}");
        }
    }

    #[test]
    fn no_language_gives_a_command_word_a_second_meaning() {
        for language in BUILT_IN.iter().map(|language| language.tag) {
            let text = Text::new(Some(language), None);
            let known = Vocabulary::new(&text);
            for text in [&text, &Text::new(Some("en"), None)] {
                for (command, key) in COMMANDS {
                    for word in text.get(key).split_whitespace() {
                        assert_eq!(known.commands[word], command, "{language}: {word}");
                    }
                }
            }
        }
    }
}
