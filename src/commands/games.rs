//! `natterboard games`

use std::io::{Write, stdout};

use crate::extras::{Args, Extras};

pub fn run(args: &Args) -> anyhow::Result<()> {
    for game in Extras::load(args)?.catalog.iter() {
        writeln!(stdout(), "{:<9} {}: {}", game.info.name, game.info.title, game.info.tagline)?;
    }
    Ok(())
}
