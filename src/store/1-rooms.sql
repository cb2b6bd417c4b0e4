CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    link TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    table_count INTEGER NOT NULL DEFAULT 0,
    quiet INTEGER NOT NULL DEFAULT 0,
    quiet_since INTEGER NOT NULL DEFAULT 0,
    -- For a room that attaches to a channel: HOST/#channel, and the secret of its copy.
    channel TEXT UNIQUE,
    secret TEXT
) STRICT;

-- The rowid keeps the order in which people first came.
CREATE TABLE members (
    room INTEGER NOT NULL,
    key BLOB NOT NULL,
    handle TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (room, key)
) STRICT;

CREATE TABLE chat (
    room INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    handle TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- Only an index of `lines`, so that a room loads without reading its whole past.
CREATE TABLE tables (
    room INTEGER NOT NULL,
    id TEXT NOT NULL,
    ended INTEGER,
    PRIMARY KEY (room, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tables_by_end ON tables (room, ended);

CREATE TABLE lines (
    room INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    sender TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (room, table_id, position)
) STRICT, WITHOUT ROWID;

-- The last request of each session that stored something.
CREATE TABLE receipts (
    room INTEGER NOT NULL,
    session TEXT NOT NULL,
    request INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (room, session)
) STRICT, WITHOUT ROWID;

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
