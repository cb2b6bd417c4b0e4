//! Carrying news between an IRC connection and the room that is attached to its channel.

use std::time::Duration;

use anyhow::Context;
use natterboard_irc::{Config, Event, Kind, Order};
use natterboard_room::{Attachment, Heard, Input, Post, PostKind, Said};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{interval, sleep, timeout};

use super::Hub;
use crate::store::{ChannelRoom, RoomId, Store};

/// How long a referee's answer is waited for, before leaving without it.
const PATIENCE: Duration = Duration::from_secs(30);
const GOODBYE: Duration = Duration::from_secs(2);

/// A channel to join.
pub struct Joining {
    pub config: Config,
    pub hosts: bool,
}

impl Joining {
    pub fn room(&self, store: &Store) -> rusqlite::Result<ChannelRoom> {
        store.channel_room(&self.config.address.host(), self.config.address.channel())
    }
}

/// The hub's way to the IRC connection, which leaves the channel once every copy of this is dropped.
#[derive(Clone)]
pub struct Orders(mpsc::UnboundedSender<Order>);

impl Orders {
    pub fn post(&self, Post { to, kind, may_hide, lead, text }: Post) {
        let kind = match kind {
            PostKind::Chat => Kind::Chat,
            PostKind::Words => Kind::Words,
            PostKind::Greeting => Kind::Greeting,
            PostKind::Data => Kind::Data,
            PostKind::Request => Kind::Request,
        };
        self.send(Order::Post(natterboard_irc::Post { to, kind, hidden: may_hide, lead, text }));
    }

    pub fn hold(&self, holds: bool) {
        self.send(Order::Hold(holds));
    }

    /// For a room that has been loaded afresh, and knows nobody.
    pub fn repeat_members(&self) {
        self.send(Order::Repeat);
    }

    fn send(&self, order: Order) {
        // It fails only once the connection has ended for good.
        _ = self.0.send(order);
    }
}

/// A channel that has been joined.
pub struct Channel {
    /// As it was on joining.
    pub nick: String,
    hub: Hub,
    room: RoomId,
    orders: Orders,
    drained: mpsc::Receiver<()>,
    connection: JoinHandle<Result<(), natterboard_irc::Error>>,
}

impl Channel {
    /// Returns once the room is in the channel, where it then stays through every break.
    pub async fn join(
        hub: &Hub,
        room: ChannelRoom,
        Joining { config, hosts }: Joining,
    ) -> anyhow::Result<Channel> {
        let (orders, ordered) = mpsc::unbounded_channel();
        let (events, happened) = mpsc::channel(256);
        let (orders, address) = (Orders(orders), config.address.to_string());
        hub.attach(
            room.id,
            Attachment { secret: room.secret, hosts, pace: config.pace },
            orders.clone(),
        )
        .await;
        let connection = tokio::spawn(natterboard_irc::run(config, ordered, events));
        let ((on_join, joined), (on_drain, drained)) = (oneshot::channel(), mpsc::channel(1));
        tokio::spawn(relay(happened, hub.clone(), room.id, on_join, on_drain));
        match joined.await {
            Ok(nick) => {
                Ok(Channel { nick, hub: hub.clone(), room: room.id, orders, drained, connection })
            }
            Err(ended) => connection
                .await?
                .map_err(anyhow::Error::from)
                .and(Err(ended.into()))
                .context(format!("cannot join {address}")),
        }
    }

    /// Returns once all that the room has said has gone out, and its referees have answered.
    pub async fn finish_speaking(&mut self) {
        self.drain().await;
        let answered = async {
            while self.hub.awaits_referee(self.room).await {
                sleep(Duration::from_millis(50)).await;
            }
        };
        _ = timeout(PATIENCE, answered).await;
        self.drain().await;
    }

    async fn drain(&mut self) {
        self.orders.send(Order::Drain);
        self.drained.recv().await;
    }

    pub async fn leave(self) {
        self.hub.detach(self.room).await;
        drop(self.orders);
        _ = timeout(GOODBYE, self.connection).await;
    }
}

async fn relay(
    mut events: mpsc::Receiver<Event>,
    hub: Hub,
    room: RoomId,
    on_join: oneshot::Sender<String>,
    on_drain: mpsc::Sender<()>,
) {
    let mut on_join = Some(on_join);
    let mut ticks = interval(Duration::from_secs(1));
    loop {
        let event = tokio::select! {
            event = events.recv() => event,
            _ = ticks.tick() => {
                hub.input(room, Input::Channel(Heard::Tick)).await;
                continue;
            }
        };
        let heard = match event {
            None => return,
            Some(Event::Drained) => {
                _ = on_drain.try_send(());
                continue;
            }
            Some(Event::Joined { me, others }) => Heard::Joined { me, others },
            Some(Event::Lost { reason }) => Heard::Lost(reason),
            Some(Event::Came(nick)) => Heard::Came(nick),
            Some(Event::Went(nick)) => Heard::Went(nick),
            Some(Event::Renamed { old, new }) => Heard::Renamed { old, new },
            Some(Event::Said { nick, text, private, operator, hidden }) => Heard::Said(Said {
                nick,
                text,
                is_private: private,
                is_operator: operator,
                is_hidden: hidden,
            }),
        };
        hub.input(room, Input::Channel(heard.clone())).await;
        if let Heard::Joined { me, .. } = heard
            && let Some(on_join) = on_join.take()
        {
            _ = on_join.send(me);
        }
    }
}
