//! A board's size and length of line, and the lines that shifting finds on it.
//!
//! The solver is compiled once for Connect Four, where every shift is a constant, and once for
//! each size of word. As on the game's own board, a column's bits count from the border, and at
//! least one spare bit follows them. "Beyond" a cell means later in its column.

use super::bits::Bits;
use crate::circles::board::LONGEST_LINE;

pub trait Shape: Copy + Send + Sync {
    type Bits: Bits;
    const IS_CLASSIC: bool;

    fn width(self) -> u32;
    fn height(self) -> u32;
    fn connect(self) -> u32;
    /// The bits from one column to the next.
    fn stride(self) -> u32;
    /// The first cell of every column.
    fn border(self) -> Self::Bits;
    fn area(self) -> Self::Bits;
    /// Every second row, starting with the last.
    fn last_rows(self) -> Self::Bits;
    /// Swaps left and right.
    fn mirror(self, cells: Self::Bits) -> Self::Bits;

    #[inline(always)]
    fn column(self, index: usize) -> Self::Bits {
        Self::Bits::narrowed((1 << self.height()) - 1) << (index as u32 * self.stride())
    }

    /// Calls `visit` with the index of each column that has one of `shots`, and that cell. On the
    /// classic board it also visits the other columns, with no cell: eight turns of a loop without
    /// branches compile to one pass in vector registers.
    #[inline(always)]
    fn each_shot(self, shots: Self::Bits, mut visit: impl FnMut(usize, Self::Bits)) {
        for index in 0..if Self::IS_CLASSIC { 8 } else { self.width() as usize } {
            let cell = shots & self.column(index);
            if Self::IS_CLASSIC || cell != Self::Bits::NONE {
                visit(index, cell);
            }
        }
    }

    /// The shifts that step along a column, a row and the two diagonals.
    #[inline(always)]
    fn steps(self) -> [u32; 4] {
        [1, self.stride(), self.stride() + 1, self.stride() - 1]
    }

    /// The cells where a shot can stop.
    #[inline(always)]
    fn landings(self, taken: Self::Bits) -> Self::Bits {
        (taken + self.border()) & self.area()
    }

    /// The shots after which an opponent with these `threats` cannot win at once.
    #[inline(always)]
    fn safe_shots(self, taken: Self::Bits, threats: Self::Bits) -> Self::Bits {
        let landings = self.landings(taken);
        let urgent = landings & threats;
        let shots = if urgent == Self::Bits::NONE { landings } else { urgent };
        if urgent == urgent.first() { shots & !(threats >> 1) } else { Self::Bits::NONE }
    }

    /// The cells beyond any of `cells`.
    #[inline(always)]
    fn beyond(self, cells: Self::Bits) -> Self::Bits {
        // Subtracting flips each column up to its first cell; a spare bit ends the borrowing.
        let stopped = cells | self.border() << self.height();
        !(stopped ^ (stopped - self.border())) & self.area()
    }

    /// The first cell of each line along `step` that lies within `cells`.
    #[inline(always)]
    fn starts(self, cells: Self::Bits, step: u32) -> Self::Bits {
        let pairs = cells & cells >> step;
        let mut starts = pairs;
        for _ in 4..self.connect() {
            starts = starts & starts >> step;
        }
        starts & starts >> (step * (self.connect() - 2).min(2))
    }

    /// The first cell of each line along `step` that holds one or more of `cells`, and two or more.
    #[inline(always)]
    fn holding(self, cells: Self::Bits, step: u32) -> [Self::Bits; 2] {
        let (mut one, mut two) = (cells, Self::Bits::NONE);
        let mut next = cells;
        for _ in 1..self.connect() {
            next = next >> step;
            two = two | one & next;
            one = one | next;
        }
        [one, two]
    }

