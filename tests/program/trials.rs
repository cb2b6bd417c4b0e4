//! The trials of `crates/load`, at a small size. Each fails at the first loss or disturbance.

use natterboard_load::{Program, run, trials};

fn program() -> Program {
    Program {
        binary: env!("CARGO_BIN_EXE_natterboard").into(),
        scratch: env!("CARGO_TARGET_TMPDIR").into(),
    }
}

#[test]
fn no_confirmed_move_or_chat_is_lost_to_kills_under_load() {
    let kept = run(trials::kills(&program(), 5)).unwrap().kept;
    assert!(kept.moves >= 5 && kept.chat >= 5, "{kept}");
}

#[test]
fn malformed_and_oversized_messages_are_refused_while_others_play_on() {
    let withstood = run(trials::garbage(&program(), 500)).unwrap();
    assert_eq!(withstood.refused + withstood.closed, 500);
}

#[test]
fn a_backup_taken_under_load_restores_whole() {
    let kept = run(trials::backup(&program(), 500)).unwrap().kept;
    assert!(kept.moves >= 500 && kept.chat > 0, "{kept}");
}
