//! The levels that come with the game, each with a run that wins it.

use std::sync::LazyLock;

use crate::{Board, Inputs, Level, parse_levels};

pub const LEVEL_COUNT: usize = 45;

#[derive(Clone, Debug)]
pub struct Proven {
    pub level: Level,
    pub win: Inputs,
}

impl Proven {
    /// Replays the run: whether it clears the level on its last tick, with no life lost.
    pub fn holds(&self) -> bool {
        let Proven { level, win } = self;
        let mut board = Board::new(level);
        win.iter().all(|steer| !board.is_cleared(level) && !board.tick(level, steer).are_deadly())
            && board.is_cleared(level)
    }
}

/// In the order of play.
pub fn built_in() -> &'static [Proven; LEVEL_COUNT] {
    static LEVELS: LazyLock<Vec<Proven>> = LazyLock::new(|| {
        let levels = parse_levels(include_str!("../levels/levels.txt")).expect("they are valid");
        let wins = include_str!("../levels/wins.txt").lines();
        let wins =
            wins.map(|line| line.replace(' ', "").parse::<Inputs>().expect("they are valid"));
        // Joins the holds that were cut in two between moves.
        let wins = wins.map(|win| win.iter().collect());
        levels.into_iter().zip(wins).map(|(level, win)| Proven { level, win }).collect()
    });
    LEVELS[..].try_into().expect("every level is there, with its run")
}
