//! Text that nobody can guess: room links and the secrets that identify people.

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
