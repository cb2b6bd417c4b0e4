//! The register of games and their names.

use crate::position::Erased;
use crate::{Game, Info, Options, Position, Refusal, refusal, refuse};

const LONGEST_NAME: usize = 8;

type Start = fn(&'static Info, usize, &Options) -> Result<Box<dyn Position>, Refusal>;

/// A game in the catalog.
#[derive(Clone, Copy)]
pub struct Listing {
    pub info: &'static Info,
    /// The names of outside engines that can take a seat, as `bot:NAME`.
    pub engines: &'static [&'static str],
    start: Start,
}

impl Listing {
    pub fn of<G: Game>() -> Listing {
        Listing::described::<G>(G::INFO)
    }

    /// A game's rules under another name and description.
    pub fn described<G: Game>(info: &'static Info) -> Listing {
        let start: Start =
            |info, seats, options| Ok(Box::new(Erased(G::new(seats, options)?, info)));
        Listing { info, engines: &[], start }
    }

    /// The opening position for `players`, or for as many more as the game or an option asks.
    pub fn start(&self, players: usize, options: &Options) -> Result<Box<dyn Position>, Refusal> {
        let Info { title, settings, fewest_seats, most_seats, .. } = self.info;
        let keys: Vec<_> = settings.iter().map(|setting| setting.key).collect();
        match options.keys().find(|key| !keys.contains(key)) {
            Some(key) if keys.is_empty() => refuse!("{title} has no options, so {key} is not one."),
            Some(key) => refuse!("{title} has no option {key}. It has: {}.", keys.join(", ")),
            None => {}
        }
        let position = (self.start)(self.info, players.clamp(*fewest_seats, *most_seats), options)?;
        let seats = position.seat_names().len();
        if players > seats {
            refuse!("This game of {title} seats {seats}, not {players}.");
        }
        Ok(position)
    }
}

/// Every game that a room knows.
pub struct Catalog(Vec<Listing>);

impl Catalog {
    /// Refuses a name that would not fit a line, and a name or alias that two games share.
    pub fn new(listings: impl IntoIterator<Item = Listing>) -> Result<Catalog, Refusal> {
        let mut catalog = Catalog(Vec::new());
        for listing in listings {
            let name = listing.info.name;
            let fits = (1..=LONGEST_NAME).contains(&name.len());
            if !fits || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                refuse!(
                    "A game's name is 1 to {LONGEST_NAME} letters and digits; \"{name}\" is not."
                );
            }
            if let Some(taken) = listing.info.names().find(|name| catalog.get(name).is_some()) {
                refuse!("Two games are called {taken}.");
            }
            catalog.0.push(listing);
        }
        Ok(catalog)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter()
    }

    /// The game with this name or alias, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Listing> {
        self.iter().find(|game| game.info.names().any(|known| known.eq_ignore_ascii_case(name)))
    }

    /// As [`Catalog::get`], with a refusal that lists the games.
    pub fn find(&self, name: &str) -> Result<&Listing, Refusal> {
        self.get(name).ok_or_else(|| {
            let names: Vec<_> = self.iter().map(|game| game.info.name).collect();
            refusal!("There is no game called \"{name}\". There are: {}.", names.join(", "))
        })
    }
}
