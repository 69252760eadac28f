//! The XDMA IP's two DMA engines, driven by their registers. A transfer makes no system call, unless
//! its engine is so slow that it is worth sleeping.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use memmap2::MmapMut;
use zeroize::zeroize_bytes;

use super::device::Device;
use super::window::{Window, device_fence};
use crate::transport::buffer::dma_buffer;
use crate::transport::xdma_ip::{self, DIRECTIONS};
use crate::{Direction, Error};

/// The least limit on locked memory that systems set. Longer blocks go in pieces.
const BUFFER_BYTES: usize = 64 << 10;
/// The buffer holds a piece, and after that its descriptor, in a page of its own.
const PIECE_BYTES: usize = BUFFER_BYTES - 4096;
/// Where the card sees the buffer. Nothing is mapped at zero, so a stray access faults.
const BUFFER_ADDRESS: u64 = 16 << 20;

/// A read of a register takes about a microsecond, and a piece under a hundred.
const LOOKS_BEFORE_SLEEP: usize = 256;
const SHORTEST_SLEEP: Duration = Duration::from_micros(50);
const LONGEST_SLEEP: Duration = Duration::from_millis(2);

// The registers of an engine.
const CONTROL: u32 = 0x04;
const STATUS: u32 = 0x40;
const COMPLETED_COUNT: u32 = 0x48;
const FIRST_DESCRIPTOR: u32 = 0x4080;

// The masks of the design's interrupts and of the engines', and the former's vector.
const USER_INTERRUPTS: u32 = 0x2004;
const ENGINE_INTERRUPTS: u32 = 0x2010;
const USER_VECTORS: u32 = 0x2080;

// Bits of the status. But for the first, each is enabled by the same bit of the control register.
const BUSY: u32 = 1;
const STOPPED: u32 = 1 << 1;
const ERRORS: u32 = 0x00ff_fe38;
const RUN: u32 = 1;

/// The magic number, and the flags of a last descriptor: stop, report, end of packet.
const ONLY_DESCRIPTOR: u64 = 0xad4b_0013;

pub(super) struct Engines {
    registers: Window,
    buffer: MmapMut,
    device: Device,
    timeout: Duration,
    /// Ends any wait when it is set.
    reclaimed: Arc<AtomicBool>,
    /// Whether an engine may still be at work on a transfer that was given up.
    is_unsettled: bool,
}

impl Engines {
    /// Identifies the IP by reading, takes it over from its last owner, and gives it a buffer.
    pub(super) fn start(
        device: Device,
        timeout: Duration,
        reclaimed: Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        let registers = device.window(1, 64 << 10)?;
        for direction in DIRECTIONS {
            xdma_ip::check_identifier(direction, registers.read(xdma_ip::engine(direction)))?;
        }
        let buffer =
            dma_buffer(BUFFER_BYTES).map_err(|cause| Error::io("map a DMA buffer", cause))?;
        let mut engines = Self {
            registers,
            buffer,
            device,
            timeout,
            reclaimed,
            is_unsettled: true,
        };
        for (register, value) in [
            (ENGINE_INTERRUPTS, 0),
            (USER_VECTORS, 0),
            (USER_INTERRUPTS, 1),
        ] {
            engines.registers.write(register, value);
        }

        // An engine may hold a result of an owner that was killed, and will deliver it as soon as it
        // may. Nothing is mapped until it has, so the IOMMU drops it.
        engines.stop();
        let enabled = engines.device.enable_bus_master();
        enabled.map_err(|cause| Error::io("make the card a bus master", cause))?;
        engines.settle()?;
        engines.device.map(&mut engines.buffer, BUFFER_ADDRESS)?;
        Ok(engines)
    }

    pub(super) fn write(&mut self, address: u64, block: &[u8]) -> Result<(), Error> {
        self.settle()?;
        for (address, piece) in (address..)
            .step_by(PIECE_BYTES)
            .zip(block.chunks(PIECE_BYTES))
        {
            self.buffer[..piece.len()].copy_from_slice(piece);
            let outcome = self.transfer(Direction::ToBoard, [BUFFER_ADDRESS, address], piece.len());
            zeroize_bytes(&mut self.buffer[..piece.len()]);
            outcome?;
        }
        Ok(())
    }

