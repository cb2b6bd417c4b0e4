//! Levels for the page's menu and editor: listing, reading, printing and solving them.

use natterboard_diamonds::solver::{self, USUAL_NODES};
use natterboard_diamonds::{
    self as diamonds, BALL_SIZE, BLOCK_HEIGHT, BLOCK_WIDTH, Board, COLUMNS, Fault, Heading,
    LARGEST_FILE, Level, Move, ROWS, Recorder, Speed,
};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    name: String,
    heading: Heading,
    symbols: String,
    code: String,
    text: String,
    dead_end: Option<String>,
}

impl From<&Level> for Listing {
    fn from(level: &Level) -> Listing {
        Listing {
            name: level.name().to_owned(),
            heading: level.heading(),
            symbols: level.symbols(),
            code: level.code(),
            text: level.to_string(),
            dead_end: Board::new(level).dead_end(level).map(|dead_end| dead_end.to_string()),
        }
    }
}

#[derive(Serialize)]
pub struct Solution {
    moves: Vec<String>,
    ticks: u32,
    nodes: usize,
}

pub fn rules() -> serde_json::Value {
    serde_json::json!({
        "columns": COLUMNS,
        "rows": ROWS,
        "blockWidth": BLOCK_WIDTH,
        "blockHeight": BLOCK_HEIGHT,
        "ballSize": BALL_SIZE,
        "longestName": Level::LONGEST_NAME,
        "largestFile": LARGEST_FILE,
        "speeds": {
            "slow": Speed::Slow.ticks_a_second(),
            "normal": Speed::Normal.ticks_a_second(),
            "fast": Speed::Fast.ticks_a_second(),
        },
    })
}

pub fn built_in() -> Vec<Listing> {
    diamonds::built_in().iter().map(|proven| Listing::from(&proven.level)).collect()
}

pub fn parse(file: &str) -> Result<Vec<Listing>, Fault> {
    Ok(diamonds::parse_levels(file)?.iter().map(Listing::from).collect())
}

pub fn print(text: &str) -> Result<Listing, Fault> {
    let (code, name) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Listing::from(&Level::from_code(code)?.named(name)?))
}

pub fn solve(code: &str) -> Result<Solution, Fault> {
    let search = solver::solve(&Level::from_code(code)?, USUAL_NODES);
    let win = search.result.map_err(|reason| Fault(reason.to_string()))?;
    let moves = move_texts(&Recorder::moves_for(&win));
    Ok(Solution { moves, ticks: win.ticks(), nodes: search.nodes })
}

pub fn move_texts(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
