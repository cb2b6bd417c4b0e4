//! Following a table that another copy referees: checking its lines, catching up, and asking it
//! for what people here do.

use natterboard_game::{Refusal, Seat, refusal, refuse};
use natterboard_line::{Handle, Line, To};

use super::PostKind;
use super::draws::drawers;
use super::signal::{Recap, Signal, TableSignal};
use crate::deed::{Attempt, Deed};
use crate::people::Home;
use crate::table::{Entry, Logged, Table, Tag};
use crate::{Message, Millis, Room, Sender, TableId, TableLine};

/// A copy that opens more unfinished tables than this is not followed further.
const MOST_MIRRORS: usize = 64;
/// In bytes.
const LONGEST_RECAP: usize = 1 << 20;
/// In bytes, so that it fits the line that closes a table.
const LONGEST_REASON: usize = 280;
/// A line is lost only when somebody is seen to leave, so this is a last resort, in milliseconds.
const ASK_AGAIN_AFTER: i64 = 60_000;

#[derive(Default)]
pub(super) struct Mirror {
    /// No line has been missed, so the next one heard is the table's next.
    is_in_step: bool,
    /// It has been in step since this copy started, so `asked` is all that it can have asked for.
    remembers_all: bool,
    /// The parts of a recap so far, and how many they are.
    recap: (String, usize),
    /// What people here asked for, which the referee has neither done nor refused.
    waiting: Vec<(Handle, Deed)>,
    asked: Vec<Deed>,
    share_sent: Option<TableSignal>,
    last_asked: Millis,
}

impl Room {
    fn mirror(&mut self, id: &TableId) -> &mut Mirror {
        self.channel.mirrors.entry(id.clone()).or_default()
    }

    fn ask_referee(&mut self, id: &TableId, signal: TableSignal) {
        self.mirror(id).last_asked = self.now;
        self.signal_copy(
            id.referee().expect("a mirror has a referee"),
            PostKind::Request,
            id,
            signal,
        );
    }

    /// Asks the referee for a deed that the mirror allows. It is asked again until it is answered.
    pub(crate) fn forward(
        &mut self,
        who: &Handle,
        id: &TableId,
        mut deed: Deed,
    ) -> Result<(), Refusal> {
        if self.channel.tag().is_none() {
            refuse!("Table {id} belongs to a channel, which this room has not joined.");
        }
        if self.people.home(who) != Some(Home::Here) {
            refuse!("Another copy referees {id}. Say it in the channel, and name the table.");
        }
        if let Deed::Move(attempt) = &mut deed {
            let table = &self.tables[id];
            (attempt.number, attempt.text) =
                (attempt.number.or(Some(table.played + 1)), table.position.spell(&attempt.text)?);
        }
        let signal = TableSignal::Ask(who.clone(), deed.clone());
        if Signal::At(id.clone(), signal.clone()).to_string().len()
            > Line::LONGEST - "{d Natter,,".len() - 4 * Handle::LONGEST
        {
            refuse!("That move is too long to send through the channel.");
        }
        let is_move = |deed: &Deed| matches!(deed, Deed::Move(_));
        let mirror = self.mirror(id);
        match mirror.waiting.iter().find(|(other, earlier)| {
            other == who && (*earlier == deed || is_move(earlier) && is_move(&deed))
        }) {
            Some((_, earlier)) if *earlier == deed => return Ok(()),
            Some(_) => refuse!("Your last move is still on its way to the referee."),
            None => {}
        }
        mirror.asked.push(deed.clone());
        mirror.waiting.push((who.clone(), deed));
        if mirror.is_in_step {
            self.ask_referee(id, signal);
        } else {
            let text = format!(
                "{id}: the table's referee is out of touch. That will be sent when it is back, unless you say !stop {id}."
            );
            self.send(self.people.connections_of(who).to_vec(), Message::note(text));
        }
        Ok(())
    }

