//! `natterboard solve`

use std::io::{BufRead, BufReader, Write, stdin, stdout};

use anyhow::{Context, bail};
use natterboard_game::Game;
use natterboard_games::circles::{Circles, Problem, Solver};

use super::game_args::GameArgs;

const LONGEST_LINE: u64 = 64 << 10;
/// Stands for the empty board, since blank lines are skipped.
const NO_MOVES: &str = "-";

#[derive(clap::Args)]
#[command(after_help = "Each line of input is the columns played, such as 4453, or - for none. \
    The score is 0 for a draw, 1 if the side to move wins with its last circle, 2 with its last \
    but one, and so on; negative if it loses. Options that are left out are Connect Four's.")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Threads to search with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Memory for what has been proved, in MiB
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    hash: u32,
    /// Search for every score, and look none up in an opening book (always so; the flag is
    /// accepted for scripts that compare solvers)
    #[arg(long)]
    no_book: bool,
}

/// Positions to solve together, with each one's line number and text.
#[derive(Default)]
struct Batch {
    problems: Vec<Problem>,
    lines: Vec<(usize, String)>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let info = args.game.listing()?.info;
    if info.name != Circles::INFO.name {
        bail!("There is a solver for {}, but none for {}.", Circles::INFO.title, info.title);
    }
    let solver = Solver::new(&args.game.options()?, args.threads.into(), args.hash as usize)?;
    let mut input = BufReader::with_capacity(64 << 10, stdin());
    let mut batch = Batch::default();
    for number in 1.. {
        // Whoever types, or waits at the other end of a pipe, gets answers before the next read.
        if !input.buffer().contains(&b'\n') {
            answer(&solver, std::mem::take(&mut batch))?;
        }
        match batch.read_line(&mut input, number, &solver) {
            Ok(true) => {}
            outcome => {
                answer(&solver, batch)?;
                outcome.with_context(|| format!("line {number}"))?;
                break;
            }
        }
    }
    Ok(())
}

impl Batch {
    /// False at the end of the input.
    fn read_line(
        &mut self,
        input: impl BufRead,
        number: usize,
        solver: &Solver,
    ) -> anyhow::Result<bool> {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? as u64 > LONGEST_LINE {
            bail!("A line can be at most {LONGEST_LINE} bytes long.");
        }
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes[..] {
            bail!("The input is UTF-16. Save it as UTF-8.");
        }
        let line = String::from_utf8_lossy(&bytes);
        if line.trim().contains('\r') {
            bail!("Lines must end in LF or CRLF, and these end in CR alone.");
        }
        let word = line.trim_start_matches('\u{feff}').split_whitespace().next();
        if let Some(word) = word.filter(|word| !word.starts_with('#')) {
            self.problems.push(solver.read(if word == NO_MOVES { "" } else { word })?);
            self.lines.push((number, word.to_owned()));
        }
        Ok(!bytes.is_empty())
    }
}

fn answer(solver: &Solver, Batch { problems, lines }: Batch) -> anyhow::Result<()> {
    solver.solve(&problems, |index, solution| {
        let (number, text) = &lines[index];
        let score = solution.with_context(|| format!("line {number}"))?.score;
        Ok(writeln!(stdout(), "{text} {score}")?)
    })
}
