//! What Blue learns of its rivals from their moves.

use natterboard_game::{Game, Level, Seat};
use rand::prelude::*;

use super::{choose, play};
use crate::chinese_checkers::ChineseCheckers;
use crate::chinese_checkers::dragons::field::Course;
use crate::chinese_checkers::dragons::network::CROWD;
use crate::chinese_checkers::dragons::reckoner::Reckoner;
use crate::chinese_checkers::dragons::taste::{Mood, Qualities, Taste};
use crate::chinese_checkers::dragons::watch;
use crate::chinese_checkers::dragons::weights::Weights;
use crate::chinese_checkers::notation::Move;
use crate::chinese_checkers::tests::arranged;

fn watched(game: &ChineseCheckers) -> Vec<Qualities> {
    let (course, field) = Course::new(game, &Weights::TUNED);
    watch::values(&Reckoner::new(&course, &CROWD), field, &game.recent)
}

#[test]
fn a_taker_of_long_leaps_is_told_from_a_schooled_player() {
    let mut game = arranged("players=3", &[]);
    for ply in 0..60 {
        let played = choose(&game, Level::new([4, 2, 6][ply % 3]), 10_000, ply as u64);
        play(&mut game, &played);
    }
    let [_, [cyan_advance, .., cyan_foresight, _], [advance, .., foresight, _]] =
        watched(&game)[..]
    else {
        panic!("there are three")
    };
    assert!(
        cyan_advance > advance + 1.5 && foresight > cyan_foresight + 1.0,
        "{:?}",
        watched(&game)
    );
}

#[test]
fn the_values_behind_a_taste_are_found_again_in_its_moves() {
    let (values, mut mean) = ([1.5, 0.0, 1.0, 0.0, 0.0], [0.0; 5]);
    for seed in 0..10 {
        let (mut game, mut rng) = (arranged("players=3", &[]), StdRng::seed_from_u64(seed));
        for _ in 0..60 {
            let (course, field) = Course::new(&game, &Weights::TUNED);
            let reckoner = Reckoner::new(&course, &CROWD);
            let taste = Taste::new(course.goal(field.to_move), values);
            let choice = reckoner.best(&reckoner.scene(field), &taste, Mood::draw(&mut rng));
            let (from, to) = course.ends(choice.leap);
            play(&mut game, &Move::Between(from, to));
        }
        for found in &watched(&game)[1..] {
            mean.iter_mut().zip(found).for_each(|(mean, found)| *mean += found / 20.0);
        }
    }
    assert!(mean.iter().zip(values).all(|(found, true_)| (found - true_).abs() < 0.4), "{mean:?}");
}

#[test]
fn aimless_moves_and_resignations_leave_blue_able_to_play() {
    for seed in 0..20 {
        let (mut game, mut rng) = (arranged("players=6", &[]), StdRng::seed_from_u64(seed));
        for ply in 0..150 {
            if ply % 41 == 40 {
                game.resign(game.playing.iter().choose(&mut rng).unwrap());
            }
            let played = if ply % 7 == 0 {
                assert!(watched(&game).as_flattened().iter().all(|value| value.is_finite()));
                choose(&game, Level::STRONGEST, 2000, seed)
            } else {
                game.moves(game.to_move).choose(&mut rng).unwrap().clone()
            };
            play(&mut game, &played);
            if !game.winners.is_empty() {
                break;
            }
        }
    }
}

#[test]
fn nothing_is_learned_from_before_the_last_move_of_one_who_resigned() {
    let mut game = arranged("players=4", &[]);
    let unwatched = watched(&game)[0];
    for seed in 0..40 {
        let played = choose(&game, Level::new(2), 0, seed);
        play(&mut game, &played);
    }
    assert_ne!(watched(&game)[1], unwatched);
    game.resign(Seat::new(3));
    assert_eq!(watched(&game), [unwatched; 3]);
}
