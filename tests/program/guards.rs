//! Keeping other sites out, and secrets in.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::client::{Page, http, secret_of};
use crate::process::Server;

#[test]
fn the_server_answers_only_to_names_that_no_stranger_can_point_at_it() {
    let data = tempdir().unwrap();
    let server = Server::with(&["--hostname", "Games.Example.org"], data.path());
    for (host, status) in [
        ("127.0.0.1:1994", 200),
        ("[::1]:1994", 200),
        ("localhost", 200),
        ("attic.local:1994", 200),
        ("games.example.org.", 200),
        ("example.org", 421),
        ("127.0.0.1.example.net", 421),
        ("localhost.example.net:1994", 421),
        ("", 421),
    ] {
        let reply = http(server.path_and_address().1, "GET /", &format!("Host: {host}\r\n"), b"");
        assert_eq!(reply.status, status, "{host}");
        assert!(status == 200 || reply.body.contains("--hostname"));
    }
}

#[test]
fn another_sites_page_gets_no_socket_even_with_the_link() {
    let data = tempdir().unwrap();
    let server = Server::with(&["--hostname", "games.example.org"], data.path());
    let own = format!("http://{}", server.path_and_address().1);
    for (origin, is_let_in) in [
        (own.as_str(), true),
        ("https://games.example.org", true),
        ("https://example.net", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        let opened = Page::open(&server.url, &[("origin", origin)]).map(drop);
        assert_eq!(
            opened.map_err(|error| error.contains("403")),
            is_let_in.then_some(()).ok_or(true),
            "{origin}"
        );
    }
}

#[test]
fn every_answer_has_a_strict_policy_and_allows_no_referer() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    for path in
        ["/", &format!("/{}", server.path_and_address().0), "/r/nowhere", "/assets/icon.svg"]
    {
        let head = server.get(path).head;
        assert!(head.contains("referrer-policy: no-referrer"), "{path}");
        assert!(head.contains("default-src 'self'") && !head.contains("unsafe-inline"), "{path}");
    }
}

#[test]
fn no_link_or_word_reaches_the_log_and_no_identity_secret_reaches_the_disk() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path());
    let mut ann = Page::enter(&server, "Ann");
    ann.say("<b>\u{1b}[2Jloud\r\nERROR forged").unwrap();
    ann.say("!play \u{1b}[2Jloud").unwrap_err();
    let links = [json!({"type": "newRoom", "title": "loud"}), json!({"type": "relink"})]
        .map(|ask| ann.ask(ask).unwrap()["link"].as_str().unwrap().to_owned());
    server.process.signal("TERM");
    server.process.finish();
    let log = fs::read_to_string(data.path().join("natterboard.log")).unwrap();
    for private in [&links[0], &links[1], &server.path_and_address().0[2..], "loud", "forged"] {
        assert!(!log.contains(private), "{log}");
    }
    let mut files =
        fs::read_dir(data.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let disk = String::from_utf8_lossy(&files.by_ref().flatten().collect::<Vec<_>>()).into_owned();
    assert!(disk.contains(&links[0]) && !disk.contains(&secret_of("Ann")));
}

#[test]
fn metrics_have_a_listener_of_their_own() {
    let data = tempdir().unwrap();
    let server = Server::with(&["--metrics", "0"], data.path());
    let mut ann = Page::enter(&server, "Ann");
    ann.say("hello").unwrap();
    assert_eq!((server.get("/metrics").status, server.get("/health").status), (404, 200));
    let report = metrics(data.path());
    for line in
        ["natterboard_connections 1", "natterboard_rooms_loaded 1", "natterboard_requests_total 1"]
    {
        assert!(report.lines().any(|it| it == line), "{report}");
    }
}

/// Of the server that was started on this folder with `--metrics 0`.
pub fn metrics(data: &std::path::Path) -> String {
    let log = fs::read_to_string(data.join("natterboard.log")).unwrap();
    let address = log.split("serving metrics address=").nth(1).unwrap().lines().next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    http(address, "GET /metrics", "", b"").body
}
