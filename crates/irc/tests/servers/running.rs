//! The client under test, on a thread of its own.

use std::time::Duration;

use natterboard_irc::{Config, Error, Event, Kind, Order, Post, Secrets, run};
use natterboard_irc_testbed::PATIENCE;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;

/// With no pace at all, which is the hardest on a server.
pub fn config(url: &str, nick: &str) -> Config {
    Config {
        address: url.parse().unwrap(),
        nick: nick.into(),
        secrets: Secrets::default(),
        pace: Duration::ZERO,
        extra_roots: None,
    }
}

pub fn post(kind: Kind, text: &str) -> Post {
    Post { to: None, kind, hidden: false, lead: String::new(), text: text.into() }
}

/// Why a client with this configuration cannot join.
pub fn refusal(config: Config) -> String {
    let Running { runtime, mut events, task, orders: _open } = Running::start(config);
    assert_eq!(wait(&runtime, events.recv()), None);
    wait(&runtime, task).unwrap().unwrap_err().to_string()
}

pub struct Running {
    runtime: Runtime,
    orders: mpsc::UnboundedSender<Order>,
    events: mpsc::Receiver<Event>,
    task: JoinHandle<Result<(), Error>>,
}

impl Running {
    pub fn start(config: Config) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (orders, ordered) = mpsc::unbounded_channel();
        let (told, events) = mpsc::channel(1000);
        let task = runtime.spawn(run(config, ordered, told));
        Self { runtime, orders, events, task }
    }

    pub fn joined(config: Config) -> Self {
        let mut running = Self::start(config);
        running.expect_joined();
        running
    }

    pub fn order(&self, order: Order) {
        self.orders.send(order).unwrap();
    }

    pub fn post(&self, post: Post) {
        self.order(Order::Post(post));
    }

    pub fn next(&mut self) -> Event {
        wait(&self.runtime, self.events.recv()).unwrap_or_else(|| {
            panic!("the client ended: {:?}", wait(&self.runtime, &mut self.task))
        })
    }

    #[track_caller]
    pub fn expect_joined(&mut self) -> (String, Vec<String>) {
        match self.next() {
            Event::Joined { me, others } => (me, others),
            other => panic!("not joined: {other:?}"),
        }
    }

    #[track_caller]
    pub fn expect_lost(&mut self) -> String {
        match self.next() {
            Event::Lost { reason } => reason,
            other => panic!("not lost: {other:?}"),
        }
    }

    #[track_caller]
    pub fn expect_text(&mut self) -> String {
        match self.next() {
            Event::Said { text, .. } => text,
            other => panic!("nothing said: {other:?}"),
        }
    }

    pub fn quit(self) {
        drop(self.orders);
        assert_eq!(wait(&self.runtime, self.task).unwrap(), Ok(()));
    }
}

fn wait<T>(runtime: &Runtime, work: impl Future<Output = T>) -> T {
    runtime.block_on(async { timeout(PATIENCE, work).await }).expect("the client took too long")
}
