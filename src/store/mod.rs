//! The SQLite database: opening it, its transactions, and its list of rooms.

mod claim;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

use anyhow::Context;
use rusqlite::{Connection, OptionalExtension};
use rusqlite_migration::{M, Migrations};

use crate::secret;
pub use claim::Claim;

/// One for each version of the format. A released one is never edited.
const MIGRATIONS: &[M] = &[M::up(include_str!("1-rooms.sql"))];
const HOME_TITLE: &str = "Home room";
/// A page that has been cut off for longer might send its last request a second time.
const RECEIPT_DAYS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(i64);

pub struct ChannelRoom {
    pub id: RoomId,
    pub link: String,
    pub secret: String,
}

pub struct Store(Connection);

impl Store {
    /// With no claim to a file, the database is in memory.
    pub fn open(claim: Option<&Claim>) -> anyhow::Result<Store> {
        let path = claim.map_or(Path::new(":memory:"), |claim| &claim.database);
        let open = || -> anyhow::Result<Connection> {
            let mut connection = Connection::open(path)?;
            connection.pragma_update(None, "journal_mode", "WAL")?;
            // Each commit reaches the disk, so that not even a power cut takes back a move.
            connection.pragma_update(None, "synchronous", "FULL")?;
            Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
            connection.set_prepared_statement_cache_capacity(32);
            connection.execute(
                "DELETE FROM receipts WHERE at < (unixepoch() - ? * 86400) * 1000",
                [RECEIPT_DAYS],
            )?;
            Ok(connection)
        };
        open().map(Store).with_context(|| format!("cannot open {}", path.display()))
    }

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

    /// Makes a room, and returns it with its link.
    pub fn create_room(&self, title: &str) -> rusqlite::Result<(RoomId, String)> {
        let link = secret::generate();
        self.0.execute("INSERT INTO rooms (link, title) VALUES (?, ?)", (&link, title))?;
        Ok((RoomId(self.0.last_insert_rowid()), link))
    }

    /// The room that `serve` invites to, as its link. It is made if there is none.
    pub fn home_room(&self) -> rusqlite::Result<String> {
        let sql = "SELECT link FROM rooms WHERE title = ? AND channel IS NULL ORDER BY id LIMIT 1";
        let found = self.0.query_row(sql, [HOME_TITLE], |row| row.get(0)).optional()?;
        found.map_or_else(|| Ok(self.create_room(HOME_TITLE)?.1), Ok)
    }

    /// The room for a channel, which is made if there is none.
    pub fn channel_room(&self, host: &str, channel: &str) -> rusqlite::Result<ChannelRoom> {
        self.0.query_row(
            "INSERT INTO rooms (link, title, channel, secret) VALUES (?1, ?2, lower(?3 || '/' || ?2), ?4)
             ON CONFLICT (channel) DO UPDATE SET title = ?2 RETURNING id, link, secret",
            (secret::generate(), channel, host, secret::generate()),
            |row| Ok(ChannelRoom { id: RoomId(row.get(0)?), link: row.get(1)?, secret: row.get(2)? }),
        )
    }

    pub fn find_room(&self, link: &str) -> rusqlite::Result<Option<RoomId>> {
        let mut query = self.0.prepare_cached("SELECT id FROM rooms WHERE link = ?")?;
        query.query_row([link], |row| row.get(0).map(RoomId)).optional()
    }
}
