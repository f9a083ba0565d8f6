//! Lines put together with the language's own marks, so that code adds no punctuation.

use super::{Text, say};

impl Text {
    /// "row 2, take 3"
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first, next| say!(self, "joined-list", first = first, next = next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// "You: row 2"
    pub fn named(&self, name: &str, value: &str) -> String {
        say!(self, "joined-named", name = name, value = value)
    }

    /// "3. You"
    pub fn numbered(&self, number: impl ToString, words: &str) -> String {
        say!(
            self,
            "joined-numbered",
            number = number.to_string(),
            words = words
        )
    }
}
