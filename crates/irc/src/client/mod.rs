//! The protocol, with no I/O and with time as an argument: lines and orders go in, and lines and
//! events come out.

use std::mem;
use std::time::Instant;

use rand::rngs::StdRng;

use crate::backoff::Backoff;
use crate::channel::Channel;
use crate::features::Features;
use crate::message::Message;
use crate::pacer::{PATIENCE, Pacer};
use crate::queue::Queue;
use crate::registration::{self, Registration};
use crate::{Config, Error, Event, Kind, Order};

enum Stage<'a> {
    Offline,
    Registering {
        registration: Registration<'a>,
        until: Instant,
    },
    /// Connected, but not in the channel.
    Outside {
        next_try: Instant,
    },
    /// Ends when the names are listed and the `PING` behind our `JOIN` is back. Whatever is said
    /// before that may be history, which some servers play back without marking it.
    Joining {
        channel: Channel<'a>,
        until: Instant,
    },
    Inside(Channel<'a>),
}

pub struct Client<'a> {
    config: &'a Config,
    stage: Stage<'a>,
    me: String,
    features: Features,
    pacer: Pacer,
    queue: Queue,
    /// How many drains the unanswered `PING` will settle.
    draining: usize,
    has_heard: bool,
    /// Until then a failure is the user's to mend, and afterwards ours to outlast.
    has_joined: bool,
    reconnects: Backoff,
    rejoins: Backoff,
    rng: StdRng,
    /// Lines to send, without their endings.
    pub lines: Vec<String>,
    pub events: Vec<Event>,
}

impl<'a> Client<'a> {
    pub fn new(config: &'a Config, rng: StdRng, now: Instant) -> Result<Self, Error> {
        config.check()?;
        Ok(Self {
            config,
            stage: Stage::Offline,
            me: config.nick.clone(),
            features: Features::new(),
            pacer: Pacer::new(config.pace, now),
            queue: Queue::default(),
            draining: 0,
            has_heard: false,
            has_joined: false,
            reconnects: Backoff::for_connecting(),
            rejoins: Backoff::for_joining(),
            rng,
            lines: Vec::new(),
            events: Vec::new(),
        })
    }

    pub fn connected(&mut self, now: Instant) {
        self.features = Features::new();
        self.pacer = Pacer::new(self.config.pace, now);
        let registration = Registration::start(self.config, &mut self.lines);
        self.stage = Stage::Registering { registration, until: now + PATIENCE };
    }

    /// Says when to connect again, or gives the error back if we have never been in the channel.
    pub fn disconnected(&mut self, error: Error, now: Instant) -> Result<Instant, Error> {
        if !self.has_joined {
            let wordless = matches!(error, Error::Closed(_)) && !self.has_heard;
            return Err(if wordless && !self.config.address.tls { Error::Wordless } else { error });
        }
        self.lines.clear();
        self.leave(Stage::Offline, error.to_string());
        Ok(self.reconnects.next_try(now, &mut self.rng))
    }

    pub fn order(&mut self, order: Order) {
        match (order, &self.stage) {
            (Order::Post(post), stage) => {
                let keeps = matches!(post.kind, Kind::Chat | Kind::Words);
                if (keeps || matches!(stage, Stage::Inside(_)))
                    && let Err(cause) = self.queue.push(post)
                {
                    tracing::warn!("lost a post for {}: {cause}", self.config.address);
                }
            }
            (Order::Hold(holding), _) => self.queue.holding = holding,
            (Order::Repeat, Stage::Inside(channel)) => {
                self.events.push(channel.joined(&self.me, &self.features));
            }
            (Order::Repeat, _) => {}
            (Order::Drain, _) => self.queue.owe_drain(),
        }
    }

    /// An error ends the connection.
    pub fn hear(&mut self, line: &str, now: Instant) -> Result<(), Error> {
        let Some(message) = Message::parse(line) else { return Ok(()) };
        // A TLS alert can pass for a line.
        self.has_heard |= message.command.bytes().all(|byte| byte.is_ascii_alphanumeric());
        self.pacer.heard(now);
        self.features.learn(&message);
        match message.command.as_str() {
            "PING" => self.lines.push(format!("PONG :{}", message.param(0))),
            "PONG" if self.pacer.pong(&message.params) => {
                let count = mem::take(&mut self.draining);
                self.queue.settle_drains(count);
                self.events.extend(vec![Event::Drained; count]);
            }
            "ERROR" => return Err(Error::Closed(message.reason())),
            // ERR_YOUREBANNEDCREEP
            "465" => return Err(Error::BannedFromServer(message.reason())),
            _ => {}
        }
        if let Stage::Registering { registration, .. } = &mut self.stage {
            if let Some(me) = registration.hear(&message, &mut self.lines)? {
                self.me = me;
                self.join(now);
            }
            Ok(())
        } else if message.command == "CAP" && message.param(1) == "NEW" {
            self.lines.extend(registration::request_new(message.last()));
            Ok(())
        } else if let Some(cause) = self.expulsion(&message) {
            self.put_out(cause, now)
        } else {
            self.follow(&message);
            Ok(())
        }
    }

