//! Where to go, as whom, and how fast to talk.

use std::path::PathBuf;
use std::time::Duration;

use crate::{Address, Error};

#[derive(Clone)]
pub struct Config {
    pub address: Address,
    pub nick: String,
    pub secrets: Secrets,
    /// The least time between two posted lines.
    pub pace: Duration,
    /// A PEM file of certificates to trust beside the system's.
    pub extra_roots: Option<PathBuf>,
}

/// Has no `Debug`, so that it cannot be logged by accident.
#[derive(Clone, Default)]
pub struct Secrets {
    pub server_password: Option<String>,
    /// The account to log in to, if it is not named like the nick.
    pub sasl_user: Option<String>,
    pub sasl_password: Option<String>,
    pub channel_key: Option<String>,
}

const LONGEST_NICK: usize = 64;
const LONGEST_SECRET: usize = 400;

impl Config {
    /// Refuses what would not stay one parameter of one command. The server judges the rest.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match nick_fault(&self.nick) {
            Some(cause) => Err(Error::Nick { nick: self.nick.clone(), cause: cause.into() }),
            None => self.secrets.fault().map(Error::Secret).map_or(Ok(()), Err),
        }
    }
}

fn nick_fault(nick: &str) -> Option<&'static str> {
    if nick.is_empty() {
        Some("it is empty")
    } else if nick.len() > LONGEST_NICK {
        Some("it is too long")
    } else if nick.contains(|c: char| c.is_control() || c.is_whitespace() || ",*?!@".contains(c)) {
        Some("a nick has no spaces and none of , * ? ! @")
    } else if nick.starts_with(['$', ':', '#', '&', '+', '~', '%']) {
        Some("a nick does not start with that sign")
    } else {
        None
    }
}

impl Secrets {
    fn fault(&self) -> Option<&'static str> {
        let unfit = |secret: &Option<String>| {
            secret.as_ref().is_some_and(|secret| {
                secret.len() > LONGEST_SECRET || secret.contains(char::is_control)
            })
        };
        if unfit(&self.server_password) {
            Some("server password must be one line of at most 400 bytes")
        } else if unfit(&self.sasl_user) || unfit(&self.sasl_password) {
            Some("SASL user and password must each be one line of at most 400 bytes")
        } else if self.sasl_user.is_some() && self.sasl_password.is_none() {
            Some("SASL user needs a SASL password")
        } else if unfit(&self.channel_key)
            || self.channel_key.as_ref().is_some_and(|key| key.contains([' ', ',']))
        {
            Some("channel key must be one word, with no comma")
        } else {
            None
        }
    }
}
