//! The staff panel's lock. Each wrong guess doubles the wait before the next.

const FIRST_WAIT: f64 = 2.0;
const LONGEST_WAIT: f64 = 300.0;

#[derive(Debug, Default)]
pub struct Lock {
    last_wait: f64,
    remaining: f64,
}

impl Lock {
    pub fn wait(&mut self, seconds: f64) {
        self.remaining = (self.remaining - seconds).max(0.0);
    }

    pub fn seconds_to_wait(&self) -> u32 {
        self.remaining.ceil() as u32
    }

    /// During a wait even the right PIN is refused, so that guesses then teach nothing.
    pub fn opens(&mut self, pin: Option<&str>, guess: &str) -> bool {
        if self.remaining > 0.0 {
            return false;
        }
        let right = pin == Some(guess);
        self.last_wait = if right {
            0.0
        } else {
            (self.last_wait * 2.0).clamp(FIRST_WAIT, LONGEST_WAIT)
        };
        self.remaining = self.last_wait;
        right
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_guesses_are_slowed_down() {
        let mut lock = Lock::default();
        for wait in [2, 4, 8, 16, 32, 64, 128, 256, 300, 300] {
            assert!(!lock.opens(Some("1940"), "0000"));
            assert_eq!(lock.seconds_to_wait(), wait);
            assert!(!lock.opens(Some("1940"), "1940"));
            lock.wait(wait.into());
        }
        assert!(lock.opens(Some("1940"), "1940"));
        assert!(!Lock::default().opens(None, ""));
    }
}