    #[inline(always)]
    fn has_line(self, cells: Self::Bits) -> bool {
        let [a, b, c, d] = self.steps();
        let straight = self.starts(cells, a) | self.starts(cells, b);
        straight | self.starts(cells, c) | self.starts(cells, d) != Self::Bits::NONE
    }

    /// The cells, vacant or not, that would complete a line of `own`.
    #[inline(always)]
    fn completions(self, own: Self::Bits) -> Self::Bits {
        let [a, b, c, d] = self.steps();
        let mut column = own << a;
        for _ in 2..self.connect() {
            column = (column & own) << a;
        }
        column | self.gaps(own, b) | self.gaps(own, c) | self.gaps(own, d)
    }

    #[inline(always)]
    fn gaps(self, own: Self::Bits, step: u32) -> Self::Bits {
        if self.connect() == 4 {
            let (before, after) = (own << step, own >> step);
            let (two_before, two_after) = (before & own << (2 * step), after & own >> (2 * step));
            return two_before & (after | own << (3 * step))
                | two_after & (before | own >> (3 * step));
        }
        // A cell completes a line when the runs on its two sides add up to one short.
        let (mut gaps, mut run) = (Self::Bits::NONE, !Self::Bits::NONE);
        let mut runs_before = [run; LONGEST_LINE as usize];
        for count in 1..self.connect() as usize {
            runs_before[count] = (runs_before[count - 1] & own) << step;
        }
        for &before in runs_before[..self.connect() as usize].iter().rev() {
            gaps = gaps | before & run;
            run = (run & own) >> step;
        }
        gaps
    }
}

/// Connect Four, with a byte for each column.
#[derive(Clone, Copy)]
pub struct Classic;

impl Shape for Classic {
    type Bits = u64;
    const IS_CLASSIC: bool = true;

    fn width(self) -> u32 {
        7
    }

    fn height(self) -> u32 {
        6
    }

    fn connect(self) -> u32 {
        4
    }

    fn stride(self) -> u32 {
        8
    }

    fn border(self) -> u64 {
        0x01_01_01_01_01_01_01
    }

    fn area(self) -> u64 {
        self.border() * 0b11_1111
    }

    fn last_rows(self) -> u64 {
        self.border() * 0b10_1010
    }

    #[inline(always)]
    fn mirror(self, cells: u64) -> u64 {
        cells.swap_bytes() >> 8
    }
}

/// Any board that fits a word of `B`.
#[derive(Clone, Copy)]
pub struct Custom<B> {
    width: u32,
    height: u32,
    connect: u32,
    border: B,
    area: B,
    last_rows: B,
}

impl<B: Bits> Custom<B> {
    pub fn new(width: u8, height: u8, connect: u8) -> Self {
        let [width, height, connect] = [width, height, connect].map(u32::from);
        let border: u128 = (0..width).map(|index| 1 << (index * (height + 1))).sum();
        let last_rows: u128 = (0..height).rev().step_by(2).map(|row| border << row).sum();
        let [border, area, last_rows] =
            [border, border * ((1 << height) - 1), last_rows].map(B::narrowed);
        Custom { width, height, connect, border, area, last_rows }
    }
}

impl<B: Bits> Shape for Custom<B> {
    type Bits = B;
    const IS_CLASSIC: bool = false;

    fn width(self) -> u32 {
        self.width
    }

    fn height(self) -> u32 {
        self.height
    }

    fn connect(self) -> u32 {
        self.connect
    }

    fn stride(self) -> u32 {
        self.height + 1
    }

    fn border(self) -> B {
        self.border
    }

    fn area(self) -> B {
        self.area
    }

    fn last_rows(self) -> B {
        self.last_rows
    }

    #[inline(always)]
    fn mirror(self, cells: B) -> B {
        let column = B::narrowed((1 << self.stride()) - 1);
        (0..self.width).fold(B::NONE, |mirrored, index| {
            mirrored << self.stride() | cells >> (index * self.stride()) & column
        })
    }
}
