//! Opening a table, taking a seat, leaving it, and playing again.

use natterboard_game::{Options, Refusal, Seat, refusal, refuse};
use natterboard_line::{Handle, Line, To};

use crate::room::Asker;
use crate::table::{Entry, Table, bot_handle, bot_level_text, is_bot};
use crate::{Client, Room, Sender, Stage, TableId, TableLine};

/// So many of the longest handles fit one line.
const SEATS_A_LINE: usize = 6;

impl Room {
    /// Opens a table. Each of `wanted` is a handle, `bot`, `bot:LEVEL`, or nothing for anyone.
    pub(crate) fn open(
        &mut self,
        asker: &Asker,
        game: &str,
        wanted: &[Option<&str>],
        options: Options,
    ) -> Result<TableId, Refusal> {
        let listing = self.catalog.find(game)?;
        let position = listing.start(wanted.len(), &options)?;
        let (mut seated, mut offered) = (Vec::new(), Vec::new());
        for (seat, who) in
            wanted.iter().enumerate().filter_map(|(index, who)| Some((Seat::new(index), (*who)?)))
        {
            if let Some(level) = bot_level_text(who) {
                let level = if level.is_empty() {
                    position.usual_level(seat)
                } else {
                    listing.info.level(level)?
                };
                if position.bot(level).is_none() {
                    refuse!("{} has no bot.", listing.info.title);
                }
                seated.push((seat, bot_handle(listing.info, level)));
            } else {
                let handle = self.people.find(who)?;
                if handle == asker.handle { &mut seated } else { &mut offered }
                    .push((seat, handle));
            }
        }
        let seats = position.seat_names().len();
        let is_page =
            self.people.connection(asker.connection).is_some_and(|c| c.client == Client::Page);
        let is_demo = is_page && seated.len() == seats;
        if !is_demo && !seated.iter().any(|(_, handle)| *handle == asker.handle) {
            refuse!("Take one of the seats yourself.");
        }

        let id: TableId = format!("t{}", self.table_count + 1).parse()?;
        let opening = Entry::Open { seats, options };
        let line = Line::new(listing.info.name, &To::All, format_args!("{id},{opening}"))
            .map_err(|_| refusal!("Those options do not fit in a game line."))?;
        let sender = Sender::Player(asker.handle.clone());
        self.add_table(Table::open(
            self.catalog,
            TableLine { at: self.now, sender: sender.clone(), line },
        )?);
        for seats in seated.chunks(SEATS_A_LINE) {
            self.record(&id, sender.clone(), Entry::Sit(seats.to_vec()))?;
        }
        for seats in offered.chunks(SEATS_A_LINE) {
            self.record(&id, sender.clone(), Entry::Offer(seats.to_vec()))?;
        }
        if self.tables[&id].is_demo() {
            self.watch(asker, Some(id.as_str()), Room::FIRST_PAUSE)?;
        }
        self.settle(&id, true);
        Ok(id)
    }

    /// Takes the seats that were offered, or else an open one.
    pub(crate) fn accept(&mut self, who: &Handle, id: &TableId) -> Result<(), Refusal> {
        let table = self.table(id)?;
        table.check_unfinished()?;
        let mut seats = table.offered_to(who);
        if seats.is_empty() {
            if table.involves(who) {
                refuse!("You have a seat at {id} already.");
            }
            seats = table
                .open_seats()
                .first()
                .ok_or_else(|| refusal!("No seat at {id} is open to you."))?
                .into();
        }
        let seats: Vec<_> = seats.iter().map(|seat| (seat, who.clone())).collect();
        for seats in seats.chunks(SEATS_A_LINE) {
            self.record(id, Sender::Player(who.clone()), Entry::Sit(seats.to_vec()))?;
        }
        self.settle(id, true);
        Ok(())
    }

    /// Gives up a game in play. Before it has begun, declines it or calls it off.
    pub(crate) fn resign(&mut self, who: &Handle, id: &TableId) -> Result<(), Refusal> {
        let table = self.table(id)?;
        table.check_unfinished()?;
        let sender = Sender::Player(who.clone());
        let held = table.held_by(who).among(table.standing());
        let entries = if table.stage() == Stage::Waiting && table.involves(who) {
            if table.log[0].stored.sender == sender {
                vec![Entry::Close(format!("{who} called it off."))]
            } else if table.places.len() == 2 {
                vec![Entry::Close(format!("{who} declined."))]
            } else {
                table
                    .seats()
                    .iter()
                    .filter(|&seat| table.handle(seat) == Some(who))
                    .map(Entry::Free)
                    .collect()
            }
        } else if held.is_empty() {
            refuse!("You are not playing at {id}.");
        } else {
            // Of several people at one screen, it is the one to move who gives up.
            held.among(table.turn())
                .first()
                .or(held.first())
                .map(Entry::Resign)
                .into_iter()
                .collect()
        };
        for entry in entries {
            self.record(id, sender.clone(), entry)?;
        }
        self.settle(id, true);
        Ok(())
    }

    /// Ends a game with no result, which only its one person may do.
    pub(crate) fn stop(&mut self, who: &Handle, id: &TableId) -> Result<(), Refusal> {
        let table = self.table(id)?;
        table.check_unfinished()?;
        let people =
            table.seats_where(|place| place.taken && !place.handle.as_ref().is_some_and(is_bot));
        let is_opener = table.log[0].stored.sender == Sender::Player(who.clone());
        if !(table.involves(who) || table.is_demo() && is_opener) {
            refuse!("You are not playing at {id}.");
        }
        if !people.among(table.standing()).without(table.held_by(who)).is_empty() {
            refuse!("Others are playing at {id}. You can resign.");
        }
        self.record(
            id,
            Sender::Player(who.clone()),
            Entry::Close(format!("{who} stopped the game.")),
        )?;
        self.settle(id, true);
        Ok(())
    }

    /// Opens the same game again with the seats moved round, or accepts such a table.
    pub(crate) fn rematch(&mut self, asker: &Asker, id: &TableId) -> Result<TableId, Refusal> {
        let old = self.table(id)?;
        if !old.is_finished() {
            refuse!("The game at {id} is not over yet.");
        }
        if !old.involves(&asker.handle) {
            refuse!("You did not play at {id}.");
        }
        let players = |table: &Table| {
            let mut handles = table.handles(table.seats());
            handles.sort();
            (table.info().name, table.options.clone(), handles)
        };
        let waiting = self
            .unfinished()
            .rfind(|new| new.stage() == Stage::Waiting && players(new) == players(old));
        if let Some(new) = waiting {
            let (id, is_offered) = (new.id.clone(), !new.offered_to(&asker.handle).is_empty());
            if is_offered {
                self.accept(&asker.handle, &id)?;
            }
            return Ok(id);
        }
        let mut handles: Vec<_> = old.places.iter().map(|place| place.handle.clone()).collect();
        // A bot with a name belongs to its seat.
        if old.info().named_bots.is_empty() || !handles.iter().flatten().any(is_bot) {
            handles.rotate_left(1);
        }
        let wanted: Vec<_> =
            handles.iter().map(|handle| handle.as_ref().map(Handle::as_str)).collect();
        self.open(asker, old.info().name, &wanted, old.options.clone())
    }
}
