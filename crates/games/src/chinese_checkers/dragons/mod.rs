//! The dragons: computer players, each with a way of its own.

#![allow(dead_code)]
mod bitboard;
mod field;
mod headway;
mod weights;

use natterboard_game::{Bot, Level, Seat, Thought};
use rand::prelude::*;

use self::field::Course;
use self::weights::Weights;
use super::ChineseCheckers;
use super::notation::Move;

pub const NAMED: &[(&str, Level)] = &[
    ("cyan", Level::new(2)),
    ("yellow", Level::new(3)),
    ("green", Level::new(4)),
    ("red", Level::new(5)),
    ("purple", Level::new(6)),
    ("blue", Level::new(8)),
];

pub struct Dragon(Weights);

impl Dragon {
    pub fn of(level: Level) -> Dragon {
        let careful = Weights { straggling: 2, straying: 10 };
        Dragon(if level.number() <= 2 { Weights::PLAIN } else { careful })
    }
}

impl Bot<ChineseCheckers> for Dragon {
    fn choose(&mut self, game: &ChineseCheckers, seat: Seat, thought: &Thought) -> Move {
        let (course, field) = Course::new(game, &self.0);
        let mut moves = headway::worthy_moves(game, seat, 0);
        moves.shuffle(&mut SmallRng::seed_from_u64(thought.seed));
        let best = moves.into_iter().max_by_key(|&ends| course.leap(field.to_move, ends).gain);
        best.map_or(Move::Pass, |(from, to)| Move::Between(from, to))
    }
}
