//! The USB serial adapter's part: the ULX3S's two UART lines, a clock cycle at a time.

use std::collections::VecDeque;
use std::path::Path;
use std::{io, mem};

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::model::{Inputs, Model};
use crate::protocol::{Operation, SERIAL_BAUD, frame};

/// The PLL is bypassed, so each simulated cycle is one of this clock.
const CLOCK_HZ: u64 = 60_000_000;
const CYCLES_PER_BIT: u64 = CLOCK_HZ / SERIAL_BAUD;

/// A start bit, eight data bits and a stop bit.
const BITS_PER_BYTE: u64 = 10;
const CYCLES_PER_BYTE: u64 = BITS_PER_BYTE * CYCLES_PER_BIT;

/// The bridge starts its reply well within this time.
const QUIET_CYCLES: u64 = 2 * CYCLES_PER_BYTE;

const FRAME_BYTES: usize = 8 * frame::HEADER_WORDS;
const CHECK_BYTES: usize = 4;

/// The top level of the ULX3S behind its serial port. Its clock runs only inside these methods.
pub struct SerialBoard {
    model: Model,
    to_send: VecDeque<u8>,
    /// Cycles since the start bit of the byte at the front of `to_send`.
    send_time: u64,
    received: Vec<u8>,
    /// Cycles since the start bit of the byte that is arriving, and its bits so far.
    arriving: Option<(u64, u8)>,
    silent_cycles: u64,
}

impl Default for SerialBoard {
    fn default() -> Self {
        Self::new()
    }
}

impl SerialBoard {
    /// Powers a board up, and waits until it is idle.
    pub fn new() -> Self {
        let mut board = Self {
            model: Model::ulx3s(),
            to_send: VecDeque::new(),
            send_time: 0,
            received: Vec::new(),
            arriving: None,
            silent_cycles: 0,
        };
        board.run(u64::MAX);
        board.received.clear();
        board
    }

    /// Queues bytes for the board. They leave back to back as the clock runs.
    pub fn send(&mut self, bytes: &[u8]) {
        self.to_send.extend(bytes);
    }

    /// The bytes that the board has sent since the last call.
    pub fn receive(&mut self) -> Vec<u8> {
        mem::take(&mut self.received)
    }

    /// Runs the clock until both lines are silent and no bank is busy or wiping, or `max_cycles`
    /// have passed. Returns whether there may be more to do.
    pub fn run(&mut self, max_cycles: u64) -> bool {
        (0..max_cycles).all(|_| self.tick() || self.silent_cycles < QUIET_CYCLES)
    }

    /// Reads a register with a frame of its own. Whatever was still on the link is dropped.
    ///
    /// # Panics
    ///
    /// If the board does not reply.
    pub fn read_register(&mut self, offset: u32) -> u32 {
        self.finish_transfers();
        let word = frame::ADDRESS.put(offset.into())
            | frame::OPERATION.put(Operation::ReadRegister as u64);
        let request = [0, word].map(u64::to_le_bytes);
        let message = &request.as_flattened()[..FRAME_BYTES - CHECK_BYTES];
        self.send(message);
        self.send(
            &Crc::<u32>::new(&CRC_32_ISO_HDLC)
                .checksum(message)
                .to_le_bytes(),
        );
        let reply = self.finish_transfers();
        u32::from_le_bytes(*reply.first_chunk().expect("a reply"))
    }

    /// As [`Board::state`](crate::Board::state).
    pub fn state(&mut self) -> Vec<u8> {
        self.model.state()
    }

    /// As [`Board::record_waves`](crate::Board::record_waves).
    pub fn record_waves(&mut self, path: &Path) -> io::Result<()> {
        self.model.record_waves(path)
    }

    fn finish_transfers(&mut self) -> Vec<u8> {
        while !self.to_send.is_empty() || self.silent_cycles < QUIET_CYCLES {
            self.tick();
        }
        self.receive()
    }

    /// Returns whether the board is working.
    fn tick(&mut self) -> bool {
        let inputs = Inputs {
            serial: self.next_level(),
            ..Inputs::default()
        };
        let outputs = self.model.tick(&inputs);
        self.sample(outputs.serial);
        let silent = self.to_send.is_empty() && self.arriving.is_none();
        self.silent_cycles = if silent { self.silent_cycles + 1 } else { 0 };
        outputs.working
    }

    fn next_level(&mut self) -> bool {
        let Some(&byte) = self.to_send.front() else {
            return true;
        };
        let with_start_and_stop = (0x100 | u16::from(byte)) << 1;
        let level = with_start_and_stop >> (self.send_time / CYCLES_PER_BIT) & 1 == 1;
        self.send_time = (self.send_time + 1) % CYCLES_PER_BYTE;
        if self.send_time == 0 {
            self.to_send.pop_front();
        }
        level
    }

    /// Takes each bit in its middle. A byte without its stop bit is lost.
    fn sample(&mut self, level: bool) {
        let Some((time, byte)) = &mut self.arriving else {
            self.arriving = (!level).then_some((0, 0));
            return;
        };
        *time += 1;
        if *time % CYCLES_PER_BIT != CYCLES_PER_BIT / 2 {
            return;
        }
        if *time / CYCLES_PER_BIT < BITS_PER_BYTE - 1 {
            // The eighth data bit pushes the start bit out.
            *byte = *byte >> 1 | u8::from(level) << 7;
        } else {
            self.received.extend(level.then_some(*byte));
            self.arriving = None;
        }
    }
}
