//! Keeping tables moving: recording entries, drawing chance, asking bots, declaring the end.

use natterboard_game::{Actor, Refusal, Stop, draw};
use natterboard_line::To;
use rand::prelude::*;

use crate::host::Mind;
use crate::scores::score;
use crate::table::{Entry, Table};
use crate::{BotMove, Effect, EngineTask, Record, Room, Sender, TableId, Think};

impl Room {
    pub(crate) fn add_table(&mut self, table: Table) {
        let id = table.id.clone();
        self.tables.insert(id.clone(), table);
        self.publish(&id);
    }

    /// Adds an entry to a table, stores its line and passes it on.
    pub(crate) fn record(
        &mut self,
        id: &TableId,
        sender: Sender,
        entry: Entry,
    ) -> Result<(), Refusal> {
        self.tables.get_mut(id).expect("the table was looked up").apply(self.now, sender, entry)?;
        self.publish(id);
        Ok(())
    }

    fn publish(&mut self, id: &TableId) {
        let table = &self.tables[id];
        let (index, line, ends) =
            (table.log.len() - 1, table.last().stored.clone(), table.is_finished());
        self.effects.push(Effect::Store(Record::Line { table: id.clone(), index, line, ends }));
        self.effects.extend(
            score(table)
                .filter(|_| self.channel.referees(id))
                .map(|score| Effect::Store(Record::Score(score))),
        );
        self.finished.extend(ends.then(|| id.clone()));
        self.set_clock(id);
        self.post_lines_of(id);
        self.show_last_line(id);
        self.narrate_last_line(id);
    }

    /// Does all that follows from a table's latest entries, until it waits for a player.
    pub(crate) fn settle(&mut self, id: &TableId, seats_changed: bool) {
        if seats_changed {
            self.show_table(id);
        }
        if self.channel.referees(id) && !self.quiet.is_on {
            while let Some(entries) = self.rooms_entries(id) {
                for entry in entries {
                    self.record(id, Sender::Room, entry).expect("the room's own entries are sound");
                }
                if self.tables[id].is_finished() {
                    self.show_table(id);
                }
            }
            self.ask_bots(id);
        }
        if !self.quiet.is_on {
            self.narrate_turn(id);
        }
        while self.finished.len() > Room::FINISHED_SHOWN {
            let oldest = self.finished.pop_front().expect("there are some");
            self.tables.remove(&oldest);
        }
    }

    /// The next entries that the room itself owes a table.
    fn rooms_entries(&mut self, id: &TableId) -> Option<Vec<Entry>> {
        let table = Some(&self.tables[id]).filter(|table| !table.is_finished())?;
        if let Some(winners) = table.outcome() {
            let over = Entry::Over(table.handles(winners));
            let too_long = |_| Entry::Close("The winners are too many to name.".to_owned());
            return Some(vec![table.line(&To::All, &over).map_or_else(too_long, |_| over)]);
        }
        if table.is_demo() && table.watchers.is_empty() {
            return Some(vec![Entry::Close("Nobody was watching.".to_owned())]);
        }
        let outcomes = table.chance()?;
        if self.is_drawn_jointly(id) {
            return self.draw_entries(id, &outcomes);
        }
        let (text, _) = &outcomes[draw(&outcomes, &mut self.rng)];
        Some(vec![Entry::Move { number: table.played + 1, text: text.clone(), seat: None }])
    }

    fn ask_bots(&mut self, id: &TableId) {
        let table = self.tables.get_mut(id).expect("the table was looked up");
        let idle = table.turn().without(table.thinking.iter().map(|&(seat, _)| seat).collect());
        for seat in idle.iter() {
            let Some(name) = table.bot_name(seat) else { continue };
            let mind = match table.info().level(name) {
                Ok(level) => Mind::Own(table.position.fork(), level),
                Err(_) => Mind::Engine(EngineTask {
                    game: table.info().name,
                    name: name.to_owned(),
                    options: table.options.clone(),
                    moves: table.moves(),
                }),
            };
            let stop = Stop::default();
            table.thinking.push((seat, stop.clone()));
            self.effects.push(Effect::Think(Think {
                // The shortest, so that no spectator can slow a game down for its players.
                pause: table.watchers.iter().map(|&(_, pause)| pause).min().unwrap_or_default(),
                mind,
                seed: self.rng.random(),
                reply: BotMove { table: id.clone(), seat, stop, text: None },
            }));
        }
    }

    pub(crate) fn bot_moved(&mut self, BotMove { table: id, seat, stop, text }: BotMove) {
        let Some(table) = self.tables.get_mut(&id).filter(|_| !stop.is_set()) else { return };
        stop.set();
        table.thinking.retain(|&(other, _)| other != seat);
        let bot = table.handle(seat).expect("a bot has a handle").clone();
        // An engine may spell its move in any way that the game reads.
        let played =
            text.and_then(|text| table.position.fork().play(Actor::Seat(seat), &text).ok());
        let entry = played.map(|played| table.next_move(played.text, seat));
        let has_moved =
            entry.is_some_and(|entry| self.record(&id, Sender::Player(bot.clone()), entry).is_ok());
        if !has_moved {
            let entry =
                Entry::Close(format!("{bot} could not move. The server's log may say why."));
            self.record(&id, Sender::Room, entry).expect("a table in play can be closed");
        }
        self.settle(&id, !has_moved);
    }

    /// Sets every table going from where it stands, or holds its bots while games are paused.
    pub(crate) fn wake(&mut self) {
        for id in self.unfinished().map(|table| table.id.clone()).collect::<Vec<_>>() {
            self.tables.entry(id.clone()).and_modify(Table::stop_thinking);
            self.set_clock(&id);
            self.answer_referee(&id, !self.quiet.is_on);
            self.settle(&id, false);
        }
    }
}
