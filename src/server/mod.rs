//! The running server: web routes and sockets around a hub that owns the rooms and the store.

mod assets;
mod bots;
mod hub;
mod outbox;
mod routes;
mod socket;

pub use hub::Hub;
pub use routes::router;
