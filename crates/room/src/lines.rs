//! What becomes of a `{d` line that somebody sends: a move is judged, anything else is carried.

use natterboard_game::{Actor, Listing, Options, Refusal, Seat, Turn, refuse};
use natterboard_line::{Handle, Line, To};

use crate::room::Asker;
use crate::table::{Entry, Table};
use crate::{Message, Room, Sender, Stage, TableId};

/// A move as somebody sent it.
pub(crate) struct Attempt<'a> {
    /// The number that they expect it to have, if they said.
    pub number: Option<u32>,
    pub text: &'a str,
    pub seat: Option<Seat>,
}

impl Room {
    pub(crate) fn take_line(&mut self, asker: &Asker, line: &Line) -> Result<(), Refusal> {
        let Some(listing) = self.catalog.get(line.game()) else { return self.carry(asker, line) };
        let name = listing.info.name;
        match line.to() {
            To::Person(other) if listing.info.has_bare_form => {
                self.play_bare(asker, listing, other, line.data())
            }
            To::Person(_) => refuse!("A move is written {{d {name},ALL,TABLE,N,MOVE."),
            To::All => {
                let (id, Entry::Move { number, text, seat }) = Entry::read(line.data())? else {
                    refuse!(
                        "Only the room writes that line. A move is {{d {name},ALL,TABLE,N,MOVE."
                    );
                };
                if self.table(&id)?.info().name != name {
                    refuse!("The game at {id} is not {}.", listing.info.title);
                }
                self.play(asker, &id, &Attempt { number: Some(number), text: &text, seat })
            }
        }
    }

    /// Delivers a line of a game that the room does not know.
    fn carry(&mut self, asker: &Asker, line: &Line) -> Result<(), Refusal> {
        let to = match line.to() {
            To::All => self.people.everyone(),
            To::Person(handle) if self.people.is_here(handle) => {
                self.people.connections_of(handle).to_vec()
            }
            To::Person(handle) => refuse!("Nobody here is called {handle}."),
        };
        self.send(
            to,
            Message::Data { from: Sender::Player(asker.handle.clone()), line: line.clone() },
        );
        Ok(())
    }

    /// Plays a person's move. If it is refused, their page is shown the true position again.
    pub(crate) fn play(
        &mut self,
        asker: &Asker,
        id: &TableId,
        attempt: &Attempt,
    ) -> Result<(), Refusal> {
        let table = self.table(id)?;
        if is_repeat(table, &asker.handle, attempt) {
            self.tell(&asker.handle, format!("{id}: that move has been played already."));
            return Ok(());
        }
        let entries =
            judge(table, &asker.handle, attempt).inspect_err(|_| self.put_right(asker, id))?;
        self.record_all(&asker.handle, id, entries)
    }

    fn record_all(
        &mut self,
        who: &Handle,
        id: &TableId,
        entries: Vec<Entry>,
    ) -> Result<(), Refusal> {
        let seats_changed = entries.len() > 1;
        for entry in entries {
            self.record(id, Sender::Player(who.clone()), entry)?;
        }
        self.settle(id, seats_changed);
        Ok(())
    }

    /// `{d TTT,Bob,5`: a move in the game running between the two, or else an invitation to one.
    fn play_bare(
        &mut self,
        asker: &Asker,
        listing: &Listing,
        other: &Handle,
        text: &str,
    ) -> Result<(), Refusal> {
        let (me, other) = (&asker.handle, self.people.find(other.as_str())?);
        if *me == other {
            refuse!("Address the move to your opponent.");
        }
        let between = |table: &&Table| {
            table.info().name == listing.info.name && table.involves(me) && table.involves(&other)
        };
        let is_mine_to_move = |table: &&Table| !table.turn().among(table.held_by(me)).is_empty();
        let running = self.unfinished().filter(between).max_by_key(is_mine_to_move);
        let id = match running {
            Some(table) => table.id.clone(),
            None => {
                // No table is opened for a move that cannot be played.
                listing.start(2, &Options::default())?.play_next(text)?;
                let seats = [Some(me.as_str()), Some(other.as_str())];
                let id = self.open(asker, listing.info.name, &seats, Options::default())?;
                self.record(&id, Sender::Player(me.clone()), Entry::Bare(Seat::FIRST))?;
                id
            }
        };
        let table = &self.tables[&id];
        let mut entries = judge(table, me, &Attempt { number: None, text, seat: None })?;
        let plain = table.seats_where(|place| place.handle.as_ref() == Some(me) && !place.bare);
        entries.splice(0..0, plain.iter().map(Entry::Bare));
        self.record_all(me, &id, entries)
    }
}

/// Whether this person has already made this very move, under this number or a later one.
fn is_repeat(table: &Table, who: &Handle, attempt: &Attempt) -> bool {
    let Some(number) = attempt.number.filter(|&number| (1..=table.played).contains(&number)) else {
        return false;
    };
    let Ok(spelled) = table.position.spell(attempt.text) else { return false };
    let held = table.held_by(who);
    let mut since = table.log.iter().filter_map(|logged| match &logged.entry {
        Entry::Move { number: played, text, seat } if *played >= number => {
            Some((logged.mover, text, seat))
        }
        _ => None,
    });
    // Only moves made at the same time as this one can have come between.
    let first_own = since
        .find(|(mover, _, seat)| seat.is_none() || mover.is_some_and(|mover| held.contains(mover)));
    first_own.is_some_and(|(mover, text, _)| {
        mover.is_some_and(|mover| held.contains(mover)) && *text == spelled
    })
}

/// The entries that a move adds to the table, all sure to be accepted. Moving takes an offered
/// seat when it is the last one empty.
fn judge(table: &Table, who: &Handle, attempt: &Attempt) -> Result<Vec<Entry>, Refusal> {
    table.check_unfinished()?;
    if !table.involves(who) {
        refuse!("You have no seat at {}.", table.id);
    }
    let empty = table.seats_where(|place| !place.taken);
    let sits = table.stage() == Stage::Waiting && empty == table.offered_to(who);
    let (turn, mine) = match table.position.turn() {
        Turn::Seats(seats) if sits => (seats, empty),
        _ => (table.turn(), table.held_by(who)),
    };
    let next = table.played + 1;
    let seat = turn.among(mine).iter().find(|&seat| attempt.seat.is_none_or(|named| named == seat));
    let due_since = seat.map_or(next, |seat| table.places[seat.index()].due_since);
    if attempt.number.is_some_and(|number| !(due_since..=next).contains(&number)) {
        refuse!("The position has changed: the next move at {} is number {next}.", table.id);
    }
    let Some(seat) = seat else {
        if table.stage() == Stage::Waiting && turn.is_empty() {
            refuse!("The game at {} starts when every seat is taken.", table.id);
        }
        refuse!("It is not your turn.");
    };
    let text = table.position.fork().play(Actor::Seat(seat), attempt.text)?.text;
    let played = table.next_move(text, seat);
    table.line(&To::All, &played)?;
    let sit = sits.then(|| Entry::Sit(empty.iter().map(|seat| (seat, who.clone())).collect()));
    Ok(sit.into_iter().chain([played]).collect())
}
