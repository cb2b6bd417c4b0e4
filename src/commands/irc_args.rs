//! How to reach an IRC network, for the commands that do.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use natterboard_irc::{Config, Secrets};

use super::irc_secrets::{self, NAMES, PREFIX};
use crate::server::Joining;

#[derive(clap::Args)]
#[command(next_help_heading = "IRC")]
pub struct IrcArgs {
    /// The least time between two lines; go faster only with the network's consent
    #[arg(long, value_name = "MS", default_value_t = 2000)]
    pace: u32,
    /// NAME=VALUE lines for PASSWORD, SASL_USER, SASL_PASSWORD and the channel's KEY. Each can also
    /// be in the environment, as NATTERBOARD_IRC_NAME
    #[arg(long, value_name = "FILE")]
    secrets: Option<PathBuf>,
    /// Trust the certificates in this PEM file, as well as the system's
    #[arg(long, value_name = "FILE")]
    trust: Option<PathBuf>,
}

impl IrcArgs {
    /// The address is read here and not by clap, which would print a password that was put in it.
    pub fn joining(self, address: &str, nick: &str, hosts: bool) -> anyhow::Result<Joining> {
        let mut filed = match &self.secrets {
            Some(path) => std::fs::read_to_string(path)
                .map_err(anyhow::Error::from)
                .and_then(|text| irc_secrets::read(&text))
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => HashMap::new(),
        };
        let [server_password, sasl_user, sasl_password, channel_key] = NAMES.map(|name| {
            filed
                .remove(name)
                .or_else(|| std::env::var(format!("{PREFIX}{name}")).ok())
                .filter(|value| !value.is_empty())
        });
        let config = Config {
            address: address.trim().parse()?,
            nick: nick.trim().to_owned(),
            secrets: Secrets { server_password, sasl_user, sasl_password, channel_key },
            pace: Duration::from_millis(self.pace.into()),
            extra_roots: self.trust,
        };
        Ok(Joining { config, hosts })
    }
}
