use crate::process::{failure, natterboard};

pub fn output(args: &[&str]) -> String {
    let output = natterboard(args).output().unwrap();
    assert!(output.status.success(), "{args:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn games_lists_each_registered_name_first() {
    let listed = output(&["games"]);
    let names: Vec<_> = listed.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names[..2], ["TTT", "Circles"]);
}

#[test]
fn perft_counts_after_the_given_moves_and_options() {
    assert_eq!(output(&["perft", "TicTacToe", "0"]), "1\n");
    assert_eq!(output(&["perft", "ttt", "2", "--moves", " 5  1\r\n"]), "42\n");
    assert_eq!(
        output(&["perft", "circles", "5", "-o", "width=4", "-o", "HEIGHT=4", "-o", "connect=3"]),
        "557\n"
    );
}

#[test]
fn a_failure_is_one_line_that_names_the_cause() {
    assert!(
        failure(&["perft", "TTT", "1", "--moves", "5 5"])
            .contains("move 2 (5) is illegal: Square 5 is taken")
    );
    assert!(failure(&["perft", "Go", "1"]).contains("no game called \"Go\""));
    assert!(failure(&["perft", "Circles", "1", "-o", "connect=9"]).contains("3 to 7"));
    assert!(failure(&["perft", "TTT"]).contains("<DEPTH>"));
    assert!(failure(&["dance"]).contains("dance"));
}
