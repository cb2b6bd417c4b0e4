//! Search for a crowd that does not trust one forecast.
//!
//! A deeper plan leans ever harder on guessing each reply right. So this plans a few turns ahead
//! many times over, with the others in a different mood each time, and takes the move that does
//! best on average. Each depth drops the worse moves and doubles the tries for the rest.

use std::cmp::Reverse;

use super::budget::Budget;
use super::field::{Leap, Mood};
use super::plan::Planner;
use super::weights::STEP;
use super::{Finding, SURE_WIN, Search, WIN};

/// The first depths are one plain plan each, which is the better use of very little time.
const PLAIN_DEPTHS: u32 = 3;
const LAST_DEPTH: u32 = 14;
const FINALISTS: usize = 3;
/// A win in one mood is not a sure one, so it counts as this lead, less for each turn it takes.
const WIN_AS_LEAD: i32 = 30 * STEP;
const TURN_AS_LEAD: i32 = 4 * STEP;

pub struct Sampler<'a> {
    planner: Planner<'a>,
    /// The moves still in the running, each with the sum of its scores.
    totals: Vec<(Leap, i32)>,
    tries: u32,
}

impl<'a> Sampler<'a> {
    pub fn new(planner: Planner<'a>) -> Sampler<'a> {
        let totals = planner.choices().iter().map(|&leap| (leap, 0)).collect();
        Sampler { planner, totals, tries: 0 }
    }

    /// Tries every move in one more mood, or none of them if the budget runs out.
    fn try_all(&mut self, budget: &mut Budget) -> Option<()> {
        let mood = Mood::numbered(self.tries);
        let mut totals = self.totals.clone();
        for (leap, total) in &mut totals {
            let score = self.planner.score(*leap, mood, budget)?;
            let is_win = score >= SURE_WIN;
            *total += if is_win { WIN_AS_LEAD - TURN_AS_LEAD * (WIN - score) } else { score };
        }
        totals.sort_by_key(|&(_, total)| Reverse(total));
        (self.totals, self.tries) = (totals, self.tries + 1);
        Some(())
    }
}

impl Search for Sampler<'_> {
    fn deepen(&mut self, depth: u32, budget: &mut Budget) -> Option<Finding> {
        let Some(doublings) = depth.checked_sub(PLAIN_DEPTHS + 1) else {
            let found = self.planner.deepen(depth, budget)?;
            return Some(Finding { is_final: found.score == WIN - 1, ..found });
        };
        self.try_all(budget)?;
        while self.tries < 2 << doublings && self.try_all(budget).is_some() {}
        self.totals.truncate(FINALISTS.max(self.totals.len() / 2));
        let (best, total) = self.totals[0];
        let score = total / self.tries as i32;
        Some(Finding { score, line: vec![best], is_final: depth >= LAST_DEPTH })
    }
}
