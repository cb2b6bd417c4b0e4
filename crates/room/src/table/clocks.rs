//! The players' clocks, which any game that goes turn by turn can have.
//!
//! A table holds only the last reading. The referee adds a new one as a `time` entry.

use std::str::FromStr;

use natterboard_game::{Listing, Options, Refusal, Seat, refusal, refuse};

use super::{Stage, Table};
use crate::Millis;

const SECOND: i64 = 1000;
const MINUTE: i64 = 60 * SECOND;
const DAY: i64 = 24 * 60 * MINUTE;

/// In milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeControl {
    Game { start: i64, increment: i64 },
    EachMove(i64),
}

impl TimeControl {
    const KEY: &str = "clock";
    pub const HELP: &str = "clock= minutes+seconds a move, as in 5+3, or days a move, as in 3d";

    /// A game with a clock of its own keeps the option for that.
    pub fn fits(game: &Listing) -> bool {
        game.info.is_turn_by_turn()
            && !game.info.settings.iter().any(|setting| setting.key == TimeControl::KEY)
    }

    /// Parts a table's options into its clock and the game's own.
    pub fn split(game: &Listing, all: &Options) -> Result<(Option<TimeControl>, Options), Refusal> {
        let mut own = all.clone();
        let text = TimeControl::fits(game).then(|| own.remove(TimeControl::KEY)).flatten();
        let text = text.filter(|text| !text.eq_ignore_ascii_case("none"));
        Ok((text.map(|text| text.parse()).transpose()?, own))
    }

    pub fn start(self) -> i64 {
        let (TimeControl::Game { start, .. } | TimeControl::EachMove(start)) = self;
        start
    }
}

impl FromStr for TimeControl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<TimeControl, Refusal> {
        let number = |text: &str, least, most| {
            text.parse().ok().filter(|number: &i64| (least..=most).contains(number))
        };
        let read = || {
            if let Some(days) = text.strip_suffix(['d', 'D']) {
                return Some(TimeControl::EachMove(number(days, 1, 14)? * DAY));
            }
            let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
            let (minutes, seconds) = (number(minutes, 1, 180)?, number(seconds, 0, 180)?);
            Some(TimeControl::Game { start: minutes * MINUTE, increment: seconds * SECOND })
        };
        read().ok_or_else(|| {
            refusal!(
                "A clock is 1 to 180 minutes plus 0 to 180 seconds a move, as in 5+3, or 1 to 14 days a move, as in 3d; \"{text}\" is not."
            )
        })
    }
}

impl Table {
    /// The seat whose time is running. Minutes begin after a seat's first move, when its player
    /// is known to be at the board.
    pub fn on_the_clock(&self) -> Option<Seat> {
        let control = self.time_control.filter(|_| self.stage() == Stage::Playing)?;
        self.turn().first().filter(|seat| {
            let place = &self.places[seat.index()];
            !place.is_automatic()
                && (place.has_moved || matches!(control, TimeControl::EachMove(_)))
        })
    }

    pub(super) fn check_on_the_clock(&self, seat: Seat) -> Result<(), Refusal> {
        if self.on_the_clock() != Some(seat) {
            refuse!("The clock of seat {seat} is not running.");
        }
        Ok(())
    }

    pub(super) fn read_clock(&mut self, at: Millis, seat: Seat, left: i64) -> Result<(), Refusal> {
        self.check_on_the_clock(seat)?;
        let place = &mut self.places[seat.index()];
        if !(0..=place.time_left).contains(&left) {
            refuse!("A clock only runs down.");
        }
        (place.time_left, self.clock_read_at) = (left, at);
        Ok(())
    }

    /// Gives a seat what its move has earned.
    pub(super) fn press_clock(&mut self, seat: Seat) {
        let place = &mut self.places[seat.index()];
        match self.time_control {
            Some(TimeControl::Game { increment, .. })
                if place.has_moved && !place.is_automatic() =>
            {
                place.time_left += increment
            }
            Some(TimeControl::EachMove(time)) => place.time_left = time,
            _ => {}
        }
        place.has_moved = true;
    }
}
