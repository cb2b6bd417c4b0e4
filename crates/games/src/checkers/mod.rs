//! Checkers, by the rules of English draughts.

mod board;
mod fen;
mod notation;
mod rules;
mod tactics;

pub type Checkers = crate::duel::Duel<board::Board>;
