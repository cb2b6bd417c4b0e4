//! How the ball moves, and that it never gets where it should not be.

use natterboard_diamonds::Steer::{Left, Neither, Right};
use natterboard_diamonds::{Board, Effect, Heading, Level, Run};
use proptest::prelude::*;

use crate::scene::{any_keys, any_level, cases, hold, level, next_hit, run, standing};

/// Looks at each unit of the ball by itself, as the simulation does not.
fn is_in_the_open(board: &Board, level: &Level) -> bool {
    let symbols = board.symbols(level).into_bytes();
    let units = (0..5).flat_map(|x| (0..5).map(move |y| (x, y)));
    units.filter(|(x, y)| x % 4 != 0 || y % 4 != 0).all(|(x, y)| {
        let (x, y) = (i32::from(board.ball.x) + x, i32::from(board.ball.y) + y);
        (0..96).contains(&x)
            && (0..60).contains(&y)
            && symbols[(y / 6 * 8 + x / 12) as usize] == b'.'
    })
}

fn place(run: &Run) -> (i8, i8) {
    (run.board().ball.x, run.board().ball.y)
}

#[test]
fn the_ball_moves_a_unit_a_tick_and_sideways_only_while_a_key_is_down() {
    let mut run = run("..o");
    for (steer, expected) in
        [(Neither, (27, 4)), (Right, (31, 8)), (Neither, (31, 12)), (Left, (27, 16))]
    {
        hold(&mut run, steer, 4);
        assert_eq!(place(&run), expected);
    }
}

#[test]
fn the_ball_turns_at_the_floor_and_the_ceiling_and_stops_at_a_wall() {
    let mut run = run("o");
    hold(&mut run, Left, 56);
    assert_eq!((place(&run), run.board().ball.heading), ((0, 54), Heading::Up));
    hold(&mut run, Left, 55);
    assert_eq!((place(&run), run.board().ball.heading), ((0, 1), Heading::Down));
}

#[test]
fn a_hit_from_the_side_acts_kicks_the_ball_back_2_units_and_keeps_its_heading() {
    let mut run = run("ow .#");
    hold(&mut run, Neither, 111 - 4);
    hold(&mut run, Right, 4);
    assert_eq!(place(&run), (7, 1));
    assert_eq!(next_hit(&mut run, Right), (Effect::Break, 3));
    assert_eq!((place(&run), run.board().ball.heading), ((5, 2), Heading::Down));
}

#[test]
fn a_corner_turns_the_ball_vertically() {
    let mut run = run("o . .#");
    hold(&mut run, Neither, 2);
    assert_eq!(next_hit(&mut run, Right), (Effect::Bounce, 0));
    assert_eq!((place(&run), run.board().ball.heading), ((9, 6), Heading::Up));
}

#[test]
fn at_a_seam_the_block_under_the_middle_of_the_ball_is_hit() {
    for (ticks, left) in [(6, "X*"), (7, "wX*")] {
        let mut run = run("o . . . wX");
        hold(&mut run, Right, ticks);
        next_hit(&mut run, Neither);
        assert_eq!(standing(&run), left);
    }
}

#[test]
fn a_ball_held_against_a_wall_enters_a_gap_on_its_first_pass() {
    for delay in 0..9 {
        let mut run = run("o#.....* .# .# .# .# .. .# .# .# .#");
        hold(&mut run, Neither, delay);
        hold(&mut run, Right, 45);
        assert!(run.board().ball.x > 12, "after waiting {delay} ticks");
    }
}

#[test]
fn from_every_place_around_corners_and_seams_the_ball_moves_on_and_stays_in_the_open() {
    let level = level("o.....** ..#.##.. .#.#..#. ..#...#. ....#... .###.#.. . ##.#.#.# ..#.#.#");
    let mut board = Board::new(&level);
    for (x, y) in (0..=91).flat_map(|x| (0..=55).map(move |y| (x, y))) {
        (board.ball.x, board.ball.y) = (x, y);
        if !is_in_the_open(&board, &level) {
            continue;
        }
        for (heading, steer) in [Heading::Up, Heading::Down]
            .into_iter()
            .flat_map(|heading| [Left, Neither, Right].map(|steer| (heading, steer)))
        {
            let mut next = board;
            next.ball.heading = heading;
            next.tick(&level, steer);
            assert!(is_in_the_open(&next, &level), "{x},{y} {heading} {steer:?}");
            assert!((next.ball.y - y).abs() == 1 && (next.ball.x - x).abs() <= 2);
        }
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_ball_is_never_inside_a_block_or_outside_the_field(level in any_level(), keys in any_keys()) {
        let mut board = Board::new(&level);
        for steer in keys {
            let y = board.ball.y;
            let is_last = board.tick(&level, steer).are_deadly() || board.is_cleared(&level);
            prop_assert!(is_in_the_open(&board, &level));
            prop_assert!(is_last || (board.ball.y - y).abs() == 1, "it sticks");
            if is_last {
                board = Board::new(&level);
            }
        }
    }
}
