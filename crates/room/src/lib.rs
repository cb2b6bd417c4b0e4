//! A room: people, chat and tables. It does no I/O and names no game.
//!
//! Its host gives a [`Room`] an [`Input`] and the time, and carries out the [`Effect`]s in order.
//! The host must make every [`Record`] durable before it sends any message that came with it or
//! after it. If that fails, it drops the effects and rebuilds the room from what is stored.

mod channel;
mod clock;
mod commands;
mod deed;
mod host;
mod lines;
mod narration;
mod people;
mod protocol;
mod quiet;
mod referee;
mod room;
mod saved_table;
mod scores;
mod seating;
mod showing;
mod table;

pub use channel::{Attachment, Heard, Post, PostKind, SIGNAL_GAME, Said, handle_for_nick};
pub use host::{
    Alarm, Arrival, BotMove, ConnectionId, Effect, EngineTask, Input, Key, Member, Millis, Query,
    Quiet, Record, Saved, SavedTable, ScoreRecord, Session, Think,
};
pub use protocol::{
    Answer, Ask, Chat, Client, Message, Person, PositionShown, Request, RunShown, ScoreShown,
    SeatShown, Stage, TableShown,
};
pub use room::Room;
pub use saved_table::{Replayed, replay_saved_tables};
pub use table::{Sender, TableId, TableLine};
