//! The sole right to a database. Two programs would each believe their own copy of a room.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::secret::private_file;

/// It lasts until it is dropped, or the program dies.
pub struct Claim {
    pub(super) database: PathBuf,
    _lock: File,
}

impl Claim {
    /// `advice` says what to do if another program has it.
    pub fn on(database: &Path, advice: &str) -> anyhow::Result<Claim> {
        let cannot = || format!("cannot write {}", database.display());
        let lock = private_file(&database.with_extension("lock")).with_context(cannot)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                bail!("another Natterboard is using {}; {advice}", database.display())
            }
            Err(TryLockError::Error(error)) => return Err(error).with_context(cannot),
        }
        // It will hold every room's link, and SQLite would let anybody read it.
        private_file(database).with_context(cannot)?;
        Ok(Claim { database: database.to_owned(), _lock: lock })
    }
}
