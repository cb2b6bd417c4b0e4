//! The built-in and daily levels, and the solver that proves them.

use std::collections::BTreeSet;

use natterboard_diamonds::solver::{SHORTEST_HOLD, USUAL_NODES, Unsolved, solve};
use natterboard_diamonds::{DeadEnd, Inputs, LEVEL_COUNT, Proven, built_in, daily};

use crate::scene::level;

/// The last hold is cut short by the win.
fn keeps_a_hands_pace(inputs: &Inputs) -> bool {
    inputs.holds().iter().rev().skip(1).all(|&(_, ticks)| ticks >= SHORTEST_HOLD.into())
}

#[test]
fn each_of_the_45_levels_has_a_name_of_its_own_and_is_won_at_a_hands_pace() {
    for proven in built_in() {
        assert!(proven.holds() && keeps_a_hands_pace(&proven.win), "{}", proven.level.name());
    }
    let names: BTreeSet<_> = built_in().iter().map(|proven| proven.level.name()).collect();
    assert!(names.len() == 45 && !names.contains(""));
}

#[test]
fn a_run_for_another_level_proves_nothing() {
    let [first, second, ..] = built_in().clone();
    assert!(!Proven { level: second.level, win: first.win }.holds());
}

#[test]
fn every_daily_level_can_be_won_and_none_comes_twice_in_a_month() {
    // The variations repeat after 12 rounds of the levels.
    let days: Vec<_> = (0..12 * LEVEL_COUNT as u32).chain([u32::MAX]).map(daily).collect();
    for (day, proven) in days.iter().enumerate() {
        assert!(proven.holds(), "day {day}");
    }
    for month in days[..days.len() - 1].windows(31) {
        assert_eq!(month.iter().map(|day| day.level.name()).collect::<BTreeSet<_>>().len(), 31);
    }
}

#[test]
fn the_solver_clears_white_before_it_paints_and_picks_the_right_door() {
    let level = level("*D..o.D. ##R.k.## ..r...w. ....X...");
    let win = solve(&level, USUAL_NODES).result.unwrap();
    assert!(keeps_a_hands_pace(&win));
    assert_eq!(solve(&level, USUAL_NODES).result.as_ref(), Ok(&win));
    assert!(Proven { level, win }.holds());
}

#[test]
fn the_solver_says_why_it_has_no_run() {
    let reason = |rows, nodes| solve(&level(rows), nodes).result.unwrap_err();
    assert_eq!(reason("o#* ###", USUAL_NODES), Unsolved::DeadEnd(DeadEnd::Diamond));
    assert_eq!(reason("o..* #XX#", USUAL_NODES), Unsolved::NoWay);
    assert_eq!(reason("o", 100), Unsolved::OutOfNodes);
}
