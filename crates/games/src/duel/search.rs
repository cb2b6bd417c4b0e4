//! Alpha-beta search with a table, move ordering, reductions, and captures played out at the end.

use natterboard_game::Thought;

use super::table::{Bound, Memory, Table};
use super::{Duel, Ending, Rules, Skill};

/// The score for having won already. Each move until the win takes one off.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses.
pub(super) const DECIDED: i32 = WIN - 1000;
const LONGEST_LINE: usize = 100;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// The most that one quiet move is expected to change the score.
const MARGIN: i32 = 85;
const MOST_MERIT: i32 = 1 << 14;

/// What a search must know of a game beyond its rules. Scores are hundredths of a pawn or man.
pub trait Tactics: Rules {
    /// By level.
    const SKILLS: [Skill; 8];
    /// Whether a side can nearly always keep what it has, so that a search may stop in a position
    /// that looks good enough, and skip quiet moves in one that looks hopeless.
    const HOLDS_GAINS: bool;

    /// The worth of the position to the side to move, without looking ahead.
    fn guess(&self) -> i32;
    /// Whether the side to move must answer something, so that a guess means nothing.
    fn is_pressed(&self) -> bool;
    /// The moves to play out before guessing, when not pressed.
    fn captures(&self) -> Vec<Self::Move>;
    /// Zero for a quiet move, below zero for a capture that loses more than it wins.
    fn gain(&self, played: Self::Move) -> i32;
    /// The squares that a move leaves and reaches.
    fn ends(played: Self::Move) -> (usize, usize);
    /// The position with the other side to move, if moving is surely better than passing.
    fn pass(&self) -> Option<Self>;
    /// Whether the side to move has only to finish off a beaten opponent.
    fn is_mopping_up(&self) -> bool;
}

/// The thought has run out.
pub(super) struct Spent;

pub(super) struct Search<'a> {
    pub nodes: u64,
    most_nodes: u64,
    thought: &'a Thought,
    table: Table,
    /// The keys of the game's positions, then of the line being searched.
    keys: Vec<u64>,
    /// By distance from the root, the last quiet move that refuted something.
    killers: [(usize, usize); LONGEST_LINE],
    /// By side and squares, how often a quiet move has refuted something.
    merits: Vec<[[i32; 64]; 64]>,
}

