//! Asking bots for moves and hints, and letting one stand in for somebody who keeps a table waiting.

use std::time::Duration;

use natterboard_game::{Actor, Level, Position, Refusal, Seat, Stop, refuse};
use natterboard_line::Handle;
use rand::prelude::*;

use crate::deed::Deed;
use crate::host::Mind;
use crate::people::Home;
use crate::room::Asker;
use crate::table::{Entry, Table, bot_handle};
use crate::{BotMove, Client, Effect, EngineTask, Message, Millis, Room, Sender, TableId, Think};

/// The seconds for which somebody may keep a table waiting: away, and in the room.
const PATIENCE_AWAY: i64 = 15;
const PATIENCE_HERE: i64 = 180;

impl Room {
    pub(crate) fn ask_bots(&mut self, id: &TableId) {
        for seat in self.tables[id].turn().iter() {
            let table = &self.tables[id];
            if !table.places[seat.index()].is_automatic() || is_thinking(table, seat) {
                continue;
            }
            let mind = match table.bot_name(seat).map(|name| (name, table.info().level(name))) {
                None => own_mind(table, stand_in_level(table, seat)),
                Some((_, Ok(level))) => own_mind(table, level),
                Some((name, Err(_))) => Some(Mind::Engine(EngineTask {
                    game: table.info().name,
                    name: name.to_owned(),
                    options: table.game_options.clone(),
                    moves: table.moves(),
                })),
            };
            // The shortest, so that no spectator can slow a game down for its players.
            let pause = table.watchers.iter().map(|&(_, pause)| pause).min().unwrap_or_default();
            self.think(id, seat, mind, pause);
        }
    }

    /// The copy that a person plays through finds their hint.
    pub(crate) fn ask_for_hint(&mut self, id: &TableId, seat: Seat) {
        let table = &self.tables[id];
        let is_ours = match table.handle(seat).and_then(|handle| self.people.home(handle)) {
            Some(Home::Here) => true,
            Some(Home::Nick(_)) => self.channel.referees(id),
            Some(Home::Copy(_)) | None => false,
        };
        if is_ours && !is_thinking(table, seat) {
            self.think(id, seat, own_mind(table, Level::STRONGEST), Duration::ZERO);
        }
    }

    fn think(&mut self, id: &TableId, seat: Seat, mind: Option<Mind>, pause: Duration) {
        let (Some(mind), Some(table)) = (mind, self.tables.get_mut(id)) else { return };
        let stop = Stop::default();
        table.thinking.push((seat, stop.clone()));
        let reply = BotMove { table: id.clone(), seat, stop, text: None };
        self.effects.push(Effect::Think(Think { pause, mind, seed: self.rng.random(), reply }));
    }

    pub(crate) fn bot_answered(&mut self, BotMove { table: id, seat, stop, text }: BotMove) {
        let Some(table) = self.tables.get_mut(&id).filter(|_| !stop.is_set()) else { return };
        stop.set();
        table.thinking.retain(|&(other, _)| other != seat);
        // An engine may spell its move in any way that the game reads.
        let tried = text.and_then(|text| table.position.try_out(Actor::Seat(seat), &text).ok());
        let text = tried.map(|(played, _)| played.text);
        let (place, owner) = (&table.places[seat.index()], table.handle(seat));
        let owner = owner.expect("a seat in play is taken").clone();
        if !place.is_automatic() {
            return self.give_hint(&id, &owner, text);
        }
        let bot = match place.has_stand_in {
            true => bot_handle(table.info(), stand_in_level(table, seat)),
            false => owner,
        };
        let entry = text.map(|text| table.next_move(text, seat));
        let has_moved =
            entry.is_some_and(|entry| self.record(&id, Sender::Player(bot.clone()), entry).is_ok());
        if !has_moved {
            let reason = format!("{bot} could not move. The server's log may say why.");
            self.record_own(&id, Entry::Close(reason));
        }
        self.settle(&id, !has_moved);
    }

    fn give_hint(&mut self, id: &TableId, to: &Handle, hint: Option<String>) {
        let pages = self.people.clients_of(to, Client::Page);
        let Some(hint) = hint else {
            let text = format!("{id}: the bot has no hint.");
            self.send(pages, Message::note(&text));
            return self.tell(to, id, text);
        };
        let table = &self.tables[id];
        let (played, written) =
            (table.played, table.position.ask(|it| it.describe(&hint)).unwrap_or_default());
        self.tell(to, id, format!("{id}: the bot would play {written}."));
        self.send(pages, Message::Hint { table: id.clone(), played, hint, written });
    }

    /// Keeps the stand-ins for those who have been waited for long enough.
    pub(crate) fn check_patience(
        &self,
        table: &Table,
        mut entries: Vec<Entry>,
    ) -> Result<Vec<Entry>, Refusal> {
        let seconds_to_go = |entry: &Entry| {
            let Entry::StandIn(seat) = *entry else { return 0 };
            let to_go = |patience: i64, since: Millis| patience - (self.now.0 - since.0) / 1000;
            let since = self.waiting_since(table, seat);
            let absent = table.handle(seat).filter(|handle| !self.people.is_here(handle));
            let if_away = absent.map(|it| to_go(PATIENCE_AWAY, since.max(self.people.left_at(it))));
            to_go(PATIENCE_HERE, since).min(if_away.unwrap_or(i64::MAX))
        };
        if let Some(seconds @ 1..) = entries.iter().map(seconds_to_go).min() {
            refuse!("Give them a little longer: a bot can stand in after {seconds} s more.");
        }
        entries.retain(|entry| !matches!(entry, Entry::StandIn(_)) || seconds_to_go(entry) <= 0);
        Ok(entries)
    }

    /// Time that the server was out, or games were paused, is held against nobody.
    pub(crate) fn waiting_since(&self, table: &Table, seat: Seat) -> Millis {
        let excuses =
            self.outages.iter().map(|outage| outage.end.min(self.now)).chain([self.quiet.since]);
        excuses.fold(table.places[seat.index()].due_at, Ord::max)
    }

    /// Gives somebody who has come back the seats that bots were keeping warm.
    pub(crate) fn dismiss_stand_ins(&mut self, handle: &Handle) {
        let is_lent = |table: &&Table| {
            table.places.iter().any(|it| it.has_stand_in && it.handle.as_ref() == Some(handle))
        };
        let lent: Vec<_> = self.tables.values().filter(is_lent).map(|it| it.id.clone()).collect();
        for id in lent {
            // If the game has ended, there is nothing to give back.
            _ = self.perform(&Asker { connection: None, handle: handle.clone() }, &id, Deed::Back);
        }
    }
}

fn is_thinking(table: &Table, seat: Seat) -> bool {
    table.thinking.iter().any(|&(other, _)| other == seat)
}

fn own_mind(table: &Table, level: Level) -> Option<Mind> {
    Some(Mind::Own(table.position.ask(Position::fork)?, level))
}

fn stand_in_level(table: &Table, seat: Seat) -> Level {
    table.position.ask(|position| position.usual_level(seat)).unwrap_or(Level::WEAKEST)
}
