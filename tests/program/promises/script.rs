//! What is played to fill a release's database, and what is then asked of it.

use serde_json::{Value, json};

use super::record::Talk;

/// Each game for two, with options that keep it short and bring in chance.
const GAMES: [(&str, &str); 6] = [
    ("TTT", ""),
    ("Circles", "pace=pick blue=30 connect=3"),
    ("CC", "rounds=8"),
    ("Chess", "clock=180+3"),
    ("Checkers", "clock=14d"),
    ("SpaceWar", "turns=10 clock=3600"),
];
const WINS: &str = include_str!("../../../crates/diamonds/levels/wins.txt");

pub const LEVELS: &str = "; Every kind of line that a level file has.
name: Café
start: up
k.......
.ww..ww.
........
...o....
........
........
#D####..
..*.*#rr
.....#..
R....#.*

o..w...*
########
........
........
........
........
........
........
........
........
";

/// Ann's, at the unfinished Tic Tac Toe table t1 and at new ones.
pub const LINK_INPUT: &[&str] = &[
    "Back again.",
    "!tables",
    "!board t1",
    "{d TTT,ALL,t1,5,2",
    "{d TTT,ALL,t1,6,8",
    "{d Mine,ALL,a game that the room, as yet, does not know",
    "{d TTT,Cy,5",
    "!resign t1",
    "!play Chess Ann",
    "!move e4",
    "!nonsense",
];

