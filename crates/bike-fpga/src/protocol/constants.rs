//! The numbers of the board protocol, which `docs/internals/protocol.md` explains.
//!
//! Written by `make generate` from `hw/src/main/scala/bike/protocol`. Do not edit.

#![allow(dead_code, reason = "no one user needs the whole protocol")]

/// Some bits of a register, or of one word of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// The index of the word in its header; 0 in a register.
    pub word: usize,
    shift: u32,
    bits: u32,
}

impl Field {
    const fn new(word: usize, shift: u32, bits: u32) -> Self {
        Self { word, shift, bits }
    }

    /// The greatest value that fits.
    pub const fn max(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    /// The field's value in `word`.
    pub const fn get(self, word: u64) -> u64 {
        (word >> self.shift) & self.max()
    }

    /// A word with the low bits of `value` in this field, and zeros elsewhere.
    pub const fn put(self, value: u64) -> u64 {
        (value & self.max()) << self.shift
    }
}

/// What the magic register holds: the bytes `BIKE`.
pub const MAGIC: u64 = 0x454b_4942;
/// The version of this protocol.
pub const VERSION: u64 = 0x1;
/// The PCI vendor id.
pub const PCI_VENDOR: u64 = 0x10ee;
/// The PCI subsystem vendor id.
pub const PCI_SUBSYSTEM_VENDOR: u64 = 0x10ee;
/// The PCI subsystem id. Unregistered.
pub const PCI_SUBSYSTEM_DEVICE: u64 = 0xb1ce;
/// The size of the register space.
pub const BAR_BYTES: u64 = 0x4000;
/// Jobs and results are made of words of this size.
pub const WORD_BYTES: u64 = 0x8;
/// Slots and banks are made of lines of this size.
pub const LINE_BYTES: u64 = 0x40;
/// The number of banks.
pub const BANKS: u64 = 0x2;
/// The jobs of bank b start at b times this address.
pub const BANK_STRIDE: u64 = 0x20_0000;
/// From a bank's first job to its first result.
pub const RESULTS_OFFSET: u64 = 0x10_0000;
/// A bank that is left this long wipes itself.
pub const EXPIRY_MILLIS: u64 = 0x2710;
/// Bits per second on the serial link.
pub const SERIAL_BAUD: u64 = 0x2d_c6c0;
/// The most requests that may await their replies.
pub const SERIAL_WINDOW: u64 = 0x20;

/// The registers.
pub mod register {
    /// Identifies the design.
    pub mod magic {
        /// The byte offset.
        pub const OFFSET: u64 = 0x0;
    }

    /// The version of the protocol.
    pub mod version {
        /// The byte offset.
        pub const OFFSET: u64 = 0x4;
    }

    /// What the board holds.
    pub mod features {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x8;
        /// Bit k is set if the board runs jobs of kind k.
        pub const KINDS: Field = Field::new(0, 0, 16);
        /// How many jobs run at once.
        pub const CORES: Field = Field::new(0, 16, 8);
    }

    /// The range of r.
    pub mod ring_limits {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0xc;
        /// The least r.
        pub const MIN_R: Field = Field::new(0, 0, 16);
        /// The greatest r.
        pub const MAX_R: Field = Field::new(0, 16, 16);
    }

    /// The range of d and t.
    pub mod weight_limits {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x10;
        /// The greatest d.
        pub const MAX_D: Field = Field::new(0, 0, 16);
        /// The greatest t.
        pub const MAX_T: Field = Field::new(0, 16, 16);
    }

    /// The size of each bank.
    pub mod bank_size {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x14;
        /// Lines for jobs.
        pub const JOB_LINES: Field = Field::new(0, 0, 16);
        /// Lines for results.
        pub const RESULT_LINES: Field = Field::new(0, 16, 16);
    }

    /// The rate of the cycle counts, in kHz.
    pub mod clock_khz {
        /// The byte offset.
        pub const OFFSET: u64 = 0x18;
    }

