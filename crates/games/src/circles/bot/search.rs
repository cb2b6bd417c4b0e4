//! Alpha-beta search in which a blue circle is weighed by its chance.

use natterboard_game::Stop;

use super::looks::guess;
use super::recall::{Finding, Key, Recall};
use super::spot::Spot;
use crate::circles::board::{Cells, Column, WIDEST};
use crate::circles::budget::Budget;
use crate::circles::notation::{Circle, Move};
use crate::circles::setup::Setup;

/// A certain win. Scores are averaged over chance, so all of them stand for odds of winning.
pub const WIN: i32 = 10_000;
/// Anything beyond this is a win or a loss, less the turns that it takes.
pub const DECIDED: i32 = WIN - 200;
/// How far a turn can be expected to move the worth of a quiet position, at most.
const SWING: i32 = 1_500;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// Stands for a pass among the columns' numbers.
const PASS: u8 = WIDEST;

/// The thought ran out before the search had an answer.
pub struct Spent;

pub struct Search<'a> {
    setup: Setup,
    budget: Budget<'a>,
    /// Set when the thread that leads has finished.
    finished: &'a Stop,
    recall: &'a Recall,
    root_turn: u16,
    /// For each seat and cell, how well a shot there has done lately.
    record: [[i32; Cells::BITS as usize]; 2],
    pub nodes: u64,
}

/// The worths between which a search must be exact.
#[derive(Clone, Copy)]
pub struct Window(pub i32, pub i32);

impl Window {
    pub const WHOLE: Window = Window(-WIN, WIN);
}

impl<'a> Search<'a> {
    pub fn new(
        setup: Setup,
        root_turn: u16,
        budget: Budget<'a>,
        finished: &'a Stop,
        recall: &'a Recall,
    ) -> Self {
        Search { setup, budget, finished, recall, root_turn, record: [[0; _]; 2], nodes: 0 }
    }

