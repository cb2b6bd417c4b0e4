//! Search for two: principal variation search, with a table, killers and late reductions.
//!
//! Whoever moves last in a line is a leap ahead, so only lines whose lengths are both odd or both
//! even can be compared. That is why every reduction is of two moves.

use std::cmp::Reverse;

use super::budget::Budget;
use super::field::{Course, Field, Leap, Mood};
use super::table::{Bound, Entry, Table};
use super::weights::{RETREAT, STEP};
use super::{Finding, LONGEST_LINE, SURE_WIN, Search, WIN};

/// How many moves of a position are searched to the full depth at the first try.
const UNREDUCED: usize = 4;

pub struct Duel<'a> {
    course: &'a Course,
    root: Field,
    /// Best first.
    choices: Vec<Leap>,
    deepest: u32,
    table: Table,
    /// By ply, the last move that was too good to be allowed.
    killers: [Leap; LONGEST_LINE],
    /// By ply, room for its moves.
    lists: Vec<Vec<Leap>>,
}

/// The part of the tree that one call searches.
#[derive(Clone, Copy)]
struct Window {
    depth: u32,
    ply: usize,
    alpha: i32,
    beta: i32,
}

impl Window {
    /// The window of the reply to a move.
    fn reply(self) -> Window {
        let depth = self.depth.saturating_sub(1);
        Window { depth, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }
}

impl Search for Duel<'_> {
    fn deepen(&mut self, depth: u32, budget: &mut Budget) -> Option<Finding> {
        self.table.grow_to(2 * budget.nodes());
        let mut window = Window { depth, ply: 0, alpha: -WIN, beta: WIN };
        for rank in 0..self.choices.len() {
            let (root, leap) = (self.root, self.choices[rank]);
            match self.try_leap(&root, leap, rank, window, budget) {
                Some(score) if score > window.alpha => {
                    window.alpha = score;
                    self.choices[..=rank].rotate_right(1);
                }
                Some(_) => {}
                // The last depth's choice goes first, so a part of this depth is still worth having.
                None if rank > 0 => break,
                None => return None,
            }
        }
        let is_final = depth >= self.deepest || window.alpha.abs() >= SURE_WIN;
        Some(Finding { score: window.alpha, line: self.expected_line(depth), is_final })
    }
}

