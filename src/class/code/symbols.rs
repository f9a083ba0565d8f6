//! Numbers packed into symbols of five bits, in Crockford's alphabet, which has no look-alikes.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const BITS: usize = 5;

pub fn letter(symbol: u8) -> char {
    ALPHABET[usize::from(symbol)].into()
}

/// Either case will do, and O, I and L are the digits that they look like.
pub fn symbol(letter: char) -> Option<u8> {
    let letter = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        letter => letter,
    };
    let place = ALPHABET.iter().position(|&it| char::from(it) == letter);
    place.map(|place| place as u8)
}

#[derive(Default)]
pub struct Writer {
    pub symbols: Vec<u8>,
    bits: usize,
}

impl Writer {
    /// A value that is too large becomes the largest that fits.
    pub fn put(&mut self, value: usize, bits: usize) {
        let value = value.min((1 << bits) - 1);
        for bit in (0..bits).rev() {
            self.symbols.resize(self.bits / BITS + 1, 0);
            self.symbols[self.bits / BITS] |=
                ((value >> bit & 1) as u8) << (BITS - 1 - self.bits % BITS);
            self.bits += 1;
        }
    }
}

pub struct Reader<'a> {
    symbols: &'a [u8],
    bits: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, bits: 0 }
    }

    pub fn take(&mut self, bits: usize) -> Option<usize> {
        (0..bits).try_fold(0, |value, _| {
            let bit = self.symbols.get(self.bits / BITS)? >> (BITS - 1 - self.bits % BITS) & 1;
            self.bits += 1;
            Some(value << 1 | usize::from(bit))
        })
    }
}
