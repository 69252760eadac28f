//! The link to a board, as the protocol sees it.

pub(crate) mod find;
pub(crate) mod pci;
pub(crate) mod serial;

#[cfg(target_os = "linux")]
mod buffer;
#[cfg(target_os = "linux")]
pub(crate) mod card;
#[cfg(target_os = "linux")]
mod xdma_ip;
// The kernel's structures come from a crate that builds for no other width.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod vfio;
#[cfg(target_os = "linux")]
pub(crate) mod xdma;

use std::time::Duration;

use crate::Error;

/// Moves register words and blocks of memory to and from one board.
///
/// A transport may lose, repeat or garble data without noticing. The protocol above it catches that
/// with tags and checksums. It must wipe every copy that it makes of a block.
pub trait Transport: Send {
    /// Reads the register at a byte offset.
    fn read_register(&mut self, offset: u32) -> Result<u32, Error>;

    /// Writes the register at a byte offset. Success does not prove that the word arrived.
    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), Error>;

    /// Fills `block` from the board's memory. Repeating a read does no harm.
    fn read_memory(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error>;

    /// Copies `block` to the board's memory. Repeating a write does no harm.
    fn write_memory(&mut self, address: u64, block: &[u8]) -> Result<(), Error>;

    /// Sleeps for at most `limit`, and less if the board signals. A signal is only a hint.
    fn wait(&mut self, limit: Duration);
}

/// Knows where one board is, and opens it as often as it has to be tried again.
pub trait Connector: Send {
    /// The name by which the user knows the board.
    fn name(&self) -> &str;

    /// Takes the board for this process, without writing to its design.
    fn connect(&self) -> Result<Box<dyn Transport>, Error>;
}
