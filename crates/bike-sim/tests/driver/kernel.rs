//! A stand-in for the XDMA kernel driver, in front of the real Verilog.
//!
//! It holds its caller to the driver's rules, records every call, and injects what FUSE cannot,
//! such as errno 512.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{io, thread};

use bike_fpga::PciIds;
use bike_fpga::internals::constants::{BAR_BYTES, register, result};
use bike_fpga::internals::{Access, Node, System, checksum};
use bike_sim::{Board, Design};
use bike_testkit::sysfs::OURS;

use crate::signals;

/// Simulated time passes only inside calls: this much in a look at the status, and in a sleep.
const CYCLES_PER_LOOK: u64 = 40;
const CYCLES_PER_SLEEP: u64 = 5_000;

/// A system call that reaches the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    ReadRegister(u64),
    WriteRegister(u64),
    Read(Dma),
    Write(Dma),
    Poll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dma {
    pub address: u64,
    pub len: usize,
    /// Where the caller's buffer is.
    pub buffer: usize,
}

pub const DOORBELL: Call = Call::WriteRegister(register::doorbell::OFFSET);

impl Call {
    pub fn dma(self) -> Option<Dma> {
        match self {
            Self::Read(dma) | Self::Write(dma) => Some(dma),
            _ => None,
        }
    }

    pub fn is_dma(self) -> bool {
        self.dma().is_some()
    }

    pub fn is_write(self) -> bool {
        matches!(self, Self::Write(_) | Self::WriteRegister(_))
    }
}

/// What happens to a call instead of the right thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It fails with this error number.
    Errno(i32),
    /// It moves the data, and returns this count.
    Count(usize),
    /// It succeeds and moves nothing. A poll sees no event.
    Swallow,
    /// It moves the data of the transfer before it.
    Stale,
    /// This bit, modulo the length, is inverted on the way.
    Flip(usize),
    /// The first result has a wrong bit under a right checksum, as from a faulty engine.
    Miscompute,
    /// It takes this much longer.
    Delay(Duration),
    /// It times out, after this long.
    Hang(Duration),
    /// A poll reports an event for no reason.
    Spurious,
    /// The link goes down, until [`State::vanished`] is cleared.
    Vanish,
    /// The link goes down in this transfer and returns, which resets the card. The module keeps the
    /// freed request queued, until [`Card::probe`].
    Flap,
    /// The calling process dies: nothing more of it reaches the card, and its lock is released.
    Kill,
}

type Script = Box<dyn FnMut(Call) -> Option<Fault> + Send>;

pub struct State {
    pub board: Board,
    pub calls: Vec<Call>,
    /// The rules of the driver that were broken.
    pub violations: Vec<String>,
    pub ids: PciIds,
    pub stream_mode: bool,
    pub fixed_address: bool,
    pub vanished: bool,
    /// The node that may not be opened, and the error number for trying.
    pub unopenable: Option<(&'static str, i32)>,
    pub locked: bool,
    /// The thread that made the last DMA call.
    pub dma_thread: Option<signals::Thread>,
    script: Script,
    /// Counts deaths. A node that was opened before the last one is dead.
    generation: usize,
    saw_all_ones: bool,
    needs_probe: bool,
    event: bool,
    /// The last data that went to the card, and the last that came from it.
    last_moved: [Vec<u8>; 2],
}

pub struct Card(Mutex<State>);

impl Card {
    pub fn new(design: Design) -> Self {
        Self(Mutex::new(State {
            board: Board::new(design),
            calls: Vec::new(),
            violations: Vec::new(),
            ids: OURS,
            stream_mode: false,
            fixed_address: false,
            vanished: false,
            unopenable: None,
            locked: false,
            dma_thread: None,
            script: Box::new(|_| None),
            generation: 0,
            saw_all_ones: false,
            needs_probe: false,
            event: false,
            last_moved: Default::default(),
        }))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Forgets the calls so far, and asks `script` about each one from now on.
    pub fn inject(&self, script: impl FnMut(Call) -> Option<Fault> + Send + 'static) {
        let mut state = self.state();
        state.calls.clear();
        state.script = Box::new(script);
    }

    /// Gives `fault` to the next `times` calls that `selects`.
    pub fn fail(&self, selects: fn(Call) -> bool, mut times: usize, fault: Fault) {
        self.inject(move |call| {
            let hit = times > 0 && selects(call);
            times -= usize::from(hit);
            hit.then_some(fault)
        });
    }

    /// Gives `fault` to the call that has `step` others before it, from now on.
    pub fn fail_at(&self, step: usize, fault: Fault) {
        let mut steps = 0..;
        self.inject(move |_| (steps.next() == Some(step)).then_some(fault));
    }

    /// Ends all faults.
    pub fn heal(&self) {
        self.inject(|_| None);
        self.state().vanished = false;
    }

    /// Unbinds the module and binds it again.
    pub fn probe(&self) {
        self.state().needs_probe = false;
    }

    pub fn count(&self, selects: impl Fn(Call) -> bool) -> usize {
        let state = self.state();
        state.calls.iter().filter(|&&call| selects(call)).count()
    }
}

impl State {
    fn require(&mut self, kept: bool, rule: &str) {
        if !kept {
            self.violations.push(rule.to_owned());
        }
    }

