//! The list of rooms and their links.

use rusqlite::OptionalExtension;

use super::{RoomId, Store};
use crate::secret;

const HOME_TITLE: &str = "Home room";

pub struct ChannelRoom {
    pub id: RoomId,
    pub link: String,
    pub secret: String,
}

impl Store {
    /// Makes a room, and returns it with its link.
    pub fn create_room(&self, title: &str) -> rusqlite::Result<(RoomId, String)> {
        let link = secret::generate();
        self.0.execute("INSERT INTO rooms (link, title) VALUES (?, ?)", (&link, title))?;
        Ok((RoomId(self.0.last_insert_rowid()), link))
    }

    /// The room that `serve` invites to, as its link. It is made if there is none.
    pub fn home_room(&self) -> rusqlite::Result<String> {
        let sql = "SELECT link FROM rooms WHERE home = 1";
        if let Some(link) = self.0.query_row(sql, [], |row| row.get(0)).optional()? {
            return Ok(link);
        }
        let link = secret::generate();
        self.run("INSERT INTO rooms (link, title, home) VALUES (?, ?, 1)", (&link, HOME_TITLE))?;
        Ok(link)
    }

    pub fn count_rooms(&self) -> rusqlite::Result<u32> {
        self.0.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
    }

    /// Returns the new link.
    pub fn relink(&self, RoomId(room): RoomId) -> rusqlite::Result<String> {
        let link = secret::generate();
        self.run("UPDATE rooms SET link = ? WHERE id = ?", (&link, room)).map(|()| link)
    }

    pub fn delete_room(&self, RoomId(room): RoomId) -> rusqlite::Result<()> {
        self.run(
            "DELETE FROM lines WHERE table_id IN (SELECT id FROM tables WHERE room = ?)",
            [room],
        )?;
        for table in ["tables", "members", "chat", "tally", "receipts", "scores"] {
            self.0.execute(&format!("DELETE FROM {table} WHERE room = ?"), [room])?;
        }
        self.run("DELETE FROM rooms WHERE id = ?", [room])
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
