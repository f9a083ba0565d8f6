//! How long `nimatron class` takes over a thousand codes, from its start to its last line:
//! `cargo bench --no-default-features --bench class`.
//!
//! Goal: under a second.

use std::io::Write;
use std::process::Command;

use divan::Bencher;

const PUPILS: usize = 1000;
/// It has one question of each kind.
const SAMPLE: &str = include_str!("../tests/samples/class/code.txt");
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECKSUM_SYMBOLS: usize = 5;
/// These symbols of the sample lie within its serial number, which tells pupils apart.
const SERIAL: usize = 17;

fn main() {
    divan::main();
}

/// The sample's work, as done by another pupil.
fn code(pupil: usize) -> String {
    let letters = SAMPLE.trim_start_matches("NIM1").chars();
    let mut symbols = Vec::from_iter(letters.filter_map(|it| Some(ALPHABET.find(it)? as u8)));
    symbols.truncate(symbols.len() - CHECKSUM_SYMBOLS);
    symbols[SERIAL] = (pupil / 32) as u8;
    symbols[SERIAL + 1] = (pupil % 32) as u8;
    let sum = crc32fast::hash(&symbols);
    symbols.extend((1..=CHECKSUM_SYMBOLS).map(|place| (sum >> (32 - 5 * place) & 31) as u8));
    let letter = |symbol: u8| char::from(ALPHABET.as_bytes()[usize::from(symbol)]);
    format!(
        "NIM1-{}",
        String::from_iter(symbols.into_iter().map(letter))
    )
}

#[divan::bench(args = ["--csv", "--no-names"], sample_count = 20)]
fn a_thousand_codes_in_a_mailbox(bencher: Bencher, option: &str) {
    let mut mailbox = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    for pupil in 0..PUPILS {
        let around = "Here is my homework. Sorry that it is late.\n".repeat(10);
        writeln!(mailbox, "{around}{}", code(pupil)).expect("the disk has room");
    }
    bencher.bench(|| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nimatron"));
        let output = command
            .arg("class")
            .arg(mailbox.path())
            .arg(option)
            .output();
        let table = output.expect("the program starts").stdout;
        assert!(table.iter().filter(|&&it| it == b'\n').count() > PUPILS);
    });
}
