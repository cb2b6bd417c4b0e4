//! What a person can do at a table, judged against the table alone.

use std::fmt;
use std::str::FromStr;

use natterboard_game::{Level, Refusal, Seat, Seats, refusal, refuse};
use natterboard_line::Handle;

use crate::Stage;
use crate::attempt::Attempt;
use crate::table::{Entry, Table, TimeControl, WishKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Takes the seats that were offered, or else an open one.
    Accept,
    /// Gives up a game in play. Before it has begun, declines it or calls it off.
    Resign,
    /// Ends a game with no result, which only its one person may do.
    Stop,
    Move(Attempt),
    /// Asks for something that takes agreement, or agrees.
    Wish(WishKind),
    /// Declines or withdraws a wish.
    Veto,
    Hint,
    /// Has a bot play for those who keep the table waiting.
    StandIn,
    /// Takes one's seats back from a stand-in.
    Back,
}

/// The deeds that are one word, as commands and between copies.
const WORDS: [(&str, Deed); 9] = [
    ("accept", Deed::Accept),
    ("resign", Deed::Resign),
    ("stop", Deed::Stop),
    ("undo", Deed::Wish(WishKind::Undo)),
    ("draw", Deed::Wish(WishKind::Draw)),
    ("no", Deed::Veto),
    ("hint", Deed::Hint),
    ("standin", Deed::StandIn),
    ("back", Deed::Back),
];

impl Deed {
    /// Whether an entry of this person's is what they asked for.
    pub fn is_done_by(&self, entry: &Entry) -> bool {
        match (self, entry) {
            (Deed::Move(asked), Entry::Move { number, text, .. }) => {
                asked.text == *text && asked.number <= Some(*number)
            }
            (Deed::Wish(asked), Entry::Wish(_, kind)) => asked == kind,
            (Deed::Resign, Entry::Resign(_))
            | (Deed::Veto, Entry::Veto(_))
            | (Deed::Hint, Entry::Hint(_)) => true,
            _ => false,
        }
    }

    /// The entries that this deed adds to the table, all sure to be accepted.
    pub fn entries(&self, table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
        table.check_unfinished()?;
        match self {
            Deed::Accept => accept(table, who),
            Deed::Resign => resign(table, who),
            Deed::Stop => stop(table, who),
            Deed::Move(attempt) => attempt.entries(table, who),
            Deed::Wish(kind) => {
                let seat = seat_in_play(table, who)?;
                table.check_wish(seat, *kind).map(|()| vec![Entry::Wish(seat, *kind)])
            }
            Deed::Veto if table.wish.is_none() => {
                refuse!("Nothing has been asked at {}.", table.id)
            }
            Deed::Veto => Ok(vec![Entry::Veto(seat_in_play(table, who)?)]),
            Deed::Hint => hint(table, who),
            Deed::StandIn => stand_in(table, who),
            Deed::Back => match back(table, who) {
                entries if entries.is_empty() => {
                    refuse!("No bot stands in for you at {}.", table.id)
                }
                entries => Ok(entries),
            },
        }
    }
}

/// Of several people at one screen, the one to move.
fn seat_in_play(table: &Table, who: &Handle) -> Result<Seat, Refusal> {
    let held = table.held_by(who).among(table.may_speak());
    let seat = held.among(table.turn()).first().or(held.first());
    seat.ok_or_else(|| refusal!("You are not playing at {}.", table.id))
}

fn hint(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    let seat = seat_in_play(table, who)?;
    if !table.info().is_turn_by_turn() {
        refuse!("{} has no hints.", table.info().title);
    }
    if !table.turn().contains(seat) {
        refuse!("It is not your turn.");
    }
    if hinted_seat(table, who).is_some() {
        refuse!("You have had a hint for this move.");
    }
    Ok(vec![Entry::Hint(seat)])
}

/// This person's seat, if the table has been told of a hint for the move that it is to make.
pub(crate) fn hinted_seat(table: &Table, who: &Handle) -> Option<Seat> {
    let seat = table.turn().among(table.held_by(who)).first()?;
    table.this_turn().any(|entry| *entry == Entry::Hint(seat)).then_some(seat)
}

fn stand_in(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    seat_in_play(table, who)?;
    if table.position.ask(|it| it.bot(Level::WEAKEST).is_some()) != Some(true) {
        refuse!("{} has no bot.", table.info().title);
    }
    if let Some(TimeControl::EachMove(_)) = table.time_control {
        refuse!("This game has days for each move, so nobody is keeping it waiting.");
    }
    let awaited = table.turn().among(table.people_in_play()).without(table.held_by(who));
    // Another copy would take a move that it never asked for as a forgery.
    let replaceable = awaited.among(table.seats_where(|place| place.via.is_none()));
    match (awaited.is_empty(), replaceable.is_empty()) {
        (true, _) => refuse!("Nobody else is keeping {} waiting.", table.id),
        (_, true) => refuse!("A bot cannot stand in for somebody who plays through another copy."),
        _ => Ok(replaceable.iter().map(Entry::StandIn).collect()),
    }
}

pub(crate) fn back(table: &Table, who: &Handle) -> Vec<Entry> {
    let lent = table.seats_where(|place| place.has_stand_in).among(table.may_speak());
    lent.among(table.held_by(who)).iter().map(Entry::Back).collect()
}

pub(crate) fn sitting(seats: Seats, who: &Handle) -> Vec<Entry> {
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
    Ok(vec![Entry::Resign(seat_in_play(table, who)?)])
}

fn stop(table: &Table, who: &Handle) -> Result<Vec<Entry>, Refusal> {
    if table.held_by(who).is_empty() && table.opener() != Some(who) {
        refuse!("You are not playing at {}.", table.id);
    }
    let people = table.seats_where(|place| place.taken && !place.is_bot());
    if !people.among(table.standing()).without(table.held_by(who)).is_empty() {
        refuse!("Others are playing at {}. You can resign.", table.id);
    }
    Ok(vec![Entry::Close(format!("{who} stopped the game."))])
}

/// How a copy asks a table's referee for a deed: `accept`, `move,7,MOVE`.
impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Deed::Move(Attempt { number, text, seat, is_bare }) => {
                let entry =
                    Entry::Move { number: number.unwrap_or(0), text: text.clone(), seat: *seat };
                write!(f, "{},{entry}", if *is_bare { "bare" } else { "move" })
            }
            plain => {
                let (word, _) =
                    WORDS.iter().find(|(_, deed)| deed == plain).expect("it has a word");
                f.write_str(word)
            }
        }
    }
}

impl FromStr for Deed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Deed, Refusal> {
        let (word, rest) = text.split_once(',').unwrap_or((text, ""));
        if let Some((_, deed)) = WORDS.into_iter().find(|&(known, _)| known == word) {
            return Ok(deed);
        }
        Ok(match (word, rest.parse()) {
            ("move" | "bare", Ok(Entry::Move { number, text, seat })) => {
                Deed::Move(Attempt { number: Some(number), text, seat, is_bare: word == "bare" })
            }
            _ => refuse!("That is nothing that can be done at a table."),
        })
    }
}
