//! How to reach an IRC network, for the commands that do.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};
use natterboard_irc::{Config, Secrets};

use crate::server::Joining;

const PREFIX: &str = "NATTERBOARD_IRC_";
const SECRETS: [&str; 4] = ["PASSWORD", "SASL_USER", "SASL_PASSWORD", "KEY"];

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
                .and_then(|text| read_secrets(&text))
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => HashMap::new(),
        };
        let [server_password, sasl_user, sasl_password, channel_key] = SECRETS.map(|name| {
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

/// A fault is reported by its line's number alone, since the line may hold a secret.
fn read_secrets(text: &str) -> anyhow::Result<HashMap<&'static str, String>> {
    let mut secrets = HashMap::new();
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let name = name.trim().to_ascii_uppercase();
        let name = name.trim_start_matches("EXPORT ").trim_start_matches(PREFIX);
        let Some(name) = SECRETS.into_iter().find(|known| *known == name) else {
            bail!(
                "line {number} is not NAME=VALUE with one of these names: {}",
                SECRETS.join(", ")
            );
        };
        let value = value.trim();
        let unquoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
        if secrets.insert(name, unquoted.unwrap_or(value).to_owned()).is_some() {
            bail!("line {number} gives {name} a second time");
        }
    }
    Ok(secrets)
}

#[cfg(test)]
mod tests {
    use super::read_secrets;

    #[test]
    fn a_secrets_file_reads_the_same_however_it_was_saved() {
        let clean = read_secrets("KEY=a b=$c#\nSASL_USER=ann").unwrap();
        assert_eq!(clean["KEY"], "a b=$c#");
        let untidy = "\u{feff}# Mine\r\n\r\n key = \"a b=$c#\" \r\nexport NATTERBOARD_IRC_SASL_USER='ann'\r\n";
        assert_eq!(read_secrets(untidy).unwrap(), clean);
    }

    #[test]
    fn a_wrong_line_is_named_and_not_shown() {
        let fault = read_secrets("KEY=a\nhunter2").unwrap_err().to_string();
        assert!(fault.starts_with("line 2 ") && !fault.contains("hunter2"), "{fault}");
    }
}