    /// The start of the SHA-256 of the image's sources.
    pub mod build {
        /// The byte offset.
        pub const OFFSET: u64 = 0x1c;
    }

    /// Any id; 0 at first. A change is a soft reset.
    pub mod owner {
        /// The byte offset.
        pub const OFFSET: u64 = 0x20;
    }

    /// Any value starts a soft reset.
    pub mod reset {
        /// The byte offset.
        pub const OFFSET: u64 = 0x24;
    }

    /// Controls the interrupt.
    pub mod interrupt {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x28;
        /// Interrupt when a bank is done. A soft reset clears it.
        pub const ENABLE: Field = Field::new(0, 0, 1);
    }

    /// The board's state. Never all ones.
    pub mod status {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x2c;
        /// The state of bank 0.
        pub const BANK0: Field = Field::new(0, 0, 2);
        /// The state of bank 1.
        pub const BANK1: Field = Field::new(0, 2, 2);
        /// The batch in bank 0 stopped at a slot that does not fit.
        pub const OVERRUN0: Field = Field::new(0, 4, 1);
        /// The batch in bank 1 stopped at a slot that does not fit.
        pub const OVERRUN1: Field = Field::new(0, 5, 1);
        /// A reset is under way, and the banks are wiping.
        pub const RESETTING: Field = Field::new(0, 6, 1);
        /// The low bits of the owner, so that a takeover shows.
        pub const OWNER: Field = Field::new(0, 16, 15);
    }

    /// Starts a batch in an idle bank.
    pub mod doorbell {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x30;
        /// The number of jobs.
        pub const JOBS: Field = Field::new(0, 0, 8);
        /// Lines in each job's slot.
        pub const JOB_LINES: Field = Field::new(0, 8, 10);
        /// Lines in each result's slot.
        pub const RESULT_LINES: Field = Field::new(0, 18, 10);
        /// The bank.
        pub const BANK: Field = Field::new(0, 28, 1);
    }

    /// Wipes a done or idle bank.
    pub mod acknowledge {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x34;
        /// The bank.
        pub const BANK: Field = Field::new(0, 0, 1);
    }

    /// Results written so far. Wraps.
    pub mod jobs {
        /// The byte offset.
        pub const OFFSET: u64 = 0x38;
    }

    /// Cycles with a bank busy so far. Wraps.
    pub mod cycles {
        /// The byte offset.
        pub const OFFSET: u64 = 0x3c;
    }

    /// The chip's own sensor.
    pub mod temperature {
        use super::super::Field;

        /// The byte offset.
        pub const OFFSET: u64 = 0x40;
        /// In sixteenths of a kelvin, or 0 if there is none.
        pub const KELVIN16: Field = Field::new(0, 0, 16);
    }

    /// The image's name in ASCII, and then zeros.
    pub mod image {
        /// The byte offset.
        pub const OFFSET: u64 = 0x60;
        /// How many registers in a row it takes.
        pub const LENGTH: u64 = 8;
    }
}

/// The header of a job.
pub mod job {
    use super::Field;

    /// Words before the payload.
    pub const HEADER_WORDS: usize = 4;
    /// Any value. The result repeats it.
    pub const TAG: Field = Field::new(0, 0, 64);
    /// What to compute.
    pub const KIND: Field = Field::new(1, 0, 8);
    /// Words in the payload.
    pub const LENGTH: Field = Field::new(1, 16, 16);
    /// The ring's degree: odd, and within the board's limits.
    pub const R: Field = Field::new(2, 0, 16);
    /// The weight of h0 and of h1: 1 to r, within the limit.
    pub const D: Field = Field::new(2, 16, 16);
    /// The weight of (e0, e1): 1 to 2r, within the limit.
    pub const T: Field = Field::new(2, 32, 16);
    /// What v5.2 adds to the floor of its threshold: δ.
    pub const MARGIN: Field = Field::new(2, 48, 4);
    /// The slope of the decoder's threshold, times 2^32.
    pub const SLOPE: Field = Field::new(3, 0, 26);
    /// The offset of that threshold, times 2^32.
    pub const OFFSET: Field = Field::new(3, 26, 38);
}

/// The header of a result.
pub mod result {
    use super::Field;

