//! `natterboard completions`

use std::io::{Write, stdout};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use natterboard_games::catalog;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, program: Command) -> anyhow::Result<()> {
    let mut program = program.mut_subcommands(|command| command.mut_args(offer_games));
    // Not straight to standard output, since it panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, env!("CARGO_BIN_NAME"), &mut script);
    Ok(stdout().write_all(&script)?)
}

fn offer_games(argument: Arg) -> Arg {
    if argument.get_id() != "game" {
        return argument;
    }
    argument.value_parser(PossibleValuesParser::new(catalog().iter().map(|game| game.info.name)))
}