impl<'a> Duel<'a> {
    pub fn new(
        course: &'a Course,
        root: Field,
        choices: Vec<Leap>,
        deepest: u32,
        hash_mib: Option<usize>,
    ) -> Duel<'a> {
        Duel {
            course,
            root,
            choices,
            deepest,
            table: Table::new(hash_mib),
            killers: [Leap::default(); LONGEST_LINE],
            lists: vec![Vec::new(); LONGEST_LINE],
        }
    }

    /// The score of the move that was ordered `rank`th, as cheaply as can show that it is no better.
    fn try_leap(
        &mut self,
        field: &Field,
        leap: Leap,
        rank: usize,
        window: Window,
        budget: &mut Budget,
    ) -> Option<i32> {
        let next = self.course.after(field, leap);
        let scout = Window { beta: window.alpha + 1, ..window };
        if rank >= UNREDUCED && window.depth >= 4 && window.ply > 0 {
            let shallow = Window { depth: window.depth - 2, ..scout };
            let score = -self.search(&next, shallow.reply(), budget)?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        if rank > 0 && scout.beta < window.beta {
            let score = -self.search(&next, scout.reply(), budget)?;
            if score <= window.alpha || score >= window.beta {
                return Some(score);
            }
        }
        Some(-self.search(&next, window.reply(), budget)?)
    }

    /// The score for the side to move, or nothing if the budget ran out.
    fn search(&mut self, field: &Field, mut window: Window, budget: &mut Budget) -> Option<i32> {
        budget.visit()?;
        let is_quiet = !self.course.is_near_an_end(field);
        if !is_quiet {
            let finished = [0, 1].map(|side| self.course.has_finished(field, side));
            let win = WIN - window.ply as i32;
            match (field.to_move, finished) {
                (0, [true, true]) => return Some(0),
                (0, [true, false]) => return Some(win),
                (0, [false, true]) => return Some(-win),
                // The round is played out, wherever the horizon is.
                (_, [true, _] | [_, true]) => window.depth = window.depth.max(1),
                _ => {}
            }
        }
        let lead = field.cost(1 - field.to_move) - field.cost(field.to_move);
        match window.depth {
            0 => return Some(lead),
            1 if is_quiet => {
                let gain = self.course.likeliest(field, Mood::GREEDY).map_or(0, |leap| leap.gain);
                return Some(lead + i32::from(gain));
            }
            _ => {}
        }

        let known = self.table.get(field.key);
        if let Some(score) = known.and_then(|entry| settled(entry, window)) {
            return Some(score);
        }
        let mut leaps = std::mem::take(&mut self.lists[window.ply]);
        self.order(field, known, window.ply, &mut leaps);
        let (mut best, mut best_score, mut bound) = (leaps[0], -WIN, Bound::AtMost);
        for (rank, &leap) in leaps.iter().enumerate() {
            // The last reply is all but sure to gain a step.
            let at_most = lead + i32::from(leap.gain) - STEP / 2;
            let score = if window.depth == 2 && is_quiet && at_most <= window.alpha {
                at_most
            } else {
                self.try_leap(field, leap, rank, window, budget)?
            };
            best_score = best_score.max(score);
            if score > window.alpha {
                (best, bound, window.alpha) = (leap, Bound::Exact, score);
            }
            if score >= window.beta {
                (self.killers[window.ply], bound) = (leap, Bound::AtLeast);
                break;
            }
        }
        self.lists[window.ply] = leaps;
        let entry = Entry { best, score: best_score as i16, depth: window.depth as u8, bound };
        self.table.put(field.key, entry);
        Some(best_score)
    }

    /// Lists the moves worth trying, likeliest first. There is always one, if only to stand still.
    fn order(&self, field: &Field, known: Option<Entry>, ply: usize, leaps: &mut Vec<Leap>) {
        leaps.clear();
        self.course.for_each_leap(field, |leap| {
            if leap.gain > RETREAT {
                leaps.push(leap);
            }
        });
        if leaps.is_empty() {
            leaps.push(Leap::default());
        }
        leaps.sort_unstable_by_key(|leap| Reverse(leap.gain));
        let mut promote = |favourite: Leap, place: usize| {
            if let Some(rank) = leaps.iter().skip(place).position(|&leap| leap == favourite) {
                leaps[place..=place + rank].rotate_right(1);
            }
        };
        promote(self.killers[ply], 1);
        if let Some(entry) = known {
            promote(entry.best, 0);
        }
    }

    /// The best move, and as much of what follows as the table still holds.
    fn expected_line(&self, depth: u32) -> Vec<Leap> {
        let mut line = vec![self.choices[0]];
        let mut field = self.course.after(&self.root, line[0]);
        while let Some(entry) = self.table.get(field.key).filter(|_| line.len() < depth as usize) {
            let mut is_legal = false;
            self.course.for_each_leap(&field, |leap| is_legal |= leap == entry.best);
            if !is_legal {
                break;
            }
            line.push(entry.best);
            field = self.course.after(&field, entry.best);
        }
        line
    }
}

/// A remembered score, if it answers the question that `window` asks.
fn settled(entry: Entry, window: Window) -> Option<i32> {
    let (score, depth) = (i32::from(entry.score), u32::from(entry.depth));
    let is_deep_enough = depth >= window.depth && (depth - window.depth).is_multiple_of(2);
    let is_answer = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
    };
    // A win's score counts from the root, so it does not hold at another ply.
    (is_deep_enough && is_answer && score.abs() < SURE_WIN).then_some(score)
}