    /// Words before the payload.
    pub const HEADER_WORDS: usize = 2;
    /// The job's tag, or 0 if its checksum is bad.
    pub const TAG: Field = Field::new(0, 0, 64);
    /// The job's kind, or 0 likewise.
    pub const KIND: Field = Field::new(1, 0, 8);
    /// Whether the job ran, or why not.
    pub const STATUS: Field = Field::new(1, 8, 8);
    /// Words in the payload; 0 after an error.
    pub const LENGTH: Field = Field::new(1, 16, 16);
    /// From the job's start to its first result word.
    pub const CYCLES: Field = Field::new(1, 32, 32);
}

/// A frame on the serial link: all header, with no payload.
pub mod frame {
    use super::Field;

    /// Words before the payload.
    pub const HEADER_WORDS: usize = 2;
    /// What to write, what was read, or else zero.
    pub const DATA: Field = Field::new(0, 0, 64);
    /// A register's offset, or a word's address.
    pub const ADDRESS: Field = Field::new(1, 0, 22);
    /// What to do.
    pub const OPERATION: Field = Field::new(1, 22, 2);
    /// Any value. The reply repeats it.
    pub const SEQUENCE: Field = Field::new(1, 24, 7);
    /// 0 from the host and 1 from the board.
    pub const REPLY: Field = Field::new(1, 31, 1);
    /// CRC-32/ISO-HDLC of the bytes before it.
    pub const CHECK: Field = Field::new(1, 32, 32);
}

/// What a frame asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Reads a register into the low half of the data.
    ReadRegister = 0,
    /// Writes the low half of the data to a register.
    WriteRegister = 1,
    /// Reads one aligned word of memory.
    ReadMemory = 2,
    /// Writes one aligned word of memory.
    WriteMemory = 3,
}

impl Operation {
    /// The value that `code` stands for.
    pub const fn from_code(code: u64) -> Option<Self> {
        match code {
            0 => Some(Self::ReadRegister),
            1 => Some(Self::WriteRegister),
            2 => Some(Self::ReadMemory),
            3 => Some(Self::WriteMemory),
            _ => None,
        }
    }
}

/// What a bank is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BankState {
    /// Takes jobs and a doorbell.
    Idle = 0,
    /// Its batch is waiting or running.
    Busy = 1,
    /// Its results can be read. No core holds any of the batch.
    Done = 2,
    /// Its jobs and results are being overwritten with zeros.
    Wiping = 3,
}

impl BankState {
    /// The value that `code` stands for.
    pub const fn from_code(code: u64) -> Option<Self> {
        match code {
            0 => Some(Self::Idle),
            1 => Some(Self::Busy),
            2 => Some(Self::Done),
            3 => Some(Self::Wiping),
            _ => None,
        }
    }
}

/// Whether a job ran, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The job ran.
    Ok = 0,
    /// The checksum is wrong, or lies outside the slot.
    BadChecksum = 1,
    /// The kind is unknown, or not on this board.
    BadKind = 2,
    /// r is even or out of range.
    BadRing = 3,
    /// The kind uses d or t, and that is out of range.
    BadWeight = 4,
    /// The length is wrong, or the result exceeds its slot.
    BadLength = 5,
    /// A position is out of range.
    BadPosition = 6,
    /// A bit is set after the end of a section.
    BadPadding = 7,
}

impl Status {
    /// The value that `code` stands for.
    pub const fn from_code(code: u64) -> Option<Self> {
        match code {
            0 => Some(Self::Ok),
            1 => Some(Self::BadChecksum),
            2 => Some(Self::BadKind),
            3 => Some(Self::BadRing),
            4 => Some(Self::BadWeight),
            5 => Some(Self::BadLength),
            6 => Some(Self::BadPosition),
            7 => Some(Self::BadPadding),
            _ => None,
        }
    }
}

