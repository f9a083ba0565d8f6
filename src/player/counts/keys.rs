//! How a file spells its outcomes, and in which order it writes their bits.

use super::{CountsError, Reader, Result};
use crate::choice::{choice, excerpt};
use crate::player::Registers;

choice! {
    /// How outcomes are written when no `0x` or `0b` says so.
    pub(crate) enum Spelling("spelling") {
        Bits = "bits",
        Decimal = "decimal",
        Hex = "hex",
    }
}

choice! {
    /// Which bit of an outcome comes first.
    pub(crate) enum BitOrder("bit order") {
        /// The export's last classical bit first, which gives our own outcome labels.
        Qiskit = "qiskit",
        /// Its first classical bit first.
        Reversed = "reversed",
        /// The qubits themselves, from `q[0]` up.
        FirstQubitFirst = "q0-first",
        /// The qubits themselves, down to `q[0]`.
        FirstQubitLast = "q0-last",
    }
}

impl BitOrder {
    /// The measured qubits, `q[0]` lowest, of a key that was written in this order.
    pub(super) fn qubits(self, key: u32, registers: Registers) -> u32 {
        let (address_bits, amount_bits) = (registers.address_bits(), registers.amount_bits());
        let reverse = |value: u32, bits: usize| value.reverse_bits() >> (u32::BITS as usize - bits);
        match self {
            Self::Qiskit => reverse(key, amount_bits) << address_bits | key >> amount_bits,
            Self::Reversed => Self::Qiskit.qubits(reverse(key, registers.measured()), registers),
            Self::FirstQubitFirst => reverse(key, registers.measured()),
            Self::FirstQubitLast => key,
        }
    }
}

/// A key without the qubits that the circuit does not measure.
pub(super) fn measured(key: u32, registers: Registers) -> u32 {
    key & ((1 << registers.measured()) - 1)
}

/// A key as our messages show it.
pub(super) fn label(key: u32, registers: Registers) -> String {
    let key = measured(key, registers);
    registers.label(registers.outcome(BitOrder::Qiskit.qubits(key, registers)))
}

/// A key without its dress: the quotes, brackets, ket or `="…"` around it, and what parts its bits.
pub(super) struct Key<'a> {
    written: &'a str,
    digits: String,
    /// The length of the first group, if there are exactly two.
    split: Option<usize>,
    is_grouped: bool,
    /// Set by `0x` or `0b`.
    radix: Option<u32>,
}

impl<'a> Key<'a> {
    pub fn new(written: &'a str) -> Self {
        let is_dress = |symbol: char| symbol.is_whitespace() || "'\"=()[]|>⟩,_".contains(symbol);
        let plain = written.strip_suffix(".0").unwrap_or(written);
        let groups: Vec<&str> = plain.split(is_dress).filter(|g| !g.is_empty()).collect();
        let digits = groups.concat().to_ascii_lowercase();
        let (radix, digits) = match digits.split_at_checked(2) {
            Some(("0x", rest)) => (Some(16), rest.to_owned()),
            Some(("0b", rest)) if !rest.is_empty() => (Some(2), rest.to_owned()),
            _ => (None, digits),
        };
        Self {
            written,
            digits,
            split: (groups.len() == 2 && radix.is_none()).then(|| groups[0].len()),
            is_grouped: groups.len() > 1,
            radix,
        }
    }

    fn is_in(&self, radix: u32) -> bool {
        !self.digits.is_empty() && self.digits.chars().all(|digit| digit.is_digit(radix))
    }

    fn value(&self, radix: u32, width: usize) -> Option<u32> {
        (u32::from_str_radix(&self.digits, radix).ok()).filter(|value| value >> width == 0)
    }

    /// Whether it could be an outcome of some circuit, as opposed to a word.
    pub fn is_plausible(&self) -> bool {
        self.is_in(if self.radix.is_some() || self.digits.len() <= 2 {
            16
        } else {
            10
        })
    }

    /// Whether it can only be an outcome of `width` bits, and not a count or a row's number.
    pub fn is_unmistakable(&self, width: usize) -> bool {
        self.radix.is_some() || self.is_bits(width)
    }

    /// Whether it is a number after `0x` or `0b`.
    pub fn has_prefix(&self) -> bool {
        self.radix.is_some_and(|radix| self.is_in(radix))
    }

    pub fn is_bits(&self, width: usize) -> bool {
        self.radix.is_none() && self.digits.len() == width && self.is_in(2)
    }

    fn has_leading_zero(&self) -> bool {
        self.digits.len() > 1 && self.digits.starts_with('0')
    }
}

