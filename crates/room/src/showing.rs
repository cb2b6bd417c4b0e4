//! Who is shown what of a table: positions for pages, lines for pipes, and secrets for neither.

use std::collections::BTreeMap;
use std::time::Duration;

use natterboard_game::{Audience, Refusal, Seat, Seats};
use natterboard_line::{Handle, Line, To};

use crate::room::Asker;
use crate::table::{Entry, Logged, Place, Table};
use crate::{
    Client, ConnectionId, Message, MoveShown, PositionShown, Room, SeatShown, Stage, TableId,
    TableShown,
};

const LONGEST_PAUSE: Duration = Duration::from_secs(3);

impl Room {
    /// In milliseconds, before a demo's first move.
    pub(crate) const FIRST_PAUSE: u64 = 800;

    /// Tells a new connection all that it needs to go on where it left off.
    pub(crate) fn greet(&mut self, id: ConnectionId, handle: &Handle, client: Client) {
        let tables = match client {
            Client::Page => {
                self.tables().into_iter().map(|table| self.table_shown(table)).collect()
            }
            Client::Pipe => Vec::new(),
        };
        let (you, title) = (self.people.person(handle), self.title.clone());
        let (now, quiet, rule) = (self.now, self.quiet.is_on, self.rule());
        let may_make_rooms = !self.makes_no_rooms;
        let mut messages =
            vec![Message::Welcome { you, title, now, quiet, rule, may_make_rooms, tables }];
        for table in self.tables_where(|table| !table.is_finished() && table.involves(handle)) {
            match client {
                Client::Page => {
                    messages.extend(self.position_shown(table, table.viewpoint(handle)))
                }
                Client::Pipe => messages.extend(table.log.iter().flat_map(|logged| {
                    let lines =
                        [line_for(table, logged, handle), bare_line_for(table, logged, handle)];
                    lines.into_iter().flatten().map(|line| data(logged, line))
                })),
            }
        }
        messages.push(Message::People { people: self.people.here().collect() });
        messages.into_iter().for_each(|message| self.send(vec![id], message));
        self.remind(id, handle, client);
    }

    pub(crate) fn watch(
        &mut self,
        asker: &Asker,
        table: Option<&str>,
        pause: u64,
    ) -> Result<(), Refusal> {
        let id = table.map(str::parse::<TableId>).transpose()?;
        let Some(connection) = asker.connection else { return Ok(()) };
        if self.people.connection(connection).is_some_and(|connection| connection.watching != id) {
            self.stop_watching(connection);
        }
        let Some(id) = id else { return Ok(()) };
        self.table(&id)?;
        let watchers = &mut self.tables.get_mut(&id).expect("it was there a moment ago").watchers;
        watchers.retain(|&(other, _)| other != connection);
        watchers.push((connection, Duration::from_millis(pause).min(LONGEST_PAUSE)));
        self.put_right(asker, &id);
        self.people.connection_mut(connection).expect("the asker is here").watching = Some(id);
        Ok(())
    }

    pub(crate) fn stop_watching(&mut self, connection: ConnectionId) {
        let watched = self
            .people
            .connection_mut(connection)
            .and_then(|connection| connection.watching.take());
        let Some(table) = watched.and_then(|id| self.tables.get_mut(&id)) else { return };
        table.watchers.retain(|&(other, _)| other != connection);
        if table.is_demo() {
            let id = table.id.clone();
            self.settle(&id, false);
        }
    }

    /// Shows the asker's page the position as it is.
    pub(crate) fn put_right(&mut self, asker: &Asker, id: &TableId) {
        if self.client(asker) == Some(Client::Page) {
            let table = &self.tables[id];
            if let Some(shown) = self.position_shown(table, table.viewpoint(&asker.handle)) {
                self.send(asker.connection.into_iter().collect(), shown);
            }
        }
    }

    /// Tells every page who sits at a table and how it stands.
    pub(crate) fn list_table(&mut self, id: &TableId) {
        self.send(self.people.pages(), Message::Table(self.table_shown(&self.tables[id])));
    }

    pub(crate) fn show_table(&mut self, id: &TableId) {
        self.list_table(id);
        self.show_position(id);
    }

    pub(crate) fn show_last_line(&mut self, id: &TableId) {
        if !self.has_only_pages() {
            self.pass_on_last_line(id);
        }
        if let Entry::Move { .. } = self.tables[id].last().entry {
            self.show_position(id);
        }
    }

    fn pass_on_last_line(&mut self, id: &TableId) {
        let table = &self.tables[id];
        let logged = table.last();
        let sender = logged.stored.sender.clone();
        let mut addressed = Vec::new();
        for handle in table.handles(table.seats()) {
            let secret = line_for(table, logged, &handle).filter(|_| !logged.is_public());
            let lines = [secret, bare_line_for(table, logged, &handle)].into_iter().flatten();
            addressed.extend(lines.map(|line| (handle.clone(), line)));
        }
        if logged.is_public() {
            self.send(self.people.pipes(), data(logged, logged.stored.line.clone()));
        }
        for (handle, line) in addressed {
            self.post_addressed(id, &handle, &line);
            self.send(
                self.people.clients_of(&handle, Client::Pipe),
                Message::Data { from: sender.clone(), line },
            );
        }
    }

