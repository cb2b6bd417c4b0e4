//! Noticing when the server can store nothing or has been asleep, so that no clock counts that time.

use std::ops::Range;

use natterboard_room::{Input, Millis};

use super::rooms::{Rooms, guard};
use super::{TICK, now};

const UNENDED: Millis = Millis(i64::MAX);

impl Rooms {
    pub fn note_failure(&mut self, error: &anyhow::Error) {
        self.metrics.failures.inc();
        if self.metrics.is_failing() {
            return;
        }
        tracing::error!("nothing was stored: {error:#}");
        if error.is::<rusqlite::Error>() {
            self.metrics.failing.set(1);
            self.announce(now()..UNENDED);
        }
    }

    pub fn note_success(&mut self) {
        if let Some(outage) = self.outages.pop_if(|outage| outage.end == UNENDED) {
            tracing::info!("the store works again");
            self.metrics.failing.set(0);
            self.announce(outage.start..now());
        }
    }

    /// Ticks never leave the hub alone for so long, unless the whole machine stood still.
    pub fn note_sleep(&mut self) {
        let gap = std::mem::replace(&mut self.last_awake, now())..self.last_awake;
        if gap.end.0 - gap.start.0 > 2 * TICK.as_millis() as i64 && !self.metrics.is_failing() {
            self.announce(gap);
        }
    }

    pub fn store_outages(&self) -> rusqlite::Result<()> {
        let mut since_start = self.outages[self.outages_before_start..].iter();
        since_start.try_for_each(|it| self.store.note_outage(it.start..it.end.min(now())))
    }

    /// A room stores nothing on hearing of one, so its effects need wait for no transaction.
    fn announce(&mut self, outage: Range<Millis>) {
        let mut effects = Vec::new();
        // One that meets a fault may be half changed, so it leaves memory and its people come again.
        self.rooms.retain(|&id, room| {
            guard(|| room.handle(now(), Input::Outage(outage.clone())))
                .map(|told| effects.extend(told.into_iter().map(|effect| (id, effect))))
                .inspect_err(|error| tracing::error!(room = ?id, "{error}"))
                .is_ok()
        });
        self.clients.retain(|_, (room, _)| self.rooms.contains_key(room));
        self.outages.push(outage);
        self.carry_out(effects);
    }
}
