//! The registers of Xilinx's XDMA IP, in the card's second window. Both of its drivers need them.

use crate::{Direction, Error, Setup};

pub(super) const DIRECTIONS: [Direction; 2] = [Direction::ToBoard, Direction::FromBoard];

/// In an engine's identifier: the engine is an AXI-Stream one.
const STREAM_MODE: u32 = 1 << 15;

/// Where the registers of a direction's first engine start. Its identifier comes first.
pub(super) fn engine(direction: Direction) -> u32 {
    match direction {
        Direction::ToBoard => 0x0000,
        Direction::FromBoard => 0x1000,
    }
}

/// Fails unless the identifier is that of a memory-mapped engine.
pub(super) fn check_identifier(direction: Direction, identifier: u32) -> Result<(), Error> {
    match identifier {
        u32::MAX => Err(Error::Lost),
        _ if identifier >> 16 != 0x1fc0 | engine(direction) >> 12 => Err(Setup::NotBike.into()),
        _ if identifier & STREAM_MODE != 0 => Err(Setup::StreamMode.into()),
        _ => Ok(()),
    }
}
