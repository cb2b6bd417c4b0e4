//! What this server can do and how it spells things, from `RPL_ISUPPORT` and `CAP`.

use std::collections::HashMap;

use crate::GAME_TAG;
use crate::message::{Message, pair};

/// The tokens that matter here, and what holds until the server says otherwise.
const DEFAULTS: [(&str, &str); 6] = [
    ("CASEMAPPING", "rfc1459"),
    ("CHANMODES", "beI,k,l,"),
    ("CLIENTTAGDENY", ""),
    ("HOSTLEN", "64"),
    ("PREFIX", "(ov)@+"),
    ("USERLEN", "10"),
];

pub struct Features {
    tokens: HashMap<&'static str, String>,
    pub message_tags: bool,
}

impl Features {
    pub fn new() -> Self {
        let tokens = DEFAULTS.map(|(name, value)| (name, value.to_owned())).into();
        Self { tokens, message_tags: false }
    }

    pub fn learn(&mut self, message: &Message) {
        match (message.command.as_str(), message.param(1)) {
            ("005", _) => message.params.iter().skip(1).for_each(|token| self.learn_token(token)),
            ("CAP", verb @ ("ACK" | "DEL"))
                if message.last().split(' ').any(|name| name == "message-tags") =>
            {
                self.message_tags = verb == "ACK";
            }
            _ => {}
        }
    }

    fn learn_token(&mut self, token: &str) {
        let (key, value) = pair(token);
        for (name, default) in DEFAULTS {
            if key == name {
                self.tokens.insert(name, unescape(value));
            } else if key.strip_prefix('-') == Some(name) {
                self.tokens.insert(name, default.to_owned());
            }
        }
    }

    /// The spelling that all spellings of one nick or channel share.
    pub fn fold(&self, name: &str) -> String {
        let last_capital = match self.tokens["CASEMAPPING"].as_str() {
            "ascii" => 'Z',
            "rfc1459" => '^',
            "rfc1459-strict" | "strict-rfc1459" => ']',
            _ => return name.to_lowercase(),
        };
        let lower = |c| if ('A'..=last_capital).contains(&c) { (c as u8 + 32).into() } else { c };
        name.chars().map(lower).collect()
    }

    pub fn same(&self, one: &str, other: &str) -> bool {
        self.fold(one) == self.fold(other)
    }

    /// Whether `name` is among `names`, which commas set apart.
    pub fn lists(&self, names: &str, name: &str) -> bool {
        names.split(',').any(|listed| self.same(listed, name))
    }

    /// The most bytes that anybody's `!user@host` takes. Some servers count the `~` apart.
    pub fn longest_mask(&self) -> usize {
        let limit = |name| self.tokens[name].parse().unwrap_or(u8::MAX);
        "!~@".len() + usize::from(limit("USERLEN").min(32)) + usize::from(limit("HOSTLEN"))
    }

    /// The modes that members can have, highest first, and their signs: `ov` and `@+`.
    fn ranks(&self) -> (&str, &str) {
        self.tokens["PREFIX"].trim_start_matches('(').split_once(')').unwrap_or_default()
    }

    pub fn is_rank(&self, mode: char) -> bool {
        self.ranks().0.contains(mode)
    }

    pub fn rank_signed(&self, sign: char) -> Option<char> {
        let (modes, signs) = self.ranks();
        modes.chars().zip(signs.chars()).find_map(|(mode, its)| (its == sign).then_some(mode))
    }

    /// Whether `rank` is an operator's, or above it.
    pub fn is_operator(&self, rank: char) -> bool {
        rank == 'o' || self.ranks().0.split_once('o').is_some_and(|(above, _)| above.contains(rank))
    }

    pub fn takes_parameter(&self, mode: char, adding: bool) -> bool {
        // Lists and keys always take one, and the third group only when it is set.
        let groups = if adding { 3 } else { 2 };
        self.is_rank(mode)
            || self.tokens["CHANMODES"].split(',').take(groups).any(|group| group.contains(mode))
    }

    pub fn carries_game_tag(&self) -> bool {
        let name = &GAME_TAG[1..];
        let denied = || self.tokens["CLIENTTAGDENY"].split(',');
        let exempt = denied().any(|entry| entry.strip_prefix('-') == Some(name));
        self.message_tags && (exempt || !denied().any(|entry| entry == "*" || entry == name))
    }
}

/// A token's value writes these three characters by their codes.
fn unescape(value: &str) -> String {
    value.replace(r"\x20", " ").replace(r"\x3D", "=").replace(r"\x5C", r"\")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lines: &[&str]) -> Features {
        let mut features = Features::new();
        lines.iter().for_each(|line| features.learn(&Message::parse(line).unwrap()));
        features
    }

    #[test]
    fn names_are_folded_as_the_server_folds_them() {
        let folded = |token| after(&[&format!("005 me {token} :are supported")]).fold(r"Q[\]^É");
        assert_eq!(folded("CASEMAPPING=ascii"), r"q[\]^É");
        assert_eq!(folded("CASEMAPPING=rfc1459"), "q{|}~É");
        assert_eq!(folded("CASEMAPPING=rfc1459-strict"), "q{|}^É");
        assert_eq!(folded("CASEMAPPING=rfc7613"), r"q[\]^é");
        assert_eq!(folded("CASEMAPPING=ascii -CASEMAPPING"), "q{|}~É");
    }

    #[test]
    fn a_tokens_value_may_be_escaped() {
        assert_eq!(after(&[r"005 me PREFIX=(qo)\x3D@ :ok"]).rank_signed('='), Some('q'));
    }

    #[test]
    fn the_game_tag_is_used_only_while_the_server_passes_it_on() {
        let carries = |line| after(&["CAP me ACK :batch message-tags", line]).carries_game_tag();
        assert!(carries("005 me CLIENTTAGDENY=typing :ok"));
        assert!(carries("005 me CLIENTTAGDENY=*,-natterboard.invalid/line :ok"));
        assert!(!carries("005 me CLIENTTAGDENY=*,-typing :ok"));
        assert!(!carries("005 me CLIENTTAGDENY=natterboard.invalid/line :ok"));
        assert!(!carries("CAP me DEL :message-tags"));
        assert!(!after(&[]).carries_game_tag());
    }
}
