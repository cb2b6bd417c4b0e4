-- "Natr", by which a Natterboard database is told from any other.
PRAGMA application_id = 1315009650;

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    link TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    -- 1 for the room that `serve` invites to.
    home INTEGER UNIQUE,
    locked INTEGER NOT NULL DEFAULT 0,
    table_count INTEGER NOT NULL DEFAULT 0,
    quiet INTEGER NOT NULL DEFAULT 0,
    quiet_since INTEGER NOT NULL DEFAULT 0,
    -- For a room that attaches to a channel: HOST/#channel, and the secret of its copy.
    channel TEXT UNIQUE,
    secret TEXT
) STRICT;

-- The id keeps the order in which people first came.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    key BLOB NOT NULL,
    handle TEXT NOT NULL,
    name TEXT NOT NULL,
    muted INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    banned INTEGER NOT NULL,
    UNIQUE (room, key)
) STRICT;

-- A deleted message keeps its number, and has no text.
CREATE TABLE chat (
    room INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    handle TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- An index of `lines`, so that a room loads without reading its whole past. Tables are numbered
-- as they open, which keeps the rows of those in play together on few pages of the file.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    name TEXT NOT NULL,
    ended INTEGER,
    -- For the list of past games: the last `table` message, as JSON.
    summary TEXT,
    UNIQUE (room, name)
) STRICT;
CREATE INDEX tables_by_end ON tables (room, ended);

CREATE TABLE lines (
    table_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    sender TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE tally (
    room INTEGER NOT NULL,
    game TEXT NOT NULL,
    one TEXT NOT NULL,
    other TEXT NOT NULL,
    one_won INTEGER NOT NULL,
    other_won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (room, game, one, other)
) STRICT, WITHOUT ROWID;

-- The last request of each session that stored something.
CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    session TEXT NOT NULL,
    request INTEGER NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (room, session)
) STRICT;

-- `room` and `day` are null on the whole server's list. `moves` has spaces between them.
CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    room INTEGER,
    day INTEGER,
    points INTEGER NOT NULL,
    initials TEXT NOT NULL,
    at INTEGER NOT NULL,
    options TEXT NOT NULL,
    moves TEXT NOT NULL
) STRICT;
CREATE INDEX scores_by_list ON scores (game, room, day, points DESC);

-- When the server was down, or could store nothing. The row with no end holds the last time
-- that it was known to be up.
CREATE TABLE outages (
    began INTEGER NOT NULL,
    ended INTEGER
) STRICT;
