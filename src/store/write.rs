//! Turning a room's records into rows.

use natterboard_room::{Chat, Member, Millis, Record, ScoreRecord};
use rusqlite::{Params, Result};

use super::{RoomId, Store};

/// How many entries a list of best scores keeps.
const BEST_SCORES: u32 = 10;

impl Store {
    pub fn write(&self, RoomId(room): RoomId, now: Millis, record: &Record) -> Result<()> {
        match record {
            Record::Member(Member { key, handle, name }) => self.run(
                "INSERT INTO members VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET handle = ?3, name = ?4",
                (room, key.0, handle.as_str(), name.as_str()),
            ),
            Record::Chat(Chat { number, at, from, name, text }) => self.run(
                "INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)",
                (room, number, at.0, from.as_str(), name.as_str(), text),
            ),
            Record::Line { table, index, line, ends } => {
                if *index == 0 {
                    // Another copy's table can be followed afresh after it was given up.
                    self.run(
                        "DELETE FROM lines WHERE room = ? AND table_id = ?",
                        (room, table.as_str()),
                    )?;
                }
                if *index == 0 || *ends {
                    let row = (room, table.as_str(), ends.then_some(now.0));
                    self.run("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", row)?;
                }
                self.run(
                    "INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?)",
                    (
                        room,
                        table.as_str(),
                        *index as i64,
                        line.at.0,
                        line.sender.to_string(),
                        line.line.to_string(),
                    ),
                )
            }
            Record::TableCount(count) => {
                self.run("UPDATE rooms SET table_count = ? WHERE id = ?", (count, room))
            }
            Record::Quiet(quiet) => self.run(
                "UPDATE rooms SET quiet = ?, quiet_since = ? WHERE id = ?",
                (quiet.is_on, quiet.since.0, room),
            ),
            Record::Score(record) => self.write_score(room, now, record),
            Record::Receipt(session, request) => self.run(
                "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)",
                (room, &session.0, request, now.0),
            ),
        }
    }

    fn write_score(&self, room: i64, now: Millis, record: &ScoreRecord) -> Result<()> {
        let ScoreRecord { game, score, options, moves } = record;
        let room = score.day.map(|_| room);
        self.run(
            "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            (game, room, score.day, score.points, &score.initials, now.0, options, moves.join(" ")),
        )?;
        self.run(
            "DELETE FROM scores WHERE id IN (
                 SELECT id FROM scores WHERE game = ? AND room IS ? AND day IS ?
                 ORDER BY points DESC, id LIMIT -1 OFFSET ?)",
            (game, room, score.day, BEST_SCORES),
        )
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(params).map(drop)
    }
}
