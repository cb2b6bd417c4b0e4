//! The pipe into a room, over its WebSocket.

use std::collections::VecDeque;

use anyhow::{Context, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use natterboard_line::Name;
use serde::Deserialize;
use serde_json::json;
use tokio_tungstenite::tungstenite::{self, http::StatusCode};
use url::Url;

use super::{input_lines, print};

/// How many lines may wait for their answers, so that a long input cannot outrun the output.
const IN_FLIGHT: u32 = 64;

/// What a pipe needs of the room's messages.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Heard {
    Welcome {
        you: Person,
    },
    People {
        people: Vec<Person>,
    },
    Person(Person),
    Chat {
        from: String,
        text: String,
    },
    Data {
        from: String,
        line: String,
    },
    Note {
        text: String,
    },
    Done,
    Refused {
        id: Option<u32>,
        text: String,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Person {
    handle: String,
    here: bool,
}

pub async fn pipe(invitation: Url, name: &Name, secret: Option<String>) -> anyhow::Result<()> {
    let (mut socket, _) = match tokio_tungstenite::connect_async_with_config(
        socket_url(&invitation).as_str(),
        None,
        true,
    )
    .await
    {
        Err(tungstenite::Error::Http(response)) if response.status() == StatusCode::NOT_FOUND => {
            bail!("there is no room at that address; check that the whole invitation was copied")
        }
        Err(error) => bail!("cannot reach {}: {error}", invitation.authority()),
        Ok(connected) => connected,
    };
    let hello = json!({ "type": "hello", "client": "pipe", "name": name, "secret": secret });
    socket.send(hello.to_string().into()).await?;

    let mut input = input_lines();
    let mut listener = Listener::default();
    let (mut sent, mut has_input) = (0, true);
    while has_input || listener.answered < sent {
        tokio::select! {
            line = input.recv(), if has_input && listener.is_greeted && sent - listener.answered < IN_FLIGHT => match line {
                None => has_input = false,
                Some(Err(fault)) => listener.faults.push_back((sent, fault)),
                Some(Ok(text)) => {
                    sent += 1;
                    socket.send(json!({ "type": "say", "id": sent, "text": text }).to_string().into()).await?;
                }
            },
            received = socket.next() => match received {
                Some(Ok(tungstenite::Message::Text(text))) => {
                    listener.hear(serde_json::from_str(&text).context("the room's message is unreadable")?)?;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => bail!("the connection to the room was lost"),
            },
        }
        while let Some((_, fault)) =
            listener.faults.pop_front_if(|(after, _)| *after <= listener.answered)
        {
            print("error", fault)?;
        }
    }
    // Waiting for the room's side to close makes sure that it knows we have left.
    socket.close(None).await?;
    while let Some(Ok(_)) = socket.next().await {}
    Ok(())
}

fn socket_url(invitation: &Url) -> String {
    let scheme = if invitation.scheme() == "https" { "wss" } else { "ws" };
    format!(
        "{scheme}://{}{}/socket",
        invitation.authority(),
        invitation.path().trim_end_matches('/')
    )
}

#[derive(Default)]
struct Listener {
    people: Vec<String>,
    is_greeted: bool,
    answered: u32,
    /// Lines that could not be said, each to be reported after the answers that come before it.
    faults: VecDeque<(u32, &'static str)>,
}

impl Listener {
    fn hear(&mut self, heard: Heard) -> anyhow::Result<()> {
        match heard {
            Heard::Welcome { you } => print("ready", &you.handle)?,
            Heard::People { people } => {
                self.people = people.into_iter().map(|person| person.handle).collect();
                self.is_greeted = true;
                print("people", &self.people.join(" "))?;
            }
            Heard::Person(Person { handle, here }) if here != self.people.contains(&handle) => {
                self.people.retain(|other| *other != handle);
                self.people.extend(here.then_some(handle));
                print("people", &self.people.join(" "))?;
            }
            Heard::Chat { from, text } => print("chat", &format!("{from} {text}"))?,
            Heard::Data { from, line } => print("data", &format!("{from} {line}"))?,
            Heard::Note { text } => print("note", &text)?,
            Heard::Done => self.answered += 1,
            Heard::Refused { id: None, text } => return Err(anyhow!(text)),
            Heard::Refused { id: Some(_), text } => {
                self.answered += 1;
                print("error", &text)?;
            }
            Heard::Person(_) | Heard::Other => {}
        }
        Ok(())
    }
}
