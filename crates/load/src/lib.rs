//! Crowds of clients for a server on loopback. It starts the binary that it is given, and knows
//! only its command line and its protocol. `docs/performance.md` has the method.

pub mod bench;
mod boardgame;
mod crowd;
mod page;
mod pages;
mod process;
mod server;
mod socket;
pub mod trials;

pub use server::Program;

/// Runs a benchmark or a trial. Every client shares one thread, to leave the rest to the server.
pub fn run<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_all().max_blocking_threads(8).build()?;
    // The clients are one task, which Tokio would otherwise interrupt every few messages.
    runtime.block_on(tokio::task::unconstrained(work))
}
