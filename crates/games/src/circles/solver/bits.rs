//! Words of either size, as sets of cells.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub trait Bits:
    Copy
    + Ord
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    fn narrowed(cells: u128) -> Self;
    fn count(self) -> i64;
    /// The place of the lowest bit.
    fn place(self) -> u32;
    /// The lowest bit alone.
    fn first(self) -> Self;
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrowed(cells: u128) -> Self {
                cells as Self
            }

            #[inline(always)]
            fn count(self) -> i64 {
                self.count_ones().into()
            }

            #[inline(always)]
            fn place(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn first(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    };
}
bits!(u64);
bits!(u128);
