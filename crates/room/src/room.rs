//! The room itself: arrivals, departures, chat, and the dispatch of every request.

use std::collections::{HashMap, VecDeque};

use natterboard_game::{Catalog, Refusal, refusal, refuse};
use natterboard_line::{Handle, Line, Name};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::channel::Channel;
use crate::commands::is_command;
use crate::people::{Connection, People};
use crate::table::Table;
use crate::{
    Answer, Arrival, Ask, Chat, Client, ConnectionId, Effect, Input, Key, Message, Millis, Query,
    Quiet, Record, Request, Saved, TableId,
};

/// In characters.
const LONGEST_CHAT: usize = 2000;

pub struct Room {
    pub(crate) catalog: &'static Catalog,
    pub(crate) title: String,
    pub(crate) people: People,
    pub(crate) tables: HashMap<TableId, Table>,
    /// The finished tables that are still on show, oldest first.
    pub(crate) finished: VecDeque<TableId>,
    pub(crate) table_count: u32,
    last_chat: i64,
    pub(crate) quiet: Quiet,
    pub(crate) channel: Channel,
    pub(crate) rng: StdRng,
    pub(crate) now: Millis,
    pub(crate) effects: Vec<Effect>,
}

/// Who made the request that is being handled.
pub(crate) struct Asker {
    /// None for somebody in the channel.
    pub connection: Option<ConnectionId>,
    pub handle: Handle,
}

impl Room {
    /// How many finished tables stay on show, for a last look or a rematch.
    pub const FINISHED_SHOWN: usize = 20;

    /// Rebuilds a room. A table that does not replay is left out, and the reason returned.
    pub fn load(catalog: &'static Catalog, saved: Saved, seed: u64) -> (Room, Vec<Refusal>) {
        let mut room = Room {
            catalog,
            title: saved.title,
            people: People::default(),
            tables: HashMap::new(),
            finished: VecDeque::new(),
            table_count: saved.table_count,
            last_chat: saved.last_chat,
            quiet: saved.quiet,
            channel: Channel::new(saved.attachment),
            rng: StdRng::seed_from_u64(seed),
            now: Millis::default(),
            effects: Vec::new(),
        };
        for member in saved.members {
            room.people.enrol(member.handle, member.name, Some(member.key));
        }
        let mut faults = Vec::new();
        for lines in saved.tables {
            match Table::replay(catalog, lines) {
                Ok(table) => {
                    room.finished.extend(table.is_finished().then(|| table.id.clone()));
                    room.tables.insert(table.id.clone(), table);
                }
                Err(fault) => faults.push(fault),
            }
        }
        (room, faults)
    }

