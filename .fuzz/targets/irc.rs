//! A channel's address, and all that a server can send.
//!
//! The first line is tried as an address, and all of the input is heard by a client. Whatever is
//! said to it, it repeats, so that nicks and text from the server also go out again.

#![no_main]

use std::time::{Duration, Instant};

use natterboard_irc::{Event, Kind, Order, Post};
use rand::prelude::*;

#[allow(dead_code)]
#[path = "../../crates/irc/src"]
mod private {
    pub mod address;
    pub mod backoff;
    pub mod channel;
    pub mod client;
    pub mod config;
    pub mod error;
    pub mod features;
    pub mod framing;
    pub mod members;
    pub mod message;
    pub mod pacer;
    pub mod queue;
    pub mod registration;
    pub mod text;
}

use private::address::Address;
use private::config::{Config, Secrets};
use private::error::Error;
use private::*;

const GAME_LINE: &str = natterboard_line::Line::MARK;
const GAME_TAG: &str = "+natterboard.invalid/line";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = framing::Framing::default().lines(bytes);
    let first = lines.first().map_or("", String::as_str);
    if let Ok(address) = first.parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let sasl_password = (first == "sasl").then(|| "hush".to_owned());
    let config = Config {
        address: "irc://a.test/#c".parse().expect("it is an address"),
        nick: "me".to_owned(),
        secrets: Secrets { sasl_password, ..Secrets::default() },
        pace: Duration::from_millis(100),
        extra_roots: None,
    };
    let mut now = Instant::now();
    let mut client = client::Client::new(&config, StdRng::seed_from_u64(0), now).expect("it fits");
    client.connected(now);
    for line in &lines {
        now += Duration::from_secs(1);
        if let Err(error) = client.hear(line, now).and_then(|()| client.tick(now)) {
            let Ok(later) = client.disconnected(error, now) else { return };
            now = later;
            client.connected(now);
        }
        for event in std::mem::take(&mut client.events) {
            if let Event::Said { nick, text, private, hidden, .. } = event {
                let kind = if text.starts_with(GAME_LINE) { Kind::Data } else { Kind::Chat };
                let (lead, to) = (format!("<{nick}> "), private.then_some(nick));
                client.order(Order::Post(Post { to, kind, hidden, lead, text }));
            }
        }
        for sent in client.lines.drain(..) {
            assert!(!sent.contains(['\r', '\n', '\0']), "{sent:?} is not one command");
        }
    }
});
