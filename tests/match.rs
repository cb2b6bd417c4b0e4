//! `natterboard match`, between built-in bots and outside engines good and bad.

use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_natterboard");

fn run(arguments: &str, last_players: &[&str]) -> Output {
    let mut command = Command::new(PROGRAM);
    command.arg("match").args(arguments.split(' ')).args(last_players).output().unwrap()
}

/// The wins, draws and losses of each player.
fn records(arguments: &str, last_players: &[&str]) -> Vec<[u32; 3]> {
    let output = run(arguments, last_players);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let record = |row: &str| {
        let words: Vec<_> = row.split_whitespace().rev().collect();
        [7, 6, 5].map(|column| words[column].parse().unwrap())
    };
    String::from_utf8(output.stdout).unwrap().lines().skip(1).map(record).collect()
}

fn failure(arguments: &str, last_players: &[&str]) -> String {
    let output = run(arguments, last_players);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.lines().count() == 1, "{message}");
    message
}

#[test]
fn it_prints_each_player_s_results_and_rating() {
    let output = run("CC Green bot:1 --games 6 --nodes 1000", &[]);
    let expected = "\
player   wins  draws losses   score    Elo  95% interval
green       6      0      0  100.0%   +446  +77 or more
1           0      0      6    0.0%   -446  -77 or less
";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[test]
fn a_seed_repeats_a_match_and_other_seeds_vary_it() {
    for game in ["cc", "circles"] {
        let play = |seed| records(&format!("{game} 2 2 --games 12 --nodes 200 --seed {seed}"), &[]);
        let first = play(0);
        assert_eq!(first, play(0));
        assert!((1..5).any(|seed| play(seed) != first), "{game}");
    }
}

#[test]
fn each_opening_is_played_from_every_seat() {
    // One random round is the whole game, so equal results show that seats were shared equally.
    let records = records("cc 1 2 3 4 5 --games 35 -o rounds=1", &[]);
    assert_eq!(records.len(), 5);
    assert!(records.iter().all(|record| *record == records[0] && record[2] > 0), "{records:?}");
}

#[test]
fn an_outside_engine_takes_part() {
    for game in ["cc", "circles"] {
        let engine = format!("ugi:'{PROGRAM}' engine {game}");
        let records = records(&format!("{game} --games 4 --nodes 1000 1"), &[&engine]);
        assert!(records[1][0] > records[0][0], "{game}: {records:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_crashes_babbles_or_cheats_is_reported() {
    for (on_go, grace, cause) in [
        ("exit 3", 60_000, "it ended before sending bestmove"),
        (":", 1500, "it sent no bestmove within 1501 ms"),
        ("exec yes", 1500, "it sent no bestmove within 1501 ms"),
        ("echo bestmove", 60_000, "it sent bestmove without a move"),
        ("echo bestmove 77", 60_000, "move 4 (77) is illegal"),
    ] {
        let engine = format!(
            "ugi:sh -c 'while read -r word rest; do case $word in \
             ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done'"
        );
        let message = failure(&format!("ttt --movetime 1 --grace {grace} 8"), &[&engine]);
        assert!(message.contains("game 1: ugi:sh") && message.contains(cause), "{message}");
    }
    assert!(failure("ttt --grace 50 8", &["ugi:sleep 600"]).contains("no ugiok within 50 ms"));
}

#[test]
fn a_match_that_cannot_be_played_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("cc blue", "at least two players"),
        ("cc blue pink", "no bot \"pink\""),
        ("ttt 1 2 3", "seats 2, not 3"),
        ("cc 1 2 -o players=3", "seats 3, but 2 players"),
        ("cc 1 2 ugi:engine", "only at a table for two"),
        ("cc 1 ugi:./no-such-engine", "cannot run ./no-such-engine"),
        ("cc 1 2 --games 0", "--games"),
    ] {
        let message = failure(arguments, &[]);
        assert!(message.contains(cause), "{message}");
    }
}