/// What a job computes.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 1/a, or any element if there is none.
    Invert = 1,
    /// The sparse product e0 + e1·h.
    Multiply = 2,
    /// The decoder's output for the syndrome c0·h0.
    Decode = 3,
    /// The public key of a 32-byte key seed.
    Keygen = 4,
    /// The ciphertext and secret of a message.
    Encaps = 5,
    /// The secret, with implicit rejection.
    Decaps = 6,
    /// Encaps as v5.2 does it. μ is h's first 256 bits.
    EncapsV5_2 = 7,
    /// Decaps as v5.2 does it, with BIKE-Flip.
    DecapsV5_2 = 8,
    /// Decode as v5.2 does it, with BIKE-Flip.
    DecodeV5_2 = 9,
    /// h1/h0, for a key of either version.
    PublicKey = 10,
}

#[doc(hidden)]
impl Kind {
    /// The value that `code` stands for.
    pub const fn from_code(code: u64) -> Option<Self> {
        match code {
            1 => Some(Self::Invert),
            2 => Some(Self::Multiply),
            3 => Some(Self::Decode),
            4 => Some(Self::Keygen),
            5 => Some(Self::Encaps),
            6 => Some(Self::Decaps),
            7 => Some(Self::EncapsV5_2),
            8 => Some(Self::DecapsV5_2),
            9 => Some(Self::DecodeV5_2),
            10 => Some(Self::PublicKey),
            _ => None,
        }
    }

    /// Whether the job's d matters.
    pub const fn uses_d(self) -> bool {
        match self {
            Self::Invert => false,
            Self::Multiply => false,
            Self::Decode => true,
            Self::Keygen => true,
            Self::Encaps => false,
            Self::Decaps => true,
            Self::EncapsV5_2 => false,
            Self::DecapsV5_2 => true,
            Self::DecodeV5_2 => true,
            Self::PublicKey => true,
        }
    }

    /// Whether the job's t matters.
    pub const fn uses_t(self) -> bool {
        match self {
            Self::Invert => false,
            Self::Multiply => true,
            Self::Decode => false,
            Self::Keygen => false,
            Self::Encaps => true,
            Self::Decaps => true,
            Self::EncapsV5_2 => true,
            Self::DecapsV5_2 => true,
            Self::DecodeV5_2 => false,
            Self::PublicKey => false,
        }
    }

    /// The sections of the job's payload.
    pub const fn operands(self) -> &'static [Section] {
        use Section::*;
        match self {
            Self::Invert => &[Element],
            Self::Multiply => &[ErrorPositions, Element],
            Self::Decode => &[KeyPositions, Element],
            Self::Keygen => &[Block],
            Self::Encaps => &[Block, Element],
            Self::Decaps => &[KeyPositions, Block, ReceivedElement, Block],
            Self::EncapsV5_2 => &[Block, Element],
            Self::DecapsV5_2 => &[KeyPositions, Block, ReceivedElement, Block, Block],
            Self::DecodeV5_2 => &[KeyPositions, Element],
            Self::PublicKey => &[KeyPositions],
        }
    }

    /// The sections of the result's payload.
    pub const fn results(self) -> &'static [Section] {
        use Section::*;
        match self {
            Self::Invert => &[Element],
            Self::Multiply => &[Element],
            Self::Decode => &[Element, Element],
            Self::Keygen => &[Element],
            Self::Encaps => &[Element, Block, Block],
            Self::Decaps => &[Block],
            Self::EncapsV5_2 => &[Element, Block, Block],
            Self::DecapsV5_2 => &[Block],
            Self::DecodeV5_2 => &[Element, Element],
            Self::PublicKey => &[Element],
        }
    }
}

/// A part of a payload, padded with zeros to whole words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    /// r bits, the coefficient of x^0 first.
    Element,
    /// An element whose last byte may have any value.
    ReceivedElement,
    /// 32 bytes.
    Block,
    /// 2d 32-bit positions below r: those of h0, then of h1.
    KeyPositions,
    /// t 32-bit positions below 2r; from r on they are e1's.
    ErrorPositions,
}
