//! What Blue has learned of a duel across the star: a [`Network`] whose output is added to the
//! costs of the pegs. Both players' senses lie side by side, so that one pass serves for both.

use super::bitboard::Cell;
use super::field::{Field, Leap, Side};
use super::network::{Network, OUTPUT_UNIT, SENSE_UNIT, seen};
use crate::chinese_checkers::hole::Hole;
use crate::chinese_checkers::point::Point;

/// How many things one player senses.
pub const WIDTH: usize = 64;
/// A player's own pegs, and its rival's.
pub const KINDS: usize = 2;
/// What the senses of the player to move count for, and those of the one who waits.
pub const OUTPUT_ROWS: [usize; 2] = [KINDS * Hole::COUNT, KINDS * Hole::COUNT + 1];

/// The row of a peg in `hole`, for the player who is heading for `goal`.
pub fn row(hole: Hole, goal: Point, is_own: bool) -> usize {
    seen(hole, goal) + if is_own { 0 } else { Hole::COUNT }
}

/// What the first side senses, then the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Senses([i16; 2 * WIDTH]);

impl Senses {
    pub const NONE: Senses = Senses([0; 2 * WIDTH]);
}

/// A [`Network`], laid out for one table.
pub struct Instinct {
    holes: [u8; Cell::COUNT],
    /// By hole and side, what a peg adds.
    pegs: Vec<[Senses; 2]>,
    /// By the side to move.
    outputs: [Senses; 2],
}

impl Instinct {
    pub fn new(network: &Network<WIDTH>, goals: [Point; 2]) -> Instinct {
        let join = |[first, second]: [usize; 2]| {
            let mut senses = Senses::NONE;
            senses.0[..WIDTH].copy_from_slice(&network.0[first].0);
            senses.0[WIDTH..].copy_from_slice(&network.0[second].0);
            senses
        };
        let mut holes = [0; Cell::COUNT];
        Hole::all().for_each(|hole| holes[Cell::from(hole).index()] = hole.index() as u8);
        let peg = |hole, owner| join([0, 1].map(|side| row(hole, goals[side], side == owner)));
        let [moving, waiting] = OUTPUT_ROWS;
        Instinct {
            holes,
            pegs: Hole::all().map(|hole| [peg(hole, 0), peg(hole, 1)]).collect(),
            outputs: [join([moving, waiting]), join([waiting, moving])],
        }
    }

    pub fn sense(&self, field: &Field) -> Senses {
        let mut senses = Senses::NONE;
        for side in 0..2 {
            for &peg in field.pegs(side) {
                senses.0.iter_mut().zip(self.peg(side, peg).0).for_each(|(sum, add)| *sum += add);
            }
        }
        senses
    }

    #[inline(always)]
    pub fn after(&self, senses: &Senses, mover: Side, leap: Leap) -> Senses {
        let (from, to) = (self.peg(mover, leap.from), self.peg(mover, leap.to));
        let mut after = Senses::NONE;
        for index in 0..2 * WIDTH {
            after.0[index] = senses.0[index].wrapping_sub(from.0[index]).wrapping_add(to.0[index]);
        }
        after
    }

    /// How much better off the side to move is than the costs of the pegs say.
    #[inline(always)]
    pub fn hunch(&self, senses: &Senses, to_move: Side) -> i32 {
        let outputs = &self.outputs[to_move];
        let mut sum = 0_i32;
        for index in 0..2 * WIDTH {
            sum = sum.wrapping_add(i32::from(senses.0[index].max(0)) * i32::from(outputs.0[index]));
        }
        sum / (SENSE_UNIT * OUTPUT_UNIT)
    }

    #[inline(always)]
    fn peg(&self, side: Side, cell: Cell) -> &Senses {
        &self.pegs[usize::from(self.holes[cell.index()])][side]
    }
}
