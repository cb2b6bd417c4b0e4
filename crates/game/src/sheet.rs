//! Games as other programs save them, such as PGN.

use serde::Serialize;

use crate::{Options, Refusal, Seats};

/// A file format that a game reads and writes.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct FileFormat {
    /// In lower case, with no dot.
    pub extension: &'static str,
    /// Every game in a file, each checked by the rules. A refusal names the game and move at fault.
    #[serde(skip)]
    pub read: fn(&str) -> Result<Vec<Sheet>, Refusal>,
    #[serde(skip)]
    pub write: fn(&Sheet) -> Result<String, Refusal>,
}

/// The score sheet of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sheet {
    /// Their names, by seat.
    pub players: Vec<String>,
    /// When it was played, in days from 1970-01-01, if that is known.
    pub day: Option<i64>,
    pub options: Options,
    /// As the game prints them.
    pub moves: Vec<String>,
    /// None while it is unfinished.
    pub winners: Option<Seats>,
}
