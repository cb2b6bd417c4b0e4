//! Who is in the channel, and who among them is an operator.

use std::collections::{BTreeMap, BTreeSet};

use crate::features::Features;
use crate::message::nick_of;

pub struct Member {
    pub nick: String,
    /// The nick before this one, folded.
    former: Option<String>,
    ranks: BTreeSet<char>,
}

impl Member {
    pub fn is_operator(&self, features: &Features) -> bool {
        self.ranks.iter().any(|&rank| features.is_operator(rank))
    }
}

/// Kept by folded nick.
#[derive(Default)]
pub struct Members(BTreeMap<String, Member>);

impl Members {
    pub fn get(&self, nick: &str, features: &Features) -> Option<&Member> {
        self.0.get(&features.fold(nick))
    }

    /// Whom a post to `nick` is for. Its writer may not have heard of a renaming yet.
    pub fn addressed(&self, nick: &str, features: &Features) -> Option<&Member> {
        let key = features.fold(nick);
        self.0.get(&key).or_else(|| self.0.values().find(|it| it.former.as_ref() == Some(&key)))
    }

    pub fn nicks(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|member| member.nick.as_str())
    }

    /// Takes a nick with any signs of rank before it, such as `@+Ann`. Gives the nick if it is new.
    pub fn add(&mut self, signed: &str, features: &Features) -> Option<String> {
        let nick = nick_of(signed.trim_start_matches(|c| features.rank_signed(c).is_some()));
        let key = features.fold(nick);
        if nick.is_empty() || self.0.contains_key(&key) {
            return None;
        }
        let ranks = signed.chars().map_while(|sign| features.rank_signed(sign)).collect();
        self.insert(key, Member { nick: nick.to_owned(), former: None, ranks });
        Some(nick.to_owned())
    }

    pub fn remove(&mut self, nick: &str, features: &Features) -> Option<String> {
        self.0.remove(&features.fold(nick)).map(|member| member.nick)
    }

    /// Gives the old nick as it was spelt, if it was a member's and the new one is no other's.
    pub fn rename(&mut self, old: &str, new: &str, features: &Features) -> Option<String> {
        if !features.same(old, new) && self.get(new, features).is_some() {
            return None;
        }
        let (former, Member { nick, ranks, .. }) = self.0.remove_entry(&features.fold(old))?;
        let renamed = Member { nick: new.to_owned(), former: Some(former), ranks };
        self.insert(features.fold(new), renamed);
        Some(nick)
    }

    fn insert(&mut self, key: String, member: Member) {
        for other in self.0.values_mut() {
            other.former.take_if(|former| *former == key);
        }
        self.0.insert(key, member);
    }

    /// Follows the words of a `MODE`, such as `+ko key Ann -v Bo`, whose letters take their
    /// parameters in turn.
    pub fn change_modes(&mut self, words: &[&str], features: &Features) {
        let mut words = words.iter();
        while let Some(modes) = words.next().filter(|modes| modes.starts_with(['+', '-'])) {
            let mut adding = true;
            for mode in modes.chars() {
                if matches!(mode, '+' | '-') {
                    adding = mode == '+';
                } else if features.takes_parameter(mode, adding)
                    && let Some(nick) = words.next()
                    && features.is_rank(mode)
                    && let Some(member) = self.0.get_mut(&features.fold(nick))
                {
                    if adding {
                        member.ranks.insert(mode);
                    } else {
                        member.ranks.remove(&mode);
                    }
                }
            }
        }
    }

    /// For when the server may have changed its case mapping.
    pub fn refold(&mut self, features: &Features) {
        let members = std::mem::take(&mut self.0).into_values();
        self.0 = members.map(|member| (features.fold(&member.nick), member)).collect();
    }
}
