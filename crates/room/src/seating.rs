//! Opening a table, doing something at one, and playing again.

use natterboard_game::{Options, Refusal, Seats, refusal, refuse};
use natterboard_line::{Handle, Line, To};

use crate::deed::{Deed, hinted_seat};
use crate::people::Home;
use crate::room::Asker;
use crate::scores::check_score;
use crate::table::{Entry, Guarded, Table, TimeControl, bot_handle, bot_level_text, fault, is_bot};
use crate::{Client, Effect, Record, Room, Sender, Stage, TableId, TableLine};

/// Unfinished tables. A page is sent the list of them all when it comes.
const MOST_TABLES: usize = 1000;
const MOST_TABLES_EACH: usize = 100;

impl Room {
    /// Opens a table. Each of `wanted` is a handle, `bot`, `bot:LEVEL`, or nothing for anyone.
    pub(crate) fn open(
        &mut self,
        asker: &Asker,
        game: &str,
        wanted: &[Option<&str>],
        options: Options,
    ) -> Result<TableId, Refusal> {
        self.check_not_quiet()?;
        self.check_room_for_table(&asker.handle)?;
        let listing = self.catalog.find(game)?;
        let (_, game_options) = TimeControl::split(listing, &options)?;
        let position = Guarded::start(listing, wanted.len(), &game_options)?;
        let (mut seated, mut offered) = (Vec::new(), Vec::new());
        for (seat, who) in Seats::all(wanted.len()).iter().zip(wanted) {
            match who.map(|who| (who, bot_level_text(who))) {
                None => {}
                Some((who, Some(name)))
                    if listing.engines.iter().any(|engine| engine.eq_ignore_ascii_case(name)) =>
                {
                    if position.seat_names.len() != 2 || game_options.keys().any(|key| key != "fen")
                    {
                        refuse!("An engine plays only the usual game for two, with no options.");
                    }
                    seated.push((
                        seat,
                        who.to_ascii_lowercase().parse().expect("an engine's name fits a handle"),
                    ));
                }
                Some((_, Some(level))) => {
                    let level = if level.is_empty() {
                        position.ask(|position| position.usual_level(seat)).ok_or_else(fault)?
                    } else {
                        listing.info.level(level)?
                    };
                    if position.ask(|position| position.bot(level).is_none()).ok_or_else(fault)? {
                        refuse!("{} has no bot.", listing.info.title);
                    }
                    seated.push((seat, bot_handle(listing.info, level)));
                }
                Some((who, None))
                    if self.people.find(who).is_err() && listing.info.level(who).is_ok() =>
                {
                    refuse!("Nobody here is called {who}. For the bot, say bot:{who}.")
                }
                Some((who, None)) => match self.people.find(who)? {
                    handle if handle == asker.handle => seated.push((seat, handle)),
                    handle
                        if listing.info.has_secrets
                            && matches!(self.people.home(&handle), Some(Home::Copy(_))) =>
                    {
                        refuse!(
                            "{} has secrets, so {handle}'s copy cannot follow it. {handle} can play from an IRC client, or in this room.",
                            listing.info.title
                        );
                    }
                    handle => offered.push((seat, handle)),
                },
            }
        }
        let seats = position.seat_names.len();
        let is_demo = self.client(asker) == Some(Client::Page) && seated.len() == seats;
        if !is_demo && !seated.iter().any(|(_, handle)| *handle == asker.handle) {
            refuse!("Take one of the seats yourself.");
        }

        let id = TableId::new(self.channel.tag(), self.table_count + 1);
        let opening = Entry::Open { seats, options };
        let line = Line::new(listing.info.name, &To::All, format_args!("{id},{opening}"))
            .map_err(|_| refusal!("Those options do not fit in a game line."))?;
        self.table_count += 1;
        self.effects.push(Effect::Store(Record::TableCount(self.table_count)));
        let sender = Sender::Player(asker.handle.clone());
        self.add_table(Table::open(
            self.catalog,
            TableLine { at: self.now, sender: sender.clone(), line },
        )?);
        for entry in
            [Entry::seating(Entry::Sit, &seated), Entry::seating(Entry::Offer, &offered)].concat()
        {
            self.record(&id, sender.clone(), entry)?;
        }
        if self.tables[&id].is_demo() {
            self.watch(asker, Some(id.as_str()), Room::FIRST_PAUSE)?;
        }
        self.settle(&id, true);
        Ok(id)
    }

