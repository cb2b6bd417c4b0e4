//! A table is its lines: [`Table::apply`] checks each one, and is the only way that it changes.

mod entry;

use std::time::Duration;

use natterboard_game::{
    Actor, Audience, Catalog, Info, Level, Options, Position, Refusal, Seat, Seats, Stop, Turn,
    refusal, refuse,
};
use natterboard_line::{Handle, Line, To};

pub(crate) use entry::Entry;
pub use entry::{Sender, TableId, TableLine};

use crate::{ConnectionId, Millis, Stage};

/// A bot's handle is what one types to ask for it: `bot:3`, `bot:blue`.
const BOT: &str = "bot";

pub(crate) fn is_bot(handle: &Handle) -> bool {
    bot_level_text(handle.as_str()).is_some()
}

/// The LEVEL of `bot:LEVEL`, or nothing of it for plain `bot`.
pub(crate) fn bot_level_text(who: &str) -> Option<&str> {
    let (word, level) = who.split_once(':').unwrap_or((who, ""));
    word.eq_ignore_ascii_case(BOT).then_some(level)
}

pub(crate) fn bot_handle(info: &Info, level: Level) -> Handle {
    format!("{BOT}:{}", info.level_name(level)).parse().expect("a bot's name fits a handle")
}

#[derive(Clone, Default)]
pub(crate) struct Place {
    /// Who has the seat, or was offered it.
    pub handle: Option<Handle>,
    pub taken: bool,
    pub bare: bool,
    /// The number of the first move that could have been this seat's next.
    pub due_since: u32,
}

pub(crate) struct Logged {
    pub stored: TableLine,
    pub entry: Entry,
    /// For a move, the seat that made it.
    pub mover: Option<Seat>,
    pub audience: Audience,
}

pub(crate) struct Table {
    pub id: TableId,
    pub options: Options,
    pub position: Box<dyn Position>,
    pub places: Vec<Place>,
    pub resigned: Seats,
    pub played: u32,
    pub log: Vec<Logged>,
    /// The pages that show it, each with the pause that it wants between bots' moves.
    pub watchers: Vec<(ConnectionId, Duration)>,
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
        let actor = match seat.or(before.first()) {
            Some(seat) if before.contains(seat) => Actor::Seat(seat),
            None if self.chance().is_some() => Actor::Chance,
            _ => refuse!("It is not your turn."),
        };
        let audience = self.position.play(actor, text)?.audience;
        let mover = seat.or(before.first());
        self.played = number;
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
        if self.standing().len() > 1 {
            self.position.resign(seat);
        }
        // What the bots were thinking about may have left the board.
        self.stop_thinking();
        Ok(())
    }

    fn stop_thinking(&mut self) {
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
        let is_shared = matches!(self.position.turn(), Turn::Seats(seats) if seats.len() > 1);
        Entry::Move { number: self.played + 1, text, seat: is_shared.then_some(seat) }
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

    /// The outcomes and their weights, when a chance move is due.
    pub fn chance(&self) -> Option<Vec<(String, u32)>> {
        let Turn::Chance(outcomes) = self.position.turn() else { return None };
        (self.stage() == Stage::Playing && self.outcome().is_none()).then_some(outcomes)
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.places.len())
    }

    pub fn standing(&self) -> Seats {
        self.seats().without(self.resigned)
    }

    pub fn seats_where(&self, wanted: impl Fn(&Place) -> bool) -> Seats {
        self.seats().iter().filter(|seat| wanted(&self.places[seat.index()])).collect()
    }

    pub fn held_by(&self, handle: &Handle) -> Seats {
        self.seats_where(|place| place.taken && place.handle.as_ref() == Some(handle))
    }

    pub fn offered_to(&self, handle: &Handle) -> Seats {
        self.seats_where(|place| !place.taken && place.handle.as_ref() == Some(handle))
    }

    pub fn open_seats(&self) -> Seats {
        self.seats_where(|place| place.handle.is_none())
    }

    pub fn involves(&self, handle: &Handle) -> bool {
        self.places.iter().any(|place| place.handle.as_ref() == Some(handle))
    }

    pub fn handle(&self, seat: Seat) -> Option<&Handle> {
        self.places[seat.index()].handle.as_ref()
    }

    /// Those named at these seats, each once.
    pub fn handles(&self, seats: Seats) -> Vec<Handle> {
        let mut handles = Vec::new();
        for handle in seats.iter().filter_map(|seat| self.handle(seat)) {
            if !handles.contains(handle) {
                handles.push(handle.clone());
            }
        }
        handles
    }

    pub fn bot_level(&self, seat: Seat) -> Option<Level> {
        self.info().level(bot_level_text(self.handle(seat)?.as_str())?).ok()
    }

    /// A table of bots alone, which lasts only while somebody watches.
    pub fn is_demo(&self) -> bool {
        self.places.iter().all(|place| place.handle.as_ref().is_some_and(is_bot))
    }

    /// The seat through whose eyes somebody sees the table: the one to move, if they hold several.
    pub fn viewpoint(&self, handle: &Handle) -> Option<Seat> {
        let due = self.turn().iter().find(|&seat| self.handle(seat) == Some(handle));
        due.or(self.held_by(handle).first())
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.stop_thinking();
    }
}
