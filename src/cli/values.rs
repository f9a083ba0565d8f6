//! Parsers for option values, each of which says what it allows.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::ChoiceError;
use crate::class::Site;

/// Window sides, in pixels. Graphics adapters promise no larger surface.
const WINDOW_SIDES: RangeInclusive<u32> = 1..=8192;

/// Parses an option enum as forgivingly as the files do, while still listing its names in the
/// help and the shell completions.
#[derive(Clone)]
pub struct OneOf<T> {
    names: &'static [&'static str],
    parse: fn(&str) -> Result<T, ChoiceError>,
}

pub fn one_of<T: FromStr<Err = ChoiceError>>(names: &'static [&'static str]) -> OneOf<T> {
    let parse = T::from_str;
    OneOf { names, parse }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

/// What a number should have been.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Expected {
    #[error("expected a whole number from {least} to {most}")]
    Whole { least: u64, most: u64 },
    #[error("expected a probability from 0 to {most}, such as 0.05 or 5%")]
    Chance { most: f64 },
}

/// A whole number in `range`, with or without separators between its thousands.
pub fn whole<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let groups: Vec<&str> = text.trim().split([',', '_', ' ']).collect();
        let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
        (groups.concat().parse().ok())
            .filter(|number| in_thousands && range.contains(number))
            .and_then(|number| T::try_from(number).ok())
            .ok_or(Expected::Whole {
                least: *range.start(),
                most: *range.end(),
            })
    }
}

/// A probability up to `most`, written `0.05`, `0,05` or `5%`.
pub fn chance(most: f64) -> impl Fn(&str) -> Result<f64, Expected> + Clone {
    move |text| {
        let (number, whole) = match text.trim().strip_suffix('%') {
            Some(percent) => (percent, 100.0),
            None => (text, 1.0),
        };
        (number.trim().replace(',', ".").parse::<f64>().ok())
            .map(|number| number / whole)
            .filter(|chance| (0.0..=most).contains(chance))
            .ok_or(Expected::Chance { most })
    }
}

pub fn window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| (text.trim().parse().ok()).filter(|side| WINDOW_SIDES.contains(side));
    text.split_once(['x', 'X', '×', ',', '*'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| {
            let (least, most) = WINDOW_SIDES.into_inner();
            format!("expected WIDTHxHEIGHT, such as 1280x720, each from {least} to {most}")
        })
}

/// A web address, or a path from the teachers' pages to the site that holds them.
pub fn site_of_pages(typed: &str) -> Result<String, &'static str> {
    if typed.starts_with(['.', '/']) {
        return Ok(typed.to_owned());
    }
    let refusal = "give a web address, such as https://school.example/, or a path, such as ../../";
    let site: Site = typed.parse().map_err(|_| refusal)?;
    Ok(site.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_may_be_separated_but_a_decimal_comma_is_not_misread() {
        let parse = whole::<u32>(1..=1_000_000);
        for text in ["1024", "1,024", "1_024", " 1 024 "] {
            assert_eq!(parse(text), Ok(1024), "{text}");
        }
        for text in ["1,5", "1.024", "0", "-1", "1000001", "", "many"] {
            assert!(
                parse(text)
                    .unwrap_err()
                    .to_string()
                    .contains("1 to 1000000"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_chance_is_a_fraction_or_a_percentage() {
        for text in ["0.05", "0,05", ".05", "5%", "5 %", "5e-2"] {
            assert_eq!(chance(0.5)(text), Ok(0.05), "{text}");
        }
        for text in ["0.51", "-0.1", "nan", "inf", "5", "%"] {
            assert!(chance(0.5)(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_window_has_two_sides_within_the_limit() {
        for text in ["800x600", "800X600", "800 × 600", "800,600"] {
            assert_eq!(window_size(text), Ok((800, 600)), "{text}");
        }
        for text in ["800", "0x600", "800x8193", "800x600x2", "x"] {
            assert!(window_size(text).is_err(), "{text}");
        }
    }
}