impl<'a> Search<'a> {
    pub fn new<R: Rules>(duel: &Duel<R>, thought: &'a Thought, most_nodes: u64) -> Search<'a> {
        let positions = duel.past.iter().map(|(position, _)| position).chain([&duel.now]);
        Search {
            nodes: 0,
            most_nodes,
            thought,
            table: Table::new(thought.hash_mib.unwrap_or(4)),
            keys: positions.map(R::key).collect(),
            killers: [(0, 0); LONGEST_LINE],
            merits: vec![[[0; 64]; 64]; 2],
        }
    }

    /// The worth of `position` to its side to move, `ply` moves from the root. It is exact only
    /// between `alpha` and `beta`.
    pub fn worth<R: Tactics>(
        &mut self,
        position: &R,
        depth: i32,
        ply: usize,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Spent> {
        let key = position.key();
        // What can be repeated once can be repeated twice.
        let is_repeat = self.keys.iter().rev().take(position.idle_moves()).any(|&old| old == key);
        if is_repeat || position.draw().is_some() && !position.moves().is_empty() {
            return self.count().map(|()| 0);
        }
        if depth <= 0 || ply >= LONGEST_LINE {
            return self.settle(position, ply, (alpha, beta));
        }
        self.count()?;
        let memory = self.table.recall(key);
        if let Some(memory) = memory.filter(|it| beta - alpha == 1 && i32::from(it.depth) >= depth)
        {
            let score = shift_wins(memory.score.into(), -(ply as i32));
            match memory.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        self.keys.push(key);
        let worth = self.expand(position, memory.map(|it| it.best), depth, ply, (alpha, beta));
        self.keys.pop();
        worth
    }

    fn expand<R: Tactics>(
        &mut self,
        position: &R,
        remembered: Option<u8>,
        depth: i32,
        ply: usize,
        (floor, beta): (i32, i32),
    ) -> Result<i32, Spent> {
        let is_pressed = position.is_pressed();
        let is_sideline = beta - floor == 1;
        let may_prune = R::HOLDS_GAINS && is_sideline && !is_pressed && beta.abs() < DECIDED;
        let guess = may_prune.then(|| position.guess());
        if let Some(guess) = guess.filter(|&guess| guess >= beta) {
            if depth <= 6 && guess - MARGIN * depth >= beta {
                return Ok(guess);
            }
            if let Some(passed) = position.pass().filter(|_| depth >= 3)
                && -self.worth(&passed, depth - 4 - depth / 5, ply + 1, (-beta, -floor))? >= beta
            {
                return Ok(beta);
            }
        }

        let moves = position.moves();
        if moves.is_empty() {
            return Ok(stuck(position, ply));
        }
        let mut queue = self.queue(position, &moves, remembered, ply);
        let (mut alpha, mut best, mut best_place) = (floor, -WIN, 0);
        let mut quiet_tried = Vec::new();
        while let Some(place) = take_first(&mut queue) {
            let played = moves[place];
            let tried = (moves.len() - queue.len() - 1) as i32;
            let is_quiet = position.gain(played) == 0;
            let next = position.after(played);
            let is_dull = is_quiet && !is_pressed && !next.is_pressed();
            let is_hopeless =
                |guess| tried > 3 + 2 * depth * depth || guess + MARGIN * (depth + 1) <= alpha;
            if is_dull && best > -DECIDED && depth <= 4 && guess.is_some_and(is_hopeless) {
                continue;
            }
            // Answering a check, or a move that was the only one, uses up no depth.
            let is_free = is_pressed && (R::HOLDS_GAINS || moves.len() == 1);
            let left = depth - i32::from(!is_free);
            let mut score = alpha + 1;
            if is_dull && depth >= 3 && tried >= 3 {
                let cut = (depth.ilog2() * tried.ilog2() / 4) as i32 + i32::from(is_sideline);
                if cut > 0 {
                    let reduced = (left - cut).max(1);
                    score = -self.worth(&next, reduced, ply + 1, (-alpha - 1, -alpha))?;
                }
            }
            if score > alpha && tried > 0 {
                score = -self.worth(&next, left, ply + 1, (-alpha - 1, -alpha))?;
            }
            if tried == 0 || score > alpha && score < beta {
                score = -self.worth(&next, left, ply + 1, (-beta, -alpha))?;
            }
            if score > best {
                (best, best_place) = (score, place);
                alpha = alpha.max(score);
            }
            if is_quiet && score >= beta {
                self.credit(position, R::ends(played), &quiet_tried, depth, ply);
            }
            if score >= beta {
                break;
            }
            quiet_tried.extend(is_quiet.then(|| R::ends(played)));
        }

        let (bound, best_place) = match best {
            _ if best >= beta => (Bound::AtLeast, best_place as u8),
            _ if best > floor => (Bound::Exact, best_place as u8),
            _ => (Bound::AtMost, remembered.unwrap_or(u8::MAX)),
        };
        let score = shift_wins(best, ply as i32) as i16;
        self.table
            .keep(position.key(), Memory { score, bound, depth: depth as u8, best: best_place });
        Ok(best)
    }

    /// Plays out captures until the position is calm enough to guess at.
    fn settle<R: Tactics>(
        &mut self,
        position: &R,
        ply: usize,
        (mut alpha, beta): (i32, i32),
    ) -> Result<i32, Spent> {
        self.count()?;
        if ply >= LONGEST_LINE {
            return Ok(position.guess());
        }
        let is_pressed = position.is_pressed();
        let mut best = if is_pressed { stuck(position, ply) } else { position.guess() };
        if best >= beta {
            return Ok(best);
        }
        let moves = if is_pressed { position.moves() } else { position.captures() };
        let gains = moves.iter().map(|&played| position.gain(played)).zip(0..);
        let mut queue: Vec<_> = gains.filter(|&(gain, _)| is_pressed || gain > 0).collect();
        while let Some(place) = take_first(&mut queue).filter(|_| best < beta) {
            alpha = alpha.max(best);
            best =
                best.max(-self.settle(&position.after(moves[place]), ply + 1, (-beta, -alpha))?);
        }
        Ok(best)
    }

    /// Each move's promise and its place in `moves`.
    fn queue<R: Tactics>(
        &self,
        position: &R,
        moves: &[R::Move],
        remembered: Option<u8>,
        ply: usize,
    ) -> Vec<(i32, usize)> {
        let merits = &self.merits[position.to_move().index()];
        let promise = |place, played| match (position.gain(played), R::ends(played)) {
            _ if remembered.map(usize::from) == Some(place) => i32::MAX,
            (gain @ 1.., _) => 2 * MOST_MERIT + gain,
            (gain @ ..0, _) => gain,
            (0, ends) if ends == self.killers[ply] => 2 * MOST_MERIT,
            (0, (from, to)) => merits[from][to],
        };
        moves.iter().enumerate().map(|(place, &played)| (promise(place, played), place)).collect()
    }

    /// Has a quiet move that refuted something tried sooner, and those before it later.
    fn credit<R: Rules>(
        &mut self,
        position: &R,
        refutation: (usize, usize),
        failures: &[(usize, usize)],
        depth: i32,
        ply: usize,
    ) {
        self.killers[ply] = refutation;
        let step = (16 * depth * depth).min(MOST_MERIT / 8);
        let changes = failures.iter().map(|&ends| (ends, -step)).chain([(refutation, step)]);
        for ((from, to), change) in changes {
            let merit = &mut self.merits[position.to_move().index()][from][to];
            *merit += change - *merit * step / MOST_MERIT;
        }
    }

    /// The moves that the table expects from `position` on.
    pub fn expected<R: Rules>(&self, mut position: R, most: usize) -> Vec<String> {
        let step = || {
            let best = self.table.recall(position.key())?.best;
            let played = *position.moves().get(usize::from(best))?;
            let text = position.record(played).to_string();
            position = position.after(played);
            Some(text)
        };
        std::iter::from_fn(step).take(most).collect()
    }

    fn count(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        let is_spent = self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.nodes >= self.most_nodes || self.thought.is_spent(self.nodes));
        if is_spent { Err(Spent) } else { Ok(()) }
    }
}

/// The worth of `position` if its side to move has no move.
pub(super) fn stuck<R: Rules>(position: &R, ply: usize) -> i32 {
    match position.when_stuck() {
        Ending::Loss(_) => ply as i32 - WIN,
        Ending::Draw(_) => 0,
    }
}

/// The table counts the moves to a win from its own position, and the search from the root.
fn shift_wins(score: i32, moves: i32) -> i32 {
    if score.abs() > DECIDED { score + moves * score.signum() } else { score }
}

/// Most lists are left after a move or two, so picking beats sorting.
fn take_first(queue: &mut Vec<(i32, usize)>) -> Option<usize> {
    let first = (0..queue.len()).max_by_key(|&index| queue[index].0)?;
    Some(queue.swap_remove(first).1)
}
