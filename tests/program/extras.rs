//! Games and players that are added from outside: HTML files, engines, and programs on the link.

use std::fs::write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

use crate::process::{Process, Server, failure, natterboard};

const PROGRAM: &str = env!("CARGO_BIN_EXE_natterboard");

#[test]
fn the_python_example_plays_nim_by_chat_and_by_hidden_lines() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut ann = Process::link(&server.url, "Ann", &[]);
    let others = std::env::var_os("PATH").unwrap();
    let folders = [Path::new(PROGRAM).parent().unwrap().to_owned()]
        .into_iter()
        .chain(std::env::split_paths(&others));
    let mut python = Command::new("python3");
    python
        .args(["examples/nim/nim.py", &server.url])
        .env("PATH", std::env::join_paths(folders).unwrap());
    let _bot = Process::spawn(python.stderr(Stdio::null()));
    ann.expect("people Ann NimBot");
    for (take, answer) in [
        (4, "take 1 to 3 of the 13 sticks"),
        (1, "I take 1, leaving 11"),
        (3, "I take 1, leaving 7"),
        (3, "I take 1, leaving 3"),
        (3, "you win"),
    ] {
        ann.say(&format!("Nim {take}"));
        assert_eq!(ann.expect("chat NimBot"), format!("chat NimBot @ann {answer}"));
    }
    ann.say("{d Nim,NimBot,2");
    assert_eq!(ann.expect("data "), "data NimBot {d Nim,ann,I take 3, leaving 8");
}

#[test]
fn an_engine_takes_a_seat_and_one_that_cheats_loses_only_its_table() {
    let data = tempdir().unwrap();
    let honest = format!("ttt:Sage=ugi:'{PROGRAM}' engine TTT");
    let cheat = "TTT:rogue=uci:sh -c 'while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) echo bestmove 1;; esac; done'";
    let server =
        Server::run(&mut natterboard(&["--engine", &honest, "--engine", cheat]), data.path());
    let mut ann = Process::link(&server.url, "Ann", &[]);
    ann.write(b"!play TTT bot:rogue\n!move 1\n");
    ann.expect("t1,close,bot:rogue could not move");
    ann.write(b"!play TTT bot:SAGE\n!move 1\n");
    assert_eq!(ann.expect("data bot"), "data bot:sage {d TTT,ALL,t2,2,5");
}

#[test]
fn a_mistaken_engine_is_refused_at_the_start() {
    for (engine, cause) in [
        ("stockfish", "GAME:NAME=ugi:COMMAND"),
        ("TTT:overlong=ugi:cat", "1 to 6 letters"),
        ("CC:blue=ugi:cat", "has a bot called blue"),
        ("Diamonds:ball=ugi:cat", "cannot play Diamonds"),
        ("TTT:sage=ugi:./no-such-engine", "cannot run ./no-such-engine"),
    ] {
        assert!(failure(&["games", "--engine", engine]).contains(cause), "{engine}");
    }
}

#[test]
fn an_html_file_joins_the_catalog_unless_its_name_is_taken_or_too_long() {
    let listed = natterboard(&["games", "--games", "examples/nim"]).output().unwrap().stdout;
    assert!(String::from_utf8(listed).unwrap().ends_with("Nim       Nim: Take the last stick.\n"));
    for (file, cause) in [
        ("ttt.HTML", "Two games are called ttt"),
        ("Battleships.html", "1 to 8 letters"),
        ("natter.html", "kept for"),
    ] {
        let folder = tempdir().unwrap();
        write(folder.path().join(file), "").unwrap();
        assert!(
            failure(&["games", "--games", folder.path().to_str().unwrap()]).contains(cause),
            "{file}"
        );
    }
}

#[test]
fn an_engine_in_a_match_is_told_the_starting_position() {
    let engine = format!("ugi:'{PROGRAM}' engine chess");
    let fen = "fen=4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1";
    let output =
        natterboard(&["match", "chess", "1", &engine, "--games", "2", "--nodes", "50", "-o", fen])
            .output()
            .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
