//! The command line: a module for each command.

mod contest;
mod diamonds;
mod engine;
mod game_args;
mod games;
mod irc_args;
mod join;
mod link;
mod perft;
mod replay;
mod serve;
mod solve;

use anyhow::bail;
use clap::{Parser, Subcommand};

/// A chat room where people play while they talk. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server, and print the invitation to its home room
    Serve(serve::Args),
    /// Serve a room that is attached to an IRC channel
    Join(join::Args),
    /// Join a room or a channel as a pipe: say each line of input, and print what happens
    Link(link::Args),
    /// Solve or check levels of Diamonds
    #[command(subcommand)]
    Diamonds(diamonds::Command),
    /// List the games
    Games(crate::extras::Args),
    /// Count a game's move sequences, to check its rules
    Perft(perft::Args),
    /// Play a game for two as an engine, over the Universal Game Interface
    Engine(game_args::GameArgs),
    /// Play bots and engines against each other, and rate them
    Match(contest::Args),
    /// Check a saved table or a file of games, and print each last position and result
    Replay(replay::Args),
    /// Print the exact score of each Circles Up position that is read
    Solve(solve::Args),
}

pub fn run() -> anyhow::Result<()> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => bail!("{} (see --help)", cause(&error)),
        Err(help) => help.exit(),
    };
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args, None),
        Command::Join(args) => join::run(args),
        Command::Link(args) => link::run(args),
        Command::Diamonds(command) => diamonds::run(&command),
        Command::Games(args) => games::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Engine(game) => engine::run(&game),
        Command::Match(args) => contest::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => solve::run(&args),
    }
}

/// The first paragraph of a usage error, since a failure is promised to be one line.
fn cause(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
