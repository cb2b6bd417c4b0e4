//! A position inside the search, and what can be said of it without searching.

use super::bits::Bits;
use super::shape::Shape;
use crate::circles::board::Cells;
use crate::circles::rules::State;

/// Lower than any score.
pub const NO_PROMISE: i64 = -63;

#[derive(Clone, Copy)]
pub struct Node<B> {
    /// The mover's circles.
    pub own: B,
    pub taken: B,
    /// The vacant cells that would complete a line for the other player.
    pub threats: B,
    /// The mover's shots that do not lose at once.
    pub shots: B,
    pub vacant: i32,
}

/// The score of a win that leaves `vacant` cells.
#[inline(always)]
pub fn win_leaving(vacant: i32) -> i32 {
    (vacant + 2) / 2
}

impl<B: Bits> Node<B> {
    pub fn of(shape: impl Shape<Bits = B>, state: &State) -> Self {
        let repack = |cells: Cells| {
            state.board.columns().fold(B::NONE, |packed, column| {
                let circles = (cells & column.cells()) >> column.cell(0).trailing_zeros();
                packed | B::narrowed(circles) << (u32::from(column.0) * shape.stride())
            })
        };
        let [own, other] =
            [state.mover(), state.mover().opponent()].map(|it| repack(state.board.circles_of(it)));
        Node::new(shape, own, own | other, state.board.vacant().count_ones() as i32)
    }

    #[inline(always)]
    fn new(shape: impl Shape<Bits = B>, own: B, taken: B, vacant: i32) -> Self {
        let threats = shape.completions(own ^ taken) & (shape.area() ^ taken);
        Node { own, taken, threats, shots: shape.safe_shots(taken, threats), vacant }
    }

    #[inline(always)]
    pub fn after(&self, shape: impl Shape<Bits = B>, cell: B) -> Self {
        Node::new(shape, self.own ^ self.taken, self.taken | cell, self.vacant - 1)
    }

    /// The score, if the game is over or will be within two shots.
    pub fn plain_score(&self, shape: impl Shape<Bits = B>) -> Option<i32> {
        if shape.has_line(self.own ^ self.taken) {
            Some(-win_leaving(self.vacant))
        } else if shape.completions(self.own) & shape.landings(self.taken) != B::NONE {
            Some(win_leaving(self.vacant - 1))
        } else if self.vacant <= 1 {
            Some(0)
        } else {
            (self.shots == B::NONE).then(|| -win_leaving(self.vacant - 2))
        }
    }

    /// The score that the player who has just shot is sure of by only ever answering.
    ///
    /// Answering in the same column earns every second cell, counted from the column's end. A
    /// column with an odd number left is first evened up: when the mover opens one, the follower
    /// opens another. That needs an even number of vacant cells; with an odd number, one column
    /// must instead be counted from a threat that is out of step with its end. If all that is
    /// left to the mover holds no line, the follower cannot lose.
    #[inline(always)]
    pub fn promise_to_follower(&self, shape: impl Shape<Bits = B>) -> i64 {
        let landings = shape.landings(self.taken);
        let is_odd = self.vacant & 1 == 1;
        let out_of_step = self.threats & !shape.last_rows() & !landings;
        let anchor = if is_odd { out_of_step.first() } else { B::NONE };
        let past_end = shape.beyond(anchor) << 1 & !shape.area();
        let rows = shape.last_rows() ^ (past_end - (past_end >> shape.height()));

        let vacant = shape.area() ^ self.taken;
        let earned = vacant & rows & !landings;
        let wins = self.threats & earned;
        let unreachable = shape.beyond(wins);
        let can_lose = shape.has_line(self.own | vacant & !earned & !unreachable);
        // The mover can put a loss off only until the other cells are gone.
        let by_threat = (unreachable.count() >> 1) + (wins & !unreachable).count();
        let by_line = i64::from(shape.has_line((self.own ^ self.taken) | earned));
        if can_lose | is_odd & (anchor == B::NONE) { NO_PROMISE } else { by_threat.max(by_line) }
    }
}
