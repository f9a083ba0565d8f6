//! The kinds of value that hand-edited files hold. Each refusal says what is allowed.

use std::ops::RangeInclusive;

use toml::de::DeValue;
use unic_langid::LanguageIdentifier;

use super::format::VERSION;
use crate::choice::{index_of, one_of};

/// A whole number, also when written as `60.0` or `"60"`.
pub(super) fn number(value: &DeValue, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = match value {
        DeValue::Integer(digits) => u32::from_str_radix(digits.as_str(), digits.radix()).ok(),
        DeValue::Float(digits) => digits
            .as_str()
            .strip_suffix(".0")
            .and_then(|n| n.parse().ok()),
        _ => text(value).and_then(|digits| digits.parse().ok()),
    };
    let (least, most) = (range.start(), range.end());
    let allowed = || format!("a whole number from {least} to {most}");
    number
        .filter(|number| range.contains(number))
        .ok_or_else(allowed)
}

pub(super) fn volume(value: &DeValue) -> Result<u8, String> {
    number(value, 0..=100).map(|volume| volume as u8)
}

/// `true` or `false`, also when written as `"yes"`, `"off"` or `1`.
pub(super) fn switch(value: &DeValue) -> Result<bool, String> {
    let word = text(value).or(value.as_integer().map(|digits| digits.as_str()));
    match word.map(str::to_lowercase).as_deref() {
        Some("true" | "yes" | "on" | "1") => Ok(true),
        Some("false" | "no" | "off" | "0") => Ok(false),
        _ => value.as_bool().ok_or_else(|| "true or false".to_owned()),
    }
}

/// One of an option's values, given its `ALL` and `NAMES`.
pub(super) fn word<T: Copy>(
    value: &DeValue,
    all: &[T],
    names: &'static [&'static str],
) -> Result<T, String> {
    let index = text(value).and_then(|word| index_of("", word, names).ok());
    index
        .map(|index| all[index])
        .ok_or_else(|| format!("{}, in quotes", one_of(names)))
}

/// A language tag in its usual spelling: `"PT_br"` gives `pt-BR`.
pub(super) fn language(value: &DeValue) -> Result<String, String> {
    text(value)
        .and_then(|tag| tag.parse::<LanguageIdentifier>().ok())
        // A name such as "french" is a well-formed tag, but no language has it.
        .filter(|tag| tag.language.as_str().len() <= 3)
        .map(|tag| tag.to_string())
        .ok_or_else(|| r#"a language tag such as "en", "es", "fr" or "de""#.to_owned())
}

/// A list without its repeats. One value counts as a list of one.
pub(super) fn list<T: PartialEq>(
    value: &DeValue,
    item: impl Fn(&DeValue) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let values = match value.as_array() {
        Some(array) => array.iter().map(|value| value.get_ref()).collect(),
        None => vec![value],
    };
    let mut items = Vec::new();
    for value in values {
        let item =
            item(value).map_err(|allowed| format!("one value or a [list], each {allowed}"))?;
        if !items.contains(&item) {
            items.push(item);
        }
    }
    Ok(items)
}

/// An empty string leaves the setting unset.
pub(super) fn optional<T>(
    value: &DeValue,
    item: impl Fn(&DeValue) -> Result<T, String>,
) -> Result<Option<T>, String> {
    if text(value) == Some("") {
        Ok(None)
    } else {
        item(value).map(Some)
    }
}

/// Accepts the versions of a file that this program can read.
pub(super) fn version(value: &DeValue) -> Result<(), String> {
    let allowed = |_| format!("{VERSION}; a higher number needs a newer Nimatron");
    number(value, 1..=VERSION as u32).map(drop).map_err(allowed)
}

pub(super) fn text<'a>(value: &'a DeValue) -> Option<&'a str> {
    value.as_str().map(str::trim)
}
