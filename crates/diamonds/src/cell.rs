//! The field's 8 by 10 places for blocks, one at a time and as sets.

use std::ops::{BitAnd, BitOr, Sub};

use serde::Serialize;

pub const COLUMNS: usize = 8;
pub const ROWS: usize = 10;

/// A place for a block, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const COUNT: usize = COLUMNS * ROWS;

    pub(crate) fn at(column: usize, row: usize) -> Cell {
        debug_assert!(column < COLUMNS && row < ROWS);
        Cell((row * COLUMNS + column) as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Cell> {
        (0..Cell::COUNT as u8).map(Cell)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn column(self) -> usize {
        self.index() % COLUMNS
    }

    pub(crate) fn row(self) -> usize {
        self.index() / COLUMNS
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(pub u128);

impl Cells {
    pub const NONE: Cells = Cells(0);
    const ALL: Cells = Cells((1 << Cell::COUNT) - 1);
    const LEFT_EDGE: Cells = Cells(Cells::ALL.0 / 0xff);
    const RIGHT_EDGE: Cells = Cells(Cells::LEFT_EDGE.0 << (COLUMNS - 1));

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, others: Cells) -> bool {
        !(self & others).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// These cells and those that share a side with one.
    pub fn with_neighbours(self) -> Cells {
        let sideways = (self - Cells::LEFT_EDGE).0 >> 1 | (self - Cells::RIGHT_EDGE).0 << 1;
        Cells(self.0 | sideways | self.0 << COLUMNS | self.0 >> COLUMNS) & Cells::ALL
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut left = self;
        std::iter::from_fn(move || {
            let first = (!left.is_empty()).then(|| Cell(left.0.trailing_zeros() as u8))?;
            left = left - first.into();
            Some(first)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, others: Cells) -> Cells {
        Cells(self.0 | others.0)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, others: Cells) -> Cells {
        Cells(self.0 & others.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, others: Cells) -> Cells {
        Cells(self.0 & !others.0)
    }
}
