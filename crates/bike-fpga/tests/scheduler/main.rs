//! The driver from its handle down to its packing and checksums, on a fake board and a fake clock.
//!
//! Nothing here needs the simulator, and no verdict depends on how fast the machine is.

mod expiry;
mod faults;
mod futures;
mod host;
mod lies;
mod operating;
mod queueing;
mod ring;
mod routing;
mod secrets;
mod slowing;
mod tile;
mod together;
mod wakers;
mod workers;
