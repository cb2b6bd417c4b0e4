//! What whoever starts the server adds to the built-in games: HTML games, and outside engines.

mod engines;
mod html_games;

use std::path::PathBuf;

use anyhow::ensure;
use natterboard_game::Catalog;
use natterboard_room::SIGNAL_GAME;

pub use engines::Engine;
pub use html_games::HtmlGame;

#[derive(clap::Args, Default)]
#[group(id = "extras")]
pub struct Args {
    /// Add each NAME.html in this folder to the games
    #[arg(long, value_name = "DIR")]
    games: Option<PathBuf>,
    /// Let an engine take a seat as bot:NAME, such as 'Chess:fish=uci:stockfish'; may be repeated
    #[arg(long = "engine", value_name = "GAME:NAME=ugi|uci:COMMAND")]
    engines: Vec<String>,
}

/// Everything that this server offers.
pub struct Extras {
    pub catalog: Catalog,
    pub html_games: Vec<HtmlGame>,
    pub engines: Vec<Engine>,
}

impl Extras {
    /// It lasts as long as the program, as the built-in games do.
    pub fn load(args: &Args) -> anyhow::Result<&'static Extras> {
        let html_games =
            args.games.as_deref().map(html_games::find).transpose()?.unwrap_or_default();
        let engines: Vec<_> =
            args.engines.iter().map(|text| Engine::start(text)).collect::<Result<_, _>>()?;
        let mut listings: Vec<_> = natterboard_games::catalog().iter().copied().collect();
        for listing in &mut listings {
            let mut names: Vec<_> = engines
                .iter()
                .filter(|engine| engine.game == listing.info.name)
                .map(|engine| engine.name)
                .collect();
            names.sort_unstable();
            ensure!(
                names.windows(2).all(|pair| pair[0] != pair[1]),
                "two engines for {} have the same name",
                listing.info.name
            );
            listing.engines = names.leak();
        }
        let catalog =
            Catalog::new(listings.into_iter().chain(html_games.iter().map(|game| game.listing)))?;
        ensure!(
            catalog.get(SIGNAL_GAME).is_none(),
            "the name {SIGNAL_GAME} is kept for Natterboard's own lines"
        );
        Ok(Box::leak(Box::new(Extras { catalog, html_games, engines })))
    }
}
