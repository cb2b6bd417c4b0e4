//! `--data`, for the commands that use the data folder.

use std::path::PathBuf;

use anyhow::Context;

pub const DATABASE: &str = "natterboard.db";

#[derive(clap::Args)]
pub struct DataArgs {
    /// Where the rooms and the log are kept [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataArgs {
    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        let usual = || {
            Some(directories::ProjectDirs::from("", "", "Natterboard")?.data_local_dir().to_owned())
        };
        self.data
            .clone()
            .or_else(usual)
            .context("this system has no data folder; name one with --data")
    }
}
