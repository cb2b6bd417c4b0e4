//! A game with all that the built-in ones lack: up to 32 seats that bid at once and in secret.

use std::fmt;
use std::str::FromStr;

use natterboard_game::{
    Actor, Audience, Bot, Game, Info, Level, Options, Refusal, Score, Seat, Seats, Thought, Turn,
    refusal,
};

const ROUNDS: usize = 2;

#[derive(Clone)]
pub struct Auction {
    bids: Vec<Option<u32>>,
    totals: Vec<u32>,
    gone: Seats,
    round: usize,
}

pub struct Bid(u32);

impl Auction {
    fn bidders(&self) -> Seats {
        Seats::all(self.bids.len()).without(self.gone)
    }

    fn due(&self) -> Seats {
        self.bidders().iter().filter(|seat| self.bids[seat.index()].is_none()).collect()
    }
}

impl Game for Auction {
    const INFO: &'static Info = &Info {
        name: "Auction",
        title: "Auction",
        most_seats: 32,
        has_secrets: true,
        ..Info::TWO_PLAYERS
    };
    type Move = Bid;
    type View = String;

    fn new(seats: usize, _: &Options) -> Result<Self, Refusal> {
        Ok(Auction { bids: vec![None; seats], totals: vec![0; seats], gone: Seats::NONE, round: 0 })
    }

    fn seat_names(&self) -> Vec<String> {
        (1..=self.bids.len()).map(|number| format!("Bidder {number}")).collect()
    }

    fn turn(&self) -> Turn<Bid> {
        if self.round == ROUNDS {
            Turn::Over(
                self.bidders()
                    .iter()
                    .max_by_key(|seat| self.totals[seat.index()])
                    .into_iter()
                    .collect(),
            )
        } else if self.due().is_empty() {
            Turn::Chance(vec![(Bid(7001), 1), (Bid(7002), 3)])
        } else {
            Turn::Seats(self.due())
        }
    }

    fn moves(&self, _: Seat) -> Vec<Bid> {
        (7001..=7003).map(Bid).collect()
    }

    fn play(&mut self, actor: Actor, &Bid(bid): &Bid) -> Result<Audience, Refusal> {
        if let Actor::Seat(seat) = actor {
            self.bids[seat.index()] = Some(bid);
            return Ok(Audience::Only(seat.into()));
        }
        for (total, sealed) in self.totals.iter_mut().zip(&mut self.bids) {
            *total += sealed.take().unwrap_or(0) % 10 * (bid % 10);
        }
        self.round += 1;
        Ok(Audience::Everyone)
    }

    fn view(&self, seat: Option<Seat>) -> String {
        format!(
            "totals {:?}, your bid {:?}",
            self.totals,
            seat.and_then(|seat| self.bids[seat.index()])
        )
    }

    fn bot(_: Level) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Miser))
    }

    fn resign(&mut self, seat: Seat) {
        self.gone = self.gone.with(seat);
    }

    fn score(&self) -> Option<Score> {
        let day = (self.bids.len() == 3).then_some(5);
        Some(Score { points: self.totals[0], initials: "ANN".to_owned(), day })
    }
}

struct Miser;

impl Bot<Auction> for Miser {
    fn choose(&mut self, _: &String, _: Seat, _: &Thought) -> Bid {
        Bid(7001)
    }
}

impl FromStr for Bid {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Bid, Refusal> {
        text.parse().map(Bid).map_err(|_| refusal!("A bid is a number."))
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
