//! What a person can do at a table, judged against the table alone.

use std::fmt;
use std::str::FromStr;

use natterboard_game::{Actor, Refusal, Seat, Seats, Turn, refusal, refuse};
use natterboard_line::{Handle, To};

use crate::Stage;
use crate::table::{Entry, Table, is_bot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Takes the seats that were offered, or else an open one.
    Accept,
    /// Gives up a game in play. Before it has begun, declines it or calls it off.
    Resign,
    /// Ends a game with no result, which only its one person may do.
    Stop,
    Move(Attempt),
}

/// A move as somebody sent it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// The number that they expect it to have, if they said.
    pub number: Option<u32>,
    pub text: String,
    pub seat: Option<Seat>,
    pub is_bare: bool,
}

impl Deed {
    /// The entries that this deed adds to the table, all sure to be accepted.
    pub fn entries(&self, table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
        table.check_unfinished()?;
        match self {
            Deed::Accept => accept(table, who),
            Deed::Resign => resign(table, who),
            Deed::Stop => stop(table, who),
            Deed::Move(attempt) => attempt.entries(table, who),
        }
    }
}

fn sitting(seats: Seats, who: &Handle) -> Vec<Entry> {
    Entry::seating(Entry::Sit, &seats.iter().map(|seat| (seat, who.clone())).collect::<Vec<_>>())
}

fn accept(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    let (id, offered) = (&table.id, table.offered_to(who));
    match table.open_seats().first() {
        _ if !offered.is_empty() => Ok(sitting(offered, who)),
        _ if table.involves(who) => refuse!("You have a seat at {id} already."),
        Some(open) => Ok(sitting(open.into(), who)),
        None => refuse!("No seat at {id} is open to you."),
    }
}

fn resign(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    if table.stage() == Stage::Waiting && table.involves(who) {
        return Ok(match table.places.len() {
            _ if table.opener() == Some(who) => vec![Entry::Close(format!("{who} called it off."))],
            2 => vec![Entry::Close(format!("{who} declined."))],
            _ => table.named(who).iter().map(Entry::Free).collect(),
        });
    }
    // Of several people at one screen, it is the one to move who gives up.
    let held = table.held_by(who).among(table.standing());
    let seat = held.among(table.turn()).first().or(held.first());
    Ok(vec![Entry::Resign(seat.ok_or_else(|| refusal!("You are not playing at {}.", table.id))?)])
}

fn stop(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    if table.held_by(who).is_empty() && table.opener() != Some(who) {
        refuse!("You are not playing at {}.", table.id);
    }
    let people =
        table.seats_where(|place| place.taken && !place.handle.as_ref().is_some_and(is_bot));
    if !people.among(table.standing()).without(table.held_by(who)).is_empty() {
        refuse!("Others are playing at {}. You can resign.", table.id);
    }
    Ok(vec![Entry::Close(format!("{who} stopped the game."))])
}

impl Attempt {
    /// Whether this person has already made this very move, under this number or a later one.
    pub fn is_repeat(&self, table: &Table, who: &Handle) -> bool {
        let Some(number) = self.number.filter(|&number| (1..=table.played).contains(&number))
        else {
            return false;
        };
        let held = table.held_by(who).among(self.seat.map_or(table.seats(), Seats::from));
        let is_aside = table.position.is_aside(&self.text);
        let since = table.log.iter().filter_map(|logged| match &logged.entry {
            Entry::Move { number: played, text, seat }
                if *played >= number && table.position.is_aside(text) == is_aside =>
            {
                Some((logged.mover.is_some_and(|mover| held.contains(mover)), text, seat.is_some()))
            }
            _ => None,
        });
        // Only moves made at the same time as this one can have come between.
        let first = since.into_iter().find(|&(is_own, _, is_shared)| is_own || !is_shared);
        first.is_some_and(|(is_own, text, _)| {
            is_own && table.position.spell(&self.text).as_ref() == Ok(text)
        })
    }

    /// Moving takes an offered seat when it is the last one empty.
    fn entries(&self, table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
        let (id, mine) = (&table.id, table.named(who));
        if mine.is_empty() {
            refuse!("You have no seat at {id}.");
        }
        let empty = table.seats_where(|place| !place.taken);
        let sits = empty.without(mine).is_empty();
        let is_aside = table.position.is_aside(&self.text);
        let turn = match table.position.turn() {
            _ if is_aside => table.may_speak(),
            Turn::Seats(seats) if sits => seats,
            _ => table.turn(),
        };
        let next = table.played + 1;
        let seat =
            turn.among(mine).iter().find(|&seat| self.seat.is_none_or(|named| named == seat));
        let due_since = seat.map_or(next, |seat| table.places[seat.index()].due_since);
        if !is_aside && self.number.is_some_and(|number| !(due_since..=next).contains(&number)) {
            refuse!("The position has changed: the next move at {id} is number {next}.");
        }
        let Some(seat) = seat else {
            if table.stage() == Stage::Waiting && turn.is_empty() {
                refuse!("The game at {id} starts when every seat is taken.");
            }
            refuse!("It is not your turn.");
        };
        let played =
            table.next_move(table.position.fork().play(Actor::Seat(seat), &self.text)?.text, seat);
        table.line(&To::All, &played)?;
        let mut entries = if sits { sitting(empty, who) } else { Vec::new() };
        entries.extend(
            (self.is_bare && !table.places[seat.index()].bare).then_some(Entry::Bare(seat)),
        );
        entries.push(played);
        Ok(entries)
    }
}

/// How a copy asks a table's referee for a deed: `accept`, `move,7,MOVE`.
impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Deed::Accept => f.write_str("accept"),
            Deed::Resign => f.write_str("resign"),
            Deed::Stop => f.write_str("stop"),
            Deed::Move(Attempt { number, text, seat, is_bare }) => {
                let entry =
                    Entry::Move { number: number.unwrap_or(0), text: text.clone(), seat: *seat };
                write!(f, "{},{entry}", if *is_bare { "bare" } else { "move" })
            }
        }
    }
}

impl FromStr for Deed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Deed, Refusal> {
        let (word, rest) = text.split_once(',').unwrap_or((text, ""));
        Ok(match (word, rest.parse()) {
            ("accept", _) => Deed::Accept,
            ("resign", _) => Deed::Resign,
            ("stop", _) => Deed::Stop,
            ("move" | "bare", Ok(Entry::Move { number, text, seat })) => {
                Deed::Move(Attempt { number: Some(number), text, seat, is_bare: word == "bare" })
            }
            _ => refuse!("That is nothing that can be done at a table."),
        })
    }
}