    /// Whether anything that was asked of a referee who is here is still unanswered.
    pub fn awaits_referee(&self) -> bool {
        self.channel.mirrors.values().any(|mirror| mirror.is_in_step && !mirror.waiting.is_empty())
    }

    pub(super) fn lose_touch(&mut self, with: impl Fn(Tag) -> bool) {
        for (_, mirror) in
            self.channel.mirrors.iter_mut().filter(|(id, _)| id.referee().is_some_and(&with))
        {
            (mirror.is_in_step, mirror.recap, mirror.share_sent) =
                (false, Default::default(), None);
        }
        let tables = &self.tables;
        self.channel
            .mirrors
            .retain(|id, _| tables.contains_key(id) || !id.referee().is_some_and(&with));
    }

    /// A copy greets after any break, and may have dropped what it was asked before.
    pub(super) fn regain_touch(&mut self, referee: Tag) {
        let theirs = self.unfinished().filter(|table| table.id.referee() == Some(referee));
        for id in theirs.map(|table| table.id.clone()).collect::<Vec<_>>() {
            self.catch_up(&id);
        }
    }

    /// Begins to follow a table that is new to this copy.
    pub(super) fn follow(&mut self, id: &TableId) {
        if !self.tables.contains_key(id) && self.has_room_for(id) {
            self.catch_up(id);
        }
    }

    fn has_room_for(&self, id: &TableId) -> bool {
        self.channel.mirrors.keys().filter(|other| other.referee() == id.referee()).count()
            < MOST_MIRRORS
    }

    fn catch_up(&mut self, id: &TableId) {
        let mirror = self.mirror(id);
        (mirror.is_in_step, mirror.share_sent) = (false, None);
        self.ask_referee(
            id,
            TableSignal::Since(self.tables.get(id).map_or(0, |table| table.log.len())),
        );
    }

    pub(super) fn ask_again(&mut self) {
        let is_overdue = |mirror: &Mirror| {
            let awaits =
                !mirror.is_in_step || !mirror.waiting.is_empty() || mirror.share_sent.is_some();
            awaits && self.now.0 - mirror.last_asked.0 > ASK_AGAIN_AFTER
        };
        let mut overdue: Vec<_> = self
            .channel
            .mirrors
            .iter()
            .filter(|(_, mirror)| is_overdue(mirror))
            .map(|(id, _)| id.clone())
            .collect();
        overdue.sort();
        overdue.iter().for_each(|id| self.catch_up(id));
    }

    /// Sends what the referee is owed: this copy's share in a draw, and after a break, every deed.
    pub(crate) fn answer_referee(&mut self, id: &TableId, after_break: bool) {
        let table = &self.tables[id];
        let share = self.share_due(table);
        let Some(mirror) = self.channel.mirrors.get_mut(id) else { return };
        if table.is_finished() {
            return drop(self.channel.mirrors.remove(id));
        }
        mirror.waiting.retain(|(who, deed)| deed.entries(table, who).is_ok());
        if !mirror.is_in_step {
            return;
        }
        let deeds = mirror
            .waiting
            .iter()
            .filter(|_| after_break)
            .map(|(who, deed)| TableSignal::Ask(who.clone(), deed.clone()));
        let mut signals: Vec<_> = deeds.collect();
        // Once the reveals are in, the outcome follows with no more from this copy.
        let share = share.filter(|_| !matches!(table.last().entry, Entry::Reveal(_)));
        if std::mem::replace(&mut mirror.share_sent, share.clone()) != share {
            signals.extend(share);
        }
        signals.into_iter().for_each(|signal| self.ask_referee(id, signal));
    }

