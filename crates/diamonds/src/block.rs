//! The kinds of block, and the character that stands for each.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    White,
    Red,
    Blue,
    Green,
    Yellow,
}

impl Colour {
    /// The colours that have a control block: all but white.
    pub(crate) const PAINTS: [Colour; 4] =
        [Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow];
    pub(crate) const ALL: [Colour; 5] =
        [Colour::White, Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow];
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["white", "red", "blue", "green", "yellow"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Breaks if the ball has its colour.
    Coloured(Colour),
    /// Gives the ball its colour.
    Control(Colour),
    /// Breaks once no coloured block is left.
    Diamond,
    Key,
    Door,
    Death,
    Permanent,
    /// Swaps left and right.
    Reverse,
}

/// Every block, after its character in a level file.
const SYMBOLS: [(char, Block); Block::KINDS] = [
    ('w', Block::Coloured(Colour::White)),
    ('r', Block::Coloured(Colour::Red)),
    ('b', Block::Coloured(Colour::Blue)),
    ('g', Block::Coloured(Colour::Green)),
    ('y', Block::Coloured(Colour::Yellow)),
    ('R', Block::Control(Colour::Red)),
    ('B', Block::Control(Colour::Blue)),
    ('G', Block::Control(Colour::Green)),
    ('Y', Block::Control(Colour::Yellow)),
    ('*', Block::Diamond),
    ('k', Block::Key),
    ('D', Block::Door),
    ('X', Block::Death),
    ('#', Block::Permanent),
    ('~', Block::Reverse),
];

impl Block {
    pub(crate) const KINDS: usize = 15;

    pub(crate) fn from_symbol(symbol: char) -> Option<Block> {
        SYMBOLS.iter().find(|pair| pair.0 == symbol).map(|pair| pair.1)
    }

    pub(crate) fn symbol(self) -> char {
        SYMBOLS[self.kind()].0
    }

    /// A number below [`Block::KINDS`].
    pub(crate) const fn kind(self) -> usize {
        match self {
            Block::Coloured(colour) => colour as usize,
            Block::Control(colour) => 4 + colour as usize,
            Block::Diamond => 9,
            Block::Key => 10,
            Block::Door => 11,
            Block::Death => 12,
            Block::Permanent => 13,
            Block::Reverse => 14,
        }
    }

    /// What removing it earns, the first time.
    pub(crate) fn points(self) -> u32 {
        match self {
            Block::Coloured(_) => 3,
            Block::Diamond => 100,
            Block::Key => 25,
            Block::Door => 50,
            Block::Control(_) | Block::Death | Block::Permanent | Block::Reverse => 0,
        }
    }
}
