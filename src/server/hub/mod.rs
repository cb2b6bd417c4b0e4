//! The thread that owns every room and the store, and the way to reach it.
//!
//! It takes whatever has queued, lets the rooms handle it, commits their records in one
//! transaction, and only then sends their messages. So one sync serves many moves, and nobody
//! is shown anything that a crash could take back.

mod outages;
mod outcome;
mod queries;
mod rooms;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use natterboard_room::{Arrival, Attachment, ConnectionId, Input, Millis};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::task::AbortHandle;

use super::channel::Orders;
use super::metrics::Metrics;
use super::outbox::Outbox;
use crate::extras::Extras;
use crate::store::{RoomId, Store};
use rooms::Rooms;

/// How many events may wait, and so the most that one transaction holds.
const QUEUE: usize = 1024;
/// How often idle rooms leave memory, and the store notes that the server is up.
const TICK: Duration = Duration::from_secs(60);

enum Event {
    Find(String, oneshot::Sender<Option<RoomId>>),
    Connect(Box<Newcomer>),
    Input(RoomId, Input),
    Attach(RoomId, Attachment, Orders),
    Detach(RoomId),
    AwaitsReferee(RoomId, oneshot::Sender<bool>),
    Tick,
    Stop,
}

/// A client at a room's door.
pub struct Newcomer {
    pub room: RoomId,
    /// By which it came. The room may have been given another since.
    pub link: String,
    pub id: ConnectionId,
    pub arrival: Arrival,
    pub outbox: Outbox,
}

#[derive(Clone)]
pub struct Hub {
    events: mpsc::Sender<Event>,
    pub metrics: Arc<Metrics>,
}

impl Hub {
    /// The thread ends by itself only if the database turns out to be damaged.
    pub fn start(
        store: Store,
        extras: &'static Extras,
        makes_rooms: bool,
    ) -> anyhow::Result<(Hub, JoinHandle<anyhow::Result<()>>)> {
        let (events, queue) = mpsc::channel(QUEUE);
        let hub = Hub { events, metrics: Arc::default() };
        let later = Later { hub: hub.clone(), runtime: Handle::current() };
        let rooms = Rooms::new(store, extras, later, makes_rooms)?;
        let ticking = hub.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                ticking.send(Event::Tick).await;
            }
        });
        Ok((hub, std::thread::Builder::new().name("hub".into()).spawn(|| rooms.run(queue))?))
    }

    pub async fn connect(&self, newcomer: Newcomer) {
        self.send(Event::Connect(Box::new(newcomer))).await;
    }

    pub async fn find(&self, link: String) -> Option<RoomId> {
        let (reply, answer) = oneshot::channel();
        self.send(Event::Find(link, reply)).await;
        answer.await.ok()?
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
        self.events.closed().await;
    }

    async fn send(&self, event: Event) {
        // It fails only while the server is stopping, when nothing more is promised.
        let _ = self.events.send(event).await;
    }
}

/// The way to reach the hub at a later time, from any thread.
#[derive(Clone)]
pub(super) struct Later {
    hub: Hub,
    runtime: Handle,
}

impl Later {
    pub fn input(&self, room: RoomId, due: Instant, input: Input) -> AbortHandle {
        let hub = self.hub.clone();
        let waiting = self.runtime.spawn(async move {
            tokio::time::sleep_until(due.into()).await;
            hub.input(room, input).await;
        });
        waiting.abort_handle()
    }
}

fn now() -> Millis {
    Millis(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64))
}
