//! One line from the server, taken apart: `@tags :source COMMAND params :last`.

use crate::text;

#[derive(Debug, PartialEq)]
pub struct Message<'a> {
    tags: &'a str,
    pub source: &'a str,
    /// In capitals.
    pub command: String,
    pub params: Vec<&'a str>,
}

impl<'a> Message<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (tags, rest) = line.strip_prefix('@').map_or(("", line), word);
        let (source, rest) = rest.strip_prefix(':').map_or(("", rest), word);
        let (command, mut rest) = word(rest);
        let mut params = Vec::new();
        while !rest.is_empty() {
            let (param, after) = rest.strip_prefix(':').map_or(word(rest), |last| (last, ""));
            params.push(param);
            rest = after;
        }
        let command = command.to_ascii_uppercase();
        (!command.is_empty()).then_some(Self { tags, source, command, params })
    }

    /// The sender's nick, or a server's name.
    pub fn nick(&self) -> &'a str {
        nick_of(self.source)
    }

    /// Empty if there is no such parameter.
    pub fn param(&self, index: usize) -> &'a str {
        self.params.get(index).copied().unwrap_or_default()
    }

    pub fn last(&self) -> &'a str {
        self.params.last().copied().unwrap_or_default()
    }

    /// The words that end a refusal, fit to be shown.
    pub fn reason(&self) -> String {
        text::unformatted(self.last())
    }

    pub fn is_error_reply(&self) -> bool {
        matches!(self.command.parse(), Ok(400..600_u16))
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        // Of two tags with one name, the later counts.
        let (_, value) = self.tags.rsplit(';').map(pair).find(|&(key, _)| key == name)?;
        Some(unescape(value))
    }
}

/// The nick in `nick!user@host`.
pub fn nick_of(mask: &str) -> &str {
    mask.find(['!', '@']).map_or(mask, |end| &mask[..end])
}

/// Reads `key=value`, or a key alone.
pub fn pair(token: &str) -> (&str, &str) {
    token.split_once('=').unwrap_or((token, ""))
}

fn word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim_start_matches(' '))
}

/// Each character that a tag's value cannot hold, and what follows the backslash in its place.
const ESCAPES: [(char, char); 5] = [(';', ':'), (' ', 's'), ('\\', '\\'), ('\r', 'r'), ('\n', 'n')];

pub fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for c in value.chars() {
        match ESCAPES.iter().find(|&&(plain, _)| plain == c) {
            Some(&(_, code)) => escaped.extend(['\\', code]),
            None => escaped.push(c),
        }
    }
    escaped
}

fn unescape(escaped: &str) -> String {
    let plain = |c| ESCAPES.iter().find(|&&(_, code)| code == c).map_or(c, |&(plain, _)| plain);
    let mut chars = escaped.chars();
    std::iter::from_fn(|| match chars.next()? {
        '\\' => chars.next().map(plain),
        c => Some(c),
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn parts_may_be_set_apart_by_several_spaces() {
        let message = Message::parse("@a=1  :Ann!a@h  privmsg  #c  ::) so  ").unwrap();
        assert_eq!((message.nick(), message.command.as_str()), ("Ann", "PRIVMSG"));
        assert_eq!(message.params, ["#c", ":) so  "]);
    }

    #[test]
    fn tags_are_read_as_the_specification_says() {
        let message = Message::parse(r"@a=1;a=2;b;c=x\by\ TAGMSG #c").unwrap();
        let values = ["a", "b", "c", "A"].map(|name| message.tag(name));
        assert_eq!(values, [Some("2".into()), Some("".into()), Some("xby".into()), None]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_value_survives_a_tag(value in r"[;:s\\ \r\n=é]{0,20}") {
            let line = format!("@x;+t={} TAGMSG #c", escape(&value));
            prop_assert!(!line.contains(['\r', '\n']));
            prop_assert_eq!(Message::parse(&line).unwrap().tag("+t"), Some(value));
        }
    }
}
