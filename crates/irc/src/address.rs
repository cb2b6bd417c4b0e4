//! A channel's address: `irc://HOST[:PORT]/#channel`, or `ircs://…` for TLS.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use url::Host;

use crate::Error;

/// RFC 2812's limit, which leaves a whole game line room in a message.
const LONGEST_CHANNEL: usize = 50;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub(crate) tls: bool,
    host: Host,
    pub(crate) port: u16,
    channel: String,
}

impl Address {
    /// The channel's name, with its `#`.
    pub fn channel(&self) -> &str {
        &self.channel
    }

    /// The host as a resolver or a certificate names it, with no brackets.
    pub fn host(&self) -> String {
        match &self.host {
            Host::Ipv6(address) => address.to_string(),
            host => host.to_string(),
        }
    }

    pub(crate) fn server(&self) -> String {
        format!("{}:{}", self.host, self.port)
    }
}

impl FromStr for Address {
    type Err = Error;

    // Not read as a web URL, in which the channel would be a fragment.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (tls, rest) = match text.trim().split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("irc") => (false, rest),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("ircs") => (true, rest),
            _ => return Err(Error::Address("it must start with irc:// or ircs://")),
        };
        let (server, path) = rest.split_at(rest.find(['/', '#']).unwrap_or(rest.len()));
        if server.contains(['@', '?']) {
            return Err(Error::SecretInAddress);
        }
        let (host, port) = host_and_port(server).map_err(|error| {
            // A password with a slash in it ends the server's part early.
            if path.contains('@') { Error::SecretInAddress } else { error }
        })?;
        let port = port.unwrap_or(if tls { 6697 } else { 6667 });
        Ok(Self { tls, host, port, channel: channel(path)? })
    }
}

fn host_and_port(server: &str) -> Result<(Host, Option<u16>), Error> {
    let (host, port) = match server.rsplit_once(':') {
        Some((host, port)) if !server.ends_with(']') => {
            let port = port.parse().ok().filter(|&port| port != 0);
            (host, Some(port.ok_or(Error::Address("the port must be from 1 to 65535"))?))
        }
        _ => (server, None),
    };
    Ok((Host::parse(host).map_err(|_| Error::Address("it names no valid host"))?, port))
}

fn channel(path: &str) -> Result<String, Error> {
    let path = path.strip_prefix('/').unwrap_or(path);
    let name = percent_decode_str(path.strip_suffix('/').unwrap_or(path))
        .decode_utf8()
        .map_err(|_| Error::Address("the channel's name is not UTF-8"))?;
    // Other clients take a key after any of these.
    if path.contains('?') || name.contains([',', ' ']) {
        return Err(Error::SecretInAddress);
    }
    let name =
        if name.starts_with(['#', '&', '+', '!']) { name.into_owned() } else { format!("#{name}") };
    if name.len() == 1 {
        Err(Error::Address("it names no channel"))
    } else if name.starts_with('!') {
        Err(Error::Address("channels that start with ! are not supported"))
    } else if name.len() > LONGEST_CHANNEL {
        Err(Error::Address("the channel's name is longer than 50 bytes"))
    } else if name.contains(char::is_control) {
        Err(Error::Address("the channel's name has a control character"))
    } else {
        Ok(name)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.tls { "ircs" } else { "irc" };
        let channel = self.channel.replace('%', "%25").replace('?', "%3F").replace('/', "%2F");
        write!(f, "{scheme}://{}/{channel}", self.server())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("irc://a.test/#games", "irc://a.test:6667/#games"),
            (" IRCS://A.Test/%23Games\n", "ircs://a.test:6697/#Games"),
            ("irc://127.0.0.1:7000/games/", "irc://127.0.0.1:7000/#games"),
            ("irc://[::1]##caf%C3%A9", "irc://[::1]:6667/##café"),
            ("irc://a.test/+plain", "irc://a.test:6667/+plain"),
            ("irc://[::1]:7000/&local", "irc://[::1]:7000/&local"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn an_address_with_a_secret_is_refused_without_repeating_it() {
        for typed in [
            "irc://ann:hush@a.test/#games",
            "irc://ann:hu/sh@a.test/#games",
            "irc://a.test/#games?key=hush",
            "irc://a.test/games,hush",
            "irc://a.test/#games%20hush",
        ] {
            assert_eq!(typed.parse::<Address>(), Err(Error::SecretInAddress), "{typed}");
        }
    }

    #[test]
    fn a_faulty_address_is_refused_with_its_fault() {
        for (typed, fault) in [
            ("http://a.test/#games", "must start with"),
            ("irc:///#games", "no valid host"),
            ("irc://a.test:99999/#games", "port"),
            ("irc://a.test/!safe", "not supported"),
            ("irc://a.test/#", "no channel"),
            ("irc://a.test/#a%0D%0AQUIT", "control character"),
            (&format!("irc://a.test/{}", "x".repeat(50)), "longer than 50"),
        ] {
            let error = typed.parse::<Address>().unwrap_err().to_string();
            assert!(error.contains(fault), "{typed}: {error}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_address_reads_back_as_it_is_shown(path in "([#&/a-cé]|%2[35F]|%3F|%){0,12}") {
            if let Ok(address) = format!("ircs://a.test/{path}").parse::<Address>() {
                prop_assert_eq!(address.to_string().parse(), Ok(address));
            }
        }
    }
}
