//! The SQLite database, and its transactions.

mod claim;
mod file;
mod past;
mod read;
mod rooms;
#[cfg(test)]
mod tests;
mod upkeep;
mod write;

use rusqlite::{Connection, Params, Row};

pub use claim::Claim;
pub use file::{DAMAGED, back_up, is_damage};
pub use rooms::ChannelRoom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(i64);

pub struct Store(Connection);

impl Store {
    pub fn begin(&self) -> rusqlite::Result<()> {
        self.0.prepare_cached("BEGIN")?.execute([]).map(drop)
    }

    pub fn commit(&self) -> rusqlite::Result<()> {
        self.0.prepare_cached("COMMIT")?.execute([]).map(drop)
    }

    /// SQLite rolls back by itself after some failures, such as a full disk.
    pub fn roll_back(&self) -> rusqlite::Result<()> {
        if self.0.is_autocommit() { Ok(()) } else { self.0.execute_batch("ROLLBACK") }
    }

    fn run(&self, sql: &str, params: impl Params) -> rusqlite::Result<()> {
        self.0.prepare_cached(sql)?.execute(params).map(drop)
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}