    fn check_room_for_table(&self, opener: &Handle) -> Result<(), Refusal> {
        let unfinished = self.tables.values().filter(|table| !table.is_finished());
        if unfinished.clone().filter(|table| table.opener() == Some(opener)).count()
            >= MOST_TABLES_EACH
        {
            refuse!(
                "You have opened {MOST_TABLES_EACH} tables that are unfinished, which is the most."
            );
        }
        if unfinished.count() >= MOST_TABLES {
            refuse!("This room has {MOST_TABLES} unfinished tables, which is the most.");
        }
        Ok(())
    }

    /// Does a deed, or asks the table's referee to. After a refusal a page is shown the true position.
    pub(crate) fn perform(
        &mut self,
        asker: &Asker,
        id: &TableId,
        deed: Deed,
    ) -> Result<(), Refusal> {
        self.check_flag(id);
        let (table, who) = (self.table(id)?, &asker.handle);
        if let Some(seat) = (deed == Deed::Hint).then(|| hinted_seat(table, who)).flatten() {
            self.ask_for_hint(id, seat);
            return Ok(());
        }
        if matches!(&deed, Deed::Move(attempt) if attempt.is_repeat(table, who)) {
            self.tell(who, id, format!("{id}: that move has been played already."));
            return Ok(());
        }
        if deed == Deed::Stop && table.involves(who) && self.has_lost_referee(id) {
            self.abandon(id, format!("{who} gave up waiting for the table's referee."));
            return Ok(());
        }
        let mut entries =
            self.judge(table, who, &deed).inspect_err(|_| self.put_right(asker, id))?;
        if !self.channel.referees(id) {
            return self.forward(who, id, deed).inspect_err(|_| self.put_right(asker, id));
        }
        if let (Some(Home::Copy(tag)), Some(Entry::Sit(seats))) =
            (self.people.home(who), entries.first().cloned())
        {
            entries.splice(0..0, seats.iter().map(|&(seat, _)| Entry::Via(seat, tag)));
        }
        let seats_changed = !matches!(entries.as_slice(), [Entry::Move { .. }]);
        for entry in entries {
            self.record(id, Sender::Player(who.clone()), entry)?;
        }
        self.settle(id, seats_changed);
        Ok(())
    }

    fn judge(&self, table: &Table, who: &Handle, deed: &Deed) -> Result<Vec<Entry>, Refusal> {
        // Coming back and being banned happen when they happen.
        if *deed != Deed::Back && !self.people.sanctions(who).is_banned {
            self.check_not_quiet()?;
        }
        self.check_way_in(table, who)?;
        if matches!(deed, Deed::Move(attempt) if table.position.is_talk(&attempt.text)) {
            self.check_not_muted(who)?;
        }
        let entries = match deed.entries(table, who) {
            Err(_) if *deed == Deed::Stop && self.may_clear_away(table, who) => {
                vec![Entry::Close(format!("{who}, the room's owner, stopped the game."))]
            }
            entries => entries?,
        };
        check_score(table, &entries, self.now)?;
        self.check_patience(table, entries)
    }

    /// The owner can stop any table of others', so that nobody can fill the room with them.
    fn may_clear_away(&self, table: &Table, who: &Handle) -> bool {
        !table.is_finished()
            && !table.involves(who)
            && self.channel.tag().is_none()
            && self.people.owner() == Some(who)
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
                self.perform(asker, &id, Deed::Accept)?;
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
