//! The real binary, run as a script outside the project would run it.

mod channel;
mod commands;
mod diamonds;
mod extras;
mod game_files;
mod link;
mod process;
mod serve;
mod solve;
mod spacewar;
mod spacewar_secrets;
