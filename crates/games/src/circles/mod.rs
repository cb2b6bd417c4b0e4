//! Circles Up, after Jason Lowe's game for the Amiga (1991).

mod board;
mod bot;
mod notation;
mod rules;
mod search;
mod setup;
mod view;

pub use rules::Circles;
