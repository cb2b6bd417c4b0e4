//! Learns each rival's [`Taste`](super::taste::Taste) from the moves that it has just made.
//!
//! A beginner takes the longest leap and an expert does not, and a playout that expects the wrong
//! one plans for a game that never comes. So the last rounds are taken back, and each rival gets
//! the values under which its moves were likeliest: a multinomial logit, fitted by Newton's method.

use std::array::from_fn;

use super::field::{Field, Side};
use super::reckoner::{Reckoner, Scene};
use super::taste::{QUALITIES, Qualities};
use super::weights::{RETREAT, STEP, Weights};
use crate::chinese_checkers::hole::Hole;

/// What a stranger is thought to value.
const USUAL: Qualities = [0.5, 0.5, 0.5, 0.5, 0.3];
/// How firmly, so that a few moves do not make a character.
const CONVICTION: f32 = 0.5;
const NEWTON_STEPS: usize = 7;
/// Keeps a step that overshoots from running away, and a taste's sums from overflowing.
const GREATEST_VALUE: f32 = 10.0;

/// For each move that a player had, how much more of each quality it had than the move made.
struct Decision(Vec<Qualities>);

/// What each side values. `recent` holds the ends of the moves that led to `field`, oldest first.
/// The side to move does not watch itself.
pub fn values(reckoner: &Reckoner, field: Field, recent: &[(Hole, Hole)]) -> Vec<Qualities> {
    let course = reckoner.course;
    let mut decisions: Vec<_> = (0..course.sides()).map(|_| Vec::new()).collect();
    let mut scene = reckoner.scene(field);
    for &(from, to) in recent.iter().rev() {
        // Nothing can be taken back past a move of somebody who has resigned.
        let is_mover = |&side: &Side| scene.field.pegs(side).contains(&to.into());
        let Some(mover) = (0..course.sides()).find(is_mover) else { break };
        scene.field.to_move = mover;
        let back = course.leap(&scene.field, (to, from));
        reckoner.shift(&mut scene, back);
        if mover != field.to_move {
            decisions[mover].extend(decision(reckoner, &scene, (from, to)));
        }
    }
    decisions.iter().map(|decisions| fit(decisions)).collect()
}

/// Gives nothing for a move that no playout would consider.
fn decision(reckoner: &Reckoner, scene: &Scene, ends: (Hole, Hole)) -> Option<Decision> {
    let (course, field) = (reckoner.course, &scene.field);
    let (goal, played) = (course.goal(field.to_move), course.leap(field, ends));
    let (mut options, mut made) = (Vec::new(), None);
    course.for_each_leap(field, |leap| {
        if leap.gain > RETREAT {
            let [from, to] =
                [leap.from, leap.to].map(|it| Weights::TUNED.terms(course.hole(it), goal));
            let [advance, gathering, centring] = from_fn(|term| from[term] - to[term]);
            let (left, theirs) = reckoner.outcome(scene, leap);
            let qualities = [advance, gathering, centring, -left, theirs];
            options.push(qualities.map(|quality| quality as f32 / STEP as f32));
            made = made.or(options.last().copied().filter(|_| leap == played));
        }
    });
    let made = made?;
    Some(Decision(options.iter().map(|option| from_fn(|it| option[it] - made[it])).collect()))
}

/// The likeliest values, given these decisions and what is usual.
fn fit(decisions: &[Decision]) -> Qualities {
    let mut values = [0.0; QUALITIES];
    for _ in 0..NEWTON_STEPS {
        let mut slope: Qualities = from_fn(|it| CONVICTION * (USUAL[it] - values[it]));
        let mut curve: [Qualities; QUALITIES] =
            from_fn(|row| from_fn(|column| if row == column { CONVICTION } else { 0.0 }));
        for Decision(options) in decisions {
            let chances = chances(options, &values);
            let mut mean = [0.0; QUALITIES];
            options.iter().zip(&chances).for_each(|(it, &chance)| add(&mut mean, chance, it));
            add(&mut slope, -1.0, &mean);
            for (option, chance) in options.iter().zip(chances) {
                let off: Qualities = from_fn(|it| option[it] - mean[it]);
                curve.iter_mut().zip(off).for_each(|(row, by)| add(row, by * chance, &off));
            }
        }
        add(&mut values, 1.0, &solve(curve, slope));
        values = values.map(|value| value.clamp(-GREATEST_VALUE, GREATEST_VALUE));
    }
    values
}

/// How often a player with these values would take each option.
fn chances(options: &[Qualities], values: &Qualities) -> Vec<f32> {
    let appeals = || options.iter().map(|option| dot(option, values));
    let most = appeals().fold(f32::MIN, f32::max);
    let odds: Vec<_> = appeals().map(|appeal| (appeal - most).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero.
fn solve(mut matrix: [Qualities; QUALITIES], mut sums: Qualities) -> Qualities {
    for pivot in 0..QUALITIES {
        let pivot_row = matrix[pivot];
        for row in (0..QUALITIES).filter(|&row| row != pivot) {
            let times = matrix[row][pivot] / pivot_row[pivot];
            add(&mut matrix[row], -times, &pivot_row);
            sums[row] -= times * sums[pivot];
        }
    }
    from_fn(|it| sums[it] / matrix[it][it])
}

fn dot(left: &Qualities, right: &Qualities) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn add(sums: &mut Qualities, times: f32, addends: &Qualities) {
    sums.iter_mut().zip(addends).for_each(|(sum, addend)| *sum += times * addend);
}
