//! `natterboard diamonds solve` and `natterboard diamonds check`

use std::fs::{self, File};
use std::io::{Read, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use natterboard_diamonds::solver::{Search, USUAL_NODES, solve};
use natterboard_diamonds::{Board, LARGEST_FILE, Level, Recorder, built_in, parse_levels};

use super::progress;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a winning run for each level in a file
    Solve {
        /// A text file of one or more levels, as the editor saves them
        file: PathBuf,
        /// Where to save the runs, a file for each level
        #[arg(long, value_name = "DIR", default_value = "diamonds-runs")]
        out: PathBuf,
        /// How many positions to try in a level before giving up
        #[arg(long, value_name = "N", default_value_t = USUAL_NODES as u32)]
        nodes: u32,
    },
    /// Validate a level file or, with none, replay the winning run of every built-in level
    Check {
        /// A text file of one or more levels, as the editor saves them
        file: Option<PathBuf>,
    },
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Solve { file, out, nodes } => solve_file(file, out, *nodes as usize),
        Command::Check { file: Some(file) } => check_file(file),
        Command::Check { file: None } => check_built_in(),
    }
}

fn solve_file(file: &Path, out: &Path, most_nodes: usize) -> anyhow::Result<()> {
    let levels = load(file)?;
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let bar = progress::counting(levels.len(), "levels");
    for (number, level) in (1..).zip(&levels) {
        let title = title(number, level);
        let verdict = match solve(level, most_nodes) {
            Search { result: Ok(win), nodes } => {
                let moves: Vec<_> =
                    Recorder::moves_for(&win).iter().map(|m| m.to_string()).collect();
                let path = out.join(format!("{number:03}.txt"));
                fs::write(&path, moves.join(" ") + "\n")
                    .with_context(|| format!("cannot write {}", path.display()))?;
                let (ticks, path) = (win.ticks(), path.display());
                format!("solved {title}: {ticks} ticks, {nodes} nodes, in {path}")
            }
            Search { result: Err(reason), .. } => format!("unsolved {title}: {reason}"),
        };
        bar.suspend(|| writeln!(stdout(), "{verdict}"))?;
        bar.inc(1);
    }
    Ok(())
}

fn check_file(file: &Path) -> anyhow::Result<()> {
    for (number, level) in (1..).zip(&load(file)?) {
        let dead_end = Board::new(level).dead_end(level);
        let warning = dead_end.map(|reason| format!(", but it cannot be won: {reason}"));
        writeln!(stdout(), "valid {}{}", title(number, level), warning.unwrap_or_default())?;
    }
    Ok(())
}

fn check_built_in() -> anyhow::Result<()> {
    for (number, proven) in (1..).zip(built_in()) {
        let title = title(number, &proven.level);
        ensure!(proven.holds(), "the run for level {title} does not win it");
        writeln!(stdout(), "won {title}: {} ticks", proven.win.ticks())?;
    }
    Ok(())
}

fn load(file: &Path) -> anyhow::Result<Vec<Level>> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(file)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= LARGEST_FILE, "it is larger than {} KiB", LARGEST_FILE / 1024);
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_malformed, "it is not UTF-8 text; save it as UTF-8");
        anyhow::Ok(parse_levels(&text)?)
    };
    read().with_context(|| file.display().to_string())
}

fn title(number: usize, level: &Level) -> String {
    match level.name() {
        "" => number.to_string(),
        name => format!("{number} ({name})"),
    }
}
