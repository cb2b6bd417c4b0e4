//! The circles on the board, as one bit a cell.
//!
//! Each column has ten bits, counted from the top border. The tenth is never set, so a line
//! that is followed by shifting cannot run from one column's end into the next.

use natterboard_game::Seat;
use serde::Serialize;

pub(super) const WIDEST: u8 = 12;
pub(super) const TALLEST: u8 = 9;
pub(super) const LONGEST_LINE: u8 = 7;

const STRIDE: u32 = TALLEST as u32 + 1;
/// The shifts that step along a column, a row and the two diagonals.
pub(super) const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A set of cells.
pub(super) type Cells = u128;

/// A column. Code and JSON count from 0 at the left; a move's text counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Column(pub(super) u8);

impl Column {
    pub(super) fn cells(self) -> Cells {
        ((1 << TALLEST) - 1) * self.cell(0)
    }

    pub(super) fn cell(self, row: u8) -> Cells {
        1 << (u32::from(self.0) * STRIDE + u32::from(row))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    pub width: u8,
    pub height: u8,
    /// Every cell that the board has.
    area: Cells,
    circles: [Cells; 2],
}

impl Board {
    pub fn empty(width: u8, height: u8) -> Board {
        let area = (0..width).map(|index| ((1 << height) - 1) * Column(index).cell(0)).sum();
        Board { width, height, area, circles: [0; 2] }
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> + use<> {
        (0..self.width).map(Column)
    }

    pub fn circles_of(&self, seat: Seat) -> Cells {
        self.circles[seat.index()]
    }

    pub fn taken(&self) -> Cells {
        self.circles[0] | self.circles[1]
    }

    pub fn vacant(&self) -> Cells {
        self.area & !self.taken()
    }

    pub fn is_empty(&self) -> bool {
        self.taken() == 0
    }

    pub fn is_full(&self) -> bool {
        self.vacant() == 0
    }

    /// The cells where a shot can stop: the highest vacant one of each column.
    pub fn landings(&self) -> Cells {
        self.vacant() & !(self.vacant() << 1)
    }

    /// The first cell of each empty column.
    pub fn empty_columns(&self) -> Cells {
        self.vacant() & !(self.area << 1)
    }

    /// Every second row, starting with the last.
    pub fn last_rows(&self) -> Cells {
        const FIRST_ROWS: Cells = Cells::MAX / 3;
        if self.height % 2 == 1 { FIRST_ROWS } else { !FIRST_ROWS }
    }

    /// How many circles hang in a column.
    pub fn filled(&self, column: Column) -> u8 {
        (self.taken() & column.cells()).count_ones() as u8
    }

    pub fn has_room(&self, column: Column) -> bool {
        self.vacant() & column.cells() != 0
    }

    /// Whose circles hang in a column, from the top.
    pub fn owners(&self, column: Column) -> Vec<Seat> {
        let owner = |row| Seat::new(usize::from(self.circles[1] & column.cell(row) != 0));
        (0..self.filled(column)).map(owner).collect()
    }

    pub fn shoot(&mut self, seat: Seat, column: Column) {
        self.circles[seat.index()] |= self.landings() & column.cells();
    }

    pub fn wipe(&mut self, column: Column) {
        self.circles = self.circles.map(|circles| circles & !column.cells());
    }

    /// The circles of `seat` that are part of a line of at least `length`.
    pub fn lines(&self, seat: Seat, length: u8) -> Cells {
        let own = self.circles_of(seat);
        DIRECTIONS.into_iter().fold(0, |found, step| {
            let starts = (1..length).fold(own, |run, _| own & run >> step);
            found | (1..length).fold(starts, |line, _| line | line << step)
        })
    }

    /// The vacant cells that would give `seat` a line of at least `length`.
    #[inline(always)]
    pub fn completions(&self, seat: Seat, length: u8) -> Cells {
        let own = self.circles_of(seat);
        let length = usize::from(length);
        let mut found = 0;
        for step in DIRECTIONS {
            // A cell completes a line when the runs on its two sides add up to one short.
            let mut run_before = [Cells::MAX; LONGEST_LINE as usize];
            for count in 1..length {
                run_before[count] = (run_before[count - 1] & own) << step;
            }
            let mut run_after = Cells::MAX;
            for before in run_before[..length].iter().rev() {
                found |= before & run_after;
                run_after = (run_after & own) >> step;
            }
        }
        found & self.vacant()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Whether a circle of the first seat in this cell would lie in a line, by walking the grid.
    fn walks_a_line(board: &Board, column: Column, row: u8, length: u8) -> bool {
        let is_own = |x: i8, y: i8| {
            (0..board.width as i8).contains(&x)
                && board.owners(Column(x as u8)).get(y as usize) == Some(&Seat::FIRST)
        };
        let run = |dx: i8, dy: i8| {
            (1..).take_while(|n| is_own(column.0 as i8 + n * dx, row as i8 + n * dy)).count()
        };
        let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
        ways.into_iter().any(|(dx, dy)| 1 + run(dx, dy) + run(-dx, -dy) >= usize::from(length))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn shifting_finds_the_lines_that_walking_the_grid_does(
            width in 4..=WIDEST,
            height in 4..=TALLEST,
            length in 3..=LONGEST_LINE,
            shots in prop::collection::vec((0..WIDEST, prop::bool::weighted(0.3)), 0..160),
        ) {
            let mut board = Board::empty(width, height);
            for (index, is_second) in shots {
                board.shoot(Seat::new(is_second.into()), Column(index % width));
            }
            let lined: Cells = board
                .columns()
                .flat_map(|column| (0..height).map(move |row| (column, row)))
                .filter(|&(column, row)| walks_a_line(&board, column, row, length))
                .map(|(column, row)| column.cell(row))
                .sum();
            prop_assert_eq!(board.lines(Seat::FIRST, length), lined & board.circles[0]);
            prop_assert_eq!(board.completions(Seat::FIRST, length), lined & board.vacant());
        }
    }
}