    /// The worth of the move that led to `spot`, to the player who made it.
    pub fn worth(&mut self, spot: &Spot, depth: i32, window: Window) -> Result<i32, Spent> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.finished.is_set() || self.budget.is_spent(self.nodes))
        {
            return Err(Spent);
        }
        self.nodes += 1;
        if spot.state.draw().is_some() {
            return Ok(0);
        }
        let (alpha, beta) = (-window.1, -window.0);
        let blue = i32::from(spot.state.blue_chance(&self.setup));
        let blue_depth = depth - blue_reduction(blue);
        if depth > 0 {
            self.recall.prefetch(Key::of(&spot.state, Circle::Own));
        }
        let is_quiet = !spot.can_win() && spot.urgent() == 0;
        let looks = if is_quiet || blue > 0 { guess(spot, &self.setup) } else { 0 };
        if is_quiet && depth <= 0 {
            return Ok(-looks);
        }
        if blue == 0 {
            return Ok(-self.with_own(spot, depth, Window(alpha, beta), looks)?);
        }
        let blue_worth = match blue_depth {
            1.. => self.best_move(spot, Circle::Blue, blue_depth, Window::WHOLE)?,
            _ => looks,
        };
        // With the blue share known, the window says what the other share must come to.
        let (own, blue_share) = (100 - blue, blue * blue_worth);
        let needed = |bound: i32| -(blue_share - 100 * bound).div_euclid(own);
        let window = Window(needed(alpha + 1) - 1, needed(beta));
        Ok(-(own * self.with_own(spot, depth, window, looks)? + blue_share).div_euclid(100))
    }

    /// As [`Search::worth`], for a move that is expected to be no better than the window's
    /// floor. A glance `reduction` turns less deep is enough to confirm that.
    pub fn worth_if_better(
        &mut self,
        spot: &Spot,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<i32, Spent> {
        let narrow = Window(window.0, window.0 + 1);
        let mut worth = self.worth(spot, depth - reduction, narrow)?;
        if worth > window.0 && reduction > 0 {
            worth = self.worth(spot, depth, narrow)?;
        }
        if worth > window.0 && worth < window.1 {
            worth = self.worth(spot, depth, window)?;
        }
        Ok(worth)
    }

    /// The worth to the mover of having a circle of their own, by a short cut if there is one.
    fn with_own(
        &mut self,
        spot: &Spot,
        depth: i32,
        window: Window,
        looks: i32,
    ) -> Result<i32, Spent> {
        let Window(alpha, beta) = window;
        if spot.can_win() {
            return Ok(WIN - i32::from(spot.state.turns - self.root_turn));
        }
        let is_scouting = beta - alpha <= 2 && beta.abs() < DECIDED;
        if is_scouting && spot.urgent() == 0 && looks >= beta {
            if depth <= 2 && looks - SWING * depth >= beta {
                return Ok(looks - SWING * depth);
            }
            if self.setup.pass && depth >= 2 && spot.state.passes == 0 {
                let idle = spot.after(Circle::Own, Move::Pass, self.setup.connect);
                let worth = self.worth(&idle, depth - 3 - depth / 4, window)?;
                if worth >= beta {
                    return Ok(worth);
                }
            }
        }
        self.best_move(spot, Circle::Own, depth.max(0), window)
    }

    fn best_move(
        &mut self,
        spot: &Spot,
        circle: Circle,
        depth: i32,
        window: Window,
    ) -> Result<i32, Spent> {
        let Window(alpha, beta) = window;
        let key = Key::of(&spot.state, circle);
        let earlier = self.recall.get(key);
        if let Some(found) = earlier.filter(|found| i32::from(found.depth) >= depth) {
            let worth = i32::from(found.worth);
            if (found.is_floor || worth <= alpha) && (found.is_ceiling || worth >= beta) {
                return Ok(worth);
            }
        }
        // A forced block leaves little to choose, so it costs no depth.
        let is_forced = circle == Circle::Own && spot.urgent() != 0;
        let next_depth = depth - i32::from(!is_forced);
        let mut queue = self.ranked(spot, circle, depth, earlier.map(|found| found.column));
        let (mut best, mut best_column) = (-WIN, PASS);
        for tried in 0.. {
            let Some(column) = take_best(&mut queue) else { break };
            let next = spot.after(circle, move_in(column), self.setup.connect);
            let window = Window(alpha.max(best), beta);
            let worth = if tried == 0 {
                self.worth(&next, next_depth, window)?
            } else {
                let is_late = depth >= 3 && tried >= 2 && next.urgent() == 0;
                let reduction = i32::from(is_late) * (1 + i32::from(tried >= 5) + depth / 8);
                self.worth_if_better(&next, next_depth, reduction, window)?
            };
            if circle == Circle::Own && column != PASS && beta - alpha <= 2 {
                let cell = spot.state.board.landings() & Column(column).cells();
                let mover = spot.state.mover().index();
                let record = &mut self.record[mover][cell.trailing_zeros() as usize];
                let aim = if worth >= beta { 1 << 14 } else { 0 };
                *record += ((aim - *record) * depth.min(8)) >> 6;
            }
            if worth > best {
                (best, best_column) = (worth, column);
            }
            if best >= beta {
                break;
            }
        }
        let (is_floor, is_ceiling) = (best > alpha, best < beta);
        let column = earlier.filter(|_| !is_floor).map_or(best_column, |found| found.column);
        let finding =
            Finding { worth: best as i16, is_floor, is_ceiling, depth: depth as u8, column };
        self.recall.put(key, finding);
        Ok(best)
    }

    /// For each move worth trying, its rank followed by its column's number; else zero.
    fn ranked(&self, spot: &Spot, circle: Circle, depth: i32, first: Option<u8>) -> Queue {
        let board = &spot.state.board;
        let (landings, urgent) = (board.landings(), spot.urgent());
        let safe = landings & !(spot.other_threats >> 1);
        let (targets, may_pass) = match circle {
            // Wiping an empty column comes to the same as letting the circle past, so one will do.
            Circle::Blue => {
                let empty = board.empty_columns();
                (board.taken() | empty & empty.wrapping_neg(), self.setup.pass && empty == 0)
            }
            Circle::Own if urgent != 0 => (urgent, false),
            Circle::Own if safe == 0 && !self.setup.pass => (landings, false),
            Circle::Own => (safe, self.setup.pass),
        };
        let mut queue: Queue = [0; _];
        for column in board.columns().filter(|column| column.cells() & targets != 0) {
            let cell = (landings & column.cells()).trailing_zeros() as usize;
            let record = self.record[spot.state.mover().index()].get(cell).unwrap_or(&0);
            let mut rank = record / 4 - 40 * i32::from((2 * column.0 + 1).abs_diff(board.width));
            if depth >= 3 || circle == Circle::Blue && depth >= 2 {
                let next = spot.after(circle, Move::Shoot(column), self.setup.connect);
                rank -= guess(&next, &self.setup);
            }
            queue[usize::from(column.0)] = (rank + 2 * WIN) << 4 | i32::from(column.0);
        }
        queue[usize::from(PASS)] = if may_pass { 1 << 4 | i32::from(PASS) } else { 0 };
        if let Some(entry @ 1..) = first.and_then(|column| queue.get_mut(usize::from(column))) {
            *entry |= 1 << 24;
        }
        queue
    }
}

type Queue = [i32; PASS as usize + 1];

fn take_best(queue: &mut Queue) -> Option<u8> {
    let best = queue.iter().copied().fold(0, i32::max);
    queue[best as usize & 15] = 0;
    (best != 0).then_some(best as u8 & 15)
}

fn move_in(column: u8) -> Move {
    if column == PASS { Move::Pass } else { Move::Shoot(Column(column)) }
}

/// The rarer blue circles are, the fewer turns they are followed.
fn blue_reduction(percent: i32) -> i32 {
    match percent {
        ..=15 => 4,
        16..=30 => 3,
        _ => 2,
    }
}
