//! One DMA engine and the buffers that it may touch.

use std::time::Duration;
use std::{io, mem};

use memmap2::MmapMut;
use zeroize::zeroize_bytes;

use super::signals::without_signals;
use super::system::Node;
use crate::transport::buffer::dma_buffer;
use crate::{Direction, Error};

/// Every transfer is a non-zero multiple of this many bytes. Shorter ones fail on some hosts.
const GRANULE: usize = 64;

/// The kernel's internal `ERESTARTSYS`, which drivers before 2025.2 return for a time-out.
const OLD_TIME_OUT: i32 = 512;

pub(super) struct Channel {
    node: Box<dyn Node>,
    direction: Direction,
    /// The least time after which the module gives up on a transfer, or zero if that is unknown.
    pub(super) patience: Duration,
    /// The wiped buffer of the last transfer, if that succeeded.
    spare: Option<MmapMut>,
    /// The buffers of failed transfers. The driver aborts without waiting for the engine, which may
    /// still be using them until it has completed another transfer.
    quarantine: Vec<MmapMut>,
}

impl Channel {
    pub(super) fn new(node: Box<dyn Node>, direction: Direction, patience: Duration) -> Self {
        Self {
            node,
            direction,
            patience,
            spare: None,
            quarantine: Vec::new(),
        }
    }

    /// Sends `block`, padded with zeroes to a whole number of granules.
    pub(super) fn write(&mut self, address: u64, block: &[u8]) -> Result<(), Error> {
        self.transfer(block.len(), |node, staged| {
            staged[..block.len()].copy_from_slice(block);
            node.write_at(staged, address)
        })
    }

    /// Fills `block`, or leaves it as it was.
    pub(super) fn read(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error> {
        self.transfer(block.len(), |node, staged| {
            let moved = node.read_at(staged, address)?;
            if moved == staged.len() {
                block.copy_from_slice(&staged[..block.len()]);
            }
            Ok(moved)
        })
    }

    /// Makes one call and never continues it: a short count hides an error.
    fn transfer(
        &mut self,
        len: usize,
        call: impl FnOnce(&dyn Node, &mut [u8]) -> io::Result<usize>,
    ) -> Result<(), Error> {
        let asked = len.max(1).next_multiple_of(GRANULE);
        let mut buffer = match self.spare.take() {
            Some(buffer) if buffer.len() >= asked => buffer,
            _ => dma_buffer(asked).map_err(|cause| Error::io("map a DMA buffer", cause))?,
        };
        let staged = &mut buffer[..asked];
        let outcome = without_signals(|| call(&*self.node, staged));
        zeroize_bytes(staged);

        let direction = self.direction;
        let error = match outcome {
            Ok(moved) if moved == asked => {
                self.release_quarantine();
                self.spare = Some(buffer);
                return Ok(());
            }
            Ok(moved) => Error::TransferCount {
                direction,
                asked,
                moved,
            },
            Err(cause) => name_failure(direction, cause),
        };
        self.quarantine.push(buffer);
        Err(error)
    }

    fn release_quarantine(&mut self) {
        for mut buffer in self.quarantine.drain(..) {
            zeroize_bytes(&mut buffer);
        }
    }
}

impl Drop for Channel {
    /// Leaks the pages that the engine may yet write to, so that they never hold anything else.
    fn drop(&mut self) {
        for mut buffer in self.quarantine.drain(..) {
            zeroize_bytes(&mut buffer);
            if self.direction == Direction::FromBoard {
                mem::forget(buffer);
            }
        }
    }
}

fn name_failure(direction: Direction, cause: io::Error) -> Error {
    match cause.raw_os_error() {
        Some(libc::ETIMEDOUT | OLD_TIME_OUT) => Error::TransferTimedOut(direction),
        Some(libc::EFAULT) => Error::CannotPin,
        Some(libc::EBUSY) => Error::Offline,
        _ => Error::io(format!("transfer {direction}"), cause),
    }
}
