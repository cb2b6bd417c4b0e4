//! The room, driven as its host would drive it, with a store in memory.

mod auction;
mod bench;
mod channel;
mod chat_lines;
mod commands;
mod people;
mod simulation;
mod tables;
