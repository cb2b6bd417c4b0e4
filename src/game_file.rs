//! Files of games, as the `replay` command and the server both take them.

use std::borrow::Cow;

use natterboard_game::{Listing, Position, Refusal, Sheet, refusal, refuse};

/// In bytes.
pub const LARGEST: usize = 4 << 20;

pub fn too_large() -> Refusal {
    refusal!("A file of games can be {} MiB at most.", LARGEST >> 20)
}

/// Only names and comments are ever outside ASCII, so a letter that is not UTF-8 spoils no game.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn read(game: &Listing, bytes: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    let Some(format) = &game.info.file_format else {
        refuse!("{} has no file format.", game.info.title)
    };
    (format.read)(&decode(bytes))
}

/// The last position of a game. `visit` is shown the first, and the one after each move.
pub fn play_through(
    game: &Listing,
    sheet: &Sheet,
    mut visit: impl FnMut(&dyn Position),
) -> Result<Box<dyn Position>, Refusal> {
    let mut position = game.start(sheet.players.len(), &sheet.options)?;
    visit(&*position);
    for text in &sheet.moves {
        position.play_next(text)?;
        visit(&*position);
    }
    Ok(position)
}
