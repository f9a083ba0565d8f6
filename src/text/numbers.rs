//! Numbers written the way each language writes them.

use fluent_bundle::builtins::NUMBER;
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Text, say};

// Fluent's formatter is a plain function that cannot know the language, so it writes these
// Unicode non-characters, and `punctuate` swaps in the language's own marks.
const GROUP: char = '\u{FDD0}';
const POINT: char = '\u{FDD1}';

/// A chance this close to 0 or 1 is rounding dust from the simulator.
const DUST: f64 = 1e-9;

/// The one function that a line may call.
pub const FUNCTION: &str = "NUMBER";
/// Fluent would pad a number to any length that a file asks for.
const MOST_DIGITS: usize = 9;

/// Fluent's `NUMBER()`, which by itself only notes its options. Some variables, such as seeds
/// and percentages, are text already, and those pass through.
pub fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let FluentValue::Number(mut number) = NUMBER(values, options) else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let options = &mut number.options;
    for digits in [
        &mut options.minimum_fraction_digits,
        &mut options.minimum_integer_digits,
    ] {
        *digits = digits.map(|digits| digits.min(MOST_DIGITS));
    }
    if let Some(places) = options.maximum_fraction_digits {
        let unit = 10_f64.powi(places.min(MOST_DIGITS) as i32);
        number.value = (number.value * unit).round() / unit;
    }
    FluentValue::Number(number)
}

pub fn format_value<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let plain = number.as_string();
    let (sign, digits) = plain.split_at(usize::from(plain.starts_with('-')));
    let whole = digits.find('.').unwrap_or(digits.len());
    let least = number.options.minimum_integer_digits.unwrap_or(0);
    let zeros = "0".repeat(least.saturating_sub(whole));
    let mut marked = with_marks(&format!("{sign}{zeros}{digits}"));
    marked.retain(|mark| mark != GROUP || number.options.use_grouping);
    Some(marked)
}

fn with_marks(plain: &str) -> String {
    let (whole, fraction) = match plain.split_once('.') {
        Some((whole, fraction)) => (whole, Some(fraction)),
        None => (plain, None),
    };
    let mut marked = String::new();
    for (index, symbol) in whole.char_indices() {
        marked.push(symbol);
        let digits_left = whole.len() - index - 1;
        if symbol.is_ascii_digit() && digits_left > 0 && digits_left % 3 == 0 {
            marked.push(GROUP);
        }
    }
    if let Some(fraction) = fraction {
        marked.push(POINT);
        marked.push_str(fraction);
    }
    marked
}

impl Text {
    pub(super) fn punctuate(&self, mut line: String) -> String {
        for (mark, key) in [(GROUP, "number-group"), (POINT, "number-point")] {
            if line.contains(mark) {
                line = line.replace(mark, &self.resolve(key, &FluentArgs::new()));
            }
        }
        line
    }

    /// A chance from 0 to 1 in whole percent. Only the impossible reads 0%, and only the
    /// certain 100%.
    pub fn percent(&self, chance: f64) -> String {
        let rounded = (chance.clamp(0.0, 1.0) * 100.0).round() as u8;
        let value = match rounded {
            0 if chance > DUST => "<1".to_owned(),
            100 if chance < 1.0 - DUST => ">99".to_owned(),
            _ => rounded.to_string(),
        };
        say!(self, "number-percent", value = value)
    }

    pub fn decimal(&self, value: f64, places: usize) -> String {
        let plain = format!("{value:.places$}");
        let is_zero = plain.chars().all(|symbol| "-0.".contains(symbol));
        let signed = if is_zero {
            plain.trim_start_matches('-')
        } else {
            &plain
        };
        self.punctuate(with_marks(signed))
    }

    pub fn count(&self, count: u64) -> String {
        self.punctuate(with_marks(&count.to_string()))
    }
}