    pub(super) fn read(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error> {
        self.settle()?;
        for (address, piece) in (address..)
            .step_by(PIECE_BYTES)
            .zip(block.chunks_mut(PIECE_BYTES))
        {
            let outcome =
                self.transfer(Direction::FromBoard, [address, BUFFER_ADDRESS], piece.len());
            let staged = &mut self.buffer[..piece.len()];
            if outcome.is_ok() {
                piece.copy_from_slice(staged);
            }
            zeroize_bytes(staged);
            outcome?;
        }
        Ok(())
    }

    /// The buffer is contiguous to the card, so one descriptor serves.
    fn transfer(
        &mut self,
        direction: Direction,
        [from, to]: [u64; 2],
        len: usize,
    ) -> Result<(), Error> {
        let descriptor = [(len as u64) << 32 | ONLY_DESCRIPTOR, from, to, 0].map(u64::to_le_bytes);
        self.buffer[PIECE_BYTES..][..32].copy_from_slice(descriptor.as_flattened());
        device_fence();

        let engine = xdma_ip::engine(direction);
        // Its address in two halves, and how many more follow it.
        let first = [BUFFER_ADDRESS as u32 + PIECE_BYTES as u32, 0, 0];
        for (register, value) in (FIRST_DESCRIPTOR..).step_by(4).zip(first) {
            self.registers.write(engine + register, value);
        }
        self.is_unsettled = true;
        // The rise of Run clears the status too, but perhaps not before the first look at it.
        self.registers.write(engine + STATUS, !BUSY);
        self.registers
            .write(engine + CONTROL, RUN | STOPPED | ERRORS);
        let has_ended = |status| status & ERRORS != 0 || status & (BUSY | STOPPED) == STOPPED;
        let status = self.wait(direction, has_ended);
        let completed = self.registers.read(engine + COMPLETED_COUNT);
        self.registers.write(engine + CONTROL, 0);
        device_fence();

        match status? {
            status if status & ERRORS != 0 || completed != 1 => {
                Err(Error::EngineFault { direction, status })
            }
            _ => {
                self.is_unsettled = false;
                Ok(())
            }
        }
    }

    /// An engine finishes its current descriptor even so.
    fn stop(&self) {
        for direction in DIRECTIONS {
            self.registers
                .write(xdma_ip::engine(direction) + CONTROL, 0);
        }
    }

    /// Waits for the end of a transfer that was given up, and wipes what it has delivered since.
    fn settle(&mut self) -> Result<(), Error> {
        if self.is_unsettled {
            for direction in DIRECTIONS {
                self.wait(direction, |status| status & BUSY == 0)?;
            }
            device_fence();
            zeroize_bytes(&mut self.buffer);
            self.is_unsettled = false;
        }
        Ok(())
    }

    /// Returns an engine's status once that `is_awaited`.
    fn wait(&self, direction: Direction, is_awaited: impl Fn(u32) -> bool) -> Result<u32, Error> {
        let look = || match self.registers.read(xdma_ip::engine(direction) + STATUS) {
            u32::MAX => Some(Err(Error::Lost)),
            status => is_awaited(status).then_some(Ok(status)),
        };
        if let Some(outcome) = (0..LOOKS_BEFORE_SLEEP).find_map(|_| look()) {
            return outcome;
        }
        let since = Instant::now();
        loop {
            // The time is taken first, so that a thread that was stopped misses no deadline.
            let waited = since.elapsed();
            match look() {
                Some(outcome) => return outcome,
                None if self.reclaimed.load(Relaxed) => return Err(Error::Reclaimed),
                None if waited > self.timeout => return Err(Error::EngineStalled(direction)),
                None => thread::sleep((waited / 8).clamp(SHORTEST_SLEEP, LONGEST_SLEEP)),
            }
        }
    }
}

impl Drop for Engines {
    /// Takes the buffer from the card before the last wipe, so that nothing arrives after it.
    fn drop(&mut self) {
        self.stop();
        self.registers.write(USER_INTERRUPTS, 0);
        if let Err(cause) = self.device.unmap(BUFFER_ADDRESS, BUFFER_BYTES) {
            tracing::debug!(target: "bike_fpga", %cause, "could not unmap the DMA buffer");
        }
        zeroize_bytes(&mut self.buffer);
    }
}
