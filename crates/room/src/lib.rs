//! A room: people, chat and tables. It does no I/O and names no game.
//!
//! Its host gives a [`Room`] an [`Input`] and the time, and carries out the [`Effect`]s in order.
//! The host must make every [`Record`] durable before it sends any message that came with it or
//! after it. If that fails, it drops the effects and calls [`Room::restore`].

mod answers;
mod attempt;
mod bots;
mod channel;
mod clock;
mod commands;
mod deed;
mod host;
mod lines;
mod moderation;
mod narration;
mod past;
mod people;
mod protocol;
mod quiet;
mod referee;
mod requests;
mod review;
mod room;
mod sanctions;
mod saved_table;
mod scores;
mod seating;
mod showing;
mod table;

pub use channel::{Attachment, Heard, Post, PostKind, SIGNAL_GAME, Said, handle_for_nick};
pub use host::{
    Alarm, Arrival, BotMove, Bout, ConnectionId, Effect, EngineTask, Input, Key, Member, Millis,
    Query, Quiet, Record, Saved, SavedTable, ScoreRecord, Session, Think,
};
pub use protocol::{
    Answer, Ask, Chat, Client, MemberShown, Message, MoveShown, Named, Person, PositionShown,
    Request, Rule, RunShown, ScoreShown, SeatShown, Stage, TableShown, TallyShown,
};
pub use review::Review;
pub use room::Room;
pub use sanctions::{Sanction, Sanctions};
pub use saved_table::{Replayed, replay_saved_tables, saved_file};
pub use table::{Sender, TableId, TableLine, Wish, WishKind};
