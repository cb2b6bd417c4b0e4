//! Two linked ngircd servers, whose link a test can cut and heal.

use crate::{Ngircd, Relay, Server};

pub struct Network {
    pub a: Server,
    pub b: Server,
    relay: Relay,
    /// How often the servers have linked.
    links: usize,
}

impl Network {
    pub fn start(options: Ngircd) -> Self {
        let peer = |name| format!("[Server]\nName = {name}\nMyPassword = pw\nPeerPassword = pw\n");
        let a = options.start_as("a.test", &peer("b.test"));
        let relay = Relay::to(a.port());
        let dial = format!("{}Host = 127.0.0.1\nPort = {}", peer("a.test"), relay.port());
        let b = options.start_as("b.test", &dial);
        let mut network = Self { a, b, relay, links: 0 };
        network.heal();
        network
    }

    /// Returns when both servers know of the split.
    pub fn cut(&mut self) {
        self.relay.cut();
        self.await_both("unregistered");
    }

    /// Follows a cut. Returns when the servers are linked again, which takes some seconds.
    pub fn heal(&mut self) {
        self.relay.heal();
        self.links += 1;
        self.await_both("registered");
    }

    fn await_both(&self, news: &str) {
        self.a.await_log(&format!("Server \"b.test\" {news}"), self.links);
        self.b.await_log(&format!("Server \"a.test\" {news}"), self.links);
    }
}
