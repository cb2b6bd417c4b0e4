//! A plain IRC user, who sends and reads raw lines.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Instant;

use crate::{PATIENCE, Server};

pub struct Client {
    stream: BufReader<TcpStream>,
    /// Every line read so far, without its ending.
    pub heard: Vec<String>,
}

impl Client {
    /// Registers with no capabilities, and joins. The first to join a channel is its operator.
    pub fn join(server: &Server, nick: &str, channel: &str) -> Self {
        let mut client = Self::over(TcpStream::connect(("127.0.0.1", server.port())).unwrap());
        client.send(format!("NICK {nick}\r\nUSER user 0 * :User"));
        client.expect(" 001 ");
        client.send(format!("JOIN {channel}"));
        client.expect(" 366 ");
        client
    }

    /// Talks in lines over any connection, so that a test can play the server too.
    pub fn over(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream: BufReader::new(stream), heard: Vec::new() }
    }

    /// Adds the line's ending.
    pub fn send(&mut self, line: impl AsRef<[u8]>) {
        self.stream.get_mut().write_all(&[line.as_ref(), b"\r\n"].concat()).unwrap();
    }

    /// Reads up to the next line that contains `words`, and gives it. Answers `PING`s on the way.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> String {
        let start = Instant::now();
        loop {
            let mut bytes = Vec::new();
            let read = self.stream.read_until(b'\n', &mut bytes);
            let alive = matches!(read, Ok(1..)) && start.elapsed() < PATIENCE;
            assert!(alive, "no line with {words:?} came ({read:?}) after {:#?}", self.heard);
            let line = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned();
            if let Some(token) = line.strip_prefix("PING ") {
                self.send(format!("PONG {token}"));
            }
            self.heard.push(line.clone());
            if line.contains(words) {
                return line;
            }
        }
    }

    /// Returns once the server has read all that we sent, and we all that it had for us.
    #[track_caller]
    pub fn sync(&mut self) {
        self.send("PING :sync");
        self.expect(" PONG ");
    }
}
