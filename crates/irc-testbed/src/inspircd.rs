//! InspIRCd with its usual flood limits: long nicks, RFC 1459 case mapping, and tags if asked.

use crate::Server;

#[derive(Clone, Copy, Default)]
pub struct Inspircd {
    /// Offers message tags and `TAGMSG`, with the other IRCv3 capabilities.
    pub tags: bool,
    /// Plays the last lines back to whoever joins a channel that has mode `+H`.
    pub history: bool,
}

const TAG_MODULES: [&str; 8] = [
    "cap",
    "ircv3",
    "ircv3_batch",
    "ircv3_ctctags",
    "ircv3_echomessage",
    "ircv3_msgid",
    "ircv3_servertime",
    "namesx",
];

impl Inspircd {
    pub fn start(self) -> Server {
        let server = Server::new("inspircd", "is now running as");
        let tags = TAG_MODULES.into_iter().filter(|_| self.tags);
        let modules = tags.chain(self.history.then_some("chanhistory"));
        let config = format!(
            r#"<server name="i.test" description="Test" network="Test">
            <bind address="127.0.0.1" port="{port}" type="clients">
            <dns server="127.0.0.1">
            <connect allow="*" resolvehostnames="no" useident="no" localmax="100" globalmax="100"
                threshold="10" recvq="8192" softsendq="8192" hardsendq="262144">
            {modules}
            "#,
            port = server.port(),
            modules = modules.map(|name| format!("<module name=\"{name}\">\n")).collect::<String>(),
        );
        server.launch(&["--nofork", "--nopid", "--nolog", "--runasroot", "--config"], &config)
    }
}
