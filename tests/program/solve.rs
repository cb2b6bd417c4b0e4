use crate::process::{Process, failure, natterboard};

/// What `solve circles` prints for this input, and its complaint if it fails.
fn solve(flags: &[&str], input: &[u8]) -> (String, Option<String>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let mut command = natterboard(&["solve", "circles"]);
    let output = command.args(flags).stdin(file.reopen().unwrap()).output().unwrap();
    let [printed, complaint] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (printed, (!output.status.success()).then_some(complaint))
}

#[test]
fn input_as_people_save_it_gives_the_same_scores_as_clean_input() {
    let expected = ("4455 18\n445566 18\n44553 -18\n".to_owned(), None);
    assert_eq!(solve(&[], b"4455\n445566\n44553\n"), expected);
    let saved = b"\xef\xbb\xbf4455 caf\xe9\r\n\r\n# Traps\r\n  445566\t18\r\n \r\n44553";
    assert_eq!(solve(&["--threads", "2", "--no-book"], saved), expected);
}

#[test]
fn an_empty_board_and_finished_games_have_scores() {
    let small = ["-o", "width=4", "-o", "height=4"];
    let games = b"-\n1212121\n1234123421432143\n";
    assert_eq!(solve(&small, games).0, "- 0\n1212121 -5\n1234123421432143 0\n");
}

#[test]
fn columns_past_the_ninth_are_letters() {
    assert_eq!(solve(&["-o", "width=12", "-o", "height=9"], b"aAbB\n").0, "aAbB 51\n");
}

#[test]
fn a_bad_line_is_named_after_the_lines_before_it_are_answered() {
    let cases: [(&[u8], &str); 6] = [
        (b"44\r45", "Lines must end in LF or CRLF"),
        (b"448", "Move 3 is '8', but the columns run from 1 to 7."),
        (b"40", "Move 2 is '0'"),
        (b"1111111", "Move 7 is in column 1, which is full."),
        (b"12121212", "Move 8 comes after the game was won."),
        (&[b'1'; 70_000], "A line can be at most"),
    ];
    for (line, cause) in cases {
        let (printed, complaint) = solve(&[], &[b"4455\n\n", line, b"\n4455\n"].concat());
        assert_eq!(printed, "4455 18\n");
        assert!(complaint.unwrap().contains(&format!("line 3: {cause}")), "{cause}");
    }
    assert!(solve(&[], b"\xff\xfe4\x004\x00").1.unwrap().contains("UTF-16"));
}

#[test]
fn what_cannot_be_solved_is_refused() {
    assert!(failure(&["solve", "circles", "-o", "blue=10"]).contains("blue=0"));
    assert!(failure(&["solve", "circles", "-o", "pass=on"]).contains("pass=off"));
    assert!(failure(&["solve", "circles", "-o", "depth=3"]).contains("no option depth"));
    assert!(failure(&["solve", "ttt"]).contains("none for Tic Tac Toe"));
    let (_, complaint) = solve(&["-o", "width=9"], b"-\n");
    assert!(complaint.unwrap().contains("line 1: This position has 54 vacant cells"));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut solver = Process::spawn(&mut natterboard(&["solve", "circles"]));
    solver.write(b"4455\n445");
    solver.expect("4455 18");
    solver.say("53");
    solver.expect("44553 -18");
    assert!(solver.finish().success());
}
