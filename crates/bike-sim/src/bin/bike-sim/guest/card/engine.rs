//! One DMA engine of the XDMA IP: its registers, and its walk along a chain of descriptors.

use std::io;
use std::time::{Duration, Instant};

use bike_sim::Board;

use super::host::Host;
use crate::faults::{Fault, Faults};
use crate::results::Results;

/// How long an engine takes to start, so that a driver which does not wait for it fails.
const LATENCY: Duration = Duration::from_micros(300);

// Bits of the control register. Each bit of the status is enabled by the same one there.
const RUN: u32 = 1;
const WRITE_BACK: u32 = 1 << 26;

// Bits of the status register.
const BUSY: u32 = 1;
const STOPPED: u32 = 1 << 1;
const COMPLETED: u32 = 1 << 2;
const BAD_MAGIC: u32 = 1 << 4;
const READ_ERROR: u32 = 1 << 9;
const DESCRIPTOR_ERROR: u32 = 1 << 19;

const DESCRIPTOR_MAGIC: u64 = 0xad4b;

#[derive(Clone, Copy)]
struct Descriptor {
    is_last: bool,
    reports: bool,
    len: usize,
    source: u64,
    destination: u64,
    next: u64,
}

impl Descriptor {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let [first, source, destination, next] =
            [0, 1, 2, 3].map(|index| u64::from_le_bytes(bytes.as_chunks().0[index]));
        (first >> 16 & 0xffff == DESCRIPTOR_MAGIC).then_some(Self {
            is_last: first & 1 != 0,
            reports: first & 2 != 0,
            len: (first >> 32) as usize & 0x0fff_ffff,
            source,
            destination,
            next,
        })
    }
}

#[derive(Default)]
enum Phase {
    #[default]
    Idle,
    Fetching {
        address: u64,
        not_before: Instant,
    },
    /// The data has left its source. Clearing Run does not keep it from its destination.
    Carrying(Descriptor, Vec<u8>),
}

#[derive(Default)]
pub struct Engine {
    is_to_card: bool,
    control: u32,
    status: u32,
    /// What the first look after a start still sees: the IP does not say how soon Run clears it.
    stale_status: Option<u32>,
    completed: u32,
    interrupt_mask: u32,
    write_back: [u32; 2],
    first_descriptor: [u32; 2],
    phase: Phase,
    results: Results,
    pub is_stalled: bool,
}

impl Engine {
    pub fn new(is_to_card: bool) -> Self {
        Self {
            is_to_card,
            ..Self::default()
        }
    }

    pub fn has_work(&self) -> bool {
        self.is_busy() && !self.is_stalled
    }

    fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Idle)
    }

    pub fn requests_interrupt(&self) -> bool {
        self.status & self.interrupt_mask != 0
    }

    /// What is on its way through the engine.
    pub fn load(&self) -> Option<&[u8]> {
        match &self.phase {
            Phase::Carrying(_, data) => Some(data),
            _ => None,
        }
    }

    pub fn read(&mut self, offset: u32) -> u32 {
        let busy = if self.is_busy() { BUSY } else { 0 };
        match offset {
            0x04 => self.control,
            0x40 => self.stale_status.take().unwrap_or(self.status | busy),
            0x44 => std::mem::take(&mut self.status) | busy,
            0x48 => self.completed,
            // Any alignment and length, and addresses of 64 bits.
            0x4c => 0x0001_0140,
            0x90 => self.interrupt_mask,
            _ => 0,
        }
    }

    /// Returns whether the write has started a transfer.
    pub fn write(&mut self, offset: u32, value: u32) -> bool {
        let was_running = self.control & RUN != 0;
        match offset {
            0x04..=0x0c => super::write_set_or_clear(&mut self.control, offset - 0x04, value),
            0x40 => self.status &= !value,
            0x88 => self.write_back[0] = value,
            0x8c => self.write_back[1] = value,
            0x90..=0x98 => {
                super::write_set_or_clear(&mut self.interrupt_mask, offset - 0x90, value)
            }
            0x4080 => self.first_descriptor[0] = value,
            0x4084 => self.first_descriptor[1] = value,
            _ => {}
        }
        let starts = !was_running && self.control & RUN != 0 && !self.is_busy();
        if starts {
            (self.stale_status, self.status, self.completed) = (Some(self.status), 0, 0);
            self.phase = Phase::Fetching {
                address: join(self.first_descriptor),
                not_before: Instant::now() + LATENCY,
            };
        }
        starts
    }

    /// Goes on to the next phase, if it can. The card must be a bus master.
    pub fn step(
        &mut self,
        board: &mut Board,
        host: &mut Host,
        faults: &mut Faults,
    ) -> io::Result<()> {
        match std::mem::take(&mut self.phase) {
            Phase::Fetching { .. } if self.control & RUN == 0 => {}
            Phase::Fetching {
                address,
                not_before,
            } if Instant::now() >= not_before => match self.fetch(address, board, host, faults)? {
                Ok(phase) => self.phase = phase,
                Err(error) => self.report(error, host)?,
            },
            Phase::Carrying(descriptor, data) if !self.is_stalled => {
                match self.is_to_card {
                    true => board.write_memory(descriptor.destination, &data),
                    false => host.write(descriptor.destination, &data)?,
                }
                self.complete(descriptor, host)?;
            }
            waiting => self.phase = waiting,
        }
        Ok(())
    }

    /// Reads a descriptor and its data, or gives the status bit that says why not.
    fn fetch(
        &mut self,
        address: u64,
        board: &mut Board,
        host: &mut Host,
        faults: &mut Faults,
    ) -> io::Result<Result<Phase, u32>> {
        self.stale_status = None;
        let bytes = host.read(address, 32)?;
        let Some(bytes) = bytes.filter(|_| !faults.strikes(Fault::DescriptorError)) else {
            return Ok(Err(DESCRIPTOR_ERROR));
        };
        let Some(descriptor) = Descriptor::parse(&bytes) else {
            return Ok(Err(BAD_MAGIC));
        };
        let (data, stall) = if self.is_to_card {
            (
                host.read(descriptor.source, descriptor.len)?,
                Fault::StallWrite,
            )
        } else {
            let mut data = vec![0; descriptor.len];
            self.results
                .read(board, faults, descriptor.source, &mut data);
            (Some(data), Fault::StallRead)
        };
        let Some(mut data) = data else {
            return Ok(Err(READ_ERROR));
        };
        faults.damage(&mut data);
        self.is_stalled = faults.strikes(stall);
        Ok(Ok(Phase::Carrying(descriptor, data)))
    }

    fn complete(&mut self, descriptor: Descriptor, host: &mut Host) -> io::Result<()> {
        self.completed += 1;
        if descriptor.is_last {
            self.status |= STOPPED & self.control;
        } else {
            self.phase = Phase::Fetching {
                address: descriptor.next,
                not_before: Instant::now(),
            };
        }
        match descriptor.reports {
            true => self.report(COMPLETED, host),
            false => Ok(()),
        }
    }

    fn report(&mut self, bit: u32, host: &mut Host) -> io::Result<()> {
        self.status |= bit & self.control;
        if self.control & WRITE_BACK == 0 {
            return Ok(());
        }
        let word = self.completed | u32::from(bit != COMPLETED) << 31;
        host.write(join(self.write_back), &word.to_le_bytes())
    }
}

fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
