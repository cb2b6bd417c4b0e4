//! Scores the positions of a duel. Nearly all of a search's time is spent here, so it is compiled
//! for several kinds of processor.

use multiversion::multiversion;

use super::field::{Course, Field, Leap};
use super::instinct::{Instinct, Senses};
use super::weights::RETREAT;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub course: &'a Course,
    pub instinct: Option<&'a Instinct>,
}

/// A position, and what the judge senses of it.
pub struct Scene {
    pub field: Field,
    senses: Senses,
}

/// A move, and the score for its maker of the position that it leaves.
#[derive(Clone, Copy, Default)]
pub struct Rated {
    pub leap: Leap,
    pub score: i32,
}

impl Judge<'_> {
    pub fn scene(&self, field: Field) -> Scene {
        Scene { field, senses: self.instinct.map_or(Senses::NONE, |it| it.sense(&field)) }
    }

    #[inline]
    pub fn after(&self, Scene { field, senses }: &Scene, leap: Leap) -> Scene {
        let senses = self.instinct.map_or(Senses::NONE, |it| it.after(senses, field.to_move, leap));
        Scene { field: self.course.after(field, leap), senses }
    }

    /// For the side to move.
    pub fn score(&self, Scene { field, senses }: &Scene) -> i32 {
        field.lead() + self.instinct.map_or(0, |it| it.hunch(senses, field.to_move))
    }

    /// Lists the moves that do not go backwards. There is always one, if only to stand still.
    pub fn rate(&self, scene: &Scene, moves: &mut Vec<Rated>) {
        moves.clear();
        rate_leaps(self, scene, moves);
        if moves.is_empty() {
            let leap = Leap::default();
            moves.push(Rated { leap, score: -self.score(&self.after(scene, leap)) });
        }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
fn rate_leaps(judge: &Judge<'_>, scene: &Scene, moves: &mut Vec<Rated>) {
    let Scene { field, senses } = scene;
    let (lead, mover) = (field.lead(), field.to_move);
    judge.course.for_each_leap(field, |leap| {
        if leap.gain > RETREAT {
            moves.push(Rated { leap, score: lead + i32::from(leap.gain) });
        }
    });
    if let Some(instinct) = judge.instinct {
        for rated in moves {
            rated.score -= instinct.hunch(&instinct.after(senses, mover, rated.leap), 1 - mover);
        }
    }
}
