//! Chinese Checkers for two to six, after Miltiadis Mitrakas's game for OS/2 (1996).

mod board;
mod dragons;
mod hole;
mod notation;
mod point;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use dragons::{train_for_crowds, train_for_duels};
pub use rules::ChineseCheckers;
