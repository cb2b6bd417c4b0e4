//! `natterboard backup`

use std::path::PathBuf;

use super::data_args::{DATABASE, DataArgs};

#[derive(clap::Args)]
pub struct Args {
    /// The new file. To restore it, put it in an empty data folder as natterboard.db
    file: PathBuf,
    #[command(flatten)]
    data: DataArgs,
}

pub fn run(Args { file, data }: &Args) -> anyhow::Result<()> {
    crate::store::back_up(&data.folder()?.join(DATABASE), file)
}
