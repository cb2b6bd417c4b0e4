//! The clock of a game that does not wait for ever.

use std::time::Duration;

use crate::{Alarm, Effect, Millis, Room, Sender, TableId};

impl Room {
    /// Starts the clock if a new round has begun, or stops it if nobody is to move.
    pub(crate) fn set_clock(&mut self, id: &TableId) {
        let table = self.tables.get_mut(id).expect("the table was looked up");
        let clock =
            table.position.clock().filter(|_| !self.quiet.is_on && !table.turn().is_empty());
        match clock {
            Some(clock) if table.deadline.is_some_and(|(round, _)| round == clock.round) => {}
            Some(clock) => {
                let time = Duration::from_secs(clock.seconds.into());
                let deadline = Millis(self.now.0 + time.as_millis() as i64);
                table.deadline = Some((clock.round, deadline));
                self.effects.push(Effect::Alarm(time, Alarm { table: id.clone(), deadline }));
            }
            None => table.deadline = None,
        }
    }

    /// Moves for everybody who is late, unless the alarm is an earlier round's.
    pub(crate) fn check_clock(&mut self, Alarm { table: id, deadline }: &Alarm) {
        let Some(table) = self.tables.get_mut(id).filter(|_| self.channel.referees(id)) else {
            return;
        };
        let (Some((_, due)), Some(clock)) = (table.deadline, table.position.clock()) else {
            return;
        };
        if *deadline != due {
            return;
        }
        table.stop_thinking();
        for seat in table.turn().iter() {
            let entry = self.tables[id].next_move(clock.when_late.clone(), seat);
            self.record(id, Sender::Room, entry).expect("a game's move for the late is legal");
        }
        self.settle(id, false);
    }
}
