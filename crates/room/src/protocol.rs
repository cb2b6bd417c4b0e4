//! What a client asks and what it is told, as `docs/protocol.md` describes.

use natterboard_game::{Options, Seat, Seats};
use natterboard_line::{Handle, Line, Name};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Millis, Sanction, Sender, TableId, Wish};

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
    /// A table as its lines.
    Save {
        table: String,
    },
    /// The finished games, latest first, from the one that ended before table `before`.
    Past {
        before: Option<String>,
    },
    Tally,
    // The rest are for the room's owner.
    Members,
    /// None is a pardon.
    Sanction {
        who: String,
        sanction: Option<Sanction>,
    },
    Erase {
        number: i64,
    },
    Lock {
        locked: bool,
    },
    Relink,
    DeleteRoom,
}

impl Ask {
    /// How many plain requests it counts as, since its answer can be long.
    pub fn weight(&self) -> u32 {
        match self {
            Ask::Save { .. } | Ask::Export { .. } | Ask::Run { .. } => 20,
            Ask::Past { .. } | Ask::Tally | Ask::Members => 10,
            Ask::History { .. } => 3,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    #[serde(rename_all = "camelCase")]
    Welcome {
        you: Person,
        title: String,
        now: Millis,
        quiet: bool,
        #[serde(flatten)]
        rule: Rule,
        may_make_rooms: bool,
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
        by: Handle,
    },
    Hint {
        table: TableId,
        played: u32,
        #[serde(rename = "move")]
        hint: String,
        /// The move as people read it.
        written: String,
    },
    Rule(Rule),
    /// A chat message was deleted.
    Erased {
        number: i64,
    },
    /// The room has another link.
    Moved {
        link: String,
    },
    /// The connection is about to be closed, and coming straight back will not help.
    Goodbye {
        text: String,
    },
    /// Keeps an idle connection open, and lets a page notice a dead one.
    Beat,
}

impl Message {
    pub fn note(text: impl Into<String>) -> Message {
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
    /// Each is a [`TableShown`] as it was stored.
    Past {
        tables: Vec<Box<RawValue>>,
        more: bool,
    },
    Tally {
        tally: Vec<TallyShown>,
    },
    Members {
        members: Vec<MemberShown>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct Person {
    pub handle: Handle,
    pub name: Name,
    pub here: bool,
    pub muted: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct MemberShown {
    #[serde(flatten)]
    pub person: Person,
    pub sanction: Option<Sanction>,
}

/// Who is in charge, and whether newcomers are kept out.
#[derive(Clone, Debug, Serialize)]
pub struct Rule {
    pub owner: Option<Handle>,
    pub locked: bool,
}

/// How two players have fared against each other at one game.
#[derive(Clone, Debug, Serialize)]
pub struct TallyShown {
    pub game: String,
    pub players: [Named; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Named {
    pub handle: String,
    pub name: String,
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
    pub opener: Option<Handle>,
    pub opened: Millis,
    pub ended: Option<Millis>,
    pub options: Options,
    pub seats: Vec<SeatShown>,
    pub stage: Stage,
    pub winners: Seats,
    /// Why it ended, if not by play.
    pub reason: Option<String>,
    pub wish: Option<Wish>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatShown {
    /// What the game calls this seat.
    pub label: String,
    /// Who has it or was offered it.
    pub handle: Option<Handle>,
    pub name: Option<Name>,
    pub taken: bool,
    pub resigned: bool,
    /// It ran out of time.
    pub late: bool,
    pub stand_in: bool,
    pub hints: u32,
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
    /// Since when the table has been waiting for them.
    pub since: Millis,
    /// The milliseconds that each seat had then. A bot has no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Vec<Option<i64>>>,
    /// The latest move, if it is no secret.
    pub last: Option<MoveShown>,
    pub view: Box<RawValue>,
    /// The legal moves, if it is this person's turn.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MoveShown {
    /// None is chance.
    pub seat: Option<Seat>,
    #[serde(rename = "move")]
    pub text: String,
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
