//! The running server: web routes and sockets around a hub that owns the rooms and the store.

mod assets;
mod bots;
mod channel;
mod files;
mod games;
mod hub;
pub mod outbox;
mod routes;
mod socket;

pub use channel::{Channel, Joining};
pub use hub::Hub;
pub use routes::router;