    fn check(&mut self, call: Call, len: usize) {
        match call {
            Call::ReadRegister(offset) | Call::WriteRegister(offset) => {
                self.require(len == 4, "a register access is 4 bytes");
                self.require(offset % 4 == 0 && offset < BAR_BYTES, "stay in the BAR");
            }
            Call::Read(dma) | Call::Write(dma) => {
                self.require(len > 0 && len.is_multiple_of(64), "DMA moves whole lines");
                self.require(dma.buffer % 4096 == 0, "DMA buffers are page-aligned");
                self.require(signals::are_blocked(), "signals are blocked during DMA");
                self.require(!self.saw_all_ones, "no DMA after all ones");
                self.require(
                    !self.needs_probe,
                    "DMA after a lost link crashes the kernel",
                );
                self.dma_thread = Some(signals::Thread::current());
            }
            Call::Poll => {}
        }
        self.require(self.ids == OURS, "a foreign design is left alone");
    }

    fn read_register(&mut self, offset: u64) -> u32 {
        self.saw_all_ones =
            self.vanished && ![register::jobs::OFFSET, register::cycles::OFFSET].contains(&offset);
        if self.vanished {
            return u32::MAX;
        }
        if offset == register::status::OFFSET {
            self.board.run(CYCLES_PER_LOOK);
        }
        self.board.read_register(offset as u32)
    }

