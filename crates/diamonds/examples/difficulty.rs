//! Measures how hard each level is, by having a player with sloppy timing clear it.
//!
//!     cargo run -p natterboard-diamonds --example difficulty [FILE]
//!
//! The player plans two blocks ahead with the solver, but presses and releases each key a little
//! early or late, and only looks up now and then to plan again.

use std::error::Error;
use std::{env, fs};

use natterboard_diamonds::solver::{Goal, USUAL_NODES, search, solve};
use natterboard_diamonds::{Board, Inputs, Level, Steer, built_in, parse_levels};
use rand::prelude::*;

const CLEARS: u32 = 12;
/// A key goes down or up as many as this many ticks early or late; twice that if reversed.
const SLOP: i32 = 2;
const TICKS_BETWEEN_LOOKS: usize = 40;
const NODES_FOR_A_PLAN: usize = 200_000;
/// A clear is abandoned after this many slips.
const MOST_SLIPS: u32 = 30;
/// A run this long, or a search this large, counts for as much as one slip.
const TICKS_FOR_A_SLIP: f64 = 1500.0;
const NODES_FOR_A_SLIP: f64 = 500_000.0;

fn main() -> Result<(), Box<dyn Error>> {
    let levels = match env::args().nth(1) {
        Some(file) => parse_levels(&fs::read_to_string(file)?)?,
        None => built_in().iter().map(|proven| proven.level.clone()).collect(),
    };
    println!("level\tslips\tticks\tnodes\tdifficulty\tname");
    for (number, level) in (1..).zip(&levels) {
        let found = solve(level, USUAL_NODES);
        let Ok(win) = found.result else {
            println!("{number}\t\t\t{}\tunsolved\t{}", found.nodes, level.name());
            continue;
        };
        let mut rng = StdRng::seed_from_u64(45);
        let slips: u32 = (0..CLEARS).map(|_| slips_in_a_clear(level, &mut rng)).sum();
        let (slips, ticks, nodes) =
            (f64::from(slips) / f64::from(CLEARS), win.ticks(), found.nodes);
        let difficulty =
            slips + f64::from(ticks) / TICKS_FOR_A_SLIP + nodes as f64 / NODES_FOR_A_SLIP;
        println!("{number}\t{slips:.2}\t{ticks}\t{nodes}\t{difficulty:.2}\t{}", level.name());
    }
    Ok(())
}

/// A slip is anything that would cost a life. The player then goes back two looks rather than
/// to the start, so that the count still tells the hardest levels apart.
fn slips_in_a_clear(level: &Level, rng: &mut StdRng) -> u32 {
    let mut looks: Vec<Board> = Vec::new();
    let mut slips = 0;
    while slips < MOST_SLIPS {
        let board = looks.last().copied().unwrap_or_else(|| Board::new(level));
        if board.is_cleared(level) {
            break;
        }
        match play_until_next_look(level, board, rng) {
            Some(next) => looks.push(next),
            None => {
                slips += 1;
                looks.truncate(looks.len().saturating_sub(2));
            }
        }
    }
    slips
}

fn play_until_next_look(level: &Level, mut board: Board, rng: &mut StdRng) -> Option<Board> {
    let plan = search(level, board, Goal::Blocks(2), NODES_FOR_A_PLAN).result.ok()?;
    let slop = if board.is_reversed { 2 * SLOP } else { SLOP };
    for steer in mistimed(&plan, slop, rng).into_iter().take(TICKS_BETWEEN_LOOKS) {
        if board.tick(level, steer).are_deadly() {
            return None;
        }
        if board.is_cleared(level) {
            break;
        }
    }
    Some(board)
}

fn mistimed(plan: &Inputs, slop: i32, rng: &mut StdRng) -> Vec<Steer> {
    let mut keys = Vec::new();
    let mut planned_end = 0;
    for &(steer, ticks) in plan.holds() {
        planned_end += i32::from(ticks);
        let end = (planned_end + rng.random_range(-slop..=slop)).max(keys.len() as i32 + 1);
        keys.resize(end as usize, steer);
    }
    keys
}
