//! A PCIe card: a model of the XDMA IP, in front of the real Verilog.

mod configuration;
mod engine;
mod host;

use std::io;
use std::time::{Duration, Instant};

use bike_sim::Board;
use clap::ValueEnum;

use crate::counts::Counts;
use crate::faults::{Fault, Faults};
use crate::ip;
use configuration::{Bar, Configuration};
use engine::Engine;
pub use host::Host;

/// How long the board's clock runs between looks at the guest.
const SLICE_CYCLES: u64 = 256;

/// How long a link that flaps stays down.
const FLAP: Duration = Duration::from_secs(1);

/// How long the card is away for a reset.
const RESET: Duration = Duration::from_millis(100);

/// So much of a result is searched for: its header, with a tag of its own, and 32 bytes more.
const NEEDLE_BYTES: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Up,
    Down { until: Option<Instant> },
    Removed,
}

/// What a guest can ask the card to count.
#[derive(Clone, Copy, ValueEnum)]
pub enum Counter {
    /// Reads and writes of registers
    Accesses,
    /// Transfers that were started
    Transfers,
    /// Resets that the kernel has asked for
    Resets,
    /// Interrupts that were sent
    Interrupts,
    /// Accesses to memory that the IOMMU refused
    Blocked,
    /// Engines that are stalled now
    Stalled,
    /// Copies, in all of the guest's memory, of the result that `stall-read` last held up
    Copies,
}

pub struct Card {
    board: Board,
    host: Host,
    pub faults: Faults,
    link: Link,
    configuration: Configuration,
    /// Towards the card, and from it.
    engines: [Engine; 2],
    user_interrupt_enable: u32,
    engine_interrupt_enable: u32,
    /// The engines' requests at the last look: an interrupt is sent when one rises.
    engine_requests: u32,
    held_up: Option<Vec<u8>>,
    /// What the board had done before its last reset.
    earlier: Counts,
    accesses: u64,
    transfers: u64,
    resets: u64,
    interrupts: u64,
}

impl Card {
    pub fn new(board: Board, host: Host, faults: Faults, offers_reset: bool) -> Self {
        Self {
            board,
            host,
            faults,
            link: Link::Up,
            configuration: Configuration::new(offers_reset),
            engines: [true, false].map(Engine::new),
            user_interrupt_enable: 0,
            engine_interrupt_enable: 0,
            engine_requests: 0,
            held_up: None,
            earlier: Counts::default(),
            accesses: 0,
            transfers: 0,
            resets: 0,
            interrupts: 0,
        }
    }

    /// Resets the design and the IP, as the loss of the link does.
    pub fn reset(&mut self) {
        self.earlier = self.counts();
        self.board.reset();
        self.engines = [true, false].map(Engine::new);
        (self.user_interrupt_enable, self.engine_interrupt_enable) = (0, 0);
    }

    pub fn counts(&mut self) -> Counts {
        self.earlier + Counts::of(&mut self.board)
    }

    pub fn count(&self, counter: Counter) -> io::Result<u64> {
        Ok(match counter {
            Counter::Accesses => self.accesses,
            Counter::Transfers => self.transfers,
            Counter::Resets => self.resets,
            Counter::Interrupts => self.interrupts,
            Counter::Blocked => self.host.blocked,
            Counter::Stalled => self.engines.iter().filter(|e| e.is_stalled).count() as u64,
            Counter::Copies => match &self.held_up {
                Some(needle) => self.host.copies_of(needle)?,
                None => return Err(io::Error::other("no read has been stalled")),
            },
        })
    }

    /// Lets stalled engines go on, and brings back the link or a card that was removed. The card has
    /// then forgotten its configuration, as a real one has.
    pub fn heal(&mut self) {
        if self.link != Link::Up {
            self.configuration.forget();
        }
        self.link = Link::Up;
        self.engines.iter_mut().for_each(|e| e.is_stalled = false);
    }

    pub fn is_removed(&self) -> bool {
        self.link == Link::Removed
    }

    pub fn read_configuration(&self, offset: usize, len: usize) -> u32 {
        match self.link {
            Link::Up => self.configuration.read(offset, len),
            _ => u32::MAX,
        }
    }

    /// QEMU follows these writes whatever the link's state, so we must too.
    pub fn write_configuration(&mut self, offset: usize, len: usize, value: u32) {
        self.configuration.write(offset, len, value);
        if self.link == Link::Up && Configuration::is_reset(offset, value) {
            let until = Some(Instant::now() + RESET);
            (self.link, self.resets) = (Link::Down { until }, self.resets + 1);
            self.reset();
        }
    }

