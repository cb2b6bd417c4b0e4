//! A position as search holds it: small enough to copy at each move, and scored as it changes.

use std::sync::LazyLock;

use rand::prelude::*;

use super::bitboard::{Cell, Cells, Star};
use super::weights::Weights;
use crate::chinese_checkers::ChineseCheckers;
use crate::chinese_checkers::hole::Hole;
use crate::chinese_checkers::point::PEGS;

const MOST_SIDES: usize = 6;

/// A seat that has not resigned, numbered in order of play.
pub type Side = usize;

/// A move, and what it gains for the side that makes it. The default moves nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leap {
    pub from: Cell,
    pub to: Cell,
    pub gain: i16,
}

/// A guess at the tastes of another player: a liking for each move, of up to two steps and a half.
#[derive(Clone, Copy)]
pub struct Mood(u32);

impl Mood {
    /// Likes nothing but gain.
    pub const GREEDY: Mood = Mood(0);

    pub fn numbered(number: u32) -> Mood {
        Mood(SmallRng::seed_from_u64(number.into()).random::<u32>() | 1)
    }

    #[inline(always)]
    fn fancy(self, leap: Leap) -> i16 {
        let ends = (leap.from.index() << 8 | leap.to.index()) as u32;
        (ends.wrapping_mul(ends).wrapping_mul(self.0) >> 24) as i16
    }
}

/// What changes from move to move.
#[derive(Clone, Copy)]
pub struct Field {
    occupied: Cells,
    pegs: [[Cell; PEGS]; MOST_SIDES],
    /// What each side's pegs cost where they stand.
    costs: [i16; MOST_SIDES],
    pub to_move: Side,
    pub key: u64,
}

impl Field {
    pub fn cost(&self, side: Side) -> i32 {
        self.costs[side].into()
    }
}

/// What stays the same throughout one search, and so knows how a [`Field`] changes.
pub struct Course {
    star: &'static Star,
    keys: &'static Keys,
    open: Cells,
    lanes: Vec<Lane>,
    own_pegs_to_finish: usize,
}

/// One side's way across the board.
struct Lane {
    goal: Cells,
    costs: [i16; Cell::COUNT],
}

/// Random numbers, which add up to a position's key.
struct Keys {
    pegs: [[u64; Cell::COUNT]; MOST_SIDES],
    turns: [u64; MOST_SIDES],
}

static KEYS: LazyLock<Keys> = LazyLock::new(|| {
    let mut rng = SmallRng::seed_from_u64(0);
    Keys { pegs: rng.random(), turns: rng.random() }
});

impl Course {
    pub fn new(game: &ChineseCheckers, weights: &Weights) -> (Course, Field) {
        let mut course = Course {
            star: Star::get(),
            keys: &KEYS,
            open: Hole::all().filter(|&hole| !game.board.is_closed(hole)).collect(),
            lanes: Vec::new(),
            own_pegs_to_finish: game.goal_rule.own_pegs(),
        };
        let mut field = Field {
            occupied: Hole::all().filter(|&hole| !game.board.is_empty(hole)).collect(),
            pegs: Default::default(),
            costs: Default::default(),
            to_move: game.playing.iter().filter(|&seat| seat < game.to_move).count(),
            key: 0,
        };
        for (side, seat) in game.playing.iter().enumerate() {
            let goal = game.goal(seat);
            let mut costs = [0; Cell::COUNT];
            for hole in Hole::all() {
                costs[Cell::from(hole).index()] = weights.cost(hole, goal) as i16;
            }
            for (peg, hole) in field.pegs[side].iter_mut().zip(game.board.pegs(seat)) {
                *peg = hole.into();
                field.costs[side] += costs[peg.index()];
                field.key ^= KEYS.pegs[side][peg.index()];
            }
            course.lanes.push(Lane { goal: goal.holes().collect(), costs });
        }
        (course, field)
    }

    pub fn sides(&self) -> usize {
        self.lanes.len()
    }

    pub fn leap(&self, field: &Field, (from, to): (Hole, Hole)) -> Leap {
        self.lanes[field.to_move].leap(from.into(), to.into())
    }

    pub fn ends(&self, leap: Leap) -> (Hole, Hole) {
        (self.star.hole(leap.from), self.star.hole(leap.to))
    }

    /// Calls `found` with each move of the side to move.
    #[inline(always)]
    pub fn for_each_leap(&self, field: &Field, mut found: impl FnMut(Leap)) {
        let (lane, pegs) = (&self.lanes[field.to_move], &field.pegs[field.to_move]);
        self.star.for_each_move(pegs, &field.occupied, &self.open, |from, to| found(lane.leap(from, to)));
    }

    /// The move that gains most at once, as a player in this mood sees it.
    #[inline]
    pub fn likeliest(&self, field: &Field, mood: Mood) -> Option<Leap> {
        let (mut best, mut most) = (Leap::default(), i16::MIN);
        self.for_each_leap(field, |leap| {
            let appeal = leap.gain + mood.fancy(leap);
            if appeal > most {
                (best, most) = (leap, appeal);
            }
        });
        (most > i16::MIN).then_some(best)
    }

    /// Moves a peg of the side to move, whose turn it remains.
    #[inline]
    pub fn shift(&self, field: &mut Field, Leap { from, to, gain }: Leap) {
        let side = field.to_move;
        field.pegs[side] = field.pegs[side].map(|peg| if peg == from { to } else { peg });
        field.occupied.toggle(from);
        field.occupied.toggle(to);
        field.costs[side] -= gain;
        field.key ^= self.keys.pegs[side][from.index()] ^ self.keys.pegs[side][to.index()];
    }

    #[inline]
    pub fn end_turn(&self, field: &mut Field) {
        let next = if field.to_move + 1 == self.sides() { 0 } else { field.to_move + 1 };
        field.key ^= self.keys.turns[field.to_move] ^ self.keys.turns[next];
        field.to_move = next;
    }

    #[inline]
    pub fn after(&self, field: &Field, leap: Leap) -> Field {
        let mut next = *field;
        self.shift(&mut next, leap);
        self.end_turn(&mut next);
        next
    }

    #[inline]
    pub fn has_finished(&self, field: &Field, side: Side) -> bool {
        let goal = &self.lanes[side].goal;
        let arrived = || field.pegs[side].iter().filter(|&&peg| goal.contains(peg)).count();
        goal.is_within(&field.occupied) && arrived() >= self.own_pegs_to_finish
    }

    /// Whether some goal is full, or one move could fill it.
    pub fn is_near_an_end(&self, field: &Field) -> bool {
        self.lanes.iter().any(|lane| lane.goal.is_nearly_within(&field.occupied))
    }
}

impl Lane {
    #[inline(always)]
    fn leap(&self, from: Cell, to: Cell) -> Leap {
        Leap { from, to, gain: self.costs[from.index()] - self.costs[to.index()] }
    }
}
