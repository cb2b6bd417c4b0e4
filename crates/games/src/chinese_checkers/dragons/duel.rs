//! Search for two: principal variation search, with a table, pruning and late reductions.
//!
//! Whoever moves last in a line is a leap ahead, so only lines whose lengths are both odd or both
//! even can be compared, unless an instinct allows for whose turn it is. With one, the search
//! also passes over moves that look hopeless. Spare threads search the same tree, to fill the table.

use std::thread;

use natterboard_game::Stop;

use super::budget::Budget;
use super::field::{Field, Leap};
use super::judge::{Judge, Rated, Scene};
use super::table::{Bound, Entry, Table};
use super::weights::{STEP, TURN};
use super::{Finding, LONGEST_LINE, SURE_WIN, Search, WIN};

/// A shallower search ends before a thread has started.
const SHARED_DEPTH: u32 = 7;
/// The positions scored, for each one that is worth a slot in the table.
const NODES_A_SLOT: u64 = 8;

pub struct Duel<'a> {
    judge: Judge<'a>,
    root: Field,
    /// Best first.
    choices: Vec<Leap>,
    deepest: u32,
    table: Table,
}

/// One thread's way through the tree.
struct Descent<'a, 'b> {
    judge: Judge<'a>,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
    /// By ply, room for its moves.
    lists: [Vec<Rated>; LONGEST_LINE],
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
        let nodes_a_slot = if self.judge.instinct.is_some() { NODES_A_SLOT } else { 1 };
        self.table.grow_to(2 * budget.nodes() / nodes_a_slot);
        let Duel { judge, root, ref table, ref mut choices, .. } = *self;
        let dismissal = Stop::default();
        let helpers =
            if depth < SHARED_DEPTH { Vec::new() } else { budget.for_helpers(&dismissal) };
        let score = thread::scope(|scope| {
            let spawn = |(number, mut budget): (usize, _)| {
                let mut choices = choices.clone();
                // Each starts on another move, so that it works ahead of the first thread.
                let start = (number + 1) % choices.len();
                choices[..=start].rotate_right(1);
                scope.spawn(move || {
                    for depth in depth..=depth + 1 {
                        Descent::new(judge, table, &mut budget).choose(root, &mut choices, depth);
                    }
                    budget.nodes()
                })
            };
            let helpers: Vec<_> = helpers.into_iter().enumerate().map(spawn).collect();
            let score = Descent::new(judge, table, budget).choose(root, choices, depth);
            dismissal.set();
            budget.add(helpers.into_iter().map(|it| it.join().expect("no search panics")).sum());
            score
        })?;
        let is_final = depth >= self.deepest || score.abs() >= SURE_WIN;
        Some(Finding { score, line: self.expected_line(depth), is_final })
    }

    /// A score favours whoever has moved more often, and overlooks that the round is played out.
    fn lead(&self, found: &Finding, depth: u32) -> i32 {
        if found.score.abs() >= SURE_WIN {
            return found.score;
        }
        let head_start = match self.judge.instinct {
            Some(_) => TURN / 2,
            None => TURN * (depth % 2) as i32,
        };
        found.score - head_start + TURN * self.root.to_move as i32
    }
}

impl<'a> Duel<'a> {
    pub fn new(
        judge: Judge<'a>,
        root: Field,
        choices: Vec<Leap>,
        deepest: u32,
        hash_mib: Option<usize>,
    ) -> Duel<'a> {
        Duel { judge, root, choices, deepest, table: Table::new(hash_mib) }
    }

    /// The best move, and as much of what follows as the table still holds.
    fn expected_line(&self, depth: u32) -> Vec<Leap> {
        let course = self.judge.course;
        let mut line = vec![self.choices[0]];
        let mut field = course.after(&self.root, line[0]);
        while let Some(entry) = self.table.get(field.key).filter(|_| line.len() < depth as usize) {
            let mut best = None;
            course
                .for_each_leap(&field, |leap| best = best.or(entry.favours(leap).then_some(leap)));
            let Some(best) = best else { break };
            line.push(best);
            field = course.after(&field, best);
        }
        line
    }
}

impl<'a, 'b> Descent<'a, 'b> {
    fn new(judge: Judge<'a>, table: &'a Table, budget: &'a mut Budget<'b>) -> Self {
        Descent { judge, table, budget, lists: [const { Vec::new() }; LONGEST_LINE] }
    }

    /// Brings the best of `choices` to the front, and gives its score.
    fn choose(&mut self, root: Field, choices: &mut [Leap], depth: u32) -> Option<i32> {
        let root = self.judge.scene(root);
        let mut window = Window { depth, ply: 0, alpha: -WIN, beta: WIN };
        for rank in 0..choices.len() {
            match self.try_leap(&root, choices[rank], rank, window) {
                Some(score) if score > window.alpha => {
                    window.alpha = score;
                    choices[..=rank].rotate_right(1);
                }
                Some(_) => {}
                // The last depth's choice goes first, so a part of this depth is still worth having.
                None if rank > 0 => break,
                None => return None,
            }
        }
        Some(window.alpha)
    }

