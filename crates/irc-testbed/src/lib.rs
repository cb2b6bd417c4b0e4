//! Real IRC servers on loopback, for tests. Each has its own ports and folder, and is killed when
//! dropped. Every call blocks until it is done, and panics if it cannot be.
//!
//! Needs `ngircd`, `inspircd` and `openssl`, which `scripts/test` installs.

mod client;
mod inspircd;
mod network;
mod ngircd;
mod relay;
mod server;

use std::time::Duration;

pub use client::Client;
pub use inspircd::Inspircd;
pub use network::Network;
pub use ngircd::Ngircd;
pub use relay::Relay;
pub use server::Server;

/// How long anything may take before its test fails.
pub const PATIENCE: Duration = Duration::from_secs(60);
