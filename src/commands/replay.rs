//! `natterboard replay`

use std::fs::File;
use std::io::{Read, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use natterboard_game::{Listing, Seat, Seats};
use natterboard_games::catalog;
use natterboard_room::{Replayed, replay_saved_tables};

use crate::game_file::{self, LARGEST};

#[derive(clap::Args)]
pub struct Args {
    /// A table saved from the page or printed by `link`, or games in a .pgn or .pdn file
    file: PathBuf,
}

pub fn run(Args { file }: &Args) -> anyhow::Result<()> {
    let games = load(file).with_context(|| file.display().to_string())?;
    let reports: Vec<_> = (1..).zip(games).map(|(number, game)| report(number, &game)).collect();
    Ok(write!(stdout(), "{}", reports.join("\n"))?)
}

fn load(file: &Path) -> anyhow::Result<Vec<Replayed>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST, game_file::too_large());
    let extension = file.extension().unwrap_or_default();
    let is_its_format = |game: &&Listing| {
        game.info
            .file_format
            .as_ref()
            .is_some_and(|it| extension.eq_ignore_ascii_case(it.extension))
    };
    let Some(game) = catalog().iter().find(is_its_format) else {
        return Ok(replay_saved_tables(catalog(), &game_file::decode(&bytes))?);
    };
    let replay = |sheet| {
        let last = game_file::play_through(game, &sheet, |_| {})?;
        Ok(Replayed { sheet, last })
    };
    game_file::read(game, &bytes)?.into_iter().map(replay).collect()
}

fn report(number: usize, Replayed { sheet, last }: &Replayed) -> String {
    let labels = last.seat_names();
    let player = |seat: usize| {
        // A name from a file must not be able to drive the terminal.
        format!("{} ({})", sheet.players[seat].replace(char::is_control, " "), labels[seat])
    };
    let players: Vec<_> = (0..labels.len()).map(player).collect();
    let result = match sheet.winners {
        None => "unfinished".to_owned(),
        Some(Seats::NONE) if labels.len() > 1 => "draw".to_owned(),
        Some(Seats::NONE) => "no winner".to_owned(),
        Some(winners) => {
            let winners: Vec<_> = winners.iter().map(Seat::index).map(player).collect();
            format!("{} won", winners.join(" and "))
        }
    };
    let (title, moves, board) = (last.info().title, sheet.moves.len(), last.view_text(None));
    format!(
        "Game {number}: {title}, {}\n{}\nMoves: {moves}\nResult: {result}\n",
        players.join(" against "),
        board.trim_end()
    )
}
