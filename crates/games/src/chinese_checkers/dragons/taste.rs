//! How a player chooses, as far as a playout needs to know: what it values, and how erratically.

use std::sync::LazyLock;

use rand::prelude::*;

use super::bitboard::Cell;
use super::field::Leap;
use super::weights::{STEP, Weights};
use crate::chinese_checkers::hole::Hole;
use crate::chinese_checkers::point::Point;

/// A move that appeals by this much more than another is played `e` times as often.
const PREFERENCE: f32 = 256.0;
/// What stands for 1 in a taste's factors.
const FACTOR_UNIT: i32 = 256;

/// A number for each thing that a player may value in a move: the three terms of a peg's
/// [`Weights`], how near to finishing the network reckons that the move leaves its maker, and how
/// far it leaves the others. A move's qualities are in [`STEP`]s.
pub type Qualities = [f32; QUALITIES];
pub const QUALITIES: usize = 5;

#[derive(Clone)]
pub struct Taste {
    costs: [i32; Cell::COUNT],
    foresight: i32,
    spite: i32,
}

impl Taste {
    /// Blue's own: a lead as the network reckons it, and nothing else.
    pub const SCHOOLED: Taste =
        Taste { costs: [0; Cell::COUNT], foresight: FACTOR_UNIT, spite: FACTOR_UNIT };

    /// The taste of one who values each quality this much, in natural logarithms of the odds.
    pub fn new(goal: Point, values: Qualities) -> Taste {
        let values = values.map(|value| value * PREFERENCE / STEP as f32);
        let mut costs = [0; Cell::COUNT];
        for hole in Hole::all() {
            let terms = Weights::TUNED.terms(hole, goal).into_iter().zip(values);
            let cost: f32 = terms.map(|(term, value)| term as f32 * value).sum();
            costs[Cell::from(hole).index()] = cost as i32;
        }
        let [.., foresight, spite] = values.map(|value| (value * FACTOR_UNIT as f32) as i32);
        Taste { costs, foresight, spite }
    }

    /// How much it likes a move that leaves it this far from finishing.
    #[inline(always)]
    pub fn of_progress(&self, leap: Leap, left: i32) -> i32 {
        let gain = self.costs[leap.from.index()] - self.costs[leap.to.index()];
        gain - self.foresight * left / FACTOR_UNIT
    }

    /// How much it likes to leave the others this far from finishing.
    #[inline(always)]
    pub fn of_harm(&self, theirs: i32) -> i32 {
        self.spite * theirs / FACTOR_UNIT
    }
}

/// A chance liking for each move, on top of a taste.
#[derive(Clone, Copy)]
pub struct Mood {
    scramble: u32,
    fancies: &'static [i16; 256],
}

impl Mood {
    /// Likes no move more than another.
    pub const SOBER: Mood = Mood { scramble: 0, fancies: &[0; 256] };

    pub fn draw(rng: &mut impl Rng) -> Mood {
        // With Gumbel's distribution added, each move comes first as often as a taste says.
        static GUMBEL: LazyLock<[i16; 256]> = LazyLock::new(|| {
            let quantile = |index| -(-((index as f32 + 0.5) / 256.0).ln()).ln();
            std::array::from_fn(|index| (PREFERENCE * quantile(index)) as i16)
        });
        Mood { scramble: rng.random::<u32>() | 1, fancies: &GUMBEL }
    }

    #[inline(always)]
    pub fn fancy(self, leap: Leap) -> i32 {
        let ends = u32::from(leap.id());
        self.fancies[(ends.wrapping_mul(ends).wrapping_mul(self.scramble) >> 24) as usize].into()
    }
}
