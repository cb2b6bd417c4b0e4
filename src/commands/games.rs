//! `natterboard games`

use std::io::{Write, stdout};

use natterboard_games::catalog;

pub fn run() -> anyhow::Result<()> {
    for game in catalog().iter() {
        writeln!(stdout(), "{:<9} {}: {}", game.info.name, game.info.title, game.info.tagline)?;
    }
    Ok(())
}
