//! The ball's place in the field, and which cells it covers.

use serde::Serialize;

use crate::cell::Cells;
use crate::{COLUMNS, Cell, Colour, Heading, Level, ROWS};

pub const BLOCK_WIDTH: i8 = 12;
pub const BLOCK_HEIGHT: i8 = 6;
pub const BALL_SIZE: i8 = 5;
const LAST_X: i8 = BLOCK_WIDTH * COLUMNS as i8 - BALL_SIZE;
const LAST_Y: i8 = BLOCK_HEIGHT * ROWS as i8 - BALL_SIZE;

/// It fills a square but for the unit in each corner, which lets it slip from under one block
/// to over the next. The square's top left is `x` and `y` units from the field's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Ball {
    pub x: i8,
    pub y: i8,
    pub heading: Heading,
    pub colour: Colour,
}

impl Ball {
    /// It cannot be centred in a cell, so it leans outwards and backwards. That way a level's
    /// mirror image starts as the mirror image of its start.
    pub(crate) fn at_start(level: &Level) -> Ball {
        let (column, row) = (level.start().column(), level.start().row());
        let margin = (BLOCK_WIDTH - BALL_SIZE) / 2 + i8::from(column >= COLUMNS / 2);
        Ball {
            x: column as i8 * BLOCK_WIDTH + margin,
            y: row as i8 * BLOCK_HEIGHT + i8::from(level.heading() == Heading::Up),
            heading: level.heading(),
            colour: Colour::White,
        }
    }

    pub(crate) fn sideways(self, units: i8) -> Ball {
        Ball { x: self.x + units, ..self }
    }

    pub(crate) fn onwards(self) -> Ball {
        Ball { y: self.y + if self.heading == Heading::Up { -1 } else { 1 }, ..self }
    }

    pub(crate) fn is_in_field(self) -> bool {
        (0..=LAST_X).contains(&self.x) && (0..=LAST_Y).contains(&self.y)
    }

    /// The cell under its middle.
    pub fn cell(self) -> Cell {
        cell_at(self.x + BALL_SIZE / 2, self.y + BALL_SIZE / 2)
    }

    /// The cells that it overlaps.
    pub(crate) fn cells(self) -> Cells {
        self.cells_within(0, -1) | self.cells_within(-1, 0)
    }

    /// The cells that its square overlaps, once grown by these margins on each side.
    pub(crate) fn cells_within(self, across: i8, along: i8) -> Cells {
        let first = cell_at((self.x - across).max(0), (self.y - along).max(0));
        let last = cell_at(
            (self.x + across).min(LAST_X) + BALL_SIZE - 1,
            (self.y + along).min(LAST_Y) + BALL_SIZE - 1,
        );
        let in_row = (2u128 << last.column()) - (1 << first.column());
        Cells((first.row()..=last.row()).fold(0, |all, row| all | in_row << (row * COLUMNS)))
    }

    /// The one of `blocks` that it overlaps most, after a step of one unit from a free place.
    pub(crate) fn struck(self, blocks: Cells) -> Option<Cell> {
        let overlapped = self.cells() & blocks;
        // Its size is odd, so of two blocks at a seam just one is in line with its middle.
        let middle = self.cell();
        let in_line = |cell: &Cell| cell.column() == middle.column() || cell.row() == middle.row();
        overlapped.iter().find(in_line).or_else(|| overlapped.iter().next())
    }
}

fn cell_at(x: i8, y: i8) -> Cell {
    Cell::at((x / BLOCK_WIDTH) as usize, (y / BLOCK_HEIGHT) as usize)
}