    pub(super) fn referees_line(&mut self, sender: Tag, line: &Line) {
        let Some((id, entry)) = line
            .data()
            .split_once(',')
            .and_then(|(id, entry)| Some((id.parse::<TableId>().ok()?, entry)))
        else {
            return;
        };
        if id.referee() != Some(sender) || *line.to() != To::All {
            return;
        }
        let is_in_step = self.channel.mirrors.get(&id).is_some_and(|mirror| mirror.is_in_step);
        let outcome = match (self.tables.get(&id), entry.parse()) {
            (None, Ok(Entry::Open { .. })) if self.has_room_for(&id) => {
                if self.open_mirror(&id, line.game(), entry) {
                    let mirror = self.mirror(&id);
                    (mirror.is_in_step, mirror.remembers_all) = (true, true);
                }
                return;
            }
            (Some(table), Ok(Entry::Move { number, .. }))
                if is_in_step && number > table.played + 1 =>
            {
                return self.catch_up(&id);
            }
            (Some(table), Ok(repeated @ Entry::Move { number, .. }))
                if is_in_step && number <= table.played =>
            {
                match table.log.iter().any(|logged| logged.entry == repeated) {
                    true => return,
                    false => {
                        Err(refusal!("It changed move {number}, which had been played already."))
                    }
                }
            }
            (Some(_), _) if is_in_step => self.check_and_apply(&id, entry),
            _ => return,
        };
        self.conclude(&id, outcome, false);
    }

    /// False if this copy cannot follow such a table, as when it lacks the game or an option.
    fn open_mirror(&mut self, id: &TableId, game: &str, entry: &str) -> bool {
        let line = Line::new(game, &To::All, format_args!("{id},{entry}")).ok();
        let opened = line.and_then(|line| {
            Table::open(self.catalog, TableLine { at: self.now, sender: Sender::Room, line }).ok()
        });
        let Some(table) = opened.filter(|table| !table.info().has_secrets) else {
            self.channel.mirrors.remove(id);
            return false;
        };
        self.add_table(table);
        true
    }

    pub(super) fn recap_part(&mut self, id: &TableId, part: usize, parts: usize, text: &str) {
        let Some(mirror) = self.channel.mirrors.get_mut(id) else { return };
        mirror.last_asked = self.now;
        let (whole, count) = &mut mirror.recap;
        if part == 1 || part != *count + 1 || whole.len() > LONGEST_RECAP {
            (*whole, *count) = Default::default();
        }
        if part != *count + 1 {
            return;
        }
        (*whole, *count) = (std::mem::take(whole) + text, part);
        let Some(Ok(recap)) =
            (part == parts).then(|| std::mem::take(&mut mirror.recap).0.parse::<Recap>())
        else {
            return;
        };
        let opening = recap.entries.first().filter(|_| recap.start == 0);
        if self.tables.contains_key(id)
            || opening.is_some_and(|entry| self.open_mirror(id, &recap.game, entry))
        {
            let outcome = self.apply_recap(id, &recap);
            let mirror = self.mirror(id);
            (mirror.is_in_step, mirror.remembers_all) = (true, true);
            self.conclude(id, outcome, true);
        }
    }

    fn apply_recap(&mut self, id: &TableId, recap: &Recap) -> Result<(), Refusal> {
        let table = &self.tables[id];
        let known =
            table.log.get(recap.start..).filter(|_| table.digest(recap.start) == recap.digest);
        let is_same = |known: &&[Logged]| {
            known.len() <= recap.entries.len()
                && known
                    .iter()
                    .zip(&recap.entries)
                    .all(|(logged, entry)| logged.entry.to_string() == *entry)
        };
        let Some(known) = known.filter(is_same) else {
            refuse!("It changed moves that had been played already.")
        };
        recap.entries[known.len()..].iter().try_for_each(|entry| self.check_and_apply(id, entry))
    }

    fn check_and_apply(&mut self, id: &TableId, text: &str) -> Result<(), Refusal> {
        let blame = |Refusal(why)| {
            refusal!("It sent \"{}\": {why}", text.chars().take(40).collect::<String>())
        };
        let entry = text.parse().map_err(blame)?;
        self.check_own_part(id, &entry).map_err(blame)?;
        self.record(id, self.tables[id].sender_of(&entry), entry).map_err(blame)
    }

