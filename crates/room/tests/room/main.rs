//! The room, driven as its host would drive it, with a store in memory.

mod auction;
mod bench;
mod channel;
mod channel_simulation;
mod chat_lines;
mod commands;
mod network;
mod people;
mod simulation;
mod tables;
