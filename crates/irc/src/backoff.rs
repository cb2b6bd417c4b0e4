//! Waits that double with each failure, and differ from copy to copy.

use std::time::{Duration, Instant};

use rand::Rng;

/// After this long without trouble, the next wait is a first one again.
const CALM: Duration = Duration::from_secs(300);

pub struct Backoff {
    first: Duration,
    longest: Duration,
    /// The last wait before its jitter, and when it ended.
    last: Option<(Duration, Instant)>,
}

impl Backoff {
    pub fn for_connecting() -> Self {
        Self { first: Duration::from_secs(1), longest: Duration::from_secs(120), last: None }
    }

    /// Slow, because somebody may have meant to put us out.
    pub fn for_joining() -> Self {
        Self { first: Duration::from_secs(10), longest: Duration::from_secs(900), last: None }
    }

    pub fn next_try(&mut self, now: Instant, rng: &mut impl Rng) -> Instant {
        let wait = match self.last {
            Some((wait, ended)) if now < ended + CALM => (wait * 2).min(self.longest),
            _ => self.first,
        };
        let end = now + rng.random_range(wait / 2..=wait);
        self.last = Some((wait, end));
        end
    }
}