    /// The rules cannot tell whether people here did what the referee says; only this copy can.
    fn check_own_part(&mut self, id: &TableId, entry: &Entry) -> Result<(), Refusal> {
        let (table, own) = (&self.tables[id], self.channel.tag());
        let pledge =
            own.filter(|own| drawers(table).contains(own)).map(|own| (own, self.own_pledge(table)));
        let is_ours =
            |seat: Seat| table.places.get(seat.index()).is_some_and(|place| place.via == own);
        let is_local = |seat: Seat| {
            table.handle(seat).is_some_and(|handle| self.people.home(handle) == Some(Home::Here))
        };
        let mirror = self.channel.mirrors.entry(id.clone()).or_default();
        let mut was_asked =
            |is_it: &dyn Fn(&Deed) -> bool| match mirror.asked.iter().position(is_it) {
                Some(index) => Some(mirror.asked.remove(index)).is_some(),
                None => !mirror.remembers_all,
            };
        let is_sound = match entry {
            Entry::Move { .. } if table.chance().is_some() => {
                pledge.is_none() || !table.draws.pledges.is_empty()
            }
            Entry::Move { number, text, seat }
                if seat.or(table.turn().first()).is_some_and(is_ours) =>
            {
                let is_it = |asked: &Attempt| asked.text == *text && asked.number <= Some(*number);
                was_asked(&|deed| matches!(deed, Deed::Move(asked) if is_it(asked)))
            }
            Entry::Resign(seat) if is_ours(*seat) => was_asked(&|deed| *deed == Deed::Resign),
            Entry::Rename(seat, _) if is_ours(*seat) => !is_local(*seat),
            Entry::Pledge(pledges) => pledge.is_none_or(|own| pledges.contains(&own)),
            _ => true,
        };
        if !is_sound {
            refuse!("This copy had no part in that.");
        }
        Ok(())
    }

    /// Shows what the referee's lines have done, or ends the mirror if one of them was false.
    fn conclude(&mut self, id: &TableId, outcome: Result<(), Refusal>, after_break: bool) {
        let table = &self.tables[id];
        if let Some(Refusal(why)) = outcome.err().filter(|_| !table.is_finished()) {
            let mut reason =
                format!("The referee's copy broke the rules, so the game is void. {why}");
            reason.truncate(reason.floor_char_boundary(LONGEST_REASON));
            if table.places.iter().any(|place| place.via == self.channel.tag()) {
                self.post_notice(format!("{id}: {reason}"));
            }
            return self.abandon(id, reason);
        }
        let is_play =
            matches!(table.last().entry, Entry::Move { .. } | Entry::Pledge(_) | Entry::Reveal(_));
        self.answer_referee(id, after_break);
        self.settle(id, after_break || !is_play);
    }

    pub(super) fn was_refused(&mut self, id: &TableId, who: &Handle, reason: String) {
        let Some(mirror) = self.channel.mirrors.get_mut(id) else { return };
        let Some(index) = mirror.waiting.iter().position(|(asker, _)| asker == who) else { return };
        mirror.waiting.remove(index);
        self.send(self.people.connections_of(who).to_vec(), Message::Objection { text: reason });
        self.show_table(id);
    }

    pub(crate) fn has_lost_referee(&self, id: &TableId) -> bool {
        !self.channel.referees(id)
            && id.referee().is_some_and(|tag| !self.channel.copies().contains_key(&tag))
    }

    /// Ends a mirror on this copy alone.
    pub(crate) fn abandon(&mut self, id: &TableId, reason: String) {
        self.channel.mirrors.remove(id);
        if self.tables.get(id).is_some_and(|table| !table.is_finished()) {
            self.record(id, Sender::Room, Entry::Close(reason)).expect("the table is unfinished");
            self.settle(id, true);
        }
    }
}
