//! The hub's loop: events in, through the rooms, to one transaction.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{anyhow, bail};
use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
use natterboard_game::Catalog;
use natterboard_room::{
    Attachment, ConnectionId, Effect, Input, Message, Millis, Room, Saved, TableId,
};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::{Event, Later, Newcomer, QUEUE, now};
use crate::extras::Extras;
use crate::server::bots::BotPool;
use crate::server::channel::Orders;
use crate::server::metrics::Metrics;
use crate::server::outbox::Outbox;
use crate::store::{DAMAGED, RoomId, Store, is_damage};

/// What waits for the current transaction.
#[derive(Default)]
pub(super) struct Batch {
    pub rooms: HashSet<RoomId>,
    pub requests: Vec<(ConnectionId, u32)>,
    pub arrivals: Vec<ConnectionId>,
    pub records: u64,
    /// The effects that reach the outside.
    pub held: Vec<(RoomId, Effect)>,
}

pub(super) struct Rooms {
    pub store: Store,
    pub bots: BotPool,
    pub catalog: &'static Catalog,
    pub later: Later,
    pub metrics: Arc<Metrics>,
    makes_rooms: bool,
    pub rooms: HashMap<RoomId, Box<Room>>,
    pub clients: HashMap<ConnectionId, (RoomId, Outbox)>,
    pub channels: HashMap<RoomId, (Attachment, Orders)>,
    pub alarms: HashMap<(RoomId, TableId), AbortHandle>,
    /// The rooms that have been put back, and are due a wake.
    pub waking: HashSet<RoomId>,
    pub outages: Vec<Range<Millis>>,
    pub outages_before_start: usize,
    pub last_awake: Millis,
    pub batch: Batch,
}

impl Rooms {
    pub fn new(
        store: Store,
        extras: &'static Extras,
        later: Later,
        makes_rooms: bool,
    ) -> anyhow::Result<Rooms> {
        let outages = store.come_up(now())?;
        Ok(Rooms {
            store,
            bots: BotPool::start(&later, &extras.engines)?,
            catalog: &extras.catalog,
            metrics: later.hub.metrics.clone(),
            later,
            makes_rooms,
            rooms: HashMap::new(),
            clients: HashMap::new(),
            channels: HashMap::new(),
            alarms: HashMap::new(),
            waking: HashSet::new(),
            outages_before_start: outages.len(),
            last_awake: now(),
            outages,
            batch: Batch::default(),
        })
    }

