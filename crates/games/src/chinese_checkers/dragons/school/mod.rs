//! Teaches Blue its two [networks](super::network), from nothing, by games against itself.
//!
//! Each position's target blends the judgements that followed it with the game's real end: TD(λ).

mod crowd;
mod duel;
mod pupil;

use std::cmp::Reverse;

use natterboard_game::Game;
use rand::prelude::*;

pub use self::crowd::train_for_crowds;
pub use self::duel::train_for_duels;
use self::pupil::{Lesson, Pupil};
use super::field::{Course, Field, Leap, Side};
use super::network::Network;
use super::weights::{RETREAT, Weights};
use crate::chinese_checkers::ChineseCheckers;
use crate::chinese_checkers::hole::Hole;

const GAMES_A_TERM: u32 = 32;
const LAMBDA: f32 = 0.7;
/// How many of the latest lessons are kept, and how often each is taught on average.
const MEMORY: usize = 200_000;
const REPEATS: usize = 2;

/// Has `play` add the lessons of some games, teaches them, and so on, ever more gently.
fn teach<const WIDTH: usize>(
    mut pupil: Pupil<WIDTH>,
    games: u32,
    first_rate: f32,
    rng: &mut SmallRng,
    play: impl Fn(&Network<WIDTH>, u32, &mut SmallRng, &mut Vec<Lesson>),
) -> Vec<u8> {
    let mut lessons = Vec::new();
    let terms = games.div_ceil(GAMES_A_TERM);
    for term in 0..terms {
        let known = lessons.len();
        play(&pupil.network(), GAMES_A_TERM, rng, &mut lessons);
        let rate = first_rate * (1.0 - term as f32 / terms as f32);
        for _ in 0..REPEATS * (lessons.len() - known) {
            let lesson = lessons.choose(rng).expect("a game has moves");
            pupil.learn(lesson, rng.random(), rate);
        }
        if lessons.len() > MEMORY {
            lessons.drain(..MEMORY / 4);
        }
    }
    pupil.network().to_bytes()
}

/// The start of a game with these points in use.
fn table(seats: &str) -> (Course, Field) {
    let options = format!("seats={seats}").parse().expect("that is an option");
    let game = ChineseCheckers::new(seats.len(), &options).expect("those are points");
    Course::new(&game, &Weights::TUNED)
}

/// The row of each peg on the board, given its hole and its owner.
fn rows(course: &Course, field: &Field, row: impl Fn(Hole, Side) -> usize) -> Vec<u16> {
    let pegs = |owner| field.pegs(owner).map(|peg| row(course.hole(peg), owner) as u16);
    (0..course.sides()).flat_map(pegs).collect()
}

/// Longest first. There is always one, if only to stand still.
fn forward_leaps(course: &Course, field: &Field) -> Vec<Leap> {
    let mut leaps = Vec::new();
    course.for_each_leap(field, |leap| leaps.extend((leap.gain > RETREAT).then_some(leap)));
    leaps.sort_by_key(|leap| Reverse(leap.gain));
    if leaps.is_empty() { vec![Leap::default()] } else { leaps }
}
