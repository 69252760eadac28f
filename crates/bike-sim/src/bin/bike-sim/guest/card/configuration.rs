//! The card's PCI configuration space.
//!
//! The kernel resets a real card through the bridge above it, at each opening and closing. This one has
//! no bridge, so it offers a reset of its function, which the kernel uses in the same places.

use bike_sim::protocol::{BAR_BYTES, PCI_SUBSYSTEM_DEVICE, PCI_SUBSYSTEM_VENDOR, PCI_VENDOR};

use crate::ip::{CONTROL_BAR_BYTES, PCI_DEVICE};

const COMMAND: usize = 0x04;
const DECODES_MEMORY: u32 = 1 << 1;
const MASTERS_BUS: u32 = 1 << 2;
const BARS: usize = 0x10;
const MSI: usize = 0x48;
const MSI_IS_ON: u32 = 1 << 16;
const EXPRESS: usize = 0x60;
const DEVICE_CAPABILITIES: usize = EXPRESS + 4;
const OFFERS_RESET: u32 = 1 << 28;
const DEVICE_CONTROL: usize = EXPRESS + 8;
const STARTS_RESET: u32 = 1 << 15;

/// Each word's offset, its value after a reset, and the bits that can be written.
const WORDS: [(usize, u64, u64); 17] = [
    (0x00, PCI_DEVICE << 16 | PCI_VENDOR, 0),
    // The status says that there are capabilities.
    (COMMAND, 0x0010_0000, 0x0546),
    // A processing accelerator, in a slot that may have more functions.
    (0x08, 0x1200_0000, 0),
    (0x0c, 0x0080_0000, 0xff),
    (BARS, 0, !(BAR_BYTES - 1)),
    (BARS + 4, 0, !(CONTROL_BAR_BYTES - 1)),
    (0x2c, PCI_SUBSYSTEM_DEVICE << 16 | PCI_SUBSYSTEM_VENDOR, 0),
    (0x34, MSI as u64, 0),
    // One vector, with a 64-bit address.
    (MSI, 0x0080_0005 | (EXPRESS as u64) << 8, MSI_IS_ON as u64),
    (MSI + 4, 0, 0xffff_fffc),
    (MSI + 8, 0, 0xffff_ffff),
    (MSI + 12, 0, 0xffff),
    // An endpoint, with its device control, on four lanes at 5 GT/s.
    (EXPRESS, 0x0002_0010, 0),
    (DEVICE_CONTROL, 0x2810, 0x7fff),
    (EXPRESS + 12, 0x42, 0),
    (EXPRESS + 16, 0x0042_0000, 0),
    (EXPRESS + 44, 0x06, 0),
];

/// The two register windows.
#[derive(Clone, Copy)]
pub enum Bar {
    Design,
    Ip,
}

pub struct Configuration([u32; 64]);

impl Configuration {
    pub fn new(offers_reset: bool) -> Self {
        let mut words = [0; 64];
        for (offset, value, _) in WORDS {
            words[offset / 4] = value as u32;
        }
        words[DEVICE_CAPABILITIES / 4] = if offers_reset { OFFERS_RESET } else { 0 };
        Self(words)
    }

    pub fn forget(&mut self) {
        *self = Self::new(self.word(DEVICE_CAPABILITIES) == OFFERS_RESET);
    }

    pub fn is_reset(offset: usize, value: u32) -> bool {
        offset == DEVICE_CONTROL && value & STARTS_RESET != 0
    }

    pub fn read(&self, offset: usize, len: usize) -> u32 {
        (self.word(offset) & lanes(offset, len)) >> (8 * (offset % 4))
    }

    pub fn write(&mut self, offset: usize, len: usize, value: u32) {
        if let Some((_, _, writable)) = WORDS.iter().find(|word| word.0 / 4 == offset / 4) {
            let changed = *writable as u32 & lanes(offset, len);
            let word = &mut self.0[offset / 4];
            *word = *word & !changed | value << (8 * (offset % 4)) & changed;
        }
    }

    /// The window that holds a physical address, and the offset in it.
    pub fn decode(&self, address: u64) -> Option<(Bar, u32)> {
        let within = |bar, register, size| {
            let offset = address.checked_sub(self.word(register).into())?;
            (offset < size).then_some((bar, offset as u32))
        };
        within(Bar::Design, BARS, BAR_BYTES)
            .or(within(Bar::Ip, BARS + 4, CONTROL_BAR_BYTES))
            .filter(|_| self.word(COMMAND) & DECODES_MEMORY != 0)
    }

    /// Whether the card may reach the host.
    pub fn masters_bus(&self) -> bool {
        self.word(COMMAND) & MASTERS_BUS != 0
    }

    /// The address and the data of an interrupt, if the card may send one.
    pub fn interrupt_message(&self) -> Option<(u64, u64)> {
        let [low, high, data] = [4, 8, 12].map(|offset| u64::from(self.word(MSI + offset)));
        let is_on = self.masters_bus() && self.word(MSI) & MSI_IS_ON != 0;
        is_on.then_some((high << 32 | low, data))
    }

    fn word(&self, offset: usize) -> u32 {
        self.0.get(offset / 4).copied().unwrap_or(0)
    }
}

/// The bits of its word that an access covers.
fn lanes(offset: usize, len: usize) -> u32 {
    u32::MAX >> (32 - 8 * len) << (8 * (offset % 4))
}
