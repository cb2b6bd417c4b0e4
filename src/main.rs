//! The `natterboard` program.

mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("natterboard: {error:#}");
            ExitCode::FAILURE
        }
    }
}
