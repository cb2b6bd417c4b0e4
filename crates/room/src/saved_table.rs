//! A table that was saved as its lines.

use natterboard_game::{Catalog, Position, Refusal, Sheet, refusal, refuse};
use natterboard_line::{Handle, Line, To};

use crate::table::{Entry, Table};
use crate::{Millis, Sender, TableId, TableLine};

/// A game that has been checked from its first move to its last.
pub struct Replayed {
    pub sheet: Sheet,
    pub last: Box<dyn Position>,
}

/// Checks each table in `text`. The lines are as the link prints them, with or without
/// `data SENDER` in front; any other line is passed over.
pub fn replay_saved_tables(catalog: &Catalog, text: &str) -> Result<Vec<Replayed>, Refusal> {
    let mut tables: Vec<(TableId, Vec<TableLine>)> = Vec::new();
    for (number, text) in (1..).zip(text.lines().map(str::trim)) {
        let sent = text.strip_prefix("data ").and_then(|rest| rest.trim_start().split_once(' '));
        let text = sent.map_or(text, |(_sender, line)| line.trim_start());
        if text.starts_with(Line::MARK) {
            sort(text, &mut tables).map_err(|fault| refusal!("Line {number}: {fault}"))?;
        }
    }
    if tables.is_empty() {
        refuse!("It holds no table: no line of it begins with {}.", Line::MARK.trim());
    }
    let replay = |(_, lines)| {
        let table = Table::replay(catalog, lines)?;
        let name = |seat| table.handle(seat).map_or("?".to_owned(), Handle::to_string);
        let sheet = Sheet {
            players: table.seats().iter().map(name).collect(),
            day: None,
            options: table.options.clone(),
            moves: table.moves(),
            winners: table.outcome(),
        };
        Ok(Replayed { sheet, last: table.position.fork() })
    };
    tables.into_iter().map(replay).collect()
}

/// Adds a line to those of its table.
fn sort(text: &str, tables: &mut Vec<(TableId, Vec<TableLine>)>) -> Result<(), Refusal> {
    let line: Line = text.parse().map_err(|error| refusal!("{error}"))?;
    let (id, entry) = match Entry::read(line.data()) {
        // A move in the bare form repeats one of its table's own lines.
        Err(_) if *line.to() != To::All => return Ok(()),
        read => read?,
    };
    let stored = TableLine { at: Millis(0), sender: Sender::Room, line };
    match (tables.iter_mut().rfind(|(known, _)| *known == id), entry) {
        // A link that comes back is told its tables again from the start.
        (Some((_, lines)), Entry::Open { .. }) => *lines = vec![stored],
        (Some((_, lines)), _) => lines.push(stored),
        (None, Entry::Open { .. }) => tables.push((id, vec![stored])),
        (None, _) => refuse!("The line that opens table {id} is missing."),
    }
    Ok(())
}
