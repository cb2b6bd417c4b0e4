//! The six points of the star, and their colours.

use serde::Serialize;

use super::hole::{Hole, Place};

/// The pegs of one colour, and the holes of one point.
pub const PEGS: usize = 10;

const TIPS: [Place; 6] = [(-4, 8), (-8, 4), (-4, -4), (4, -8), (8, -4), (4, 4)];
/// Clockwise from the top, their dragons grow stronger.
const COLOURS: [&str; 6] = ["red", "purple", "blue", "cyan", "yellow", "green"];

/// A point, numbered from 1 clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Point(u8);

impl Point {
    pub fn all() -> impl Iterator<Item = Point> {
        (1..=6).map(Point)
    }

    pub fn from_digit(digit: char) -> Option<Point> {
        matches!(digit, '1'..='6').then(|| Point(digit as u8 - b'0'))
    }

    pub fn colour(self) -> &'static str {
        COLOURS[usize::from(self.0) - 1]
    }

    pub fn opposite(self) -> Point {
        Point((self.0 + 2) % 6 + 1)
    }

    /// How many points clockwise `other` is, from 0 to 5.
    pub fn points_to(self, other: Point) -> usize {
        usize::from((other.0 + 6 - self.0) % 6)
    }

    pub fn tip(self) -> Hole {
        Hole::at(TIPS[usize::from(self.0) - 1]).expect("a tip is on the board")
    }

    pub fn contains(self, hole: Hole) -> bool {
        hole.distance(self.tip()) < 4
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        Hole::all().filter(move |&hole| self.contains(hole))
    }
}
