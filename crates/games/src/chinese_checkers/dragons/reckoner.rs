//! What Blue has learned of a crowd: a [`Network`] that reckons how far a side is from finishing,
//! at [`TURN`] points for each move that it still needs.

use multiversion::multiversion;
use rand::prelude::*;

use super::bitboard::Cell;
use super::field::{Course, Field, Leap, MOST_SIDES, Side};
use super::network::{Network, Row, seen};
use super::weights::{RETREAT, TURN};
use crate::chinese_checkers::hole::Hole;

/// A peg's kind is how many points round the star its goal is from that of the side who looks.
pub const KINDS: usize = 6;
/// There is a row of outputs for each length of [`Reckoner::wait`].
const FIRST_OUTPUT_ROW: usize = KINDS * Hole::COUNT;

pub struct Reckoner<'a> {
    pub course: &'a Course,
    network: &'a Network,
    /// By the side who looks.
    outlooks: Vec<Outlook>,
}

/// A peg's row is the sum of one number for its owner and one for its cell.
struct Outlook {
    owners: [u16; MOST_SIDES],
    cells: [u8; Cell::COUNT],
}

/// A position, and what each side senses of it.
#[derive(Clone)]
pub struct Scene {
    pub field: Field,
    senses: [Row; MOST_SIDES],
}

/// A guess at the tastes of another player: a liking for each move, of up to nearly a turn.
#[derive(Clone, Copy)]
pub struct Mood(u32);

impl Mood {
    /// Likes nothing but a lead.
    pub const SOBER: Mood = Mood(0);

    pub fn numbered(number: u32) -> Mood {
        Mood(SmallRng::seed_from_u64(number.into()).random::<u32>() | 1)
    }

    #[inline(always)]
    fn fancy(self, leap: Leap) -> i32 {
        let ends = u32::from(leap.id());
        (ends.wrapping_mul(ends).wrapping_mul(self.0) >> 24) as i32 * 3 / 2
    }
}

/// A side's best move, and how far that leaves it from finishing.
pub struct Choice {
    pub leap: Leap,
    pub left: i32,
    /// How many moves were compared.
    pub among: u64,
}

impl<'a> Reckoner<'a> {
    pub fn new(course: &'a Course, network: &'a Network) -> Reckoner<'a> {
        let goals = || (0..course.sides()).map(|side| course.goal(side));
        let outlooks = goals().map(|goal| {
            let mut outlook = Outlook { owners: [0; MOST_SIDES], cells: [0; Cell::COUNT] };
            for (first_row, theirs) in outlook.owners.iter_mut().zip(goals()) {
                *first_row = (goal.points_to(theirs) * Hole::COUNT) as u16;
            }
            for hole in Hole::all() {
                outlook.cells[Cell::from(hole).index()] = seen(hole, goal) as u8;
            }
            outlook
        });
        Reckoner { course, network, outlooks: outlooks.collect() }
    }

    /// The row of a peg of `owner`'s, as `side` sees it.
    #[inline(always)]
    pub fn row(&self, side: Side, owner: Side, cell: Cell) -> usize {
        let outlook = &self.outlooks[side];
        usize::from(outlook.owners[owner]) + usize::from(outlook.cells[cell.index()])
    }

    pub fn scene(&self, field: Field) -> Scene {
        let mut senses = [Row::ZERO; MOST_SIDES];
        for (side, senses) in senses.iter_mut().enumerate().take(self.course.sides()) {
            for owner in 0..self.course.sides() {
                for &peg in field.pegs(owner) {
                    *senses = senses.moved(&Row::ZERO, &self.network.0[self.row(side, owner, peg)]);
                }
            }
        }
        Scene { field, senses }
    }

    /// Moves a peg of the side to move, whose turn it remains.
    pub fn shift(&self, scene: &mut Scene, leap: Leap) {
        for side in 0..self.course.sides() {
            scene.senses[side] = self.senses_after(scene, side, leap);
        }
        self.course.shift(&mut scene.field, leap);
    }

    /// How many others move before `side` does, once the side to move has made its move.
    #[inline(always)]
    pub fn wait(&self, field: &Field, side: Side) -> usize {
        if side > field.to_move {
            side - field.to_move - 1
        } else {
            side + self.course.sides() - field.to_move - 1
        }
    }

    /// How far `side` is from finishing just after a [`shift`](Self::shift): 0 only if it has.
    pub fn left(&self, scene: &Scene, side: Side) -> i32 {
        if self.course.has_finished(&scene.field, side) {
            return 0;
        }
        self.left_after(scene, side, Leap::default())
    }

    /// The move that the side to move likes best in this mood. With none, it stands still.
    pub fn best(&self, scene: &Scene, mood: Mood) -> Choice {
        best_leap(self, scene, mood)
    }

    #[inline(always)]
    fn senses_after(&self, scene: &Scene, side: Side, leap: Leap) -> Row {
        let weights = |cell| &self.network.0[self.row(side, scene.field.to_move, cell)];
        scene.senses[side].moved(weights(leap.from), weights(leap.to))
    }

    #[inline(always)]
    fn left_after(&self, scene: &Scene, side: Side, leap: Leap) -> i32 {
        let gain = if side == scene.field.to_move { leap.gain.into() } else { 0 };
        let outputs = &self.network.0[FIRST_OUTPUT_ROW + self.wait(&scene.field, side)];
        let hunch = self.senses_after(scene, side, leap).worth(outputs);
        (self.course.cost_left(&scene.field, side) - gain + hunch).max(1)
    }
}

/// Nearly all of a playout's time is spent here, so it is compiled for several kinds of processor.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
fn best_leap(reckoner: &Reckoner<'_>, scene: &Scene, mood: Mood) -> Choice {
    let (course, field) = (reckoner.course, &scene.field);
    let (mover, may_finish) = (field.to_move, course.holes_to_fill(field) <= 1);
    // A playout can do without any moves past the 255th.
    let (mut leaps, mut count) = ([Leap::default(); 256], 0_u8);
    course.for_each_leap(field, |leap| {
        leaps[usize::from(count)] = leap;
        count = count.saturating_add((leap.gain > RETREAT || may_finish).into());
    });
    let (leaps, mut lefts) = (&leaps[..count.max(1).into()], [0; 256]);
    for (&leap, left) in leaps.iter().zip(&mut lefts) {
        if may_finish && course.has_finished(&course.after(field, leap), mover) {
            return Choice { leap, left: 0, among: count.into() };
        }
        *left = reckoner.left_after(scene, mover, leap);
    }
    // Only the moves that serve it well enough are weighed for their harm to the others.
    let most_left = lefts[..leaps.len()].iter().min().map_or(0, |least| least + TURN);
    let (mut best, mut most) = (0, i32::MIN);
    for (index, &leap) in leaps.iter().enumerate() {
        if lefts[index] <= most_left {
            let mut theirs = 0;
            for side in (0..course.sides()).filter(|&side| side != mover) {
                theirs += reckoner.left_after(scene, side, leap);
            }
            let appeal = theirs / (course.sides() as i32 - 1) - lefts[index] + mood.fancy(leap);
            if appeal > most {
                (best, most) = (index, appeal);
            }
        }
    }
    Choice { leap: leaps[best], left: lefts[best], among: count.into() }
}