    pub fn run(mut self, mut queue: mpsc::Receiver<Event>) -> anyhow::Result<()> {
        let mut events = Vec::new();
        while queue.blocking_recv_many(&mut events, QUEUE) > 0 {
            self.note_sleep();
            let is_last = events.iter().any(|event| matches!(event, Event::Stop));
            let mut events = events.drain(..).peekable();
            // A failure ends its transaction, and the events after it get another.
            while events.peek().is_some() {
                match self.transact(&mut events) {
                    Ok(()) => self.release(),
                    Err(error) if is_damage(&error) => bail!(DAMAGED),
                    Err(error) => self.abandon(&error),
                }
            }
            self.metrics.rooms.set(self.rooms.len() as i64);
            self.metrics.connections.set(self.clients.len() as i64);
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn transact(&mut self, events: &mut impl Iterator<Item = Event>) -> anyhow::Result<()> {
        self.store.begin().expect("the last transaction has ended");
        events.try_for_each(|event| self.take(event))?;
        let began = Instant::now();
        self.store.commit()?;
        if self.batch.records > 0 {
            self.metrics.committed(self.batch.records, began.elapsed());
        }
        Ok(())
    }

    fn take(&mut self, event: Event) -> anyhow::Result<()> {
        match event {
            Event::Find(link, reply) => drop(reply.send(self.store.find_room(&link)?)),
            Event::Connect(newcomer) => self.connect(*newcomer)?,
            Event::Input(room, input) => {
                match &input {
                    Input::Request(id, request) => self.batch.requests.push((*id, request.id)),
                    Input::Leave(id) => self.batch.held.push((room, Effect::Close(*id))),
                    Input::Channel(_) | Input::Alarm(_) => self.load(room)?,
                    Input::Wake => drop(self.waking.remove(&room)),
                    _ => {}
                }
                self.handle(room, input)?;
            }
            Event::Attach(room, attachment, orders) => {
                drop(self.channels.insert(room, (attachment, orders)))
            }
            Event::Detach(room) => drop(self.channels.remove(&room)),
            Event::AwaitsReferee(room, reply) => {
                _ = reply.send(self.rooms.get(&room).is_some_and(|room| room.awaits_referee()))
            }
            Event::Tick => self.tick()?,
            Event::Stop => self.store_outages().and_then(|()| self.store.note_still_up(now()))?,
        }
        Ok(())
    }

    fn connect(
        &mut self,
        Newcomer { room, link, id, mut arrival, outbox }: Newcomer,
    ) -> anyhow::Result<()> {
        self.clients.insert(id, (room, outbox));
        self.batch.arrivals.push(id);
        if self.store.find_room(&link)? != Some(room) {
            self.say_goodbye(room, vec![id], "This link no longer leads to a room.");
            return Ok(());
        }
        if let Some(session) = &arrival.session {
            arrival.handled = self.store.receipt(room, session)?;
        }
        self.load(room)?;
        self.handle(room, Input::Arrive(id, arrival))
    }

    pub fn say_goodbye(&mut self, room: RoomId, clients: Vec<ConnectionId>, text: &str) {
        let goodbye = Effect::Send(clients.clone(), Message::Goodbye { text: text.to_owned() });
        let effects = [goodbye].into_iter().chain(clients.into_iter().map(Effect::Close));
        self.batch.held.extend(effects.map(|effect| (room, effect)));
    }

    fn tick(&mut self) -> rusqlite::Result<()> {
        self.rooms.retain(|id, room| !room.is_idle() || self.batch.rooms.contains(id));
        self.alarms.retain(|_, alarm| !alarm.is_finished());
        self.store_outages()?;
        self.store.forget_old(now())?;
        self.batch.records += 1;
        self.store.note_still_up(now())
    }

    /// All that a room is built from. None if it has been deleted.
    pub fn saved(&self, id: RoomId) -> rusqlite::Result<Option<Saved>> {
        Ok(self.store.load(id)?.map(|saved| Saved {
            attachment: self.channels.get(&id).map(|(attachment, _)| attachment.clone()),
            makes_no_rooms: !self.makes_rooms,
            outages: self.outages.clone(),
            ..saved
        }))
    }

    fn load(&mut self, id: RoomId) -> anyhow::Result<()> {
        if self.rooms.contains_key(&id) {
            return Ok(());
        }
        let Some(saved) = self.saved(id)? else { return Ok(()) };
        let (room, faults) = guard(|| Room::load(self.catalog, saved, rand::random()))?;
        for fault in faults {
            tracing::error!(room = ?id, ?fault, "a stored table does not replay");
        }
        self.rooms.insert(id, Box::new(room));
        self.handle(id, Input::Wake)
    }

    fn handle(&mut self, id: RoomId, input: Input) -> anyhow::Result<()> {
        let Some(room) = self.rooms.get_mut(&id) else { return Ok(()) };
        self.batch.rooms.insert(id);
        let now = now();
        for effect in guard(|| room.handle(now, input))? {
            match effect {
                Effect::Store(record) => {
                    self.batch.records += 1;
                    self.store.write(id, now, &record)?;
                }
                Effect::Query(client, request, query) => self.answer(id, client, request, query)?,
                effect => self.batch.held.push((id, effect)),
            }
        }
        Ok(())
    }
}

/// So that a bug in one room's code leaves the other rooms running.
pub fn guard<T>(work: impl FnOnce() -> T) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!("a room met a fault in its own code"))
}
