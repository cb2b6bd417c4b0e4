//! SpaceWar: secret orders, given all at once, by 2 to 32 players.

mod battle;
mod bot;
mod diplomacy;
mod galaxy;
mod notation;
mod rules;
mod setup;
mod text;
mod view;
mod war;

pub use rules::SpaceWar;
