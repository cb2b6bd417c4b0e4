//! The thread that owns every room and the store.
//!
//! It takes whatever has queued, lets the rooms handle it, commits their records in one
//! transaction, and only then sends their messages. So one sync serves many moves, and nobody
//! is shown anything that a crash could take back.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::JoinHandle;
use std::time::{Instant, SystemTime};

use anyhow::anyhow;
use natterboard_game::Catalog;
use natterboard_room::{
    Answer, Arrival, Attachment, ConnectionId, Effect, Input, Message, Millis, Query, Record, Room,
};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::bots::BotPool;
use super::channel::Orders;
use super::outbox::{Outbox, encode};
use crate::extras::Extras;
use crate::store::{RoomId, Store};

/// How many events may wait, and so the most that one transaction holds.
const QUEUE: usize = 1024;

enum Event {
    Find(String, oneshot::Sender<Option<RoomId>>),
    Connect(RoomId, ConnectionId, Arrival, Outbox),
    Input(RoomId, Input),
    Attach(RoomId, Attachment, Orders),
    Detach(RoomId),
    AwaitsReferee(RoomId, oneshot::Sender<bool>),
    Stop,
}

/// The way to reach the hub's thread.
#[derive(Clone)]
pub struct Hub(mpsc::Sender<Event>);

impl Hub {
    pub fn start(store: Store, extras: &'static Extras) -> std::io::Result<(Hub, JoinHandle<()>)> {
        let (sender, events) = mpsc::channel(QUEUE);
        let hub = Hub(sender);
        let later = Later { hub: hub.clone(), runtime: Handle::current() };
        let bots = BotPool::start(&later, &extras.engines)?;
        let rooms = Rooms {
            store,
            bots,
            catalog: &extras.catalog,
            later,
            rooms: HashMap::new(),
            clients: HashMap::new(),
            channels: HashMap::new(),
            batch: Batch::default(),
        };
        Ok((hub, std::thread::Builder::new().name("hub".into()).spawn(|| rooms.run(events))?))
    }

    pub async fn find(&self, link: String) -> Option<RoomId> {
        let (reply, answer) = oneshot::channel();
        self.send(Event::Find(link, reply)).await;
        answer.await.ok()?
    }

    pub async fn connect(&self, room: RoomId, id: ConnectionId, arrival: Arrival, outbox: Outbox) {
        self.send(Event::Connect(room, id, arrival, outbox)).await;
    }

    pub async fn input(&self, room: RoomId, input: Input) {
        self.send(Event::Input(room, input)).await;
    }

    /// Attaches a room that is not loaded yet.
    pub(super) async fn attach(&self, room: RoomId, attachment: Attachment, orders: Orders) {
        self.send(Event::Attach(room, attachment, orders)).await;
    }

    pub(super) async fn detach(&self, room: RoomId) {
        self.send(Event::Detach(room)).await;
    }

    pub(super) async fn awaits_referee(&self, room: RoomId) -> bool {
        let (reply, answer) = oneshot::channel();
        self.send(Event::AwaitsReferee(room, reply)).await;
        answer.await.unwrap_or(false)
    }

    /// Ends the thread after what has queued.
    pub async fn stop(&self) {
        self.send(Event::Stop).await;
    }

    /// Returns once the thread has ended, for whatever reason.
    pub async fn ended(&self) {
        self.0.closed().await;
    }

    async fn send(&self, event: Event) {
        // It fails only while the server is stopping, when nothing more is promised.
        let _ = self.0.send(event).await;
    }
}

/// The way to reach the hub at a later time, from any thread.
#[derive(Clone)]
pub(super) struct Later {
    hub: Hub,
    runtime: Handle,
}

impl Later {
    pub fn input(&self, room: RoomId, due: Instant, input: Input) {
        let hub = self.hub.clone();
        self.runtime.spawn(async move {
            tokio::time::sleep_until(due.into()).await;
            hub.input(room, input).await;
        });
    }
}

/// What waits for the current transaction.
#[derive(Default)]
struct Batch {
    rooms: HashSet<RoomId>,
    requests: Vec<(ConnectionId, u32)>,
    /// The effects that reach the outside.
    held: Vec<(RoomId, Effect)>,
}

struct Rooms {
    store: Store,
    bots: BotPool,
    catalog: &'static Catalog,
    later: Later,
    rooms: HashMap<RoomId, Room>,
    clients: HashMap<ConnectionId, (RoomId, Outbox)>,
    channels: HashMap<RoomId, (Attachment, Orders)>,
    batch: Batch,
}

impl Rooms {
    fn run(mut self, mut queue: mpsc::Receiver<Event>) {
        let mut events = Vec::new();
        while queue.blocking_recv_many(&mut events, QUEUE) > 0 {
            let is_last = events.iter().any(|event| matches!(event, Event::Stop));
            let mut events = events.drain(..).peekable();
            // A failure ends its transaction, and the events after it get another.
            while events.peek().is_some() {
                match self.transact(&mut events) {
                    Ok(()) => self.release(),
                    Err(error) => self.abandon(&error),
                }
            }
            if is_last {
                return;
            }
        }
    }

    fn transact(&mut self, events: &mut impl Iterator<Item = Event>) -> anyhow::Result<()> {
        self.store.begin().expect("the last transaction has ended");
        events.try_for_each(|event| self.take(event))?;
        Ok(self.store.commit()?)
    }