    /// Sends the position to its players' pages and to those that watch, built once for each view.
    pub(crate) fn show_position(&mut self, id: &TableId) {
        let table = &self.tables[id];
        let mut viewers: BTreeMap<Option<Seat>, Vec<ConnectionId>> = BTreeMap::new();
        for handle in table.handles(table.seats()) {
            viewers
                .entry(table.viewpoint(&handle))
                .or_default()
                .extend(self.people.clients_of(&handle, Client::Page));
        }
        for &(watcher, _) in &table.watchers {
            if self
                .people
                .connection(watcher)
                .is_some_and(|connection| !table.involves(&connection.person))
            {
                viewers.entry(None).or_default().push(watcher);
            }
        }
        let viewers = viewers.into_iter().filter(|(_, to)| !to.is_empty());
        let sends: Vec<_> = viewers
            .filter_map(|(seat, to)| Some((to, self.position_shown(table, seat)?)))
            .collect();
        sends.into_iter().for_each(|(to, message)| self.send(to, message));
    }

    pub(crate) fn table_shown(&self, table: &Table) -> TableShown {
        let seats = table.seats().iter().zip(&table.position.seat_names).map(|(seat, label)| {
            let place = &table.places[seat.index()];
            SeatShown {
                label: label.clone(),
                handle: place.handle.clone(),
                name: place.handle.as_ref().map(|handle| self.people.name(handle)),
                taken: place.taken,
                resigned: table.resigned.contains(seat),
                late: place.is_late,
                stand_in: place.has_stand_in,
                hints: place.hints,
            }
        });
        let stage = table.stage();
        TableShown {
            id: table.id.clone(),
            game: table.info().name,
            opener: table.opener().cloned(),
            opened: table.log[0].stored.at,
            ended: table.is_finished().then_some(table.last().stored.at),
            options: table.options.clone(),
            seats: seats.collect(),
            stage,
            winners: table.outcome().filter(|_| stage == Stage::Over).unwrap_or(Seats::NONE),
            reason: table.reason(),
            wish: table.wish.clone().filter(|_| stage == Stage::Playing),
        }
    }

    /// None if the game fails to give a view.
    fn position_shown(&self, table: &Table, seat: Option<Seat>) -> Option<Message> {
        let turn = table.turn();
        let time_left = |place: &Place| (!place.is_bot()).then_some(place.time_left);
        Some(Message::Position(PositionShown {
            table: table.id.clone(),
            played: table.played,
            turn,
            deadline: table.deadline.map(|(_, deadline)| deadline),
            since: self.waiting_since(table, turn.first().unwrap_or(Seat::FIRST)),
            clocks: table.time_control.map(|_| table.places.iter().map(time_left).collect()),
            last: last_move(table),
            view: table.position.view_json(seat)?,
            moves: seat
                .filter(|&seat| turn.contains(seat))
                .map_or_else(Vec::new, |seat| table.position.moves(seat)),
        }))
    }
}

/// In a game for one a move can be a long recording, which its view has already.
fn last_move(table: &Table) -> Option<MoveShown> {
    let (logged, text) = table.log.iter().rev().find_map(|logged| match &logged.entry {
        Entry::Move { text, .. } if !logged.is_undone => Some((logged, text)),
        _ => None,
    })?;
    (logged.is_public() && table.places.len() > 1)
        .then(|| MoveShown { seat: logged.mover, text: text.clone() })
}

fn data(logged: &Logged, line: Line) -> Message {
    Message::Data { from: logged.stored.sender.clone(), line }
}

/// A line as this person may have it: a secret move is addressed to them, or withheld.
fn line_for(table: &Table, logged: &Logged, handle: &Handle) -> Option<Line> {
    match logged.audience {
        Audience::Everyone => Some(logged.stored.line.clone()),
        Audience::Only(seats) if seats.among(table.held_by(handle)).is_empty() => None,
        Audience::Only(_) => table.line(&To::Person(handle.clone()), &logged.entry).ok(),
    }
}

/// An opponent's move in the bare form, if either of the two plays in it.
fn bare_line_for(table: &Table, logged: &Logged, handle: &Handle) -> Option<Line> {
    let (Entry::Move { text, .. }, Some(mover)) = (&logged.entry, logged.mover) else {
        return None;
    };
    let is_wanted =
        table.places.iter().any(|place| place.bare) && table.handle(mover) != Some(handle);
    is_wanted.then(|| Line::new(table.info().name, &To::Person(handle.clone()), text).ok())?
}
