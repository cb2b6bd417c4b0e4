//! Knowing when the server was out, and clearing away what is no longer needed.

use std::ops::Range;

use natterboard_room::Millis;
use rusqlite::Result;

use super::Store;

/// Longer than any clock runs. A page that has been cut off for so long might send its last
/// request a second time.
const KEPT_FOR: i64 = 30 * 24 * 60 * 60 * 1000;

impl Store {
    /// Notes that the server is up again, and returns the outages that still matter.
    pub fn come_up(&self, now: Millis) -> Result<Vec<Range<Millis>>> {
        self.begin()?;
        self.run("UPDATE outages SET ended = max(began, ?) WHERE ended IS NULL", [now.0])?;
        self.run("INSERT INTO outages VALUES (?, NULL)", [now.0])?;
        self.commit()?;
        let sql = "SELECT began, ended FROM outages WHERE ended IS NOT NULL";
        self.rows(sql, [], |row| Ok(Millis(row.get(0)?)..Millis(row.get(1)?)))
    }

    pub fn note_still_up(&self, now: Millis) -> Result<()> {
        self.run("UPDATE outages SET began = ? WHERE ended IS NULL", [now.0])
    }

    pub fn note_outage(&self, outage: Range<Millis>) -> Result<()> {
        self.run("DELETE FROM outages WHERE began = ? AND ended IS NOT NULL", [outage.start.0])?;
        self.run("INSERT INTO outages VALUES (?, ?)", [outage.start.0, outage.end.0])
    }

    pub fn forget_old(&self, now: Millis) -> Result<()> {
        self.run("DELETE FROM outages WHERE ended < ?", [now.0 - KEPT_FOR])?;
        // Only among the oldest, so that the cost does not grow with the table.
        self.run(
            "DELETE FROM receipts WHERE id IN (SELECT id FROM receipts ORDER BY id LIMIT 5000) AND at < ?",
            [now.0 - KEPT_FOR],
        )
    }
}
