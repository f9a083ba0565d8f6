mod codes;
mod results;
mod sets;

use super::*;
use crate::lab::{Lamp, Question};

fn set(spelled: &str) -> Set {
    spelled.parse().unwrap()
}

/// Solved at the first try, with these first guesses at a truth of one half.
fn guessed(guesses: &[u16]) -> QuestionRecord {
    let prediction = |&guess: &u16| Prediction {
        question: Question::Lit(Lamp(1)),
        guess,
        truth: 500,
        is_right: guess.abs_diff(500) <= 100,
    };
    QuestionRecord {
        solved: true,
        hints: 0,
        tries: 1,
        predictions: guesses.iter().map(prediction).collect(),
    }
}

fn handin(name: &str, spelled: &str, records: impl IntoIterator<Item = QuestionRecord>) -> HandIn {
    HandIn {
        name: name.parse().unwrap(),
        serial: 7,
        answers: set(spelled).topics().into_iter().zip(records).collect(),
    }
}

fn inbox(text: &str) -> Inbox {
    let mut inbox = Inbox::default();
    inbox.read(text);
    inbox
}

fn pupils(text: &str) -> Vec<HandIn> {
    let inbox = inbox(text);
    let classes = inbox.classes().into_iter();
    classes.flat_map(|it| it.pupils().to_vec()).collect()
}
