//! What each block does when hit.

use natterboard_diamonds::Steer::{Left, Neither, Right};
use natterboard_diamonds::{Colour, Effect, Event, Heading, Phase};

use crate::scene::{hold, next_hit, play_out, run, standing};

const PAINTS: [(char, Colour); 4] =
    [('r', Colour::Red), ('b', Colour::Blue), ('g', Colour::Green), ('y', Colour::Yellow)];

#[test]
fn the_ball_starts_white_in_its_cell_and_breaks_white_for_3_points() {
    let mut run = run("..o ..w");
    assert_eq!((run.board().ball.colour, run.board().ball.cell().index()), (Colour::White, 2));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Break, 3));
    assert_eq!((standing(&run).as_str(), run.score()), ("*", 3));
}

#[test]
fn a_coloured_block_breaks_only_for_a_ball_of_its_colour() {
    for (paint, _) in PAINTS {
        for block in "wrbgy".chars() {
            let mut run = run(&format!("{block} o {}", paint.to_ascii_uppercase()));
            next_hit(&mut run, Neither);
            let expected = if block == paint { (Effect::Break, 3) } else { (Effect::Bounce, 0) };
            assert_eq!(next_hit(&mut run, Neither), expected, "{paint} on {block}");
        }
        assert_eq!(next_hit(&mut run(&format!("o {paint}")), Neither), (Effect::Bounce, 0));
    }
}

#[test]
fn a_control_block_paints_the_ball_and_stays() {
    for (paint, colour) in PAINTS {
        let control = paint.to_ascii_uppercase();
        let mut run = run(&format!("o {control}"));
        assert_eq!(next_hit(&mut run, Neither), (Effect::Paint, 0));
        assert_eq!((run.board().ball.colour, standing(&run)), (colour, format!("{control}*")));
    }
}

#[test]
fn a_diamond_breaks_for_100_points_once_no_coloured_block_is_left() {
    let mut run = run("w o * .......*");
    assert_eq!(next_hit(&mut run, Neither), (Effect::Bounce, 0));
    assert!(hold(&mut run, Neither, 1).contains(&Event::DiamondsRipe));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Diamond, 100));
}

#[test]
fn a_key_is_taken_for_25_points_and_a_second_is_a_wall_meanwhile() {
    let mut run = run("k o k");
    assert_eq!(next_hit(&mut run, Neither), (Effect::Key, 25));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Bounce, 0));
    assert_eq!((run.board().has_key, standing(&run).as_str()), (true, "k*"));
}

#[test]
fn a_door_opens_for_50_points_and_uses_up_the_key() {
    let mut run = run("k o D D");
    assert_eq!(next_hit(&mut run, Neither), (Effect::Bounce, 0));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Key, 25));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Door, 50));
    assert_eq!(next_hit(&mut run, Neither), (Effect::Bounce, 0));
    assert_eq!((run.board().has_key, standing(&run).as_str()), (false, "D*"));
}

#[test]
fn keys_and_doors_need_not_be_cleared() {
    let mut run = run("o.kD *");
    play_out(&mut run);
    assert_eq!((run.phase(), standing(&run).as_str()), (Phase::Won, "kD"));
}

#[test]
fn a_death_block_costs_a_life_from_any_side() {
    for (rows, steer) in [("o X", Neither), ("X o #", Neither), ("oX ##", Right), ("Xo ##", Left)] {
        let mut run = run(rows);
        assert!((0..10).any(|_| hold(&mut run, steer, 1).contains(&Event::LifeLost)), "{rows}");
        assert_eq!((run.phase(), run.lives()), (Phase::Lost, 4));
    }
}

#[test]
fn a_permanent_block_only_turns_the_ball() {
    let mut run = run("o #");
    assert_eq!(next_hit(&mut run, Neither), (Effect::Bounce, 0));
    assert_eq!((run.board().ball.heading, standing(&run).as_str()), (Heading::Up, "#*"));
}

#[test]
fn a_reverse_block_swaps_left_and_right_or_swaps_them_back_and_vanishes() {
    let mut run = run(".o .~ . .~");
    for step in [-1, 1] {
        assert_eq!(next_hit(&mut run, Neither), (Effect::Reverse, 0));
        let x = run.board().ball.x;
        hold(&mut run, Right, 1);
        assert_eq!(run.board().ball.x, x + step);
    }
    assert_eq!(standing(&run), "*");
}
