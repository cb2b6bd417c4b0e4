//! A running server's process, ports and folder.

use std::fs::{self, File, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

use crate::PATIENCE;

pub(crate) const CERTIFICATE: &str = "certificate.pem";
const LOG: &str = "log";

pub struct Server {
    command: Command,
    /// What the log says once the server listens.
    ready: &'static str,
    process: Option<Child>,
    folder: TempDir,
    port: u16,
    pub(crate) tls_port: Option<u16>,
}

impl Server {
    /// A server that is not running yet.
    pub(crate) fn new(program: &str, ready: &'static str) -> Self {
        let folder = TempDir::new().unwrap();
        // Started by root, ngircd reads its files as nobody.
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let mut command = Command::new(program);
        let path = format!("{}:/usr/sbin", env::var("PATH").unwrap());
        command.env("PATH", path).current_dir(&folder).stdin(Stdio::null());
        Self { command, ready, process: None, folder, port: free_port(), tls_port: None }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts the server with these arguments, and after them the path of a file that holds `config`.
    pub(crate) fn launch(mut self, arguments: &[&str], config: &str) -> Self {
        let file = self.file("server.conf");
        fs::write(&file, config).unwrap();
        self.command.args(arguments).arg(file);
        self.restart();
        self
    }

    /// The port without TLS, which every server has.
    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn url(&self, channel: &str) -> String {
        format!("irc://127.0.0.1:{}/{channel}", self.port)
    }

    pub fn tls_port(&self) -> u16 {
        self.tls_port.expect("this server has no TLS")
    }

    pub fn tls_url(&self, channel: &str) -> String {
        format!("ircs://127.0.0.1:{}/{channel}", self.tls_port())
    }

    /// The PEM file that a client must trust. It is good for 127.0.0.1 alone.
    pub fn certificate(&self) -> PathBuf {
        self.file(CERTIFICATE)
    }

    /// Kills the server, with no word to its clients.
    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Stops the server if it runs, and starts it on the same ports.
    pub fn restart(&mut self) {
        self.stop();
        let log = File::create(self.file(LOG)).unwrap();
        let process = self.command.stdout(log.try_clone().unwrap()).stderr(log).spawn();
        let program = self.command.get_program().display();
        self.process =
            Some(process.unwrap_or_else(|error| panic!("cannot run {program}: {error}")));
        self.await_log(self.ready, 1);
    }

    pub(crate) fn await_log(&self, words: &str, times: usize) {
        let start = Instant::now();
        loop {
            let log = fs::read(self.file(LOG)).unwrap();
            let log = String::from_utf8_lossy(&log);
            if log.matches(words).count() >= times {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "the server never said {words:?}:\n{log}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Below the ports that the system hands out, so that it stays free while a server restarts.
pub(crate) fn free_port() -> u16 {
    std::iter::repeat_with(|| rand::random_range(10_000..32_000))
        .take(100)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .expect("no port is free")
}
