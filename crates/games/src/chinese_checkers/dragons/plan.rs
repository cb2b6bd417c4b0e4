//! Search for a crowd or a race: a beam over one side's own moves, turn after turn.
//!
//! The others either stand still, or are each expected to take their longest leap. Either way
//! they add no branches, so a plan reaches as many turns ahead at a table of six as of three.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::budget::Budget;
use super::field::{Course, Field, Leap};
use super::weights::{RETREAT, STEP};
use super::{Finding, Search, WIN};

/// More turns than any last stretch takes.
pub const LONGEST_RACE: u32 = 30;
/// The penalty when every plan ends in a loss.
const DEAD_END: i32 = 15 * STEP;

/// How far ahead a plan looks, and what it expects of the others.
#[derive(Clone, Copy)]
pub struct Foresight {
    turns: u32,
    /// How many positions are kept from one turn to the next, at most.
    width: usize,
    others_move: bool,
    /// In hundredths, what a gain is worth beside the same gain a turn sooner.
    trust: i32,
}

impl Foresight {
    pub const fn alone(turns: u32, width: usize) -> Foresight {
        Foresight { turns, width, others_move: false, trust: 80 }
    }

    pub const fn in_company(turns: u32, width: usize) -> Foresight {
        Foresight { turns, width, others_move: true, trust: 80 }
    }

    pub const fn to_the_end(width: usize) -> Foresight {
        Foresight { turns: LONGEST_RACE, width, others_move: false, trust: 100 }
    }
}

pub struct Planner<'a> {
    course: &'a Course,
    root: Field,
    choices: Vec<Leap>,
    foresight: Foresight,
}

/// A position that some plan reaches, with the planner to move.
#[derive(Clone, Copy)]
struct Prospect {
    field: Field,
    /// The gains on the way, less the others', in hundredths.
    worth: i32,
    first: Option<Leap>,
}

/// How a turn of the planner's, and those of the others after it, came out.
enum Outcome {
    Won,
    Lost,
    /// With what the others gained, on average.
    Open(i32),
}

impl Search for Planner<'_> {
    /// Each depth doubles the beam, and looks one turn farther until it sees as far as it may.
    fn deepen(&mut self, depth: u32, budget: &mut Budget) -> Option<Finding> {
        let Foresight { turns: most_turns, width: widest, .. } = self.foresight;
        let turns = if most_turns == LONGEST_RACE { most_turns } else { depth.min(most_turns) };
        let width = widest.min(8 << depth.min(20));
        let is_final = turns == most_turns && width == widest;

        let (first, score) = self.plan(turns, width, budget)?;
        Some(Finding { score, line: vec![first], is_final: is_final || score == WIN - 1 })
    }
}

impl<'a> Planner<'a> {
    pub fn new(
        course: &'a Course,
        root: Field,
        choices: Vec<Leap>,
        foresight: Foresight,
    ) -> Planner<'a> {
        Planner { course, root, choices, foresight }
    }

    pub fn choices(&self) -> &[Leap] {
        &self.choices
    }

    /// The first move and the score of the best plan.
    fn plan(&self, turns: u32, width: usize, budget: &mut Budget) -> Option<(Leap, i32)> {
        let mut beam = vec![Prospect { field: self.root, worth: 0, first: None }];
        let mut seen = HashSet::from([self.root.key]);
        let (mut weight, mut penalty) = (100, 0);
        for turn in 1..=turns {
            let mut next = Vec::new();
            for (worth, parent, leap) in self.best_leaps(&beam, weight, 2 * width, budget)? {
                let mut field = beam[parent].field;
                let first = beam[parent].first.unwrap_or(leap);
                self.course.shift(&mut field, leap);
                if next.len() == width || !seen.insert(field.key) {
                    continue;
                }
                match self.play_on(&mut field, budget)? {
                    Outcome::Won => {
                        return Some((first, WIN - turn as i32));
                    }
                    Outcome::Lost => {}
                    Outcome::Open(theirs) => {
                        let worth = worth - weight * theirs;
                        next.push(Prospect { field, worth, first: Some(first) });
                    }
                }
            }
            if next.is_empty() {
                penalty = DEAD_END;
                break;
            }
            beam = next;
            weight = weight * self.foresight.trust / 100;
        }
        let best = beam.iter().min_by_key(|prospect| Reverse(prospect.worth))?;
        Some((best.first.unwrap_or(self.choices[0]), best.worth / 100 - penalty))
    }

    /// The `count` best ways onward, best first: each one's worth, place in the beam, and move.
    fn best_leaps(
        &self,
        beam: &[Prospect],
        weight: i32,
        count: usize,
        budget: &mut Budget,
    ) -> Option<Vec<(i32, usize, Leap)>> {
        let mut leaps = Vec::new();
        let mut floor = i32::MIN;
        let keep_best = |leaps: &mut Vec<(i32, usize, Leap)>| {
            leaps.sort_by_key(|&(worth, ..)| Reverse(worth));
            leaps.truncate(count);
        };
        for (parent, prospect) in beam.iter().enumerate() {
            budget.visit()?;
            let mut offer = |leap: Leap| {
                let worth = prospect.worth + weight * i32::from(leap.gain);
                if worth > floor {
                    leaps.push((worth, parent, leap));
                }
            };
            match prospect.first {
                None => self.choices.iter().copied().for_each(offer),
                Some(_) => self.course.for_each_leap(&prospect.field, |leap| {
                    if leap.gain > RETREAT {
                        offer(leap);
                    }
                }),
            }
            if leaps.len() >= 2 * count {
                keep_best(&mut leaps);
                floor = leaps[count - 1].0;
            }
        }
        keep_best(&mut leaps);
        Some(leaps)
    }

    /// Plays from just after the planner's move until its next turn.
    fn play_on(&self, field: &mut Field, budget: &mut Budget) -> Option<Outcome> {
        let (course, planner) = (self.course, field.to_move);
        if !self.foresight.others_move {
            let has_won = course.has_finished(field, planner);
            return Some(if has_won { Outcome::Won } else { Outcome::Open(0) });
        }
        let mut gained = 0;
        loop {
            course.end_turn(field);
            if field.to_move == 0 {
                if course.has_finished(field, planner) {
                    return Some(Outcome::Won);
                } else if (0..course.sides()).any(|side| course.has_finished(field, side)) {
                    return Some(Outcome::Lost);
                }
            }
            if field.to_move == planner {
                return Some(Outcome::Open(gained / (course.sides() as i32 - 1)));
            }
            budget.visit()?;
            if let Some(leap) = course.longest(field) {
                course.shift(field, leap);
                gained += i32::from(leap.gain);
            }
        }
    }
}
