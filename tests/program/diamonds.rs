//! `natterboard diamonds solve` and `natterboard diamonds check`.

use std::fs;
use std::path::Path;

use crate::process::natterboard;

/// The lines of output, or of the failure.
fn run_in(folder: &Path, args: &[&str]) -> Result<Vec<String>, String> {
    let output = natterboard(args).current_dir(folder).output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

fn level(name: &str, first_row: &str) -> String {
    format!("name: {name}\r\n{first_row}\r\n########\r\n{}", "........\r\n".repeat(8))
}

#[test]
fn check_replays_a_win_for_each_of_the_45_levels() {
    let lines = run_in(Path::new("."), &["diamonds", "check"]).unwrap();
    assert_eq!(lines.len(), 45);
    assert!(lines.iter().all(|line| line.starts_with("won ")));
}

#[test]
fn solve_reports_on_each_level_and_saves_moves_that_end_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let text = level("Open", "o..w...*") + &level("Shut", "o..#...*");
    fs::write(folder.path().join("two.txt"), text).unwrap();
    let lines = run_in(folder.path(), &["diamonds", "solve", "two.txt", "--out", "runs"]).unwrap();
    assert!(lines[0].starts_with("solved 1 (Open)"));
    assert_eq!(lines[1..], ["unsolved 2 (Shut): A diamond is out of reach."]);

    let moves = fs::read_to_string(folder.path().join("runs/001.txt")).unwrap();
    let custom = format!("custom=down:{:.<80}", "o..w...*########");
    let moves_left = ["perft", "Diamonds", "1", "-o", &custom, "--moves", &moves];
    assert_eq!(run_in(folder.path(), &moves_left).unwrap(), ["0"]);
}

#[test]
fn check_reads_a_file_saved_as_utf_16_and_names_the_line_of_a_wrong_one() {
    let folder = tempfile::tempdir().unwrap();
    let check = |first_row| {
        let text = format!("\u{feff}{}", level("Café", first_row));
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join("level.txt"), bytes).unwrap();
        run_in(folder.path(), &["diamonds", "check", "level.txt"])
    };
    assert_eq!(check("o..w...*").unwrap(), ["valid 1 (Café)"]);
    assert!(check("o..W...*").unwrap_err().contains("level.txt: Line 2: 'W' is no block."));
}
