//! One ball's play on a level: how it moves, and what each block does when hit.

use serde::Serialize;

use crate::cell::Cells;
use crate::level::EMPTY;
use crate::{Ball, Block, Cell, Level, Steer};

/// How far a block throws back a ball that hits its side.
const KICK: i8 = 2;

/// All that a lost life resets. Its methods take the level that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) standing: Cells,
    pub ball: Ball,
    pub has_key: bool,
    /// Whether left and right are swapped.
    pub is_reversed: bool,
}

/// What a hit did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// Nothing but a bounce.
    Bounce,
    /// A coloured block broke.
    Break,
    /// The ball changed colour.
    Paint,
    Diamond,
    Key,
    Door,
    Reverse,
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// None for the top or bottom of the field.
    pub cell: Option<Cell>,
    pub effect: Effect,
}

/// The hits of one tick: from the side, then from above or below.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hits([Option<Hit>; 2]);

impl Hits {
    pub fn iter(self) -> impl Iterator<Item = Hit> {
        self.0.into_iter().flatten()
    }

    pub fn are_deadly(self) -> bool {
        self.iter().any(|hit| hit.effect == Effect::Death)
    }
}

impl Board {
    pub fn new(level: &Level) -> Board {
        let ball = Ball::at_start(level);
        Board { standing: level.filled_cells(), ball, has_key: false, is_reversed: false }
    }

    /// Moves the ball by one tick.
    pub fn tick(&mut self, level: &Level, steer: Steer) -> Hits {
        let step = match if self.is_reversed { steer.mirrored() } else { steer } {
            Steer::Left => -1,
            Steer::Right => 1,
            Steer::Neither => 0,
        };
        let step = if self.ball.sideways(step).is_in_field() { step } else { 0 };
        let aside = self.ball.sideways(step);
        if self.has_room_for(aside.onwards()) {
            self.ball = aside.onwards();
            return Hits::default();
        }

        let side_hit = aside.struck(self.standing).map(|cell| self.hit(level, cell));
        if side_hit.is_some_and(|hit| hit.effect == Effect::Death || self.is_cleared(level)) {
            return Hits([side_hit, None]);
        }
        // A cell is larger than the ball by more than a kick in width and by a step in height,
        // so neither kind of rebound leaves the cells that the ball is in.
        self.ball = self.ball.sideways(if side_hit.is_some() { -KICK * step } else { step });

        let ahead = self.ball.onwards();
        if self.has_room_for(ahead) {
            self.ball = ahead;
            return Hits([side_hit, None]);
        }
        let end_hit = match ahead.is_in_field().then(|| ahead.struck(self.standing)).flatten() {
            Some(cell) => self.hit(level, cell),
            None => Hit { cell: None, effect: Effect::Bounce },
        };
        self.ball.heading = self.ball.heading.reversed();
        self.ball = self.ball.onwards();
        Hits([side_hit, Some(end_hit)])
    }

    fn hit(&mut self, level: &Level, cell: Cell) -> Hit {
        let effect = match level.block(cell).expect("only blocks stand") {
            Block::Coloured(colour) if colour == self.ball.colour => Effect::Break,
            Block::Control(colour) if colour != self.ball.colour => {
                self.ball.colour = colour;
                Effect::Paint
            }
            Block::Diamond if self.are_diamonds_ripe(level) => Effect::Diamond,
            Block::Key if !self.has_key => {
                self.has_key = true;
                Effect::Key
            }
            Block::Door if self.has_key => {
                self.has_key = false;
                Effect::Door
            }
            Block::Reverse => {
                self.is_reversed = !self.is_reversed;
                Effect::Reverse
            }
            Block::Death => Effect::Death,
            _ => Effect::Bounce,
        };
        if !matches!(effect, Effect::Bounce | Effect::Paint | Effect::Death) {
            self.standing = self.standing - cell.into();
        }
        Hit { cell: Some(cell), effect }
    }

    pub(crate) fn has_room_for(&self, ball: Ball) -> bool {
        ball.is_in_field() && !ball.cells().meets(self.standing)
    }

    /// Whether every coloured block is gone, so that diamonds break.
    pub fn are_diamonds_ripe(&self, level: &Level) -> bool {
        !self.standing.meets(level.coloured_cells())
    }

    pub fn is_cleared(&self, level: &Level) -> bool {
        !self.standing.meets(level.cells_of(Block::Diamond))
    }

    /// The blocks that still stand, as 80 characters in reading order.
    pub fn symbols(&self, level: &Level) -> String {
        let standing = |cell| level.block(cell).filter(|_| self.standing.contains(cell));
        Cell::all().map(|cell| standing(cell).map_or(EMPTY, Block::symbol)).collect()
    }
}