    /// Applies a fault to data on its way.
    fn garble(&mut self, data: &mut [u8], from_card: bool, fault: Option<Fault>) {
        let last = &mut self.last_moved[usize::from(from_card)];
        let mut earlier = std::mem::replace(last, data.to_vec());
        match fault {
            Some(Fault::Stale) => {
                earlier.resize(data.len(), 0);
                data.copy_from_slice(&earlier);
            }
            Some(Fault::Flip(bit)) => data[bit / 8 % data.len()] ^= 1 << (bit % 8),
            Some(Fault::Miscompute) => {
                let (words, _) = data.as_chunks_mut::<8>();
                let length = result::LENGTH.get(u64::from_le_bytes(words[result::LENGTH.word]));
                let end = result::HEADER_WORDS + length as usize;
                words[result::HEADER_WORDS][0] ^= 1;
                words[end] = checksum(words[..end].as_flattened()).to_le_bytes();
            }
            _ => {}
        }
    }
}

/// The cards of a host, in the order of their probing.
pub struct Kernel(pub Vec<Arc<Card>>);

impl System for Kernel {
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn Node>> {
        let file_name = path.file_name().unwrap().to_str().unwrap();
        let (number, name) = file_name["xdma".len()..].split_once('_').unwrap();
        let card = self.0[number.parse::<usize>().unwrap()].clone();
        let mut state = card.state();
        let expected = match name {
            "user" => Access::ReadWrite,
            "h2c_0" => Access::Write,
            _ => Access::Read,
        };
        state.require(access == expected, "nodes are opened one way");
        if let Some((_, errno)) = state.unopenable.filter(|&(node, _)| node == name) {
            return Err(io::Error::from_raw_os_error(errno));
        }
        let generation = state.generation;
        drop(state);
        let name = name.to_owned();
        Ok(Box::new(OpenNode {
            card,
            name,
            generation,
        }))
    }
}

struct OpenNode {
    card: Arc<Card>,
    name: String,
    generation: usize,
}

impl OpenNode {
    /// Records a call and lets `work` carry it out, unless a fault comes between.
    fn perform(
        &self,
        call: Call,
        len: usize,
        work: impl FnOnce(&mut State, Option<Fault>),
    ) -> io::Result<usize> {
        let errno = |number| Err(io::Error::from_raw_os_error(number));
        let signals_before = signals::handled_here();
        let mut state = self.card.state();
        if state.generation != self.generation {
            return errno(libc::EBADF);
        }
        state.check(call, len);
        state.calls.push(call);
        let fault = (state.script)(call);
        match fault {
            Some(Fault::Errno(number)) => return errno(number),
            Some(Fault::Swallow) => return Ok(len),
            Some(Fault::Vanish) => state.vanished = true,
            Some(Fault::Flap) => {
                state.needs_probe = true;
                state.board.reset();
                return errno(libc::ETIMEDOUT);
            }
            Some(Fault::Kill) => {
                state.generation += 1;
                state.locked = false;
                return errno(libc::EBADF);
            }
            Some(Fault::Hang(time)) => {
                drop(state);
                thread::sleep(time);
                return errno(libc::ETIMEDOUT);
            }
            Some(Fault::Delay(delay)) => {
                drop(state);
                thread::sleep(delay);
                state = self.card.state();
            }
            _ => {}
        }
        if call.is_dma() && (state.vanished || signals::handled_here() != signals_before) {
            return errno(libc::ETIMEDOUT);
        }
        work(&mut state, fault);
        match fault {
            Some(Fault::Count(count)) => Ok(count),
            _ => Ok(len),
        }
    }
}

fn dma(address: u64, buffer: &[u8]) -> Dma {
    Dma {
        address,
        len: buffer.len(),
        buffer: buffer.as_ptr().addr(),
    }
}

impl Node for OpenNode {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let len = buffer.len();
        match self.name.as_str() {
            "user" => self.perform(Call::ReadRegister(offset), len, |state, _| {
                buffer.copy_from_slice(&state.read_register(offset).to_le_bytes());
            }),
            "c2h_0" => self.perform(Call::Read(dma(offset, buffer)), len, |state, fault| {
                state.board.read_memory(offset, buffer);
                state.garble(buffer, true, fault);
            }),
            "control" => {
                let state = self.card.state();
                let word = match offset & 0xfff {
                    _ if state.vanished => u32::MAX,
                    0 => 0x1fc0_0006 | (offset as u32) << 4 | u32::from(state.stream_mode) << 15,
                    0x90 if !state.needs_probe => 0x00f8_3e1e,
                    _ => 0,
                };
                buffer.copy_from_slice(&word.to_le_bytes());
                Ok(len)
            }
            _ => {
                let mut state = self.card.state();
                let raised = std::mem::take(&mut state.event);
                state.require(len == 4 && offset == 0, "an event read is 4 bytes");
                state.require(raised, "an event read without an event blocks for ever");
                Ok(len)
            }
        }
    }

    fn write_at(&self, buffer: &[u8], offset: u64) -> io::Result<usize> {
        let len = buffer.len();
        match self.name.as_str() {
            "user" => self.perform(Call::WriteRegister(offset), len, |state, _| {
                if !state.vanished {
                    let word = u32::from_le_bytes(buffer.try_into().unwrap());
                    state.board.write_register(offset as u32, word);
                }
            }),
            _ => self.perform(Call::Write(dma(offset, buffer)), len, |state, fault| {
                let mut data = buffer.to_vec();
                state.garble(&mut data, false, fault);
                state.board.write_memory(offset, &data);
            }),
        }
    }

    fn poll(&self, limit: Duration) -> io::Result<bool> {
        let (mut raised, mut working) = (false, false);
        self.perform(Call::Poll, 0, |state, fault| {
            working = state.board.run(CYCLES_PER_SLEEP);
            state.event |= state.board.take_interrupt() || fault == Some(Fault::Spurious);
            raised = state.event;
        })?;
        if !raised && !working {
            thread::sleep(limit);
        }
        Ok(raised)
    }

    fn lock(&self) -> io::Result<()> {
        match std::mem::replace(&mut self.card.state().locked, true) {
            true => Err(io::ErrorKind::WouldBlock.into()),
            false => Ok(()),
        }
    }

    fn unlock(&self) -> io::Result<()> {
        let mut state = self.card.state();
        state.locked &= state.generation != self.generation;
        Ok(())
    }

    fn pci_ids(&self) -> io::Result<PciIds> {
        Ok(self.card.state().ids)
    }

    fn has_fixed_address(&self) -> io::Result<bool> {
        Ok(self.card.state().fixed_address)
    }
}
