//! Two people who play Tic Tac Toe on boardgame.io, through its lobby and socket.io.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::bail;
use futures_util::SinkExt;
use serde_json::{Value, json};
use ureq::Agent;

use crate::crowd::{GAME, Pair, turn};
use crate::page::text;
use crate::process::Process;
use crate::socket::{self, Socket, next_text, patiently};

/// What socket.io puts before each event in the game's namespace.
const EVENT: &str = "42/ttt,";

#[derive(Clone)]
pub struct Lobby {
    address: SocketAddr,
    /// It keeps its connections, which is the cheapest for the server.
    agent: Agent,
}

pub struct Clients {
    lobby: Lobby,
    players: [Client; 2],
    match_id: String,
}

struct Client {
    socket: Socket,
    player_id: &'static str,
    credentials: Value,
}

impl Lobby {
    pub fn start(script: &Path) -> anyhow::Result<(Process, Lobby)> {
        let (process, address) =
            Process::start(Command::new("node").arg(script).env("NODE_ENV", "production"))?;
        let settings = Agent::config_builder().proxy(None).max_idle_connections_per_host(10);
        let agent = settings.max_idle_age(Duration::from_secs(2)).build().into();
        Ok((process, Lobby { address: address.parse()?, agent }))
    }

    async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        let request = self.agent.post(format!("http://{}/games/ttt/{path}", self.address));
        let post = move || {
            let mut response = request.content_type("application/json").send(body.to_string())?;
            Ok(serde_json::from_reader(response.body_mut().as_reader())?)
        };
        tokio::task::spawn_blocking(post).await?
    }
}

impl Clients {
    pub async fn connect(lobby: &Lobby) -> anyhow::Result<Clients> {
        let players = [Client::connect(lobby, "0").await?, Client::connect(lobby, "1").await?];
        Ok(Clients { lobby: lobby.clone(), players, match_id: String::new() })
    }
}

impl Pair for Clients {
    async fn open_table(&mut self) -> anyhow::Result<()> {
        let created = self.lobby.post("create", json!({"numPlayers": 2})).await?;
        self.match_id = text(&created["matchID"])?.to_owned();
        for player in &mut self.players {
            let seat = json!({"playerID": player.player_id, "playerName": "P01234567"});
            let mut joined = self.lobby.post(&format!("{}/join", self.match_id), seat).await?;
            player.credentials = joined["playerCredentials"].take();
            let sync = json!(["sync", self.match_id, player.player_id, player.credentials, 2]);
            player.emit(sync).await?;
            player.until(|event| event[0] == "sync").await?;
        }
        Ok(())
    }

    async fn mark(&mut self, played: usize) -> anyhow::Result<Duration> {
        let (mover, opponent) = turn(&mut self.players, played);
        let action = json!({"type": "MAKE_MOVE", "payload": {
            "type": "mark", "args": [GAME[played] - 1],
            "playerID": mover.player_id, "credentials": mover.credentials,
        }});
        let shows_it = |event: &Value| event[0] == "update" && event[2]["_stateID"] == played + 1;
        let sent = Instant::now();
        mover.emit(json!(["update", action, played, self.match_id, mover.player_id])).await?;
        let shown = async { opponent.until(shows_it).await.map(|()| sent.elapsed()) };
        Ok(tokio::try_join!(mover.until(shows_it), shown)?.1)
    }

    async fn listen(&mut self) -> anyhow::Result<Infallible> {
        let [host, guest] = &mut self.players;
        Ok(tokio::try_join!(host.listen(), guest.listen())?.0)
    }
}

impl Client {
    async fn connect(lobby: &Lobby, player_id: &'static str) -> anyhow::Result<Client> {
        let path = "/socket.io/?EIO=4&transport=websocket";
        let mut socket = socket::open(lobby.address, path).await?;
        patiently(next_text(&mut socket)).await?;
        socket.send("40/ttt,".into()).await?;
        let answer = patiently(next_text(&mut socket)).await?;
        if !answer.starts_with("40/ttt,") {
            bail!("boardgame.io answered {answer}");
        }
        Ok(Client { socket, player_id, credentials: Value::Null })
    }

    async fn emit(&mut self, event: Value) -> anyhow::Result<()> {
        Ok(self.socket.send(format!("{EVENT}{event}").into()).await?)
    }

    /// Answers socket.io's own pings on the way.
    async fn next_event(&mut self) -> anyhow::Result<Value> {
        loop {
            let packet = next_text(&mut self.socket).await?;
            match packet.strip_prefix(EVENT) {
                Some(event) => return Ok(serde_json::from_str(event)?),
                None if packet == "2" => self.socket.send("3".into()).await?,
                None => bail!("boardgame.io sent {packet}"),
            }
        }
    }

    async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> anyhow::Result<()> {
        patiently(async {
            while !is_wanted(&self.next_event().await?) {}
            Ok(())
        })
        .await
    }

    async fn listen(&mut self) -> anyhow::Result<Infallible> {
        loop {
            self.next_event().await?;
        }
    }
}
