//! A table is its lines: [`Table::apply`] checks each one, and is the only way that it changes.

mod chance;
mod entry;
mod id;
mod seats;

use std::time::Duration;

use natterboard_game::{
    Actor, Audience, Catalog, Info, Options, Position, Refusal, Seat, Seats, Stop, Turn, refusal,
    refuse,
};
use natterboard_line::{Handle, Line, To};

use chance::Draws;
pub(crate) use chance::{MOST_PLEDGES, REVEALS_A_LINE, Reveal, Token};
pub(crate) use entry::{Entry, read_handle};
pub use entry::{Sender, TableLine};
pub use id::TableId;
pub(crate) use id::Tag;
pub(crate) use seats::{Place, bot_handle, bot_level_text, is_bot};

use crate::{ConnectionId, Millis, Stage};

pub(crate) struct Logged {
    pub stored: TableLine,
    pub entry: Entry,
    /// For a move, the seat that made it.
    pub mover: Option<Seat>,
    pub audience: Audience,
}

impl Logged {
    pub fn is_public(&self) -> bool {
        self.audience == Audience::Everyone
    }
}

pub(crate) struct Table {
    pub id: TableId,
    pub options: Options,
    pub position: Box<dyn Position>,
    pub places: Vec<Place>,
    pub resigned: Seats,
    pub played: u32,
    pub log: Vec<Logged>,
    pub draws: Draws,
    /// How much of the log has been offered to the channel.
    pub posted: usize,
    /// The pages that show it, each with the pause that it wants between bots' moves.
    pub watchers: Vec<(ConnectionId, Duration)>,
    /// The round that is on the clock, and when its time is up. It is not stored, so that a
    /// restart gives everybody their whole time again.
    pub deadline: Option<(u32, Millis)>,
    /// The bots that have been asked for a move.
    pub thinking: Vec<(Seat, Stop)>,
}

impl Table {
    /// Makes a table from its first line.
    pub fn open(catalog: &Catalog, stored: TableLine) -> Result<Table, Refusal> {
        let (id, entry) = Entry::read(stored.line.data())?;
        let Entry::Open { seats, options } = entry.clone() else {
            refuse!("There is no table {id}.")
        };
        let position = catalog.find(stored.line.game())?.start(seats, &options)?;
        Ok(Table {
            id,
            options,
            places: vec![Place { due_since: 1, ..Place::default() }; position.seat_names().len()],
            position,
            resigned: Seats::NONE,
            played: 0,
            draws: Draws::default(),
            posted: 0,
            deadline: None,
            log: vec![Logged { stored, entry, mover: None, audience: Audience::Everyone }],
            watchers: Vec::new(),
            thinking: Vec::new(),
        })
    }

    pub fn replay(catalog: &Catalog, lines: Vec<TableLine>) -> Result<Table, Refusal> {
        let mut lines = lines.into_iter();
        let mut table =
            Table::open(catalog, lines.next().ok_or_else(|| refusal!("It has no lines."))?)?;
        for TableLine { at, sender, line } in lines {
            let applied =
                Entry::read(line.data()).and_then(|(_, entry)| table.apply(at, sender, entry));
            applied.map_err(|refusal| refusal!("{line}: {refusal}"))?;
        }
        table.posted = table.log.len();
        Ok(table)
    }

    /// Checks an entry and adds it to the log. A refused one changes nothing.
    pub fn apply(&mut self, at: Millis, sender: Sender, entry: Entry) -> Result<(), Refusal> {
        self.check_unfinished()?;
        let line = self.line(&To::All, &entry)?;
        let (mut mover, mut audience) = (None, Audience::Everyone);
        match &entry {
            Entry::Open { .. } => refuse!("Table {} is open already.", self.id),
            Entry::Sit(seats) => self.assign(seats, true)?,
            Entry::Offer(seats) => self.assign(seats, false)?,
            Entry::Free(_) if self.stage() != Stage::Waiting => refuse!("The game has begun."),
            Entry::Free(seat) => {
                *self.place_mut(*seat)? = Place { due_since: 1, ..Place::default() }
            }
            Entry::Bare(seat) => self.place_mut(*seat)?.bare = true,
            Entry::Move { number, text, seat } => {
                (mover, audience) = self.play(*number, text, *seat)?
            }
            Entry::Via(seat, _) if self.place_mut(*seat)?.taken => refuse!("Seat {seat} is taken."),
            Entry::Via(seat, tag) => self.place_mut(*seat)?.via = Some(*tag),
            Entry::Rename(seat, handle) => match &mut self.place_mut(*seat)?.handle {
                Some(old) => *old = handle.clone(),
                None => refuse!("Seat {seat} is empty."),
            },
            Entry::Pledge(_) | Entry::Reveal(_) if self.chance().is_none() => {
                refuse!("No draw is due.")
            }
            Entry::Pledge(pledges) => self.draws.pledge(pledges)?,
            Entry::Reveal(reveals) => self.draws.reveal(reveals)?,
            Entry::Resign(seat) => self.resign(*seat)?,
            Entry::Over(winners)
                if self.outcome().map(|seats| self.handles(seats)).as_ref() != Some(winners) =>
            {
                refuse!("That is not how the game stands.")
            }
            Entry::Over(_) | Entry::Close(_) => self.stop_thinking(),
        }
        self.log.push(Logged { stored: TableLine { at, sender, line }, entry, mover, audience });
        Ok(())
    }

