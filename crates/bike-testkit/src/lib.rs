//! What the tests, checks and benchmarks of several crates share.

// The manual's Rust, as doctests.
#[cfg(doctest)]
mod manual;

// Decapsulations that pin the decoder.
#[cfg(feature = "edge")]
pub mod edge;

// A board and a clock for the driver's scheduler.
#[cfg(feature = "fake")]
pub mod fake;

// A TLS client and server.
#[cfg(feature = "peers")]
pub mod peers;

// Timing contenders in turns.
#[cfg(feature = "race")]
pub mod race;

// A stand-in for Linux's view of PCI devices.
#[cfg(all(feature = "sysfs", unix))]
pub mod sysfs;

// Chosen randomness, and the positions of a key.
mod keys;

// The thread that the manual says is large enough.
mod thread;

pub use keys::{Repeat, Replay, key_positions};
pub use thread::{THREAD_BYTES, in_smallest_thread};