    /// Does what is due. Call it after every input, and at the time that [`Self::wake`] gives.
    pub fn tick(&mut self, now: Instant) -> Result<(), Error> {
        match &self.stage {
            Stage::Registering { until, .. } | Stage::Joining { until, .. } if now >= *until => {
                return Err(Error::Silent);
            }
            Stage::Offline | Stage::Registering { .. } | Stage::Joining { .. } => return Ok(()),
            _ if self.pacer.has_given_up(now) => return Err(Error::Silent),
            Stage::Outside { next_try } if now >= *next_try => self.join(now),
            Stage::Outside { .. } => {}
            Stage::Inside(channel) => {
                while self.pacer.may_send(now)
                    && let Some(line) =
                        self.queue.pop(|to| channel.route(to, &self.me, &self.features))
                {
                    self.pacer.sent(&line, now);
                    self.lines.push(line);
                }
            }
        }
        if !self.pacer.is_asking() {
            self.draining = self.queue.ripe_drains();
            if self.draining > 0 || self.pacer.wants_ping(now) {
                self.lines.push(self.pacer.ping(now));
            }
        }
        Ok(())
    }

    pub fn wake(&self) -> Instant {
        match self.stage {
            Stage::Registering { until, .. } | Stage::Joining { until, .. } => until,
            Stage::Outside { next_try } => next_try.min(self.pacer.wake(false)),
            Stage::Inside(_) => self.pacer.wake(self.queue.has_lines()),
            Stage::Offline => self.pacer.wake(false),
        }
    }

    fn join(&mut self, now: Instant) {
        let name = self.config.address.channel();
        let join = match &self.config.secrets.channel_key {
            Some(key) => format!("JOIN {name} :{key}"),
            None => format!("JOIN {name}"),
        };
        self.pacer.sent(&join, now);
        self.lines.extend([join, self.pacer.ping(now)]);
        self.stage = Stage::Joining { channel: Channel::new(name), until: now + PATIENCE };
    }

    /// Why `message` keeps or puts us out of the channel, if it does. Where we may stay but not
    /// speak, we leave.
    fn expulsion(&mut self, message: &Message) -> Option<String> {
        let name = self.config.address.channel();
        let here = |index| self.features.lists(message.param(index), name);
        let is_me = |nick| self.features.same(nick, &self.me);
        match (&self.stage, message.command.as_str()) {
            (Stage::Outside { .. }, _) => None,
            (_, "KICK") if here(0) && is_me(message.param(1)) => {
                Some(format!("kicked by {}: {}", message.nick(), message.reason()))
            }
            (_, "PART") if here(0) && is_me(message.nick()) => Some("made to leave".into()),
            // RPL_TRYAGAIN
            (Stage::Joining { .. }, "263") if message.param(1) == "JOIN" => Some(message.reason()),
            _ if !(message.is_error_reply() && here(1)) => None,
            // ERR_CANNOTSENDTOCHAN, ERR_NOTONCHANNEL, ERR_NEEDREGGEDNICK
            (Stage::Inside(_), "404" | "442" | "477") => {
                self.lines.push(format!("PART {name}"));
                Some(format!("cannot send to the channel: {}", message.reason()))
            }
            (Stage::Inside(_), _) => None,
            (_, "471") => Some("the channel is full".into()),
            (_, "473") => Some("the channel is invite-only".into()),
            (_, "474") => Some("banned from the channel".into()),
            (_, "475") => Some("the channel key is wrong or missing".into()),
            _ => Some(message.reason()),
        }
    }

    fn put_out(&mut self, cause: String, now: Instant) -> Result<(), Error> {
        if !self.has_joined {
            return Err(Error::Join { channel: self.config.address.channel().to_owned(), cause });
        }
        let next_try = self.rejoins.next_try(now, &mut self.rng);
        self.leave(Stage::Outside { next_try }, cause);
        Ok(())
    }

    fn leave(&mut self, next: Stage<'a>, reason: String) {
        tracing::warn!("out of {}: {reason}", self.config.address);
        self.draining = 0;
        self.queue.drop_game_lines();
        if let Stage::Inside(_) = mem::replace(&mut self.stage, next) {
            self.events.push(Event::Lost { reason });
        }
    }

    /// Keeps up with our own nick and with the channel.
    fn follow(&mut self, message: &Message) {
        let features = &self.features;
        let event = match &mut self.stage {
            Stage::Joining { channel, .. } | Stage::Inside(channel) => {
                channel.hear(message, &self.me, features)
            }
            _ => None,
        };
        match &event {
            Some(Event::Went(nick)) => self.queue.forget(|to| features.same(to, nick)),
            Some(Event::Renamed { old, new }) => {
                self.queue.readdress(|to| features.same(to, old), new)
            }
            _ => {}
        }
        let renames_me = message.command == "NICK" && features.same(message.nick(), &self.me);
        if renames_me {
            message.param(0).clone_into(&mut self.me);
        }
        self.stage = match mem::replace(&mut self.stage, Stage::Offline) {
            Stage::Joining { channel, .. } if channel.listed && !self.pacer.is_asking() => {
                tracing::info!("joined {} as {}", self.config.address, self.me);
                self.has_joined = true;
                self.events.push(channel.joined(&self.me, features));
                Stage::Inside(channel)
            }
            Stage::Inside(channel) => {
                self.events.extend(if renames_me {
                    Some(channel.joined(&self.me, features))
                } else {
                    event
                });
                Stage::Inside(channel)
            }
            stage => stage,
        };
    }
}

#[cfg(test)]
mod tests;
