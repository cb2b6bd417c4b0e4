//! How the bots of Circles Up play.

use natterboard_game::{Level, Position, Seat, Thought, Turn};
use natterboard_games::catalog;
use rand::prelude::*;

fn after(options: &str, moves: &str) -> Box<dyn Position> {
    let mut position =
        catalog().find("circles").unwrap().start(2, &options.parse().unwrap()).unwrap();
    moves.split_whitespace().for_each(|text| drop(position.play_next(text).unwrap()));
    position
}

fn choice(position: &dyn Position, level: u8, seed: u64) -> String {
    let Turn::Seats(seats) = position.turn() else { panic!("no player is to move") };
    let thought = Thought { seed, nodes: Some(5_000), ..Thought::default() };
    position.bot(Level::new(level)).unwrap().choose(position, seats.first().unwrap(), &thought)
}

/// Whether the second of two levels beats the first, who starts.
fn second_wins(options: &str, levels: [u8; 2], rng: &mut StdRng) -> bool {
    let mut position = after(options, "");
    loop {
        let text = match position.turn() {
            Turn::Over(winners) => return winners.contains(Seat::SECOND),
            Turn::Chance(outcomes) => outcomes.choose_weighted(rng, |it| it.1).unwrap().0.clone(),
            Turn::Seats(seats) => {
                choice(&*position, levels[seats.first().unwrap().index()], rng.random())
            }
        };
        position.play_next(&text).unwrap();
    }
}

#[test]
fn every_level_takes_a_win() {
    let position = after("blue=0", "12 1 12 1 12 1");
    (1..=8).for_each(|level| assert_eq!(choice(&*position, level, level.into()), "12"));
}

#[test]
fn a_good_bot_always_blocks_and_the_weakest_only_sometimes() {
    let position = after("", "1 own 6 own 1 own 7 own 1 own");
    let blocks = |level| (0..20).filter(|&seed| choice(&*position, level, seed) == "1").count();
    assert_eq!(blocks(5), 20);
    assert!((5..20).contains(&blocks(1)));
}

#[test]
fn a_blue_circle_is_spent_on_the_column_that_threatens() {
    let position = after("", "3 own 6 own 3 own 7 own 3 blue");
    (5..=8).for_each(|level| assert_eq!(choice(&*position, level, 0), "3"));
}

#[test]
fn the_strongest_bot_sets_up_a_double_threat() {
    let played = choice(&*after("blue=0", "5 5 6 6"), 8, 0);
    assert!(["4", "7"].contains(&played.as_str()), "{played}");
}

#[test]
fn a_much_higher_level_wins_most_games_even_moving_second() {
    let mut rng = StdRng::seed_from_u64(1);
    for (options, levels) in [("", [1, 4]), ("connect=5", [3, 6]), ("width=7 height=6", [4, 8])] {
        let wins = (0..20).filter(|_| second_wins(options, levels, &mut rng)).count();
        assert!(wins >= 13, "{options}: {levels:?}: {wins} of 20");
    }
}
