//! Tic Tac Toe, after Virtual Systems' game for CRoom (1994).

mod bot;
mod rules;

pub use rules::TicTacToe;
