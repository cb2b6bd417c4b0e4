//! What follows a transaction: its effects if it committed, and refusals if it did not.

use std::time::{Duration, Instant};

use natterboard_room::{ConnectionId, Effect, Input, Message};

use super::rooms::{Rooms, guard};
use crate::server::outbox::{Bell, Haste, encode};
use crate::store::RoomId;

/// Before bots and clocks try again, so that a full disk is not hammered.
const RETRY: Duration = Duration::from_secs(2);
const SOON: Duration = Duration::from_millis(300);

impl Rooms {
    pub fn release(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        self.metrics.requests.inc_by(batch.requests.len() as u64);
        self.carry_out(batch.held);
        if batch.records > 0 {
            self.note_success();
        }
    }

    pub fn carry_out(&mut self, effects: Vec<(RoomId, Effect)>) {
        // They ring when dropped, so that a client's messages leave in one write.
        let (mut now, mut soon) = (Vec::new(), Vec::new());
        for (room, effect) in effects {
            let orders = self.channels.get(&room).map(|(_, orders)| orders);
            match (effect, orders) {
                // The whole room is sent these. Those at the table get a position too, at once.
                (Effect::Send(to, news @ Message::Table(_)), _) => {
                    self.send(&to, &news, Haste::Soon, &mut soon)
                }
                (Effect::Send(to, message), _) => self.send(&to, &message, Haste::Now, &mut now),
                (Effect::Think(think), _) => self.bots.ask(room, think),
                (Effect::Post(post), Some(orders)) => orders.post(post),
                (Effect::Hold(holds), Some(orders)) => orders.hold(holds),
                (Effect::Post(_) | Effect::Hold(_), None) => {}
                (Effect::Alarm(delay, alarm), _) => {
                    let table = (room, alarm.table.clone());
                    let set = self.later.input(room, Instant::now() + delay, Input::Alarm(alarm));
                    self.alarms.insert(table, set).inspect(|earlier| earlier.abort());
                }
                (Effect::Close(id), _) => drop(self.clients.remove(&id)),
                (Effect::Store(_) | Effect::Query(..), _) => unreachable!("these are never held"),
            }
        }
        if !soon.is_empty() {
            self.later.runtime.spawn(async move {
                tokio::time::sleep(SOON).await;
                drop(soon);
            });
        }
    }

    fn send(
        &mut self,
        to: &[ConnectionId],
        message: &Message,
        haste: Haste,
        bells: &mut Vec<Bell>,
    ) {
        let text = encode(message);
        for id in to {
            match self.clients.get(id).map(|(_, outbox)| outbox.send(text.clone(), haste)) {
                Some(Ok(bell)) => bells.extend(bell),
                Some(Err(_)) => {
                    self.metrics.dropped.inc();
                    self.clients.remove(id);
                }
                None => {}
            }
        }
    }

    /// The rooms of a failed transaction are ahead of the store, and are put back.
    pub fn abandon(&mut self, error: &anyhow::Error) {
        self.store.roll_back().expect("a transaction can be rolled back");
        let batch = std::mem::take(&mut self.batch);
        let text = format!("The server could not save that: {error}.");
        let refusal =
            |client, id| Effect::Send(vec![client], Message::Refused { id, text: text.clone() });
        let mut effects = Vec::new();
        for &room in &batch.rooms {
            for effect in self.restore(room) {
                if let Effect::Close(client) = effect {
                    effects.push((room, refusal(client, None)));
                }
                effects.push((room, effect));
            }
        }
        // Those who have had no greeting are sent nothing else, and come again.
        let is_ungreeted = |client: &ConnectionId| batch.arrivals.contains(client);
        for (_, effect) in &mut effects {
            if let Effect::Send(to, Message::People { .. } | Message::Position(_)) = effect {
                to.retain(|client| !is_ungreeted(client));
            }
        }
        for (client, request) in batch.requests.iter().filter(|(client, _)| !is_ungreeted(client)) {
            let room = self.clients.get(client).map(|&(room, _)| room);
            effects.extend(room.map(|room| (room, refusal(*client, Some(*request)))));
        }
        effects.extend(
            batch.held.into_iter().filter(|(_, effect)| matches!(effect, Effect::Close(_))),
        );
        self.carry_out(effects);
        self.clients
            .retain(|client, (room, _)| !is_ungreeted(client) && self.rooms.contains_key(room));
        self.note_failure(error);
    }

    /// A room that cannot even be read leaves memory, and its people come again.
    fn restore(&mut self, id: RoomId) -> Vec<Effect> {
        self.channels.get(&id).inspect(|(_, orders)| orders.repeat_members());
        let restored = match (self.saved(id), self.rooms.get_mut(&id)) {
            (Ok(Some(saved)), Some(room)) => guard(|| room.restore(saved))
                .inspect_err(|error| tracing::error!(room = ?id, "{error}"))
                .ok(),
            _ => None,
        };
        let Some(effects) = restored else {
            self.rooms.remove(&id);
            return Vec::new();
        };
        if self.waking.insert(id) {
            self.later.input(id, Instant::now() + RETRY, Input::Wake);
        }
        effects
    }
}
