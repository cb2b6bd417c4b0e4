//! What a game says about itself.

use serde::Serialize;

use crate::{FileFormat, Level, Refusal, Setting, refusal};

/// A game's entry in the catalog.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Info {
    /// The registered name that its lines carry: 1 to 8 letters and digits.
    pub name: &'static str,
    /// Other ways in which people type the name.
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// One line that makes somebody want to play.
    pub tagline: &'static str,
    /// The rules, a short paragraph each.
    pub how_to_play: &'static [&'static str],
    /// How a move is typed, with an example.
    pub notation: &'static str,
    pub fewest_seats: usize,
    pub most_seats: usize,
    pub settings: &'static [Setting],
    /// Levels whose bot has a name: lower case, and at most six letters so that it fits a handle.
    pub named_bots: &'static [(&'static str, Level)],
    /// False when legal moves are too many to list, so that `moves` gives only examples.
    pub lists_every_move: bool,
    /// Whether any move is kept from anybody. Only the referee can then follow the game.
    pub has_secrets: bool,
    /// Whether `{d GAME,WHO,MOVE`, with no table, plays this game against `WHO`.
    pub has_bare_form: bool,
    pub file_format: Option<FileFormat>,
    /// The score, as its bot reports it, at which a player wins about three games in four.
    #[serde(skip)]
    pub clear_lead: i32,
}

impl Info {
    /// The usual answers, for a game to fill in with `..Info::TWO_PLAYERS`.
    pub const TWO_PLAYERS: Info = Info {
        name: "",
        aliases: &[],
        title: "",
        tagline: "",
        how_to_play: &[],
        notation: "",
        fewest_seats: 2,
        most_seats: 2,
        settings: &[],
        named_bots: &[],
        lists_every_move: true,
        has_secrets: false,
        has_bare_form: false,
        file_format: None,
        clear_lead: 200,
    };

    /// Whether players take turns in the open, so that moves can be searched, hinted and taken back.
    pub fn is_turn_by_turn(&self) -> bool {
        self.lists_every_move && !self.has_secrets && self.most_seats > 1
    }

    /// The registered name, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    /// Reads a level, given as its number or its bot's name.
    pub fn level(&self, text: &str) -> Result<Level, Refusal> {
        let named = self.named_bots.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let numbered = || text.parse().ok().and_then(Level::checked);
        named.map(|&(_, level)| level).or_else(numbered).ok_or_else(|| {
            let names: String =
                self.named_bots.iter().map(|(name, _)| format!(", {name}")).collect();
            refusal!("{} has no bot \"{text}\". Its bots are 1 to 8{names}.", self.title)
        })
    }

    /// The name of the bot at `level`, or else the level's number.
    pub fn level_name(&self, level: Level) -> String {
        let named = self.named_bots.iter().find(|&&(_, other)| other == level);
        named.map_or_else(|| level.to_string(), |&(name, _)| name.to_owned())
    }
}
