//! Getting in, or being told why not.

use std::net::TcpListener;
use std::thread;

use natterboard_irc::{Config, Secrets};
use natterboard_irc_testbed::{Client, Inspircd, Ngircd};

use crate::CHANNEL;
use crate::running::{Running, config, refusal};

#[track_caller]
fn assert_refused(config: Config, cause: &str) {
    let error = refusal(config);
    assert!(error.contains(cause) && !error.contains("hush") && !error.contains('\n'), "{error}");
}

#[test]
fn tls_needs_a_certificate_that_is_trusted_and_names_the_host() {
    let server = Ngircd { tls: true, ..Ngircd::default() }.start();
    let url = server.tls_url(CHANNEL);
    let trusting = |url| Config { extra_roots: Some(server.certificate()), ..config(url, "me") };
    assert_refused(config(&url, "me"), "certificate is not trusted");
    let misnamed = url.replace("127.0.0.1", "localhost");
    assert_refused(trusting(&misnamed), "not valid for name");

    let mut ann = Client::join(&server, "Ann", CHANNEL);
    let mut me = Running::joined(trusting(&url));
    ann.send("PRIVMSG #games :in private");
    assert_eq!(me.expect_text(), "in private");
    me.quit();
    assert!(ann.expect(" QUIT ").contains("Goodbye"));
}

#[test]
fn a_file_of_roots_must_hold_a_certificate() {
    let server = Ngircd { tls: true, ..Ngircd::default() }.start();
    for path in [server.certificate().with_extension("gone"), "Cargo.toml".into()] {
        let config = Config { extra_roots: Some(path), ..config(&server.tls_url(CHANNEL), "me") };
        assert_refused(config, "cannot read the certificates");
    }
}

#[test]
fn a_port_of_the_wrong_kind_is_named_as_the_likely_cause() {
    let server = Ngircd { tls: true, ..Ngircd::default() }.start();
    assert_refused(config(&server.tls_url(CHANNEL).replace("ircs:", "irc:"), "me"), "ircs://");
    assert_refused(config(&server.url(CHANNEL).replace("irc:", "ircs:"), "me"), "TLS");
}

#[test]
fn a_server_that_is_down_is_reported_at_once() {
    let mut server = Ngircd::default().start();
    server.stop();
    assert_refused(config(&server.url(CHANNEL), "me"), "cannot reach 127.0.0.1");
}

#[test]
fn a_server_password_must_be_right() {
    let server = Ngircd { password: Some("hush now"), ..Ngircd::default() }.start();
    let with = |password: Option<&str>| Config {
        secrets: Secrets { server_password: password.map(Into::into), ..Secrets::default() },
        ..config(&server.url(CHANNEL), "me")
    };
    assert_refused(with(None), "password");
    assert_refused(with(Some("hush")), "password");
    Running::joined(with(Some("hush now"))).quit();
}

#[test]
fn a_channels_key_invitation_and_ban_are_each_named() {
    for server in [Ngircd::default().start(), Inspircd::default().start()] {
        let mut ann = Client::join(&server, "Ann", CHANNEL);
        let with = |key: &str| Config {
            secrets: Secrets { channel_key: Some(key.into()), ..Secrets::default() },
            ..config(&server.url(CHANNEL), "me")
        };
        ann.send("MODE #games +k hush");
        ann.sync();
        assert_refused(with("hush2"), "key is wrong");
        Running::joined(with("hush")).quit();
        for (modes, cause) in [("+i", "invite-only"), ("-i+b *!*natter@*", "banned")] {
            ann.send(format!("MODE #games {modes}"));
            ann.sync();
            assert_refused(with("hush"), cause);
        }
    }
}

#[test]
fn a_nick_in_use_gets_a_variant_that_fits_and_a_bad_one_is_refused() {
    let server = Ngircd::default().start();
    let url = server.url(CHANNEL);
    let _holders = ["Rosalinda", "rosalind2"].map(|nick| Client::join(&server, nick, CHANNEL));
    assert_eq!(Running::start(config(&url, "Rosalinda")).expect_joined().0, "Rosalind3");
    assert_refused(config(&url, "Bartholomew"), "too long");
    assert_refused(config(&url, "1st"), "cannot use the nick \"1st\"");
}

/// Neither real server checks a login without separate services, so this one stands in.
fn sasl_config(password: &str) -> Config {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("irc://{}/{CHANNEL}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let mut client = Client::over(listener.accept().unwrap().0);
        for (question, answer) in [
            ("USER", ":s CAP * LS :sasl=PLAIN"),
            ("CAP REQ :sasl", ":s CAP * ACK :sasl"),
            ("AUTHENTICATE PLAIN", "AUTHENTICATE +"),
        ] {
            client.expect(question);
            client.send(answer);
        }
        // "\0ann\0hush"
        if client.expect("AUTHENTICATE") != "AUTHENTICATE AGFubgBodXNo" {
            return client.send(":s 904 me :Wrong account or password");
        }
        client.send(":s 900 me me!u@h ann :Logged in\r\n:s 903 me :Success");
        client.expect("CAP END");
        client.send(":s 001 me :Welcome\r\n:s 422 me :No MOTD");
        let pong = client.expect("PING").replace("PING", ":s PONG s");
        client.send(format!(":me!u@h JOIN #games\r\n:s 366 me #games :End\r\n{pong}"));
        client.expect("QUIT");
    });
    let (sasl_user, sasl_password) = (Some("ann".into()), Some(password.into()));
    Config {
        secrets: Secrets { sasl_user, sasl_password, ..Secrets::default() },
        ..config(&url, "me")
    }
}

#[test]
fn a_sasl_login_must_be_right_and_on_offer() {
    Running::joined(sasl_config("hush")).quit();
    assert_refused(sasl_config("hush2"), "SASL login failed: Wrong account or password");

    let server = Ngircd::default().start();
    let secrets = Secrets { sasl_password: Some("hush".into()), ..Secrets::default() };
    assert_refused(Config { secrets, ..config(&server.url(CHANNEL), "me") }, "does not offer SASL");
}
