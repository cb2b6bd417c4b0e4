//! What Blue has learned of a crowd: a [`Network`] that reckons how far a side is from finishing,
//! at [`TURN`] points for each move that it still needs.

use multiversion::multiversion;

use super::bitboard::Cell;
use super::field::{Course, Field, Leap, MOST_SIDES, Side};
use super::network::{self, seen};
use super::taste::{Mood, Taste};
use super::weights::{RETREAT, TURN};
use crate::chinese_checkers::hole::Hole;

/// How many things one player senses.
pub const WIDTH: usize = 128;
type Network = network::Network<WIDTH>;
type Row = network::Row<WIDTH>;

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

/// The move that a side likes best.
pub struct Choice {
    pub leap: Leap,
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

    /// The move that the side to move likes best. With none, it stands still.
    pub fn best(&self, scene: &Scene, taste: &Taste, mood: Mood) -> Choice {
        best_leap(self, scene, taste, mood)
    }

    /// How far a move would leave its maker from finishing, and the others on average.
    pub fn outcome(&self, scene: &Scene, leap: Leap) -> (i32, i32) {
        (self.left_after(scene, scene.field.to_move, leap), self.theirs_after(scene, leap))
    }

    #[inline(always)]
    fn theirs_after(&self, scene: &Scene, leap: Leap) -> i32 {
        let mut theirs = 0;
        for side in (0..self.course.sides()).filter(|&side| side != scene.field.to_move) {
            theirs += self.left_after(scene, side, leap);
        }
        theirs / (self.course.sides() as i32 - 1)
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
fn best_leap(reckoner: &Reckoner<'_>, scene: &Scene, taste: &Taste, mood: Mood) -> Choice {
    let (course, field) = (reckoner.course, &scene.field);
    let (mover, may_finish) = (field.to_move, course.holes_to_fill(field) <= 1);
    // A playout can do without any moves past the 255th.
    let (mut leaps, mut count) = ([Leap::default(); 256], 0_u8);
    course.for_each_leap(field, |leap| {
        leaps[usize::from(count)] = leap;
        count = count.saturating_add((leap.gain > RETREAT || may_finish).into());
    });
    let (leaps, mut appeals) = (&leaps[..count.max(1).into()], [0; 256]);
    for (&leap, appeal) in leaps.iter().zip(&mut appeals) {
        if may_finish && course.has_finished(&course.after(field, leap), mover) {
            return Choice { leap, among: count.into() };
        }
        *appeal =
            taste.of_progress(leap, reckoner.left_after(scene, mover, leap)) + mood.fancy(leap);
    }
    // Only the moves that serve it well enough are weighed for their harm to the others.
    let enough =
        appeals[..leaps.len()].iter().max().map_or(0, |most| most - taste.of_harm(TURN).abs());
    let (mut best, mut most) = (leaps[0], i32::MIN);
    for (&leap, &appeal) in leaps.iter().zip(&appeals) {
        if appeal >= enough {
            let appeal = appeal + taste.of_harm(reckoner.theirs_after(scene, leap));
            if appeal > most {
                (best, most) = (leap, appeal);
            }
        }
    }
    Choice { leap: best, among: count.into() }
}
