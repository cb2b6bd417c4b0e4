//! Telling the player that a level can no longer be won.

use natterboard_diamonds::Steer::Neither;
use natterboard_diamonds::{Board, Colour, DeadEnd, Run, built_in};

use crate::scene::{next_hit, run};

fn dead_end(run: &Run) -> Option<DeadEnd> {
    run.board().dead_end(run.level())
}

#[test]
fn painting_the_ball_while_white_is_left_is_a_dead_end() {
    let mut run = run("o..w R");
    assert_eq!(dead_end(&run), None);
    next_hit(&mut run, Neither);
    assert_eq!(dead_end(&run).unwrap().to_string(), "The white blocks are out of reach.");
}

#[test]
fn a_colour_whose_control_is_missing_or_walled_in_is_out_of_reach() {
    for rows in ["o..b", "Bb.o b", "B#.o #..b"] {
        assert_eq!(dead_end(&run(rows)), Some(DeadEnd::Colour(Colour::Blue)), "{rows}");
    }
    assert_eq!(dead_end(&run("Br.o r..bR")), None);
}

#[test]
fn the_colour_that_is_named_is_the_one_in_the_way() {
    assert_eq!(dead_end(&run("oyRr# #####")), Some(DeadEnd::Colour(Colour::Yellow)));
}

#[test]
fn spending_the_only_key_on_the_wrong_door_is_a_dead_end() {
    let mut run = run("o.D*# k.### D");
    next_hit(&mut run, Neither);
    assert_eq!(dead_end(&run), None);
    next_hit(&mut run, Neither);
    assert_eq!(dead_end(&run), Some(DeadEnd::Diamond));
}

#[test]
fn a_key_in_the_way_is_a_wall_when_no_door_takes_the_one_in_hand() {
    assert_eq!(dead_end(&run("okk*# #####")), Some(DeadEnd::Diamond));
    assert_eq!(dead_end(&run("okk*# D####")), None);
}

#[test]
fn no_moment_of_a_winning_run_is_called_a_dead_end() {
    for proven in built_in() {
        let mut board = Board::new(&proven.level);
        for steer in proven.win.iter() {
            assert_eq!(board.dead_end(&proven.level), None, "{}", proven.level.name());
            board.tick(&proven.level, steer);
        }
    }
}
