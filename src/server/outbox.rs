//! The queue of messages on their way from the hub to one client.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use natterboard_room::Message;
use tokio::sync::{Semaphore, mpsc};

/// A client that falls this many bytes behind is dropped; it catches up when it returns.
const BACKLOG: usize = 4 << 20;

/// Dropping it closes the connection, once what is queued has been sent.
pub struct Outbox {
    queue: mpsc::UnboundedSender<Utf8Bytes>,
    room_left: Arc<Semaphore>,
}

pub struct Deliveries {
    queue: mpsc::UnboundedReceiver<Utf8Bytes>,
    room_left: Arc<Semaphore>,
}

pub fn channel() -> (Outbox, Deliveries) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let room_left = Arc::new(Semaphore::new(BACKLOG));
    (
        Outbox { queue: sender, room_left: room_left.clone() },
        Deliveries { queue: receiver, room_left },
    )
}

pub fn encode(message: &Message) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

impl Outbox {
    /// False if the client is gone or too far behind.
    pub fn send(&self, text: Utf8Bytes) -> bool {
        let Ok(permit) = self.room_left.try_acquire_many(text.len() as u32) else { return false };
        permit.forget();
        self.queue.send(text).is_ok()
    }
}

impl Deliveries {
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.queue.recv().await.inspect(|text| self.room_left.add_permits(text.len()))
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}
