//! The kernel driver and the PCIe link: register accesses and transfers, with their faults.

use std::time::Duration;
use std::{mem, thread};

use bike_sim::Board;
use bike_sim::protocol::BAR_BYTES;
use fuser::Errno;

use super::node::Node;
use crate::counts::Counts;
use crate::faults::{Fault, Faults};
use crate::ip::{self, CONTROL_BAR_BYTES};
use crate::results::Results;

/// A register access or an event moves this much.
pub const WORD_BYTES: usize = 4;

/// Where the engines' interrupt masks are, and what the module's probe writes there.
const INTERRUPT_MASKS: [u64; 2] = [0x0090, 0x1090];
const PROBED_MASK: u32 = 0x00f8_3e1e;

const MAX_DELAY_MICROSECONDS: usize = 50_000;

pub struct Link {
    board: Board,
    faults: Faults,
    results: Results,
    down: bool,
    /// Whether the link was lost in a transfer, which leaves a freed request in the module's queue.
    flapped: bool,
    /// Whether a transfer has met that request.
    crashed: bool,
    /// What the board had done before it was reset.
    earlier: Counts,
    spurious_event: bool,
    last_read: Vec<u8>,
}

impl Link {
    pub fn new(board: Board, faults: Faults) -> Self {
        Self {
            board,
            faults,
            results: Results::default(),
            down: false,
            flapped: false,
            crashed: false,
            earlier: Counts::default(),
            spurious_event: false,
            last_read: Vec::new(),
        }
    }

    /// What the board has done, unless the real module would not have lived to tell.
    pub fn finish(mut self) -> Result<Counts, String> {
        if self.crashed {
            let cause = "a transfer followed the loss of the link, and no probe came between";
            return Err(format!(
                "the xdma module would have crashed the kernel: {cause}"
            ));
        }
        Ok(self.earlier + Counts::of(&mut self.board))
    }

    /// As [`Board::run`].
    pub fn run(&mut self, max_cycles: u64) -> bool {
        // Keeps the total ahead of the counter's wrapping.
        self.board.cycles();
        self.board.run(max_cycles)
    }

    pub fn take_event(&mut self) -> bool {
        let interrupt = self.board.take_interrupt() && !self.faults.strikes(Fault::LostEvent);
        (mem::take(&mut self.spurious_event) || interrupt) && !self.down
    }

    pub fn read(&mut self, node: Node, offset: u64, count: usize) -> Result<Vec<u8>, Errno> {
        self.down |= self.faults.strikes(Fault::LinkDown);
        if node == Node::CardToHost {
            return self.read_memory(offset, count);
        }
        check_register_access(node, offset, count)?;
        let value = match node {
            _ if self.down => u32::MAX,
            Node::User => self.board.read_register(offset as u32),
            _ if INTERRUPT_MASKS.contains(&offset) && !self.flapped => PROBED_MASK,
            _ => ip::identifier(offset),
        };
        Ok(value.to_le_bytes().into())
    }

    pub fn write(&mut self, node: Node, offset: u64, bytes: Vec<u8>) -> Result<usize, Errno> {
        self.down |= self.faults.strikes(Fault::LinkDown);
        if node == Node::HostToCard {
            return self.write_memory(offset, bytes);
        }
        check_register_access(node, offset, bytes.len())?;
        if node == Node::Control {
            return Err(Errno::EPERM);
        }
        if !self.down && !self.faults.strikes(Fault::LostWrite) {
            let value = u32::from_le_bytes(*bytes.first_chunk().ok_or(Errno::EINVAL)?);
            self.board.write_register(offset as u32, value);
        }
        self.spurious_event |= self.faults.strikes(Fault::SpuriousEvent);
        Ok(WORD_BYTES)
    }

    fn read_memory(&mut self, address: u64, count: usize) -> Result<Vec<u8>, Errno> {
        let count = self.begin_transfer(count)?;
        self.last_read.resize(count, 0);
        if !self.faults.strikes(Fault::DropTransfer) {
            let (board, faults) = (&mut self.board, &mut self.faults);
            self.results
                .read(board, faults, address, &mut self.last_read);
        }
        let mut bytes = self.last_read.clone();
        self.faults.damage(&mut bytes);
        Ok(bytes)
    }

    fn write_memory(&mut self, address: u64, mut bytes: Vec<u8>) -> Result<usize, Errno> {
        bytes.truncate(self.begin_transfer(bytes.len())?);
        self.faults.damage(&mut bytes);
        if !self.faults.strikes(Fault::DropTransfer) {
            self.board.write_memory(address, &bytes);
        }
        Ok(bytes.len())
    }

    /// Returns how many of `count` bytes the transfer will report.
    fn begin_transfer(&mut self, count: usize) -> Result<usize, Errno> {
        if self.faults.strikes(Fault::Delay) {
            let delay = self.faults.below(MAX_DELAY_MICROSECONDS);
            thread::sleep(Duration::from_micros(delay as u64));
        }
        if count == 0 {
            Err(Errno::EINVAL)
        } else if self.flapped {
            self.crashed = true;
            Err(Errno::EIO)
        } else if self.faults.strikes(Fault::LinkFlap) {
            self.flapped = true;
            self.earlier = Counts::of(&mut self.board);
            self.board.reset();
            Err(Errno::ETIMEDOUT)
        } else if self.down || self.faults.strikes(Fault::Timeout) {
            Err(Errno::ETIMEDOUT)
        } else if self.faults.strikes(Fault::IoError) {
            Err(Errno::EIO)
        } else if self.faults.strikes(Fault::ShortTransfer) {
            Ok(self.faults.below(count))
        } else {
            Ok(count)
        }
    }
}

/// The kernel driver checks only the alignment. It would overrun a short buffer and reach beyond
/// the BAR; here those are errors.
fn check_register_access(node: Node, offset: u64, count: usize) -> Result<(), Errno> {
    let bar_bytes = match node {
        Node::User => BAR_BYTES,
        Node::Control => CONTROL_BAR_BYTES,
        _ => return Err(Errno::EINVAL),
    };
    if !offset.is_multiple_of(WORD_BYTES as u64) {
        Err(Errno::EPROTO)
    } else if count < WORD_BYTES || offset >= bar_bytes {
        Err(Errno::EFAULT)
    } else {
        Ok(())
    }
}
