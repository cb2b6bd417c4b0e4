//! What a client asks and what it is told, as `docs/protocol.md` describes.

use natterboard_game::{Options, Seats};
use natterboard_line::{Handle, Line, Name};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Millis, Sender, TableId};

/// How a client wants to be told about tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Client {
    /// As positions to draw.
    Page,
    /// As lines, and in words.
    Pipe,
}

/// Every request is answered once, by [`Message::Done`] or [`Message::Refused`].
#[derive(Clone, Debug, Deserialize)]
pub struct Request {
    pub id: u32,
    #[serde(flatten)]
    pub ask: Ask,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Ask {
    /// Chat, a `{d` line or a `!` command.
    Say {
        text: String,
    },
    /// Each seat is a handle, `bot`, `bot:LEVEL`, or null for anyone.
    Open {
        game: String,
        seats: Vec<Option<String>>,
        #[serde(default)]
        options: String,
    },
    /// Follows one table, or none. `pause` is the milliseconds wanted between bots' moves.
    Watch {
        table: Option<String>,
        #[serde(default)]
        pause: u64,
    },
    /// A table in its game's own file format.
    Export {
        table: String,
    },
    /// A table's position as text.
    Describe {
        table: String,
    },
    Rename {
        name: String,
    },
    History {
        after: Option<i64>,
        before: Option<i64>,
    },
    Scores {
        game: String,
        day: Option<u32>,
    },
    Run {
        score: i64,
    },
    NewRoom {
        title: String,
    },
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    Welcome {
        you: Person,
        title: String,
        now: Millis,
        quiet: bool,
        tables: Vec<TableShown>,
    },
    /// Everybody who is here. It ends the greeting.
    People {
        people: Vec<Person>,
    },
    /// Somebody came, left or took another name.
    Person(Person),
    Chat(Chat),
    Data {
        from: Sender,
        line: Line,
    },
    Table(TableShown),
    Position(PositionShown),
    /// A board wants letters of one width, and no wrapping.
    #[serde(rename_all = "camelCase")]
    Note {
        text: String,
        is_board: bool,
    },
    Done {
        id: u32,
        #[serde(flatten)]
        answer: Answer,
    },
    /// With no id, the fault was in the greeting or in the message's form.
    Refused {
        id: Option<u32>,
        text: String,
    },
    /// Another copy's referee refused what this room had passed on to it.
    Objection {
        text: String,
    },
    /// Every game was paused, or resumed.
    Quiet {
        quiet: bool,
    },
    /// Keeps an idle connection open, and lets a page notice a dead one.
    Beat,
}

impl Message {
    pub(crate) fn note(text: impl Into<String>) -> Message {
        Message::Note { text: text.into(), is_board: false }
    }
}

/// What comes with [`Message::Done`].
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Nothing {},
    Table {
        table: TableId,
    },
    /// `more` says that earlier chat in the range was left out.
    History {
        chat: Vec<Chat>,
        more: bool,
    },
    Scores {
        scores: Vec<ScoreShown>,
    },
    Run(RunShown),
    File {
        name: String,
        text: String,
    },
    Text {
        text: String,
    },
    Room {
        link: String,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct Person {
    pub handle: Handle,
    pub name: Name,
    pub here: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chat {
    /// Counted from 1 in each room.
    pub number: i64,
    pub at: Millis,
    pub from: Handle,
    pub name: Name,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
    /// Ended with no result.
    Closed,
}

/// All of a table but its position.
#[derive(Clone, Debug, Serialize)]
pub struct TableShown {
    pub id: TableId,
    pub game: &'static str,
    pub opened: Millis,
    pub options: Options,
    pub seats: Vec<SeatShown>,
    pub stage: Stage,
    pub winners: Seats,
    /// Why it was closed.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SeatShown {
    /// What the game calls this seat.
    pub label: String,
    /// Who has it or was offered it.
    pub handle: Option<Handle>,
    pub name: Option<Name>,
    pub taken: bool,
    pub resigned: bool,
}

/// A position as one person sees it.
#[derive(Clone, Debug, Serialize)]
pub struct PositionShown {
    pub table: TableId,
    /// How many moves have been played.
    pub played: u32,
    pub turn: Seats,
    /// When their time is up, in a game with a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Millis>,
    pub view: Box<RawValue>,
    /// The legal moves, if it is this person's turn.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ScoreShown {
    pub id: i64,
    pub initials: String,
    pub points: u32,
    pub at: Millis,
}

/// The game behind a score.
#[derive(Clone, Debug, Serialize)]
pub struct RunShown {
    pub options: String,
    pub moves: Vec<String>,
}
