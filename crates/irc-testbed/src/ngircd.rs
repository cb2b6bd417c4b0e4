//! ngircd: nicks of nine characters, ASCII case mapping, no message tags.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::Server;
use crate::server::{CERTIFICATE, free_port};

#[derive(Clone, Copy, Default)]
pub struct Ngircd {
    /// Adds a second port, with a self-signed certificate.
    pub tls: bool,
    pub password: Option<&'static str>,
    /// Keeps ngircd's own limit of three lines a second, and its pauses after a mistake.
    pub throttle: bool,
}

impl Ngircd {
    pub fn start(self) -> Server {
        self.start_as("a.test", "")
    }

    pub(crate) fn start_as(self, name: &str, more_config: &str) -> Server {
        let mut server = Server::new("ngircd", "Now listening on");
        let tls = if self.tls { tls_section(&mut server) } else { String::new() };
        let empty = server.file("empty");
        fs::create_dir(&empty).unwrap();
        let config = format!(
            "[Global]
            Name = {name}
            Info = Test
            Listen = 127.0.0.1
            Ports = {port}
            MotdPhrase = Hello
            Password = {password}
            [Limits]
            MaxConnectionsIP = 0
            ConnectRetry = 5
            MaxPenaltyTime = {penalty}
            [Options]
            DNS = no
            Ident = no
            PAM = no
            IncludeDir = {empty}
            {tls}
            {more_config}
            ",
            port = server.port(),
            password = self.password.unwrap_or_default(),
            penalty = if self.throttle { -1 } else { 0 },
            empty = empty.display(),
        );
        let server = server.launch(&["--nodaemon", "--config"], &config);
        server.await_log("Now listening on", 1 + usize::from(self.tls));
        server
    }
}

fn tls_section(server: &mut Server) -> String {
    openssl(
        server,
        &format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem \
             -out {CERTIFICATE} -days 2 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 \
             -addext basicConstraints=critical,CA:FALSE"
        ),
    );
    // Without these, ngircd spends seconds on making its own.
    openssl(server, "genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out dh.pem");
    fs::set_permissions(server.file("key.pem"), Permissions::from_mode(0o644)).unwrap();
    let port = *server.tls_port.insert(free_port());
    let [certificate, key, dh] =
        [CERTIFICATE, "key.pem", "dh.pem"].map(|name| server.file(name).display().to_string());
    format!("[SSL]\nCertFile = {certificate}\nKeyFile = {key}\nDHFile = {dh}\nPorts = {port}")
}

fn openssl(server: &Server, arguments: &str) {
    let output = Command::new("openssl")
        .args(arguments.split(' '))
        .current_dir(server.file("."))
        .output()
        .expect("cannot run openssl");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