    pub fn read(&mut self, address: u64) -> u32 {
        match self.reach(address) {
            None => u32::MAX,
            Some((Bar::Design, offset)) => self.board.read_register(offset),
            Some((Bar::Ip, offset)) => match offset {
                0x0004..0x0100 => self.engines[0].read(offset),
                0x1004..0x1100 => self.engines[1].read(offset - 0x1000),
                0x2004 => self.user_interrupt_enable,
                0x2010 => self.engine_interrupt_enable,
                0x2040 => u32::from(self.board.requests_interrupt()) & self.user_interrupt_enable,
                0x2044 => self.requests(),
                _ => ip::identifier(offset.into()),
            },
        }
    }

    pub fn write(&mut self, address: u64, value: u32) {
        match self.reach(address) {
            None => {}
            Some((Bar::Design, _)) if self.faults.strikes(Fault::LostWrite) => {}
            Some((Bar::Design, offset)) => self.board.write_register(offset, value),
            Some((Bar::Ip, offset)) => match offset {
                0x0000..0x0100 | 0x4000..0x4100 => self.write_engine(0, offset, value),
                0x1000..0x1100 | 0x5000..0x5100 => self.write_engine(1, offset - 0x1000, value),
                0x2004..=0x200c => {
                    write_set_or_clear(&mut self.user_interrupt_enable, offset - 0x2004, value);
                }
                0x2010..=0x2018 => {
                    write_set_or_clear(&mut self.engine_interrupt_enable, offset - 0x2010, value);
                }
                _ => {}
            },
        }
    }

    /// Lets some time pass. Returns whether the card needs more without being asked.
    pub fn run(&mut self) -> io::Result<bool> {
        if matches!(self.link, Link::Down { until: Some(time) } if Instant::now() >= time) {
            self.heal();
        }
        let mut working = self.board.run(SLICE_CYCLES);
        if self.configuration.masters_bus() {
            for engine in &mut self.engines {
                engine.step(&mut self.board, &mut self.host, &mut self.faults)?;
                working |= engine.has_work();
            }
        }
        let [_, from_card] = &self.engines;
        if let Some(load) = from_card.load().filter(|_| from_card.is_stalled) {
            self.held_up = load.get(..NEEDLE_BYTES).map(Vec::from);
        }
        self.send_interrupt()?;
        Ok(working)
    }

    /// Where an access lands, unless the link is down.
    fn reach(&mut self, address: u64) -> Option<(Bar, u32)> {
        self.accesses += 1;
        self.lose_link_by(Fault::LinkDown, Link::Down { until: None });
        self.lose_link_by(Fault::Removal, Link::Removed);
        (self.configuration.decode(address)).filter(|_| self.link == Link::Up)
    }

    fn lose_link_by(&mut self, fault: Fault, state: Link) {
        if self.link == Link::Up && self.faults.strikes(fault) {
            self.link = state;
            self.reset();
        }
    }

    fn write_engine(&mut self, index: usize, offset: u32, value: u32) {
        if self.engines[index].write(offset, value) {
            self.transfers += 1;
            let until = Some(Instant::now() + FLAP);
            self.lose_link_by(Fault::LinkFlap, Link::Down { until });
        }
    }

    fn requests(&self) -> u32 {
        let [to_card, from_card] = self.engines.each_ref().map(Engine::requests_interrupt);
        (u32::from(to_card) | u32::from(from_card) << 1) & self.engine_interrupt_enable
    }

    fn send_interrupt(&mut self) -> io::Result<()> {
        let from_design = self.board.take_interrupt()
            && self.user_interrupt_enable & 1 != 0
            && !self.faults.strikes(Fault::LostEvent);
        let requests = self.requests();
        let rose = requests & !std::mem::replace(&mut self.engine_requests, requests) != 0;
        match self.configuration.interrupt_message() {
            Some((address, data)) if from_design || rose => {
                self.interrupts += 1;
                self.host.interrupt(address, data)
            }
            _ => Ok(()),
        }
    }
}

/// The IP has three addresses in a row for such a register: to write it, to set bits, to clear them.
fn write_set_or_clear(register: &mut u32, distance: u32, value: u32) {
    *register = match distance {
        0 => value,
        4 => *register | value,
        _ => *register & !value,
    };
}
