//! The client against real servers on loopback.

mod entering;
mod running;
mod talking;
mod weather;

const CHANNEL: &str = "#games";
