//! Keeping time: a game's own clock for each round, and the players' clocks.

use std::ops::Range;
use std::time::Duration;

use natterboard_game::Seat;

use crate::table::{Entry, Table};
use crate::{Alarm, Effect, Millis, Room, TableId};

impl Room {
    /// Whose clock is running, and when its time is up. It stands still while the server is out.
    fn flag_fall(&self, table: &Table) -> Option<(Seat, Millis)> {
        let (seat, since) = (table.on_the_clock()?, table.clock_read_at);
        let excused = self
            .outages
            .iter()
            .map(|out| (out.end.min(self.now).0 - out.start.max(since).0).max(0));
        Some((seat, Millis(since.0 + table.places[seat.index()].time_left + excused.sum::<i64>())))
    }

    pub(crate) fn excuse(&mut self, outage: Range<Millis>) {
        self.outages.retain(|known| known.start != outage.start);
        self.outages.push(outage);
        for id in self.unfinished_ids() {
            if self.tables[&id].time_control.is_some() {
                self.set_clock(&id);
                self.show_position(&id);
            }
        }
    }

    /// Sets the alarm if a new round or turn has begun, or forgets it if nobody is to move.
    pub(crate) fn set_clock(&mut self, id: &TableId) {
        let table = &self.tables[id];
        // A round's time is not stored, so a restart or a pause gives the whole of it again.
        let of_round = || {
            let clock = table.position.clock().filter(|_| !table.turn().is_empty())?;
            let afresh = Millis(self.now.0 + i64::from(clock.seconds) * 1000);
            table
                .deadline
                .filter(|&(round, _)| round == clock.round)
                .or(Some((clock.round, afresh)))
        };
        let due = self.flag_fall(table).map(|(_, deadline)| (0, deadline)).or_else(of_round);
        let due = due.filter(|_| !self.quiet.is_on);
        let table = self.tables.get_mut(id).expect("the table was looked up");
        if let (true, Some((_, deadline))) =
            (std::mem::replace(&mut table.deadline, due) != due, due)
        {
            let wait = Duration::from_millis((deadline.0 - self.now.0).max(0) as u64);
            self.effects.push(Effect::Alarm(wait, Alarm { table: id.clone(), deadline }));
        }
    }

    /// Charges the seat to move with the time that it has used. A pause costs it nothing.
    pub(crate) fn read_clock(&mut self, id: &TableId) {
        let table = &self.tables[id];
        let Some((seat, deadline)) = self.flag_fall(table).filter(|_| self.channel.referees(id))
        else {
            return;
        };
        let had = table.places[seat.index()].time_left;
        let left = if self.quiet.is_on { had } else { (deadline.0 - self.now.0).clamp(0, had) };
        self.record_own(id, Entry::Time(seat, left));
    }

    /// So that a move which comes too late cannot slip in ahead of the alarm.
    pub(crate) fn check_flag(&mut self, id: &TableId) {
        let timed = self.tables.get(id).filter(|table| table.time_control.is_some());
        if let Some((_, deadline)) = timed.and_then(|table| table.deadline)
            && deadline <= self.now
        {
            self.time_is_up(&Alarm { table: id.clone(), deadline });
        }
    }

    /// Deals with whoever is late, unless the alarm is an earlier turn's.
    pub(crate) fn time_is_up(&mut self, Alarm { table: id, deadline }: &Alarm) {
        let is_current =
            |table: &&mut Table| table.deadline.is_some_and(|(_, due)| due == *deadline);
        let table = self.tables.get_mut(id).filter(is_current);
        let Some(table) = table.filter(|_| self.channel.referees(id)) else { return };
        if let Some(seat) = table.on_the_clock() {
            // While an outage lasts, the deadline keeps moving.
            if self.outages.iter().any(|outage| outage.contains(&self.now)) {
                return;
            }
            self.record_own(id, Entry::Late(seat));
            return self.settle(id, true);
        }
        let Some(clock) = table.position.clock() else { return };
        table.stop_thinking();
        for seat in table.turn().iter() {
            self.record_own(id, self.tables[id].next_move(clock.when_late.clone(), seat));
        }
        self.settle(id, false);
    }
}
