//! What a duel remembers of the positions that it has searched.

use super::field::Leap;

const USUAL_MIB: usize = 8;
const FIRST_LENGTH: usize = 256;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub best: Leap,
    pub score: i16,
    /// Zero only in a slot that was never written.
    pub depth: u8,
    pub bound: Bound,
}

/// It starts small and grows with the search, so a quick move never pays for a large table.
pub struct Table {
    slots: Vec<Slot>,
    most_slots: usize,
}

/// The low bits of a key choose its slot, and the slot keeps the high half.
type Slot = (u32, Entry);

impl Table {
    pub fn new(mib: Option<usize>) -> Table {
        let most_slots = mib.unwrap_or(USUAL_MIB).saturating_mul(1 << 20) / size_of::<Slot>();
        Table { slots: vec![Slot::default(); FIRST_LENGTH], most_slots }
    }

    /// Doubling copies each entry to both of the slots where its key may now point.
    pub fn grow_to(&mut self, slots: u64) {
        while (self.slots.len() as u64) < slots && 2 * self.slots.len() <= self.most_slots {
            self.slots.extend_from_within(..);
        }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (check, entry) = self.slots[self.index(key)];
        (check == (key >> 32) as u32 && entry.depth > 0).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = ((key >> 32) as u32, entry);
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
