//! Lessons for a crowd: how many more turns a side needs.
//!
//! Everybody plays on until it has finished, so that the losers learn the last stretch too.

use rand::prelude::*;

use super::pupil::{Lesson, Pupil};
use super::{LAMBDA, forward_leaps, rows, table, teach};
use crate::chinese_checkers::dragons::field::{Field, MOST_SIDES};
use crate::chinese_checkers::dragons::reckoner::{KINDS, Reckoner};
use crate::chinese_checkers::dragons::taste::{Mood, Taste};
use crate::chinese_checkers::dragons::weights::TURN;
use crate::chinese_checkers::hole::Hole;

/// The usual tables come up more often than the rest.
const TABLES: [&str; 16] = [
    "135", "135", "135", "1245", "1245", "1245", "12345", "12345", "123456", "123456", "14", "13",
    "12", "123", "124", "1234",
];
const MOST_ROUNDS: usize = 60;
/// Playouts meet bad moves too, so the network has to see what comes of them.
const CHANCE_OF_A_WHIM: f64 = 0.04;
const FIRST_RATE: f32 = 0.002;

/// Plays about this many games, and gives the contents of `crowd.bin`.
pub fn train_for_crowds(games: u32, seed: u64) -> Vec<u8> {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let tables = TABLES.map(table);
    let pupil = Pupil::new(KINDS, MOST_SIDES, rng);
    teach(pupil, games, FIRST_RATE, rng, |network, games, rng, lessons| {
        for (course, start) in tables.iter().cycle().take(games as usize) {
            play(&Reckoner::new(course, network), *start, rng, lessons);
        }
    })
}

/// A move, and how far its maker was then reckoned to be from the end.
struct Stage {
    /// With the maker still to move.
    field: Field,
    left: i32,
    was_whim: bool,
    /// What would have been left after its best move.
    least_left: i32,
}

fn play(reckoner: &Reckoner, start: Field, rng: &mut SmallRng, lessons: &mut Vec<Lesson>) {
    let (course, sides) = (reckoner.course, reckoner.course.sides());
    let mut scene = reckoner.scene(start);
    let mut stages: Vec<Stage> = Vec::new();
    for ply in 0..MOST_ROUNDS * sides {
        let (mut was_whim, mut least_left) = (false, 0);
        if ply < sides || stages[ply - sides].left > 0 {
            let best = reckoner.best(&scene, &Taste::SCHOOLED, Mood::SOBER).leap;
            let mut after_best = scene.clone();
            reckoner.shift(&mut after_best, best);
            least_left = reckoner.left(&after_best, ply % sides);
            was_whim = rng.random_bool(CHANCE_OF_A_WHIM);
            let whim = was_whim.then(|| forward_leaps(course, &scene.field).choose(rng).copied());
            reckoner.shift(&mut scene, whim.flatten().unwrap_or(best));
        }
        let has_finished = ply >= sides && stages[ply - sides].left == 0;
        let left = if has_finished { 0 } else { reckoner.left(&scene, ply % sides) };
        stages.push(Stage { field: scene.field, left, was_whim, least_left });
        course.end_turn(&mut scene.field);
    }
    let mut outcomes: Vec<_> =
        stages[stages.len() - sides..].iter().map(|it| it.left as f32).collect();
    for ply in (0..stages.len() - sides).rev().filter(|&ply| stages[ply].left > 0) {
        let (side, next) = (ply % sides, &stages[ply + sides]);
        let trust = if next.was_whim { 0.0 } else { LAMBDA };
        outcomes[side] =
            TURN as f32 + trust * outcomes[side] + (1.0 - trust) * next.least_left as f32;
        // One lesson from just after its move, and one from while it waits for the next.
        for Stage { field, .. } in [&stages[ply], &stages[ply + rng.random_range(1..sides)]] {
            let row = |hole: Hole, owner| reckoner.row(side, owner, hole.into());
            lessons.push(Lesson {
                views: vec![rows(course, field, row)],
                first_output: reckoner.wait(field, side),
                hunch: outcomes[side] - course.cost_left(field, side) as f32,
            });
        }
    }
}
