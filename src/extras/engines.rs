//! Outside engines that take a seat as a bot.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use natterboard_game::Options;

use crate::ugi::{Dialect, Go, Outsider};

/// How late an engine's answer may be.
const GRACE: Duration = Duration::from_secs(10);
/// So that `bot:NAME` fits a handle.
const LONGEST_NAME: usize = 6;

pub struct Engine {
    pub game: &'static str,
    pub name: &'static str,
    dialect: Dialect,
    command: String,
    /// Its processes that are not thinking. There are never more than the bot pool has threads.
    idle: Mutex<Vec<Outsider>>,
}

impl Engine {
    /// Reads `GAME:NAME=ugi:COMMAND`, and runs the command once so that a mistake shows at the start.
    pub fn start(text: &str) -> anyhow::Result<Engine> {
        let parts = text
            .split_once('=')
            .and_then(|(who, how)| Some((who.split_once(':')?, Dialect::split(how.trim())?)));
        let Some(((game, name), (dialect, command))) = parts else {
            bail!(
                "an engine is given as GAME:NAME=ugi:COMMAND or GAME:NAME=uci:COMMAND, not {text}"
            );
        };
        let (info, name) = (
            natterboard_games::catalog().find(game.trim())?.info,
            name.trim().to_ascii_lowercase(),
        );
        ensure!(
            info.fewest_seats == 2 && !info.has_secrets,
            "an engine cannot play {}",
            info.title
        );
        let fits = (1..=LONGEST_NAME).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_lowercase());
        ensure!(fits, "an engine's name is 1 to {LONGEST_NAME} letters, not \"{name}\"");
        ensure!(info.level(&name).is_err(), "{} has a bot called {name} already", info.title);
        let first = Outsider::start(dialect, command, GRACE)
            .with_context(|| format!("the engine {name}"))?;
        Ok(Engine {
            game: info.name,
            name: name.leak(),
            dialect,
            command: command.to_owned(),
            idle: Mutex::new(vec![first]),
        })
    }

    /// A process that fails is ended, and the next move gets a new one.
    pub fn choose(
        &self,
        options: &Options,
        moves: &[String],
        time: Duration,
    ) -> anyhow::Result<String> {
        let idle = || self.idle.lock().expect("nothing panics with the lock");
        let waiting = idle().pop();
        let process =
            waiting.map_or_else(|| Outsider::start(self.dialect, &self.command, GRACE), Ok)?;
        if moves.len() < 2 {
            process.new_game()?;
        }
        let chosen =
            process.choose(options.get("fen"), moves, &Go { time: Some(time), ..Go::default() })?;
        idle().push(process);
        Ok(chosen)
    }
}
