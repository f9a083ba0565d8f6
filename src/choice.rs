//! Options that are one of a few named words, spelt the same on the command line and in files.
//! Also how a message quotes what a user gave instead.

/// A word that names none of an option's values.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not a known {what}; choose {}", one_of(.allowed))]
pub struct ChoiceError {
    what: &'static str,
    given: String,
    allowed: &'static [&'static str],
}

/// Finds `given` among `allowed`, whatever its case, accents and surrounding spaces.
pub(crate) fn index_of(
    what: &'static str,
    given: &str,
    allowed: &'static [&'static str],
) -> Result<usize, ChoiceError> {
    // "Misère" is the one name with an accent, which may arrive composed or not.
    let plain = given.trim().to_lowercase().replace(['è', 'é'], "e");
    let plain = plain.replace(['\u{300}', '\u{301}'], "");
    let index = allowed.iter().position(|name| *name == plain);
    index.ok_or_else(|| ChoiceError {
        what,
        given: excerpt(given),
        allowed,
    })
}

/// Joins words as "a, b or c".
pub(crate) fn one_of(words: &[&str]) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} or {last}", most.join(", ")),
    }
}

/// Enough of a user's text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, 61)
}

/// `words` in at most so many characters, of which the last is an ellipsis if any were cut.
pub(crate) fn shortened(words: &str, most: usize) -> String {
    match words.chars().nth(most) {
        Some(_) => String::from_iter(words.chars().take(most.saturating_sub(1)).chain(['…'])),
        None => words.to_owned(),
    }
}

/// Declares an option enum with `ALL`, `name`, `Display`, serde and a forgiving `FromStr`.
/// The first variant is the default, and the word in brackets names the option in errors:
/// `choice! { pub enum Level("level") { Perfect = "perfect", Easy = "easy" } }`.
macro_rules! choice {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident($what:literal) {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, strum::VariantArray, strum::VariantNames)]
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] #[strum(serialize = $word)] $variant),+
        }

        impl $name {
            /// Every value, the default first.
            pub const ALL: [Self; Self::NAMES.len()] =
                *<Self as strum::VariantArray>::VARIANTS.first_chunk().unwrap();
            pub(crate) const NAMES: &'static [&'static str] = <Self as strum::VariantNames>::VARIANTS;

            /// The spelling used on the command line and in files.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::choice::ChoiceError;

            fn from_str(word: &str) -> std::result::Result<Self, Self::Err> {
                $crate::choice::index_of($what, word, Self::NAMES).map(|index| Self::ALL[index])
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(deserializer)?;
                word.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use choice;

#[cfg(test)]
mod tests {
    use crate::rules::{Game, Rule};

    #[test]
    fn case_spaces_and_accents_are_forgiven() {
        for word in ["misere", " Misère ", "MISÈRE", "mise\u{300}re"] {
            assert_eq!(word.parse(), Ok(Rule::Misere), "{word}");
        }
    }

    #[test]
    fn an_unknown_word_is_named_with_the_choices() {
        let message = "chess".parse::<Game>().unwrap_err().to_string();
        assert_eq!(
            message,
            r#""chess" is not a known game; choose nim, wythoff or odds"#
        );
    }

    #[test]
    fn names_round_trip_through_serde() {
        let json = serde_json::to_string(&Game::ALL).unwrap();
        assert_eq!(json, r#"["nim","wythoff","odds"]"#);
        assert_eq!(serde_json::from_str::<[Game; 3]>(&json).unwrap(), Game::ALL);
    }
}
