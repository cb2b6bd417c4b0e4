//! `natterboard engine`

use std::io::stdin;

use super::game_args::GameArgs;
use crate::ugi::Engine;

pub fn run(game: &GameArgs) -> anyhow::Result<()> {
    Engine::new(game.start(0)?)?.serve(stdin().lock())
}
