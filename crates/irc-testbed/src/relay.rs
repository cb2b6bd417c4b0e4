//! A TCP relay that a test can cut and heal.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{io, thread};

pub struct Relay {
    port: u16,
    /// The streams in use, or `None` while the relay is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Relay {
    /// Passes every connection on to this port on loopback.
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let streams = Arc::new(Mutex::new(Some(Vec::new())));
        let shared = Arc::downgrade(&streams);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(streams) = shared.upgrade() else { return };
                if let Some(streams) = &mut *streams.lock().unwrap()
                    && let Ok(far) = TcpStream::connect(("127.0.0.1", target))
                {
                    pump(&near, &far);
                    pump(&far, &near);
                    streams.extend([near, far]);
                }
            }
        });
        Self { port, streams }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn url(&self, channel: &str) -> String {
        format!("irc://127.0.0.1:{}/{channel}", self.port)
    }

    /// Ends every connection, and each new one until [`Self::heal`].
    pub fn cut(&self) {
        for stream in self.streams.lock().unwrap().take().into_iter().flatten() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn heal(&self) {
        self.streams.lock().unwrap().get_or_insert_default();
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cut();
        // The listener finds its streams gone when one more connection wakes it.
        self.streams = Arc::default();
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

fn pump(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || {
        let _ = to.set_nodelay(true);
        let _ = io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Both);
    });
}
