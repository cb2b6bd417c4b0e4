//! A connection's first exchange: capabilities, passwords and a free nick.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::message::{Message, pair};
use crate::{Config, Error};

/// `batch` is what marks a channel's history as history.
const CAPABILITIES: [&str; 3] = ["batch", "message-tags", "multi-prefix"];
const SASL_CHUNK: usize = 400;
/// Every server takes a nick of this length. Its own limit comes only after registration.
const SAFE_NICK_LENGTH: usize = 9;
const MOST_NICKS: u32 = 20;

pub struct Registration<'a> {
    config: &'a Config,
    wanted: Vec<&'static str>,
    logged_in: bool,
    nicks_tried: u32,
    /// The nick by which the server welcomed us.
    welcomed: Option<String>,
}

impl<'a> Registration<'a> {
    pub fn start(config: &'a Config, out: &mut Vec<String>) -> Self {
        out.push("CAP LS 302".into());
        out.extend(config.secrets.server_password.iter().map(|word| format!("PASS :{word}")));
        out.push(format!("NICK {}", config.nick));
        out.push("USER natter 0 * :Natterboard".into());
        Self { config, wanted: Vec::new(), logged_in: false, nicks_tried: 1, welcomed: None }
    }

    /// Gives our nick once the server has said all that it says to a newcomer.
    pub fn hear(
        &mut self,
        message: &Message,
        out: &mut Vec<String>,
    ) -> Result<Option<String>, Error> {
        match message.command.as_str() {
            "CAP" if self.welcomed.is_none() => self.negotiate(message, out)?,
            "AUTHENTICATE" if message.param(0) == "+" => self.log_in(out),
            // RPL_SASLSUCCESS
            "903" => {
                self.logged_in = true;
                out.push("CAP END".into());
            }
            // The account is locked, or the login failed, was too long or was broken off.
            "902" | "904" | "905" | "906" => return Err(Error::Sasl(message.reason())),
            // ERR_ERRONEUSNICKNAME
            "432" => return Err(self.bad_nick(message.reason())),
            // The nick is in use, has collided or is held back for a while.
            "433" | "436" | "437" => out.push(format!("NICK {}", self.another_nick(message)?)),
            // ERR_PASSWDMISMATCH
            "464" => return Err(Error::Password),
            // RPL_WELCOME
            "001" if self.needs_login() => return Err(no_sasl()),
            "001" => self.welcomed = Some(message.param(0).to_owned()),
            "NICK" if self.welcomed.as_deref() == Some(message.nick()) => {
                self.welcomed = Some(message.param(0).to_owned());
            }
            // The message of the day is over, or there is none.
            "376" | "422" => return Ok(self.welcomed.take()),
            _ => {}
        }
        Ok(None)
    }

    fn needs_login(&self) -> bool {
        self.config.secrets.sasl_password.is_some() && !self.logged_in
    }

    fn negotiate(&mut self, message: &Message, out: &mut Vec<String>) -> Result<(), Error> {
        let verb = message.param(1);
        if verb == "LS" {
            message.last().split(' ').for_each(|offer| self.consider(offer));
        }
        match verb {
            // More of this reply is to come.
            _ if message.params.len() > 3 && message.param(2) == "*" => {}
            "LS" => out.push(self.request()?),
            "ACK" if self.needs_login() => out.push("AUTHENTICATE PLAIN".into()),
            "NAK" if self.needs_login() => return Err(no_sasl()),
            "ACK" | "NAK" => out.push("CAP END".into()),
            _ => {}
        }
        Ok(())
    }

    fn consider(&mut self, offer: &str) {
        let wanted = match pair(offer) {
            ("sasl", ways) if ways.is_empty() || ways.split(',').any(|way| way == "PLAIN") => {
                self.needs_login().then_some("sasl")
            }
            (name, _) => CAPABILITIES.into_iter().find(|&known| known == name),
        };
        self.wanted.extend(wanted.filter(|name| !self.wanted.contains(name)));
    }

    fn request(&self) -> Result<String, Error> {
        if self.needs_login() && !self.wanted.contains(&"sasl") {
            Err(no_sasl())
        } else if self.wanted.is_empty() {
            Ok("CAP END".into())
        } else {
            Ok(format!("CAP REQ :{}", self.wanted.join(" ")))
        }
    }

    fn log_in(&self, out: &mut Vec<String>) {
        let Config { nick, secrets, .. } = self.config;
        let Some(password) = &secrets.sasl_password else { return };
        let user = secrets.sasl_user.as_ref().unwrap_or(nick);
        let encoded = BASE64_STANDARD.encode(format!("\0{user}\0{password}"));
        // The last chunk is a short one, even if that leaves it empty.
        for start in (0..=encoded.len()).step_by(SASL_CHUNK) {
            let chunk = &encoded[start..encoded.len().min(start + SASL_CHUNK)];
            out.push(format!("AUTHENTICATE {}", if chunk.is_empty() { "+" } else { chunk }));
        }
    }

    fn another_nick(&mut self, refusal: &Message) -> Result<String, Error> {
        self.nicks_tried += 1;
        if self.nicks_tried > MOST_NICKS {
            return Err(self.bad_nick("it is in use, and so are its variants".into()));
        }
        // The refusal repeats the nick as far as the server read it, so that length fits.
        let length = refusal.param(1).len().max(SAFE_NICK_LENGTH);
        let (nick, number) = (&self.config.nick, self.nicks_tried.to_string());
        Ok(format!("{}{number}", &nick[..nick.floor_char_boundary(length - number.len())]))
    }

    fn bad_nick(&self, cause: String) -> Error {
        Error::Nick { nick: self.config.nick.clone(), cause }
    }
}

/// Asks for those of the server's new `offers` that we can use.
pub fn request_new(offers: &str) -> Option<String> {
    let offered = |name: &&str| offers.split(' ').any(|offer| pair(offer).0 == *name);
    let wanted: Vec<_> = CAPABILITIES.into_iter().filter(offered).collect();
    (!wanted.is_empty()).then(|| format!("CAP REQ :{}", wanted.join(" ")))
}

fn no_sasl() -> Error {
    Error::Sasl("the server does not offer SASL PLAIN".into())
}
