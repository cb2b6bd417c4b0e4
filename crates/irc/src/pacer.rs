//! When the next line may go, and the `PING`s that show whether the server keeps up.

use std::time::{Duration, Instant};

/// How long the server may be silent before we ask, and then how long it has to answer.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Servers read at least this fast, as RFC 1459 has them do.
const SAFE_PACE: Duration = Duration::from_secs(2);

/// A server throws off a client whose unread lines pile up. So at a faster pace we stop after
/// this much, until a `PING` shows that it has all been read.
const WINDOW_BYTES: usize = 1500;
const WINDOW_LINES: usize = 15;

pub struct Pacer {
    pace: Duration,
    next_line: Instant,
    last_heard: Instant,
    pings: u64,
    /// When the `PING` that is still unanswered went out.
    asked: Option<Instant>,
    unread_bytes: usize,
    unread_lines: usize,
}

impl Pacer {
    pub fn new(pace: Duration, now: Instant) -> Self {
        Self {
            pace,
            next_line: now,
            last_heard: now,
            pings: 0,
            asked: None,
            unread_bytes: 0,
            unread_lines: 0,
        }
    }

    pub fn heard(&mut self, now: Instant) {
        self.last_heard = now;
    }

    pub fn sent(&mut self, line: &str, now: Instant) {
        self.next_line = now + self.pace;
        self.unread_bytes += line.len();
        self.unread_lines += 1;
    }

    pub fn may_send(&self, now: Instant) -> bool {
        now >= self.next_line && !self.is_asking() && !self.window_is_full()
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    fn window_is_full(&self) -> bool {
        self.pace < SAFE_PACE
            && (self.unread_bytes >= WINDOW_BYTES || self.unread_lines >= WINDOW_LINES)
    }

    pub fn wants_ping(&self, now: Instant) -> bool {
        self.window_is_full() || now >= self.last_heard + PATIENCE
    }

    pub fn ping(&mut self, now: Instant) -> String {
        self.pings += 1;
        self.asked = Some(now);
        format!("PING :{}", self.token())
    }

    fn token(&self) -> String {
        format!("natter{}", self.pings)
    }

    /// Says whether this `PONG` answers our last `PING`.
    pub fn pong(&mut self, params: &[&str]) -> bool {
        let answers = params.contains(&self.token().as_str()) && self.asked.take().is_some();
        if answers {
            (self.unread_bytes, self.unread_lines) = (0, 0);
        }
        answers
    }

    pub fn has_given_up(&self, now: Instant) -> bool {
        self.asked.is_some_and(|asked| now >= asked + PATIENCE)
    }

    pub fn wake(&self, lines_wait: bool) -> Instant {
        let ask = self.last_heard + PATIENCE;
        match self.asked {
            Some(asked) => asked + PATIENCE,
            None if lines_wait => ask.min(self.next_line),
            None => ask,
        }
    }
}