pub struct Evening {
    home: String,
    other_room: String,
    /// Saved tables, each with its name.
    pub files: Vec<(String, String)>,
    finished: Vec<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn start(talk: &mut Talk, game: &str, options: &str) -> String {
    let table = text(&talk.say("Ann", &format!("!play {game} Bob {options}"))["table"]);
    talk.say("Bob", &format!("!accept {table}"));
    table
}

fn make_moves(talk: &mut Talk, table: &str, moves: &[&str]) {
    for (who, played) in ["Ann", "Bob"].iter().cycle().zip(moves) {
        talk.say(who, &format!("!move {table} {played}"));
    }
}

/// Plays some of the moves that are on offer. False if the game ends first.
fn play_on(talk: &mut Talk, table: &str, count: usize) -> bool {
    (0..count).all(|number| {
        let offer = ["Ann", "Bob"].into_iter().find_map(|who| {
            let moves = talk.position(who, table)["moves"].as_array().unwrap();
            Some((who, text(moves.get((number * 7 + 3).checked_rem(moves.len())?)?)))
        });
        offer.map(|(who, played)| talk.say(who, &format!("!move {table} {played}"))).is_some()
    })
}

fn play_diamonds(talk: &mut Talk, options: &str, moves: &str) -> String {
    let table = text(&talk.say("Ann", &format!("!play Diamonds {options}"))["table"]);
    moves.split(' ').for_each(|played| _ = talk.say("Ann", &format!("!move {table} {played}")));
    table
}

pub fn fill(talk: &mut Talk, home: String) -> Evening {
    for name in ["Ann", "Bob", "Cy", "Dee", "Zoë"] {
        talk.enter(name, "page", &home);
    }
    talk.ask("Zoë", json!({"type": "rename", "name": "Zoë <the> Bold"}));
    for (who, line) in [("Ann", "Welcome!"), ("Dee", "Buy my hats."), ("Zoë", "Ça va? 🎲 <b>")]
    {
        talk.say(who, line);
    }
    talk.ask("Ann", json!({"type": "erase", "number": 2}));
    talk.ask("Ann", json!({"type": "sanction", "who": "Dee", "sanction": "banned"}));
    talk.ask("Ann", json!({"type": "sanction", "who": "Zoë", "sanction": "muted"}));

    let table = start(talk, "TTT", "");
    make_moves(talk, &table, &["5", "1", "9", "7"]);
    talk.say("Bob", "!undo t1");
    talk.say("Ann", "!undo t1");
    talk.say("Bob", "!move t1 3");
    for (game, options) in &GAMES[1..] {
        let table = start(talk, game, options);
        assert!(play_on(talk, &table, 3));
    }
    let first_win = WINS.lines().next().unwrap();
    play_diamonds(talk, "", "n8l10n6");
    talk.say("Cy", "!play Chess bot:3");
    talk.say("Cy", "!play CC Ann players=3");

    let mut finished = Vec::new();
    for (game, options) in GAMES {
        let table = start(talk, game, options);
        if play_on(talk, &table, 24) {
            talk.attempt("Bob", json!({"type": "say", "text": format!("!resign {table}")}));
        }
        finished.push(table);
    }
    let drawn = start(talk, "Chess", "");
    make_moves(talk, &drawn, &["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "O-O", "h5"]);
    for (who, command) in [("Bob", "undo"), ("Ann", "undo"), ("Ann", "draw"), ("Bob", "draw")] {
        talk.say(who, &format!("!{command} {drawn}"));
    }
    finished.push(drawn);
    finished.push(play_diamonds(talk, "level=1", first_win));
    let run = play_diamonds(talk, "", &format!("{first_win} end"));
    let score = &talk.position("Ann", &run)["view"]["score"];
    talk.say("Ann", &format!("!move {run} sign:ANN:{score}"));
    finished.push(run);

    let mut files = Vec::new();
    for table in finished.iter().map(String::as_str).chain(["t1"]) {
        for kind in ["save", "export"] {
            let file = talk.attempt("Ann", json!({"type": kind, "table": table}));
            if kind == "save" || file["type"] == "done" {
                files.push((text(&file["name"]), text(&file["text"])));
            }
        }
    }

    let other_room = text(&talk.ask("Bob", json!({"type": "newRoom", "title": "Den"}))["link"]);
    talk.enter("Bob:Den", "page", &other_room);
    talk.say("Bob:Den", "!quiet");
    talk.ask("Bob:Den", json!({"type": "lock", "locked": true}));
    Evening { home, other_room, files, finished }
}

/// Every kind of request, and nothing that a bot or chance would answer.
pub fn converse(talk: &mut Talk, evening: &Evening) {
    let Evening { home, other_room, finished, .. } = evening;
    for (name, client) in [("Ann", "page"), ("Bob", "pipe"), ("Dee", "page"), ("Zoë", "page")] {
        talk.enter(name, client, home);
    }
    for kind in ["history", "members", "past", "tally"] {
        talk.ask("Ann", json!({"type": kind}));
    }
    let scores = talk.ask("Ann", json!({"type": "scores", "game": "Diamonds"}));
    talk.ask("Ann", json!({"type": "run", "score": scores["scores"][0]["id"]}));
    for table in finished {
        talk.ask("Zoë", json!({"type": "watch", "table": table, "pause": 550}));
    }
    talk.ask("Zoë", json!({"type": "watch", "table": "t1"}));
    for (kind, table) in [("describe", "t1"), ("save", "t1"), ("export", "t4")] {
        talk.ask("Ann", json!({"type": kind, "table": table}));
    }

    talk.attempt("Zoë", json!({"type": "say", "text": "I am muted."}));
    talk.attempt("Ann", json!({"type": "say", "text": "{d TTT,ALL,t1,9,5"}));
    let said = talk.say("Ann", "Said once.");
    talk.ask("Ann", json!({"type": "say", "text": "Said once.", "id": said["id"]}));
    talk.ask("Ann", json!({"type": "history", "after": 2}));
    talk.say("Bob", "{d Mine,Ann,a game that the room does not know");
    make_moves(talk, "t1", &["2", "7", "8"]);
    let opened =
        talk.ask("Ann", json!({"type": "open", "game": "Checkers", "seats": ["Ann", null]}));
    let table = text(&opened["table"]);
    talk.say("Bob", &format!("!accept {table}"));
    make_moves(talk, &table, &["11-15"]);
    for (who, command) in [("Ann", "undo"), ("Bob", "no"), ("Bob", "resign"), ("Bob", "rematch")] {
        talk.say(who, &format!("!{command} {table}"));
    }
    talk.ask("Ann", json!({"type": "rename", "name": "Anne"}));
    talk.ask("Ann", json!({"type": "erase", "number": 1}));
    talk.ask("Ann", json!({"type": "sanction", "who": "Zoë", "sanction": "removed"}));
    talk.ask("Ann", json!({"type": "newRoom", "title": "Attic"}));
    talk.ask("Ann", json!({"type": "relink"}));

    talk.enter("Cy:Den", "page", other_room);
    talk.enter("Bob:Den", "page", other_room);
    talk.say("Bob:Den", "!resume");
    talk.ask("Bob:Den", json!({"type": "lock", "locked": false}));
    talk.ask("Bob:Den", json!({"type": "deleteRoom"}));
}
