//! Positions and games that come from outside: FENs, game files and saved tables.

use std::fs::write;

use serde_json::json;
use tempfile::tempdir;

use crate::commands::output;
use crate::process::{Process, Server, failure, natterboard};

const MATE: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n1. f3 e5 2. g4 Qh4# 0-1\n";

fn replay(name: &str, bytes: &[u8], run: fn(&[&str]) -> String) -> String {
    let folder = tempdir().unwrap();
    let file = folder.path().join(name);
    write(&file, bytes).unwrap();
    run(&["replay", file.to_str().unwrap()])
}

#[test]
fn a_fen_may_be_given_with_its_spaces() {
    assert_eq!(
        output(&["perft", "chess", "1", "-o", "fen=4k3/8/8/8/8/8/8/4K2R w K - 0 1"]),
        "15\n"
    );
    let mut engine = Process::spawn(&mut natterboard(&["engine", "chess"]));
    engine.say("position fen 6k1/8/6K1/8/8/8/8/R7 b - - 0 1 moves g8h8\ngo depth 3");
    assert_eq!(engine.expect("bestmove"), "bestmove a1a8");
}

#[test]
fn replay_prints_each_games_last_position_and_result() {
    let latin_1 = b"[White \"Ren\xe9\"] 1. e4 *";
    let printed = replay("games.PGN", &[MATE.as_bytes(), latin_1].concat(), output);
    assert!(
        printed.contains("FEN rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n")
    );
    assert!(printed.contains("Result: Bob (Black) won\n\nGame 2: Chess, Ren"), "{printed}");
    assert!(replay("game.pdn", b"1. 11-15 *", output).ends_with("Result: unfinished\n"));
}

#[test]
fn replay_refuses_a_file_that_is_broken_or_too_large() {
    assert!(replay("a.pgn", b"1. e4 e4", failure).contains("Game 1, move 1 of Black"));
    assert!(replay("a.pgn", &vec![b' '; (4 << 20) + 1], failure).contains("4 MiB"));
    assert!(replay("a.txt", MATE.as_bytes(), failure).contains("holds no table"));
}

#[test]
fn replay_checks_a_table_as_the_link_printed_it() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut ann = Process::link(&server.url, "Ann", &[]);
    ann.say("!play chess Ann\n!move f3\n!move e5\n!move g4\n!move Qh4#");
    assert!(ann.finish().success());
    let printed = ann.seen.join("\r\n");
    let report = replay("table.txt", printed.as_bytes(), output);
    assert!(report.ends_with("Moves: 4\nResult: Ann (Black) won\n"), "{report}");
    assert_eq!(replay("table.txt", printed.replace('\n', "").as_bytes(), output), report);
    let bare = printed.replace("data Ann ", "").replace("data * ", "");
    assert_eq!(replay("table", bare.as_bytes(), output), report);
    let forged = printed.replace("g2g4", "g2g5");
    assert!(replay("table", forged.as_bytes(), failure).contains("3,g2g5: g2g5 is not a legal"));
}

#[test]
fn the_server_reads_a_file_for_a_rooms_page() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let moves = ["f2f3", "e7e5", "g2g4", "d8h4"];
    let game = json!({"players": ["Ann", "Bob"], "options": "", "moves": moves, "winners": [1]});
    assert_eq!(server.post("/read/chess", MATE.as_bytes()), (200, json!({"games": [game]})));
    let (_, answer) = server.post("/read/Chess?game=0", MATE.as_bytes());
    assert_eq!(answer["views"][0]["history"], json!([]));
    assert_eq!(answer["views"][4]["ending"], "checkmate");
    for (route, body, fault) in [
        ("/read/chess?game=1", MATE.as_bytes(), "there is no 1"),
        ("/read/checkers", MATE.as_bytes(), "Game 1, move 1 of Black"),
        ("/read/ttt", b"5", "no file format"),
        ("/read/chess", &vec![b' '; (4 << 20) + 1], "4 MiB"),
    ] {
        let (status, answer) = server.post(route, body);
        assert!(status == 422 && answer["text"].as_str().unwrap().contains(fault), "{answer}");
    }
    assert_eq!(server.post("x/read/chess", b"").0, 404);
}
