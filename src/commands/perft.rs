//! `natterboard perft`

use std::io::{Write, stdout};

use anyhow::Context;

use super::game_args::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The length of the sequences to count, chance moves included
    depth: u32,
    /// Moves to play first, with spaces between them
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut position = args.game.start(0)?;
    for (number, text) in (1..).zip(args.moves.split_whitespace()) {
        position.play_next(text).with_context(|| format!("move {number} ({text}) is illegal"))?;
    }
    writeln!(stdout(), "{}", position.perft(args.depth))?;
    Ok(())
}
