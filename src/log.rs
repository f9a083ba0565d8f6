//! Notes on standard error, rationed so that a fault that repeats for a year cannot fill a disk.

use std::io::Write;
use std::sync::Mutex;

use crate::worker::lock;

const MOST_A_DAY: u32 = 200;

static RATION: Mutex<Ration> = Mutex::new(Ration { day: 0, used: 0 });

pub fn note(message: &str) {
    let day = jiff::Timestamp::now().as_second() / (24 * 60 * 60);
    if let Some(line) = lock(&RATION).line(day, message) {
        // A closed standard error is no reason to stop.
        let _ = writeln!(std::io::stderr(), "note: {line}");
    }
}

struct Ration {
    day: i64,
    used: u32,
}

impl Ration {
    fn line<'a>(&mut self, day: i64, message: &'a str) -> Option<&'a str> {
        if std::mem::replace(&mut self.day, day) != day {
            self.used = 0;
        }
        self.used = self.used.saturating_add(1);
        match self.used.cmp(&MOST_A_DAY) {
            std::cmp::Ordering::Less => Some(message),
            std::cmp::Ordering::Equal => Some("today's further notes are left out"),
            std::cmp::Ordering::Greater => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_off_with_a_word_and_the_next_day_is_heard_again() {
        let mut ration = Ration { day: 0, used: 0 };
        for day in [7, 8] {
            let lines: Vec<_> = (0..10_000)
                .filter_map(|_| ration.line(day, "fault"))
                .collect();
            assert_eq!((lines.len(), lines[0]), (200, "fault"));
            assert!(lines[199].contains("left out"));
        }
    }
}