    pub fn handle(&mut self, now: Millis, input: Input) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Arrive(id, arrival) => self.arrive(id, arrival),
            Input::Request(id, request) => self.request(id, request),
            Input::Leave(id) => self.leave(id),
            Input::Bot(reply) => self.bot_moved(reply),
            Input::Channel(heard) => self.hear(heard),
            Input::Alarm(alarm) => self.check_clock(&alarm),
            Input::Wake => self.wake(),
        }
        self.flush_posts();
        std::mem::take(&mut self.effects)
    }

    fn arrive(&mut self, id: ConnectionId, arrival: Arrival) {
        let Arrival { name, renames, key, client, session, handled } = arrival;
        let known = key.and_then(|key| self.people.with_key(key));
        let handle = known.unwrap_or_else(|| self.enrol(name.clone(), key));
        let is_renamed = renames && self.people.name(&handle) != name;
        if is_renamed {
            self.rename(&handle, name);
        }
        let earlier = self.people.connections_of(&handle).to_vec();
        let others = self.people.everyone();
        let person = handle.clone();
        self.people.connect(
            id,
            Connection { person, client, session: session.clone(), handled, watching: None },
        );
        if earlier.is_empty() || is_renamed {
            self.send(others, Message::Person(self.people.person(&handle)));
        }
        // A request still on its way over the session's old connection must not count twice.
        for old in earlier {
            if session.is_some()
                && self.people.connection(old).is_some_and(|old| old.session == session)
            {
                self.leave(old);
                self.effects.push(Effect::Close(old));
            }
        }
        self.greet(id, &handle, client);
    }

    fn enrol(&mut self, name: Name, key: Option<Key>) -> Handle {
        // A seat goes with its handle, so one that is still in play is not handed to a newcomer.
        let is_seated = |handle: &Handle| self.unfinished().any(|table| table.involves(handle));
        let handle = self
            .people
            .free_handle(&name, |handle| !is_seated(handle) && !self.was_yielded(handle));
        self.people.enrol(handle.clone(), name, key);
        self.store_member(&handle);
        handle
    }

    fn rename(&mut self, handle: &Handle, name: Name) {
        self.people.rename(handle, name);
        self.store_member(handle);
    }

    pub(crate) fn store_member(&mut self, handle: &Handle) {
        self.effects
            .extend(self.people.member(handle).map(|member| Effect::Store(Record::Member(member))));
    }

    fn leave(&mut self, id: ConnectionId) {
        self.stop_watching(id);
        if let Some(person) = self.people.disconnect(id).filter(|person| !person.here) {
            self.send(self.people.everyone(), Message::Person(person));
        }
    }

    fn request(&mut self, connection: ConnectionId, Request { id, ask }: Request) {
        let Some(Connection { person, session, handled, .. }) = self.people.connection(connection)
        else {
            return;
        };
        let (asker, session) =
            (Asker { connection: Some(connection), handle: person.clone() }, session.clone());
        let is_repeat = session.is_some() && id <= *handled;
        let outcome = if is_repeat {
            Ok(Answer::Nothing {})
        } else {
            match self.grant(&asker, ask) {
                Ok(Granted::Now(answer)) => Ok(answer),
                Ok(Granted::FromStore(query)) => {
                    return self.effects.push(Effect::Query(connection, id, query));
                }
                Err(refusal) => Err(refusal),
            }
        };
        let has_stored = self.effects.iter().any(|effect| matches!(effect, Effect::Store(_)));
        if let Some(session) = session.filter(|_| has_stored) {
            self.effects.push(Effect::Store(Record::Receipt(session, id)));
            self.people.connection_mut(connection).expect("it was here a moment ago").handled = id;
        }
        let message = match outcome {
            Ok(answer) => Message::Done { id, answer },
            Err(Refusal(text)) => Message::Refused { id: Some(id), text },
        };
        self.send(vec![connection], message);
    }

    fn grant(&mut self, asker: &Asker, ask: Ask) -> Result<Granted, Refusal> {
        let read_name = |text: String| text.parse::<Name>().map_err(|error| refusal!("{error}"));
        let mut answer = Answer::Nothing {};
        match ask {
            Ask::Say { text } => answer = self.say(asker, &text)?,
            Ask::Open { game, seats, options } => {
                let seats: Vec<_> = seats.iter().map(Option::as_deref).collect();
                answer =
                    Answer::Table { table: self.open(asker, &game, &seats, options.parse()?)? };
            }
            Ask::Watch { table, pause } => self.watch(asker, table.as_deref(), pause)?,
            Ask::Export { table } => answer = self.export(&table.parse()?)?,
            Ask::Describe { table } => {
                let table = self.table(&table.parse()?)?;
                answer =
                    Answer::Text { text: table.position.view_text(table.viewpoint(&asker.handle)) };
            }
            Ask::Rename { name } => {
                self.rename(&asker.handle, read_name(name)?);
                self.send(
                    self.people.everyone(),
                    Message::Person(self.people.person(&asker.handle)),
                );
            }
            Ask::History { after, before } => {
                let (after, before) = (after.unwrap_or(0), before.unwrap_or(i64::MAX));
                return Ok(Granted::FromStore(Query::Chat { after, before }));
            }
            Ask::Scores { game, day } => {
                let game = self.catalog.find(&game)?.info.name;
                return Ok(Granted::FromStore(Query::Scores { game, day }));
            }
            Ask::Run { score } => return Ok(Granted::FromStore(Query::Run { score })),
            Ask::NewRoom { title } => {
                let (title, founder) = (read_name(title)?, self.people.member(&asker.handle));
                return Ok(Granted::FromStore(Query::NewRoom { title, founder }));
            }
        }
        Ok(Granted::Now(answer))
    }

    fn say(&mut self, asker: &Asker, text: &str) -> Result<Answer, Refusal> {
        let text = text.trim_start().trim_end_matches(['\r', '\n']);
        if text.starts_with(Line::MARK) {
            self.take_line(asker, &text.parse().map_err(|error| refusal!("{error}"))?)?;
            return Ok(Answer::Nothing {});
        }
        if text.chars().count() > LONGEST_CHAT {
            refuse!("A message is at most {LONGEST_CHAT} characters.");
        }
        match one_line(text).as_str() {
            "" => {}
            text if text.starts_with(Line::MARK) => {
                refuse!("A game line cannot hold control characters.")
            }
            text if is_command(text) => {
                return self.obey(asker, self.read_command(&asker.handle, text)?);
            }
            text => {
                self.chat(&asker.handle, text);
                self.post_chat(&asker.handle, text);
            }
        }
        Ok(Answer::Nothing {})
    }

    pub(crate) fn chat(&mut self, from: &Handle, text: &str) {
        self.last_chat += 1;
        let (number, name) = (self.last_chat, self.people.name(from));
        let chat = Chat { number, at: self.now, from: from.clone(), name, text: text.to_owned() };
        self.effects.push(Effect::Store(Record::Chat(chat.clone())));
        self.send(self.people.everyone(), Message::Chat(chat));
    }

    pub(crate) fn send(&mut self, to: Vec<ConnectionId>, message: Message) {
        if !to.is_empty() {
            self.effects.push(Effect::Send(to, message));
        }
    }

    /// Answers a command with a note.
    pub(crate) fn answer(&mut self, asker: &Asker, note: Message) {
        match (asker.connection, note) {
            (Some(connection), note) => self.send(vec![connection], note),
            (None, Message::Note { text, .. }) => self.post_words(&asker.handle, text, false),
            (None, _) => {}
        }
    }

    pub(crate) fn client(&self, asker: &Asker) -> Option<Client> {
        Some(self.people.connection(asker.connection?)?.client)
    }

    pub(crate) fn table(&self, id: &TableId) -> Result<&Table, Refusal> {
        self.tables.get(id).ok_or_else(|| refusal!("There is no table {id}."))
    }

    /// The tables on show, oldest first.
    pub(crate) fn tables(&self) -> Vec<&Table> {
        let mut tables: Vec<_> = self.tables.values().collect();
        tables.sort_by_key(|table| (table.log[0].stored.at, table.id.as_str().len(), &table.id));
        tables
    }

    pub(crate) fn unfinished(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.tables().into_iter().filter(|table| !table.is_finished())
    }
}

/// Chat stays on one line wherever it is printed.
pub(crate) fn one_line(text: &str) -> String {
    let breaks_lines = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(breaks_lines, " ").trim().to_owned()
}

enum Granted {
    Now(Answer),
    FromStore(Query),
}
