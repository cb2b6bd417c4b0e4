use std::process::Command;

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

#[test]
fn a_command_that_is_mistyped_or_cut_short_gets_the_choices() {
    assert!(failure(&["diamonds"]).contains("solve, check"));
    assert!(failure(&["mach"]).contains("'match'"));
    assert!(failure(&["completions", "dos"]).contains("bash, elvish, fish, powershell, zsh"));
}

#[test]
fn help_ends_with_examples() {
    assert!(output(&["--help"]).contains("\n  natterboard --share\n"));
    let help = output(&["solve", "--help"]);
    assert!(help.contains("The score is") && help.contains("\n  natterboard solve circles\n"));
}

#[test]
fn a_games_folder_with_no_game_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let listed = natterboard(&["games", "--games"]).arg(folder.path()).output().unwrap();
    assert!(listed.status.success());
    assert!(String::from_utf8(listed.stderr).unwrap().contains("no NAME.html"));
}

#[test]
fn bash_completes_commands_flags_and_games() {
    let script = output(&["completions", "bash"]);
    for (before, typed, whole) in
        [("", "ma", "match"), ("serve", "--sh", "--share"), ("perft", "Sp", "SpaceWar")]
    {
        let tab = format!(
            "COMP_WORDS=(natterboard {before} {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _natterboard natterboard {typed} '{before}'; echo \"${{COMPREPLY[@]}}\""
        );
        let bash = Command::new("bash").args(["-c", &format!("{script}\n{tab}")]).output().unwrap();
        assert_eq!(String::from_utf8(bash.stdout).unwrap().trim(), whole);
    }
}

#[test]
fn long_commands_show_a_bar_on_a_terminal_and_nowhere_else() {
    let folder = tempfile::tempdir().unwrap();
    let level = format!("o......*\n{}", "........\n".repeat(9));
    std::fs::write(folder.path().join("level.txt"), level).unwrap();
    for (arguments, bar, result) in [
        ("match ttt 1 1 --games 4 --nodes 9", "0/4 games", "player "),
        ("perft ttt 2", "0/9 branches", "72\r\n"),
        ("diamonds solve level.txt", "0/1 levels", "solved 1"),
    ] {
        let arguments: Vec<_> = arguments.split(' ').collect();
        let mut piped = natterboard(&arguments);
        assert_eq!(piped.current_dir(&folder).env("TERM", "xterm").output().unwrap().stderr, b"");

        let mut terminal = Command::new("python3");
        terminal.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])"]).arg(piped.get_program());
        let shown = terminal.args(arguments).current_dir(&folder).env("TERM", "xterm").output();
        let shown = String::from_utf8(shown.unwrap().stdout).unwrap();
        assert!(shown.contains(bar), "{shown:?}");
        assert!(shown.contains(&format!("\x1b[2K{result}")), "the bar was not wiped: {shown:?}");
    }
}