    fn take(&mut self, event: Event) -> anyhow::Result<()> {
        match event {
            Event::Find(link, reply) => drop(reply.send(self.store.find_room(&link)?)),
            Event::Connect(room, id, mut arrival, outbox) => {
                self.clients.insert(id, (room, outbox));
                self.batch.rooms.insert(room);
                if let Some(session) = &arrival.session {
                    arrival.handled = self.store.receipt(room, session)?;
                }
                self.load(room)?;
                self.handle(room, Input::Arrive(id, arrival))?;
            }
            Event::Input(room, input) => {
                match &input {
                    Input::Request(id, request) => self.batch.requests.push((*id, request.id)),
                    Input::Leave(id) => self.batch.held.push((room, Effect::Close(*id))),
                    Input::Channel(_) => self.load(room)?,
                    _ => {}
                }
                self.handle(room, input)?;
            }
            Event::Attach(room, attachment, orders) => {
                drop(self.channels.insert(room, (attachment, orders)))
            }
            Event::Detach(room) => drop(self.channels.remove(&room)),
            Event::AwaitsReferee(room, reply) => {
                _ = reply.send(self.rooms.get(&room).is_some_and(Room::awaits_referee))
            }
            Event::Stop => {}
        }
        Ok(())
    }

    fn load(&mut self, id: RoomId) -> anyhow::Result<()> {
        let Entry::Vacant(vacancy) = self.rooms.entry(id) else { return Ok(()) };
        let mut saved = self.store.load(id)?;
        saved.attachment = self.channels.get(&id).map(|(attachment, _)| attachment.clone());
        let (room, faults) = Room::load(self.catalog, saved, rand::random());
        for fault in faults {
            tracing::error!(room = ?id, ?fault, "a stored table does not replay");
        }
        vacancy.insert(room);
        self.handle(id, Input::Wake)
    }

    fn handle(&mut self, id: RoomId, input: Input) -> anyhow::Result<()> {
        let Some(room) = self.rooms.get_mut(&id) else { return Ok(()) };
        self.batch.rooms.insert(id);
        let now = now();
        let effects = catch_unwind(AssertUnwindSafe(|| room.handle(now, input)));
        for effect in effects.map_err(|_| anyhow!("a room panicked"))? {
            match effect {
                Effect::Store(record) => self.store.write(id, now, &record)?,
                Effect::Query(client, request, query) => {
                    let message = match self.answer(id, now, query)? {
                        Some(answer) => Message::Done { id: request, answer },
                        None => refusal(request, "That score is no longer on the list."),
                    };
                    self.batch.held.push((id, Effect::Send(vec![client], message)));
                }
                effect => self.batch.held.push((id, effect)),
            }
        }
        Ok(())
    }

    fn answer(&self, room: RoomId, now: Millis, query: Query) -> rusqlite::Result<Option<Answer>> {
        match query {
            Query::Chat { after, before } => self.store.history(room, after, before).map(Some),
            Query::Scores { game, day } => self.store.scores(room, game, day).map(Some),
            Query::Run { score } => self.store.run_behind(room, score),
            Query::NewRoom { title, founder } => {
                let (new, link) = self.store.create_room(title.as_str())?;
                founder.map_or(Ok(()), |founder| {
                    self.store.write(new, now, &Record::Member(founder))
                })?;
                Ok(Some(Answer::Room { link }))
            }
        }
    }

    /// Carries out what waited for a transaction that has committed.
    fn release(&mut self) {
        for (room, effect) in std::mem::take(&mut self.batch).held {
            match effect {
                Effect::Send(to, message) => self.send(&to, &message),
                Effect::Think(think) => self.bots.ask(room, think),
                Effect::Post(post) => self
                    .channels
                    .get(&room)
                    .into_iter()
                    .for_each(|(_, orders)| orders.post(post.clone())),
                Effect::Hold(holds) => {
                    self.channels.get(&room).into_iter().for_each(|(_, orders)| orders.hold(holds))
                }
                Effect::Alarm(delay, alarm) => {
                    self.later.input(room, Instant::now() + delay, Input::Alarm(alarm))
                }
                Effect::Close(id) => drop(self.clients.remove(&id)),
                Effect::Store(_) | Effect::Query(..) => unreachable!("these are never held"),
            }
        }
    }

    /// The rooms of a failed transaction are ahead of the store. They are dropped with their
    /// connections, and load again when a page reconnects.
    fn abandon(&mut self, error: &anyhow::Error) {
        tracing::error!("nothing was stored: {error:#}");
        self.store.roll_back().expect("a transaction can be rolled back");
        let batch = std::mem::take(&mut self.batch);
        for (client, request) in batch.requests {
            self.send(
                &[client],
                &refusal(request, &format!("The server could not save that: {error}.")),
            );
        }
        for (_, orders) in batch.rooms.iter().filter_map(|room| self.channels.get(room)) {
            orders.repeat_members();
        }
        self.rooms.retain(|room, _| !batch.rooms.contains(room));
        self.clients.retain(|_, (room, _)| !batch.rooms.contains(room));
    }

    fn send(&mut self, to: &[ConnectionId], message: &Message) {
        let text = encode(message);
        for id in to {
            if self.clients.get(id).is_some_and(|(_, outbox)| !outbox.send(text.clone())) {
                self.clients.remove(id);
            }
        }
    }
}

fn refusal(request: u32, text: &str) -> Message {
    Message::Refused { id: Some(request), text: text.to_owned() }
}

fn now() -> Millis {
    Millis(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64))
}
