//! Several people's WebSockets, taken through a conversation one message at a time.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::process::Server;

/// The id of a request that is always refused. Its answer comes after all that was on its way.
const FENCE: u32 = u32::MAX;

pub struct Sockets {
    address: String,
    open: BTreeMap<String, WebSocket<TcpStream>>,
}

impl Sockets {
    pub fn to(server: &Server) -> Sockets {
        Sockets { address: server.path_and_address().1.to_owned(), open: BTreeMap::new() }
    }

    /// Takes `WHO > MESSAGE`, or `WHO PATH > MESSAGE` to connect first. Returns who heard what.
    pub fn exchange(&mut self, said: &str) -> Vec<(String, Value)> {
        let (speaker, message) = said.split_once(" > ").unwrap();
        let (speaker, path) = speaker.split_once(' ').unwrap_or((speaker, ""));
        if !path.is_empty() {
            let stream = TcpStream::connect(&self.address).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            let url = format!("ws://{}{path}", self.address);
            let socket = tungstenite::client(url, stream).unwrap().0;
            assert!(self.open.insert(speaker.to_owned(), socket).is_none());
        }
        let is_answer = |it: &Value| ["people", "done", "refused"].iter().any(|&x| it["type"] == x);
        let mut heard = self.send(speaker, message, is_answer);
        let fence = json!({"type": "describe", "id": FENCE, "table": ""}).to_string();
        for who in Vec::from_iter(self.open.keys().cloned()) {
            heard.extend(self.send(&who, &fence, |message| message["id"] == FENCE));
        }
        heard.retain(|(_, message)| message["id"] != FENCE && message["type"] != "beat");
        heard.sort_by(|(one, _), (other, _)| one.cmp(other));
        heard
    }

    /// Reads up to the last message that is wanted, or to the connection's end.
    fn send(&mut self, who: &str, text: &str, is_last: fn(&Value) -> bool) -> Vec<(String, Value)> {
        let socket = self.open.get_mut(who).unwrap_or_else(|| panic!("{who} has been cut off"));
        // A connection that has been closed may still have something to read.
        _ = socket.send(text.into());
        let mut heard = Vec::new();
        while let Ok(message) = socket.read() {
            let Message::Text(text) = message else { continue };
            heard.push((who.to_owned(), serde_json::from_str(&text).unwrap()));
            if heard.last().is_some_and(|(_, message)| is_last(message)) {
                return heard;
            }
        }
        self.open.remove(who);
        heard
    }
}
