//! Alpha-beta search in which a blue circle is weighed by its chance.

use natterboard_game::{Seat, Thought};

use super::board::{Board, Cells, Column, DIRECTIONS, WIDEST};
use super::notation::{Circle, Move};
use super::rules::State;
use super::setup::Setup;

/// A certain win. Scores are averaged over chance, so all of them stand for odds of winning.
pub(super) const WIN: i32 = 10_000;
/// The most that a position can be worth on its looks.
const BEST_GUESS: i32 = 6_000;
/// Blue circles are the rarer branch, so they are followed this many turns less far.
const BLUE_REDUCTION: u32 = 3;
const NODES_BETWEEN_CLOCK_READINGS: u64 = 256;

/// The thought ran out before the search had an answer.
pub(super) struct Spent;

pub(super) struct Search<'a> {
    setup: Setup,
    thought: &'a Thought,
    most_nodes: u64,
    root_turn: u16,
    /// From the middle outwards, since the middle ones lie in most lines.
    columns: Vec<Column>,
    /// For each seat and column, how often a shot there has refuted a move.
    refutations: [[u32; WIDEST as usize]; 2],
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(setup: Setup, root: &State, thought: &'a Thought, most_nodes: u64) -> Self {
        let mut columns: Vec<_> = root.board.columns().collect();
        columns.sort_by_key(|column| (2 * column.0 + 1).abs_diff(setup.width));
        let refutations = Default::default();
        Search { setup, thought, most_nodes, root_turn: root.turns, columns, refutations, nodes: 0 }
    }

    /// The worth of `state` to its mover, before chance has sent the circle.
    pub fn worth(
        &mut self,
        state: &State,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS)
            && (self.nodes >= self.most_nodes || self.thought.is_spent(self.nodes))
        {
            return Err(Spent);
        }
        self.nodes += 1;
        if state.draw().is_some() {
            return Ok(0);
        }
        let blue = i32::from(state.blue_chance(&self.setup));
        if blue == 0 {
            return self.with_own(state, depth, alpha, beta);
        }
        let own = 100 - blue;
        let blue_share = blue * self.with_blue(state, depth.saturating_sub(BLUE_REDUCTION))?;
        // With the blue share known, the window says what the other share must come to.
        let needed = |bound: i32| (100 * bound - blue_share).div_euclid(own);
        let own_share = own * self.with_own(state, depth, needed(alpha), needed(beta) + 1)?;
        Ok((own_share + blue_share).div_euclid(100))
    }

    fn with_own(&mut self, state: &State, depth: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let (board, mover) = (&state.board, state.mover());
        let wins_for = |seat| board.completions(seat, self.setup.connect) & board.landings();
        if wins_for(mover) != 0 {
            return Ok(WIN - i32::from(state.turns - self.root_turn));
        }
        if depth == 0 {
            return Ok(guess(board, mover, self.setup.connect));
        }
        let threats = wins_for(mover.opponent());
        let targets = if threats == 0 { board.landings() } else { threats };
        let shots = self.likeliest_first(mover, targets).map(Move::Shoot);
        let pass = (self.setup.pass && threats == 0).then_some(Move::Pass);
        // A forced block leaves little to choose, so it costs no depth.
        let depth = depth - u32::from(threats == 0);
        let mut best = -WIN;
        for played in shots.chain(pass) {
            let next = state.after(Circle::Own, played);
            best = best.max(-self.worth(&next, depth, -beta, -alpha.max(best))?);
            if best >= beta {
                if let Move::Shoot(column) = played {
                    self.refutations[mover.index()][usize::from(column.0)] += depth * depth;
                }
                break;
            }
        }
        Ok(best)
    }

    fn with_blue(&mut self, state: &State, depth: u32) -> Result<i32, Spent> {
        let board = &state.board;
        if depth == 0 {
            return Ok(guess(board, state.mover(), self.setup.connect));
        }
        // Wiping any empty column comes to the same as letting the circle past.
        let empty = board.columns().find(|&column| board.filled(column) == 0);
        let idle = empty.map(Move::Shoot).or(self.setup.pass.then_some(Move::Pass));
        let wipes = board.columns().filter(|&column| board.filled(column) > 0).map(Move::Shoot);
        wipes.chain(idle).try_fold(-WIN, |best, played| {
            let next = state.after(Circle::Blue, played);
            Ok(best.max(-self.worth(&next, depth - 1, -WIN, -best)?))
        })
    }

    fn likeliest_first(&self, mover: Seat, targets: Cells) -> impl Iterator<Item = Column> + use<> {
        let mut order = [Column(0); WIDEST as usize];
        let mut count = 0;
        for &column in self.columns.iter().filter(|column| column.cells() & targets != 0) {
            order[count] = column;
            count += 1;
        }
        let refutations = &self.refutations[mover.index()];
        order[..count].sort_by_key(|column| !refutations[usize::from(column.0)]);
        order.into_iter().take(count)
    }
}

/// What the board looks to be worth to `seat`, without looking ahead.
pub(super) fn guess(board: &Board, seat: Seat, connect: u8) -> i32 {
    let lead = promise(board, seat, connect) - promise(board, seat.opponent(), connect);
    BEST_GUESS * lead / (lead.abs() + 150)
}

/// Counts the lines still open to `seat`, the nearly finished ones for most.
fn promise(board: &Board, seat: Seat, connect: u8) -> i32 {
    /// What a line earns for lacking at most 0, 1, 2… circles.
    const POINTS: [i32; 6] = [0, 14, 5, 2, 1, 1];
    let own = board.circles_of(seat);
    let open = own | board.vacant();
    let mut points = 0;
    for step in DIRECTIONS {
        // `lacking[n]` holds the first cell of each open line that lacks at most n circles.
        let mut lacking = [Cells::MAX; POINTS.len()];
        let lacking = &mut lacking[..usize::from(connect).min(POINTS.len())];
        for along in 0..u32::from(connect) {
            let (own, open) = (own >> (along * step), open >> (along * step));
            for n in (1..lacking.len()).rev() {
                lacking[n] = lacking[n] & own | lacking[n - 1] & open;
            }
            lacking[0] &= own;
        }
        let earned =
            lacking.iter().zip(POINTS).map(|(lines, each)| lines.count_ones() as i32 * each);
        points += earned.sum::<i32>();
    }
    points
}