impl Reader<'_> {
    /// Reads whole outcomes.
    pub(super) fn outcomes(self, written: &[impl AsRef<str>]) -> Result<Vec<u32>> {
        let registers = self.registers;
        let (width, qubits) = (registers.measured(), registers.qubits());
        let mut keys: Vec<Key> = written.iter().map(|key| Key::new(key.as_ref())).collect();
        let mut unmeasured = vec![0; keys.len()];
        for (index, key) in keys.iter_mut().enumerate() {
            let is_of_every_qubit = key.digits.len() == qubits && key.is_in(2);
            let mut set_aside = |range| {
                let digits: String = key.digits.drain(range).collect();
                unmeasured[index] = u32::from_str_radix(&digits, 2).unwrap_or(0);
            };
            let first_group = match self.reading.order {
                BitOrder::FirstQubitFirst if is_of_every_qubit => {
                    set_aside(width..qubits);
                    continue;
                }
                BitOrder::FirstQubitLast if is_of_every_qubit => {
                    set_aside(0..qubits - width);
                    continue;
                }
                BitOrder::Qiskit | BitOrder::FirstQubitFirst => registers.address_bits(),
                BitOrder::Reversed | BitOrder::FirstQubitLast => registers.amount_bits(),
            };
            if key.is_in(2) && key.split.is_some_and(|split| split != first_group) {
                return Err(self.blame(index, self.wrong_width(key.written)));
            }
        }
        let values = self.values(&keys, width)?.into_iter().zip(unmeasured);
        Ok(values.map(|(key, more)| more << width | key).collect())
    }

    /// Reads the values of one register of `width` bits.
    pub(super) fn register(self, written: &[impl AsRef<str>], width: usize) -> Result<Vec<u32>> {
        let keys: Vec<Key> = written.iter().map(|key| Key::new(key.as_ref())).collect();
        self.values(&keys, width)
    }

    fn values(self, keys: &[Key], width: usize) -> Result<Vec<u32>> {
        let bare: Vec<&Key> = keys.iter().filter(|key| key.radix.is_none()).collect();
        let spelling = match self.reading.spelling {
            Some(spelling) => spelling,
            None => spelling_of(&bare, width)?,
        };
        // Whatever drops leading zeros drops them all, so one that is left vouches for the width.
        let keeps_zeros = (bare.iter()).any(|key| key.is_grouped || key.has_leading_zero());
        let keys_have_prefixes = bare.len() < keys.len();
        let value = |key: &Key| {
            let radix = key.radix.unwrap_or(match spelling {
                Spelling::Bits => 2,
                Spelling::Decimal => 10,
                Spelling::Hex => 16,
            });
            if !key.is_in(radix) || radix != 2 && key.is_grouped {
                return Err(CountsError::NotBits(excerpt(key.written)));
            }
            if key.radix.is_none() && keys_have_prefixes {
                return Err(CountsError::NotUnderstood(excerpt(key.written)));
            }
            let is_padded = radix == 2 && key.radix.is_none() && keeps_zeros;
            (key.value(radix, width))
                .filter(|_| !is_padded || key.digits.len() == width)
                .ok_or_else(|| self.wrong_width(key.written))
        };
        let read = |(index, key)| value(key).map_err(|error| self.blame(index, error));
        keys.iter().enumerate().map(read).collect()
    }

    pub(super) fn wrong_width(self, label: &str) -> CountsError {
        CountsError::WrongWidth {
            label: excerpt(label),
            address_bits: self.registers.address_bits(),
            amount_bits: self.registers.amount_bits(),
        }
    }

    /// Pairs each shot's address with its amount.
    pub(super) fn join(self, addresses: &[u32], amounts: &[u32]) -> Result<Vec<u32>> {
        if addresses.len() != amounts.len() {
            return Err(CountsError::Unpaired);
        }
        let shift = self.registers.amount_bits();
        let pairs = addresses.iter().zip(amounts);
        Ok(pairs.map(|(high, low)| high << shift | low).collect())
    }

    /// Builds each shot from columns of single bits named `address_0` to `amount_2`, as Cirq names
    /// them. `column` gives the one with this register and index.
    pub(super) fn join_bits(
        self,
        column: impl Fn(&str, usize) -> Option<Result<Vec<u32>>>,
    ) -> Result<Vec<u32>> {
        let mut shots: Option<Vec<u32>> = None;
        for (name, width) in self.named_registers() {
            for index in (0..=width).rev() {
                let bits = match (column(name, index), index == width) {
                    (None, true) => continue,
                    (Some(bits), false) => bits?,
                    _ => return Err(self.wrong_width(&format!("{name}_{index}"))),
                };
                let shots = shots.get_or_insert_with(|| vec![0; bits.len()]);
                if shots.len() != bits.len() {
                    return Err(CountsError::Unpaired);
                }
                (shots.iter_mut().zip(bits)).for_each(|(shot, bit)| *shot = *shot << 1 | bit);
            }
        }
        Ok(shots.unwrap_or_default())
    }

    /// The export's classical registers, as a key has them from the left.
    pub(super) fn named_registers(self) -> [(&'static str, usize); 2] {
        [
            ("address", self.registers.address_bits()),
            ("amount", self.registers.amount_bits()),
        ]
    }
}

/// The one spelling that suits all the keys.
fn spelling_of(keys: &[&Key], width: usize) -> Result<Spelling> {
    let is_surely_bits = |key: &&Key| key.is_grouped || key.is_unmistakable(width);
    if keys.iter().any(is_surely_bits) {
        return Ok(Spelling::Bits);
    }
    if !keys.iter().all(|key| key.is_in(2)) {
        let has_letters = |key: &&Key| !key.is_in(10) && key.value(16, width).is_some();
        return Ok(match keys.iter().any(has_letters) {
            true => Spelling::Hex,
            false => Spelling::Decimal,
        });
    }
    let could_be_decimal = |key: &&Key| !key.has_leading_zero() && key.value(10, width).is_some();
    match keys.iter().find(|key| key.digits.len() > 1) {
        Some(key) if keys.iter().all(could_be_decimal) => {
            Err(CountsError::AmbiguousKeys(excerpt(key.written)))
        }
        _ => Ok(Spelling::Bits),
    }
}
