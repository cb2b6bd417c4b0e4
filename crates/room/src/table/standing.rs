//! How a table stands: whether it has begun or ended, who has won, and who is to move.

use natterboard_game::{Refusal, Seat, Seats, Turn, refuse};

use super::{Entry, Table};
use crate::Stage;

/// Moves that go turn by turn can be played again at each take-back, so they get fewer.
const MOST_LINES: usize = 100_000;
const MOST_LINES_TURN_BY_TURN: usize = 20_000;

impl Table {
    /// How many more lines it can take, before the one that ends it.
    pub fn lines_left(&self) -> usize {
        let most = if self.info().is_turn_by_turn() { MOST_LINES_TURN_BY_TURN } else { MOST_LINES };
        most.saturating_sub(self.log.len())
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

    /// The entries since the position last changed, latest first.
    pub fn this_turn(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.log.iter().rev().map(|logged| &logged.entry);
        entries.take_while(|entry| !matches!(entry, Entry::Move { .. } | Entry::Undo(_)))
    }

    /// Why it ended, if not by play.
    pub fn reason(&self) -> Option<String> {
        match &self.last().entry {
            Entry::Close(reason) => Some(reason.clone()),
            Entry::Over(_) if self.is_drawn_by_agreement() => {
                Some("Drawn by agreement.".to_owned())
            }
            _ => None,
        }
    }

    pub fn check_in_play(&self, seat: Seat) -> Result<(), Refusal> {
        if !self.may_speak().contains(seat) {
            refuse!("Seat {seat} is not in play.");
        }
        Ok(())
    }

    /// The winners, once the rules, an agreement or resignations have decided the game.
    pub fn outcome(&self) -> Option<Seats> {
        match self.position.turn() {
            Turn::Over(winners) => Some(winners),
            _ if self.is_drawn_by_agreement() => Some(Seats::NONE),
            _ if !self.resigned.is_empty() && self.standing().len() <= 1 => {
                let is_on_time = matches!(self.last_to_leave(), Some(Entry::Late(_)));
                let could_win = |seat| self.position.ask(|it| it.could_win(seat)) == Some(true);
                Some(
                    self.standing().iter().filter(|&seat| !is_on_time || could_win(seat)).collect(),
                )
            }
            _ => None,
        }
    }

    fn last_to_leave(&self) -> Option<&Entry> {
        self.this_turn().find(|entry| matches!(entry, Entry::Resign(_) | Entry::Late(_)))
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
