//! One WebSocket: a greeting, then requests in and messages out until either side leaves.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, bail};
use axum::extract::ws::{self, WebSocket};
use futures_util::SinkExt;
use natterboard_room::{Arrival, Client, ConnectionId, Input, Message, Session};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::Hub;
use super::outbox::{self, Deliveries, encode};
use crate::secret;
use crate::store::RoomId;

/// Well inside the minute after which proxies close an idle connection.
const BEAT: Duration = Duration::from_secs(20);
/// A client that neither answers nor reads for this long is gone.
const PATIENCE: Duration = Duration::from_secs(50);
const SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=128;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Greeting {
    Hello { name: String, client: Client, secret: Option<String>, session: Option<Session> },
}

pub async fn serve(mut socket: WebSocket, hub: Hub, room: RoomId) {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(1);
    let Ok(Some(Ok(ws::Message::Text(greeting)))) = timeout(PATIENCE, socket.recv()).await else {
        return;
    };
    let arrival = match read_greeting(&greeting) {
        Ok(arrival) => arrival,
        Err(error) => return drop(socket.send(refusal(None, format!("{error:#}"))).await),
    };
    let id = ConnectionId(CONNECTIONS.fetch_add(1, Ordering::Relaxed));
    let (outbox, deliveries) = outbox::channel();
    hub.connect(room, id, arrival, outbox).await;
    if let Err(error) = relay(&mut socket, deliveries, &hub, room, id).await {
        tracing::debug!("a connection broke: {error:#}");
    }
    hub.input(room, Input::Leave(id)).await;
}

fn read_greeting(text: &str) -> anyhow::Result<Arrival> {
    let Greeting::Hello { name, client, secret, session } =
        serde_json::from_str(text).context("The first message must be a hello")?;
    let mut secrets = secret.iter().chain(session.iter().map(|session| &session.0));
    if secrets.any(|text| !SECRET_LENGTHS.contains(&text.len())) {
        bail!(
            "A secret or session is {} to {} bytes.",
            SECRET_LENGTHS.start(),
            SECRET_LENGTHS.end()
        );
    }
    let key = secret.as_deref().map(secret::key);
    // A page renames on request only: its other tabs may still hold the old name.
    Ok(Arrival {
        name: name.parse()?,
        renames: client == Client::Pipe,
        key,
        client,
        session,
        handled: 0,
    })
}

async fn relay(
    socket: &mut WebSocket,
    mut deliveries: Deliveries,
    hub: &Hub,
    room: RoomId,
    id: ConnectionId,
) -> anyhow::Result<()> {
    let mut beats = interval_at(Instant::now() + BEAT, BEAT);
    let mut last_heard = Instant::now();
    loop {
        tokio::select! {
            delivery = deliveries.next() => {
                let Some(text) = delivery else { return Ok(timeout(PATIENCE, socket.close()).await??) };
                timeout(PATIENCE, socket.feed(ws::Message::Text(text))).await??;
                if deliveries.is_empty() {
                    timeout(PATIENCE, socket.flush()).await??;
                }
            }
            received = socket.recv() => {
                last_heard = Instant::now();
                let fault = match received {
                    None | Some(Ok(ws::Message::Close(_))) => return Ok(()),
                    Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => continue,
                    Some(Ok(ws::Message::Binary(_))) => refusal(None, "Messages are JSON text.".to_owned()),
                    Some(Ok(ws::Message::Text(text))) => match serde_json::from_str(&text) {
                        Ok(request) => {
                            hub.input(room, Input::Request(id, request)).await;
                            continue;
                        }
                        Err(error) => refusal(request_id(&text), format!("That is not a request: {error}.")),
                    },
                    Some(Err(error)) => {
                        timeout(PATIENCE, socket.send(refusal(None, format!("{error}.")))).await??;
                        return Err(error.into());
                    }
                };
                timeout(PATIENCE, socket.send(fault)).await??;
            }
            _ = beats.tick() => {
                if last_heard.elapsed() > PATIENCE {
                    bail!("the client fell silent");
                }
                // A page cannot see pings, so it gets a beat as well.
                timeout(PATIENCE, socket.feed(ws::Message::Text(encode(&Message::Beat)))).await??;
                timeout(PATIENCE, socket.send(ws::Message::Ping(Default::default()))).await??;
            }
        }
    }
}

/// The id of a request that is otherwise unreadable, so that its sender is not left waiting.
fn request_id(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str::<Numbered>(text).ok().map(|numbered| numbered.id)
}

fn refusal(id: Option<u32>, text: String) -> ws::Message {
    ws::Message::Text(encode(&Message::Refused { id, text }))
}