    /// The score of the move that was ordered `rank`th, as cheaply as can show that it is no better.
    fn try_leap(&mut self, scene: &Scene, leap: Leap, rank: usize, window: Window) -> Option<i32> {
        let next = self.judge.after(scene, leap);
        let scout = Window { beta: window.alpha + 1, ..window };
        let reduction = self.reduction(rank, window);
        if reduction > 0 {
            let shallow = Window { depth: window.depth - reduction, ..scout };
            let score = -self.search(&next, shallow.reply())?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        if rank > 0 && scout.beta < window.beta {
            let score = -self.search(&next, scout.reply())?;
            if score <= window.alpha || score >= window.beta {
                return Some(score);
            }
        }
        Some(-self.search(&next, window.reply())?)
    }

    /// How much less deeply a late move is searched at the first try.
    fn reduction(&self, rank: usize, Window { depth, ply, .. }: Window) -> u32 {
        match self.judge.instinct {
            None if rank >= 4 && depth >= 4 && ply > 0 => 2,
            Some(_) if rank >= 8 && depth >= 6 => 4,
            Some(_) if rank >= 3 && depth >= 4 => 2,
            _ => 0,
        }
    }

    /// The most that search to this depth is expected to add to a move's own score.
    fn hope(&self, depth: u32) -> i32 {
        match (self.judge.instinct, depth) {
            (Some(_), _) => STEP / 5 + STEP / 4 * depth as i32,
            // The last reply is all but sure to gain a step.
            (None, 2) => -STEP / 2,
            (None, _) => 2 * WIN,
        }
    }

    /// The score for the side to move, or nothing if the budget ran out.
    fn search(&mut self, scene: &Scene, mut window: Window) -> Option<i32> {
        self.budget.check()?;
        // With an instinct, a position is counted where it is scored: among its parent's moves.
        self.budget.add((self.judge.instinct.is_none() || window.ply == 1).into());
        let (course, field) = (self.judge.course, &scene.field);
        let is_quiet = !course.is_near_an_end(field);
        if !is_quiet {
            let finished = [0, 1].map(|side| course.has_finished(field, side));
            let win = WIN - window.ply as i32;
            match (field.to_move, finished) {
                // To an instinct, having the move in a level game is worth half a turn.
                (0, [true, true]) => return Some(self.judge.instinct.map_or(0, |_| TURN / 2)),
                (0, [true, false]) => return Some(win),
                (0, [false, true]) => return Some(-win),
                // The round is played out, wherever the horizon is.
                (_, [true, _] | [_, true]) => window.depth = window.depth.max(1),
                _ => {}
            }
        }
        if window.depth == 0 {
            return Some(self.judge.score(scene));
        }
        let is_last = window.depth == 1 && is_quiet;
        let known = if is_last { None } else { self.table.get(field.key) };
        if let Some(score) = known.and_then(|entry| self.settled(entry, window)) {
            return Some(score);
        }

        let mut moves = std::mem::take(&mut self.lists[window.ply]);
        self.judge.rate(scene, &mut moves);
        if self.judge.instinct.is_some() {
            self.budget.add(moves.len() as u64);
        }
        let score = if is_last {
            moves.iter().map(|rated| rated.score).max()
        } else {
            let hope = if is_quiet { self.hope(window.depth) } else { 2 * WIN };
            self.try_all(scene, &mut moves, known, hope, window)
        };
        self.lists[window.ply] = moves;
        score
    }

    /// Searches `moves`, likeliest first, until one is too good or the rest are beyond `hope`.
    fn try_all(
        &mut self,
        scene: &Scene,
        moves: &mut [Rated],
        known: Option<Entry>,
        hope: i32,
        mut window: Window,
    ) -> Option<i32> {
        let favourite = known.and_then(|entry| moves.iter().position(|it| entry.favours(it.leap)));
        let (mut best, mut best_score, mut bound) = (None, -WIN, Bound::AtMost);
        for rank in 0..moves.len() {
            // Most positions are left after a move or two, so sorting them all would be waste.
            let favourite = favourite.filter(|_| rank == 0);
            moves.swap(rank, favourite.unwrap_or_else(|| rank + highest(&moves[rank..])));
            let Rated { leap, score: guess } = moves[rank];
            if favourite.is_none() && guess + hope <= window.alpha && window.alpha < SURE_WIN {
                best_score = best_score.max(guess + hope);
                break;
            }
            let score = self.try_leap(scene, leap, rank, window)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (best, bound, window.alpha) = (Some(leap), Bound::Exact, score);
            }
            if score >= window.beta {
                bound = Bound::AtLeast;
                break;
            }
        }
        let best = best.unwrap_or(moves[0].leap).id();
        let entry = Entry { best, score: best_score as i16, depth: window.depth as u8, bound };
        self.table.put(scene.field.key, entry);
        Some(best_score)
    }

    /// A remembered score, if it answers the question that `window` asks.
    fn settled(&self, entry: Entry, window: Window) -> Option<i32> {
        let (score, depth) = (i32::from(entry.score), u32::from(entry.depth));
        let extra = depth.checked_sub(window.depth)?;
        let is_comparable = self.judge.instinct.is_some() || extra.is_multiple_of(2);
        let is_answer = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
        };
        // A win's score counts from the root, so it does not hold at another ply.
        (is_comparable && is_answer && score.abs() < SURE_WIN).then_some(score)
    }
}

/// The place of the first of the best moves.
fn highest(moves: &[Rated]) -> usize {
    let most = moves.iter().map(|rated| rated.score).max();
    moves.iter().position(|rated| Some(rated.score) == most).unwrap_or(0)
}
