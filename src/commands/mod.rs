//! The command line: a module for each command.

mod game_args;
mod games;
mod perft;

use clap::{Parser, Subcommand};

/// A chat room where people play while they talk.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the games
    Games,
    /// Count a game's move sequences, to check its rules
    Perft(perft::Args),
}

pub fn run() -> anyhow::Result<()> {
    match Cli::parse().command {
        Command::Games => games::run(),
        Command::Perft(args) => perft::run(&args),
    }
}
