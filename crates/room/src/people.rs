//! Who belongs to the room, and the connections by which they are here.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use natterboard_game::{Refusal, refusal};
use natterboard_line::{Handle, Name};

use crate::table::is_bot;
use crate::{Client, ConnectionId, Key, Member, Person, Sender, Session, TableId};

pub(crate) struct Connection {
    pub person: Handle,
    pub client: Client,
    pub session: Option<Session>,
    /// The session's last request that stored something.
    pub handled: u32,
    pub watching: Option<TableId>,
}

struct Entry {
    name: Name,
    key: Option<Key>,
    connections: Vec<ConnectionId>,
}

#[derive(Default)]
pub(crate) struct People {
    entries: BTreeMap<Handle, Entry>,
    by_key: HashMap<Key, Handle>,
    connections: BTreeMap<ConnectionId, Connection>,
    /// Kept apart, so that a move costs nothing for the pages that do not watch it.
    pipes: BTreeSet<ConnectionId>,
}

impl People {
    pub fn enrol(&mut self, handle: Handle, name: Name, key: Option<Key>) {
        self.by_key.extend(key.map(|key| (key, handle.clone())));
        self.entries.insert(handle, Entry { name, key, connections: Vec::new() });
    }

    pub fn with_key(&self, key: Key) -> Option<Handle> {
        self.by_key.get(&key).cloned()
    }

    /// The best handle for `name` that nobody has, that nothing else means, and that `is_free`.
    pub fn free_handle(&self, name: &Name, is_free: impl Fn(&Handle) -> bool) -> Handle {
        let is_reserved = |handle: &Handle| is_bot(handle) || handle.as_str() == Sender::ROOM;
        // Every handle of a name like `bot:3` is a bot's, whatever number follows it.
        let plain: Option<Name> = name.as_str().replace(':', "-").parse().ok();
        let mut handles = name.handles().take(1).chain(plain.iter().flat_map(Name::handles));
        handles
            .find(|handle| {
                !self.entries.contains_key(handle) && !is_reserved(handle) && is_free(handle)
            })
            .expect("a name has endless handles")
    }

    /// Somebody who has been in the room, by their handle as a person might type it.
    pub fn find(&self, typed: &str) -> Result<Handle, Refusal> {
        let known = |text: &str| self.entries.get_key_value(&text.parse().ok()?);
        let found = known(typed).or_else(|| known(typed.strip_prefix('@')?));
        found
            .map(|(handle, _)| handle.clone())
            .ok_or_else(|| refusal!("Nobody here is called {typed}."))
    }

    pub fn name(&self, handle: &Handle) -> Name {
        self.entries.get(handle).map_or_else(|| handle.into(), |entry| entry.name.clone())
    }

    pub fn rename(&mut self, handle: &Handle, name: Name) {
        self.entries.get_mut(handle).expect("only somebody here is renamed").name = name;
    }

    /// What is stored of somebody who can come back.
    pub fn member(&self, handle: &Handle) -> Option<Member> {
        let entry = self.entries.get(handle)?;
        Some(Member { key: entry.key?, handle: handle.clone(), name: entry.name.clone() })
    }

    pub fn person(&self, handle: &Handle) -> Person {
        Person { handle: handle.clone(), name: self.name(handle), here: self.is_here(handle) }
    }

    pub fn is_here(&self, handle: &Handle) -> bool {
        !self.connections_of(handle).is_empty()
    }

    pub fn here(&self) -> impl Iterator<Item = Person> {
        self.entries.keys().filter(|handle| self.is_here(handle)).map(|handle| self.person(handle))
    }

    pub fn connect(&mut self, id: ConnectionId, connection: Connection) {
        let entry = self.entries.get_mut(&connection.person).expect("enrolled before connecting");
        entry.connections.push(id);
        if connection.client == Client::Pipe {
            self.pipes.insert(id);
        }
        self.connections.insert(id, connection);
    }

    /// Returns the person as they now are. One who cannot come back gives up their handle.
    pub fn disconnect(&mut self, id: ConnectionId) -> Option<Person> {
        let handle = self.connections.remove(&id)?.person;
        self.pipes.remove(&id);
        let entry = self.entries.get_mut(&handle)?;
        entry.connections.retain(|&other| other != id);
        let is_forgotten = entry.connections.is_empty() && entry.key.is_none();
        let person = self.person(&handle);
        if is_forgotten {
            self.entries.remove(&handle);
        }
        Some(person)
    }

    pub fn connection(&self, id: ConnectionId) -> Option<&Connection> {
        self.connections.get(&id)
    }

    pub fn connection_mut(&mut self, id: ConnectionId) -> Option<&mut Connection> {
        self.connections.get_mut(&id)
    }

    pub fn connections_of(&self, handle: &Handle) -> &[ConnectionId] {
        self.entries.get(handle).map_or(&[], |entry| &entry.connections)
    }

    pub fn clients_of(&self, handle: &Handle, client: Client) -> Vec<ConnectionId> {
        let ids = self.connections_of(handle).iter().copied();
        ids.filter(|id| self.connections[id].client == client).collect()
    }

    pub fn everyone(&self) -> Vec<ConnectionId> {
        self.connections.keys().copied().collect()
    }

    pub fn pipes(&self) -> Vec<ConnectionId> {
        self.pipes.iter().copied().collect()
    }

    pub fn pages(&self) -> Vec<ConnectionId> {
        let pages =
            self.connections.iter().filter(|(_, connection)| connection.client == Client::Page);
        pages.map(|(&id, _)| id).collect()
    }
}