    fn assign(&mut self, seats: &[(Seat, Handle)], taken: bool) -> Result<(), Refusal> {
        for (seat, _) in seats {
            if self.place_mut(*seat)?.taken {
                refuse!("Seat {seat} is taken.");
            }
        }
        for (seat, handle) in seats {
            let place = &mut self.places[seat.index()];
            (place.handle, place.taken) = (Some(handle.clone()), taken);
        }
        Ok(())
    }

    fn play(
        &mut self,
        number: u32,
        text: &str,
        seat: Option<Seat>,
    ) -> Result<(Option<Seat>, Audience), Refusal> {
        if number != self.played + 1 {
            refuse!("The next move is number {}, not {number}.", self.played + 1);
        }
        let before = self.turn();
        let mover = seat.or(before.first());
        let actor = match (mover, self.chance()) {
            (Some(seat), _) if before.contains(seat) => Actor::Seat(seat),
            (Some(seat), _) if self.may_speak().contains(seat) && self.position.is_aside(text) => {
                Actor::Seat(seat)
            }
            (None, Some(outcomes)) => self.draws.finish(&outcomes, text).map(|()| Actor::Chance)?,
            _ => refuse!("It is not your turn."),
        };
        let audience = self.position.play(actor, text)?.audience;
        self.played = number;
        if self.position.is_aside(text) {
            return Ok((mover, audience));
        }
        let still_due = before.without(mover.into_iter().collect());
        for seat in self.seats().without(still_due).iter() {
            self.places[seat.index()].due_since = number + 1;
        }
        Ok((mover, audience))
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.stage() != Stage::Playing
            || self.outcome().is_some()
            || !self.standing().contains(seat)
        {
            refuse!("Seat {seat} is not in play.");
        }
        self.resigned = self.resigned.with(seat);
        if self.standing().len() > 1 || self.info().has_secrets {
            self.position.resign(seat);
        }
        // What the bots were thinking about may have left the board.
        self.stop_thinking();
        Ok(())
    }

    pub fn stop_thinking(&mut self) {
        self.thinking.drain(..).for_each(|(_, stop)| stop.set());
    }

    fn place_mut(&mut self, seat: Seat) -> Result<&mut Place, Refusal> {
        self.places.get_mut(seat.index()).ok_or_else(|| refusal!("There is no seat {seat}."))
    }

    pub fn line(&self, to: &To, entry: &Entry) -> Result<Line, Refusal> {
        Line::new(self.info().name, to, format_args!("{},{entry}", self.id))
            .map_err(|error| refusal!("{error}"))
    }

    /// The entry for the next move. It names its seat unless no other could have made it.
    pub fn next_move(&self, text: String, seat: Seat) -> Entry {
        let is_shared = matches!(self.position.turn(), Turn::Seats(seats) if seats.len() > 1)
            || self.position.is_aside(&text);
        Entry::Move { number: self.played + 1, text, seat: is_shared.then_some(seat) }
    }

    /// A hash of the first `count` lines, by which two copies can tell that they agree.
    pub fn digest(&self, count: usize) -> Token {
        Token::of(
            self.log[..count]
                .iter()
                .map(|logged| format!("{}\n", logged.entry))
                .collect::<String>(),
        )
    }

    pub fn moves(&self) -> Vec<String> {
        let moves = self.log.iter().filter_map(|logged| match &logged.entry {
            Entry::Move { text, .. } => Some(text.clone()),
            _ => None,
        });
        moves.collect()
    }

    pub fn info(&self) -> &'static Info {
        self.position.info()
    }

    pub fn last(&self) -> &Logged {
        self.log.last().expect("a table has its opening line")
    }

    pub fn stage(&self) -> Stage {
        match self.last().entry {
            Entry::Over(_) => Stage::Over,
            Entry::Close(_) => Stage::Closed,
            _ if self.places.iter().all(|place| place.taken) => Stage::Playing,
            _ => Stage::Waiting,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage(), Stage::Over | Stage::Closed)
    }

    pub fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.is_finished() {
            refuse!("The game at {} is over.", self.id);
        }
        Ok(())
    }

    /// The winners, once the rules or resignations have decided the game.
    pub fn outcome(&self) -> Option<Seats> {
        match self.position.turn() {
            Turn::Over(winners) => Some(winners),
            _ if !self.resigned.is_empty() && self.standing().len() <= 1 => Some(self.standing()),
            _ => None,
        }
    }

    /// The seats that may move now. In a bare game the first move invites, and the second accepts.
    pub fn turn(&self) -> Seats {
        let Turn::Seats(seats) = self.position.turn() else { return Seats::NONE };
        match self.stage() {
            Stage::Playing if self.outcome().is_none() => seats,
            Stage::Waiting if self.played == 0 => seats.among(self.seats_where(|place| place.bare)),
            Stage::Waiting => seats.among(self.seats_where(|place| !place.taken)),
            _ => Seats::NONE,
        }
    }

    /// The seats that may make an aside.
    pub fn may_speak(&self) -> Seats {
        if self.stage() == Stage::Playing && self.outcome().is_none() {
            self.standing()
        } else {
            Seats::NONE
        }
    }

    /// The outcomes and their weights, when a chance move is due.
    pub fn chance(&self) -> Option<Vec<(String, u32)>> {
        let Turn::Chance(outcomes) = self.position.turn() else { return None };
        (self.stage() == Stage::Playing && self.outcome().is_none()).then_some(outcomes)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.stop_thinking();
    }
}
