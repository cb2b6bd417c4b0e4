//! Small levels to play in, drawn or generated.

use natterboard_diamonds::{Effect, Event, Level, Phase, Run, Steer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A level from its top rows. Unless they hold a diamond, one waits in the far corner.
pub fn level(rows: &str) -> Level {
    let drawn: String = rows.split_whitespace().map(|row| format!("{row:.<8}")).collect();
    let corner = if drawn.contains('*') { "" } else { "*" };
    let width = 80 - corner.len();
    Level::from_code(&format!("down:{drawn:.<width$}{corner}")).unwrap()
}

pub fn run_on(level: &Level) -> Run {
    Run::new(format!("custom={}", level.code()).parse().unwrap())
}

pub fn run(rows: &str) -> Run {
    run_on(&level(rows))
}

/// Holds a key for a number of ticks, and returns the events.
pub fn hold(run: &mut Run, steer: Steer, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| run.tick(steer, &mut events).unwrap());
    events
}

/// Holds a key until a block is hit, and returns the effect and the points.
pub fn next_hit(run: &mut Run, steer: Steer) -> (Effect, u32) {
    let on_block = |event| match event {
        Event::Hit { effect, cell: Some(_), points } => Some((effect, points)),
        _ => None,
    };
    (0..500).find_map(|_| hold(run, steer, 1).into_iter().find_map(on_block)).expect("a hit")
}

/// Lets the ball bounce until it is lost or the level is cleared.
pub fn play_out(run: &mut Run) -> Vec<Event> {
    let mut events = hold(run, Steer::Neither, 1);
    while run.phase() == Phase::Playing {
        assert!(run.ticks() < 10_000, "the ball bounces for ever");
        events.extend(hold(run, Steer::Neither, 1));
    }
    events
}

/// The blocks that stand, in reading order and without the gaps.
pub fn standing(run: &Run) -> String {
    run.board().symbols(run.level()).replace('.', "")
}

pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(45);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_level() -> impl Strategy<Value = Level> {
    let symbols = "[.]|[.]|[.]|[wrbgy#]|[wrbgyRBGY*kDX#~]";
    let cells = proptest::collection::vec(symbols, 80);
    (cells, 0..80usize, 1..80usize, "up|down").prop_map(|(mut cells, start, apart, heading)| {
        cells[start] = "o".to_owned();
        cells[(start + apart) % 80] = "*".to_owned();
        Level::from_code(&format!("{heading}:{}", cells.concat())).unwrap()
    })
}

/// Keys by tick, from taps of one tick to long holds.
pub fn any_keys() -> impl Strategy<Value = Vec<Steer>> {
    let hold = (proptest::sample::select(&Steer::ALL), prop_oneof![1..3usize, 1..40usize]);
    proptest::collection::vec(hold, 1..200).prop_map(|holds| {
        holds.into_iter().flat_map(|(steer, ticks)| std::iter::repeat_n(steer, ticks)).collect()
    })
}
