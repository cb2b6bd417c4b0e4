//! Measures a chat line's round trip on an idle server, and while six dragons play a demo.
//!
//!     cargo build --release && cargo run --release --example chat_latency -- target/release/natterboard
//!
//! The two are measured in alternate spells, so that whatever else the machine does hits both.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, WebSocket};

const SPELLS: usize = 6;
const LINES_A_SPELL: usize = 500;
const BETWEEN_LINES: Duration = Duration::from_millis(8);

struct Page {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    positions: usize,
}

impl Page {
    fn enter(invitation: &str) -> anyhow::Result<Page> {
        let (mut socket, _) =
            tungstenite::connect(format!("{}/socket", invitation.replacen("http", "ws", 1)))?;
        socket
            .send(json!({ "type": "hello", "client": "page", "name": "Ann" }).to_string().into())?;
        Ok(Page { socket, positions: 0 })
    }

    fn ask(&mut self, mut request: Value) -> anyhow::Result<Value> {
        request["id"] = 1.into();
        self.socket.send(request.to_string().into())?;
        loop {
            let tungstenite::Message::Text(text) = self.socket.read()? else { continue };
            let message: Value = serde_json::from_str(&text)?;
            ensure!(message["type"] != "refused", "{message}");
            self.positions += usize::from(message["type"] == "position");
            if message["type"] == "done" {
                return Ok(message);
            }
        }
    }

    fn chat(&mut self, times: &mut Vec<Duration>) -> anyhow::Result<()> {
        for _ in 0..LINES_A_SPELL {
            sleep(BETWEEN_LINES);
            let sent = Instant::now();
            self.ask(json!({ "type": "say", "text": "hello" }))?;
            times.push(sent.elapsed());
        }
        Ok(())
    }
}

fn measure(invitation: &str) -> anyhow::Result<()> {
    let (mut idle, mut busy, mut positions) = (Vec::new(), Vec::new(), 0);
    for _ in 0..SPELLS {
        // A new person each time, since one would go over the rate limit.
        Page::enter(invitation)?.chat(&mut idle)?;
        let mut page = Page::enter(invitation)?;
        let demo = page.ask(json!({ "type": "open", "game": "CC", "seats": vec!["bot"; 6] }))?;
        // With no pause between moves, some dragon is always thinking.
        page.ask(json!({ "type": "watch", "table": demo["table"], "pause": 0 }))?;
        page.chat(&mut busy)?;
        page.ask(json!({ "type": "watch", "table": null }))?;
        positions += page.positions;
    }
    let [idle, busy] = [("idle", idle), ("demo", busy)].map(|(name, mut times)| {
        times.sort();
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        println!("{name}: {} lines, median {median:.2?}, 99th percentile {slow:.2?}", times.len());
        slow
    });
    println!(
        "{positions} positions shown; ratio of the 99th percentiles {:.2}",
        busy.div_duration_f64(idle)
    );
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let program = std::env::args_os().nth(1).context("give the path of the natterboard binary")?;
    let data = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command.args(["serve", "--listen", "0", "--no-open", "--data"]).arg(data.path());
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let invitation = BufReader::new(server.stdout.take().expect("it is piped")).lines().next();
    let outcome = invitation.context("the server did not start").and_then(|line| measure(&line?));
    server.kill()?;
    server.wait()?;
    outcome
}
