//! One stay in the channel: turns what the server says into events.

use crate::features::Features;
use crate::members::Members;
use crate::message::Message;
use crate::queue::Route;
use crate::{Event, GAME_LINE, GAME_TAG, text};

/// A message's 512 bytes, less its line ending.
const LONGEST_MESSAGE: usize = 510;

pub struct Channel<'a> {
    name: &'a str,
    members: Members,
    /// The length of our `!user@host` when we joined.
    mask: usize,
    /// Whether the list of names has ended.
    pub listed: bool,
}

impl<'a> Channel<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, members: Members::default(), mask: 0, listed: false }
    }

    pub fn joined(&self, me: &str, features: &Features) -> Event {
        let others = self.members.nicks().filter(|nick| !features.same(nick, me));
        Event::Joined { me: me.to_owned(), others: others.map(str::to_owned).collect() }
    }

    pub fn hear(&mut self, message: &Message, me: &str, features: &Features) -> Option<Event> {
        let here = |index| features.lists(message.param(index), self.name);
        let nick = message.nick();
        let mine = features.same(nick, me);
        match message.command.as_str() {
            // RPL_NAMREPLY. Old servers leave out the sign before the channel's name.
            "353" if !self.listed && here(message.params.len().saturating_sub(2)) => {
                for signed in message.last().split(' ') {
                    self.members.add(signed, features);
                }
            }
            // RPL_ENDOFNAMES
            "366" if here(1) => self.listed = true,
            "JOIN" if mine => self.mask = message.source.len() - nick.len(),
            "JOIN" if here(0) => {
                return self.members.add(nick, features).map(Event::Came);
            }
            "PART" if here(0) => return self.members.remove(nick, features).map(Event::Went),
            "QUIT" if !mine => return self.members.remove(nick, features).map(Event::Went),
            "KICK" if here(0) => {
                return self.members.remove(message.param(1), features).map(Event::Went);
            }
            "NICK" if !message.param(0).is_empty() => {
                let new = message.param(0).to_owned();
                let old = self.members.rename(nick, &new, features)?;
                return (old != new).then_some(Event::Renamed { old, new });
            }
            "MODE" if here(0) => self.members.change_modes(&message.params[1..], features),
            // RPL_ISUPPORT
            "005" => self.members.refold(features),
            "PRIVMSG" | "TAGMSG" if !mine => return self.said(message, me, features),
            _ => {}
        }
        None
    }

    fn said(&self, message: &Message, me: &str, features: &Features) -> Option<Event> {
        let speaker = self.members.get(message.nick(), features)?;
        let private = features.same(message.param(0), me);
        // With the capabilities that we ask for, messages come in a batch only as history.
        if message.tag("batch").is_some()
            || !(private || features.same(message.param(0), self.name))
        {
            return None;
        }
        let hidden = message.command == "TAGMSG";
        let text = if hidden {
            // A tag can hold line breaks, which a message cannot.
            let is_line =
                |line: &String| line.starts_with(GAME_LINE) && !line.contains(['\r', '\n']);
            message.tag(GAME_TAG).filter(is_line)?
        } else {
            text::heard(message.param(1))?
        };
        let (nick, operator) = (speaker.nick.clone(), speaker.is_operator(features));
        Some(Event::Said { nick, text, private, operator, hidden })
    }

    /// A target is only ever the channel, or a nick as the server itself gave it.
    pub fn route(&self, to: Option<&str>, me: &str, features: &Features) -> Option<Route> {
        let target = match to.filter(|to| !features.same(to, self.name)) {
            Some(nick) => &self.members.addressed(nick, features)?.nick,
            None => self.name,
        };
        // Our host can change without a word to us.
        let source = ": ".len() + me.len() + self.mask.max(features.longest_mask());
        let room = LONGEST_MESSAGE.saturating_sub(source);
        Some(Route { target: target.to_owned(), room, tags: features.carries_game_tag() })
    }
}
