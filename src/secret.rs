//! Text that nobody can guess: room links and the secrets that identify people.

use std::fs::File;
use std::path::Path;

use natterboard_room::Key;
use rand::TryRngCore;
use rand::distr::{Alphanumeric, SampleString};
use rand::rngs::OsRng;
use sha2::{Digest, Sha256};

/// Letters and digits enough for 130 bits.
const LENGTH: usize = 22;

pub fn generate() -> String {
    Alphanumeric.sample_string(&mut OsRng.unwrap_err(), LENGTH)
}

/// What is stored in place of a secret. Secrets are random, so a fast hash is enough.
pub fn key(secret: &str) -> Key {
    Key(Sha256::digest(secret).into())
}

/// Opens a file for writing, and if it is new, lets only its owner read it.
pub fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
