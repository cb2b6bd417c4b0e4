//! The room, driven as its host would drive it, with a store in memory.

mod auction;
mod bench;
mod channel;
mod chat_lines;
mod clocks;
mod commands;
mod faults;
mod looking_back;
mod moderation;
mod people;
mod simulation;
mod stand_ins;
mod tables;
mod wishes;
