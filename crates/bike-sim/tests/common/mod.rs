//! Jobs and batches, written from the protocol's description and sharing no code with the driver.

#![allow(dead_code, reason = "each test file uses a part")]

use bike_sim::Board;
use bike_sim::protocol::register::{acknowledge, doorbell, status};
use bike_sim::protocol::{
    BANK_STRIDE, BankState, Kind, LINE_BYTES, RESULTS_OFFSET, Section, Status, job, result,
};
use crc::{CRC_64_GO_ISO, Crc};
use fastrand::Rng;

const CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_GO_ISO);

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub r: usize,
    pub d: usize,
    pub t: usize,
}

pub const SMALL: Ring = Ring { r: 269, d: 7, t: 9 };

impl Ring {
    pub fn element_bytes(self) -> usize {
        self.r.div_ceil(64) * 8
    }

    /// The sum of x^p over `positions`.
    pub fn element(self, positions: impl IntoIterator<Item = usize>) -> Vec<u8> {
        let mut bytes = vec![0; self.element_bytes()];
        for position in positions {
            bytes[position % self.r / 8] ^= 1 << (position % self.r % 8);
        }
        bytes
    }

    pub fn random_section(self, section: Section, random: &mut Rng) -> Vec<u8> {
        match section {
            Section::Element | Section::ReceivedElement => {
                self.element(distinct(random, (self.r / 2) | 1, self.r))
            }
            Section::Block => (0..32).map(|_| random.u8(..)).collect(),
            Section::KeyPositions => {
                pack(&[(); 2].map(|()| distinct(random, self.d, self.r)).concat())
            }
            Section::ErrorPositions => pack(&distinct(random, self.t, 2 * self.r)),
        }
    }

    pub fn random_job(self, kind: Kind, random: &mut Rng) -> Job {
        let sections = kind.operands().iter();
        let payload = sections.flat_map(|&section| self.random_section(section, random));
        self.job(kind, &payload.collect::<Vec<_>>())
    }

    pub fn job(self, kind: Kind, payload: &[u8]) -> Job {
        let mut header = [0; job::HEADER_WORDS];
        for (field, value) in [
            (job::TAG, TAG),
            (job::KIND, kind as u64),
            (job::LENGTH, payload.len() as u64 / 8),
            (job::R, self.r as u64),
            (job::D, self.d as u64),
            (job::T, self.t as u64),
        ] {
            header[field.word] |= field.put(value);
        }
        let mut bytes = [header.map(u64::to_le_bytes).as_flattened(), payload].concat();
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        bytes.resize(bytes.len().next_multiple_of(LINE_BYTES as usize), 0);
        Job {
            bytes,
            result_bytes: (2 * self.element_bytes() + 128).next_multiple_of(LINE_BYTES as usize),
        }
    }
}

pub fn distinct(random: &mut Rng, count: usize, bound: usize) -> Vec<usize> {
    random.choose_multiple(0..bound, count)
}

pub fn pack(positions: &[usize]) -> Vec<u8> {
    let mut bytes: Vec<_> = positions
        .iter()
        .flat_map(|&p| (p as u32).to_le_bytes())
        .collect();
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    bytes
}

/// The exponents of an element's terms.
pub fn terms(element: &[u8]) -> impl Iterator<Item = usize> + Clone {
    (0..8 * element.len()).filter(|bit| element[bit / 8] >> (bit % 8) & 1 == 1)
}

const TAG: u64 = 0x0123_4567_89ab_cdef;

/// A job in its slot, and the size of a slot that fits any result.
pub struct Job {
    pub bytes: Vec<u8>,
    pub result_bytes: usize,
}

impl Job {
    /// For a batch of `jobs` jobs of this one's size.
    pub fn doorbell(&self, bank: u64, jobs: usize) -> u32 {
        (doorbell::BANK.put(bank)
            | doorbell::JOBS.put(jobs as u64)
            | doorbell::JOB_LINES.put(self.bytes.len() as u64 / LINE_BYTES)
            | doorbell::RESULT_LINES.put(self.result_bytes as u64 / LINE_BYTES)) as u32
    }
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub status: Status,
    pub cycles: u64,
    pub payload: Vec<u8>,
}

impl Answer {
    /// `None` if the checksum is wrong.
    pub fn parse(slot: &[u8]) -> Option<Self> {
        let word = |index: usize| Some(u64::from_le_bytes(*slot.get(8 * index..)?.first_chunk()?));
        let end = result::HEADER_WORDS + result::LENGTH.get(word(1)?) as usize;
        if word(end)? != CHECKSUM.checksum(&slot[..8 * end]) {
            return None;
        }
        Some(Self {
            status: Status::from_code(result::STATUS.get(word(1)?))?,
            cycles: result::CYCLES.get(word(1)?),
            payload: slot[8 * result::HEADER_WORDS..8 * end].into(),
        })
    }
}

pub fn settle(board: &mut Board) {
    assert!(!board.run(100_000_000), "the board hangs");
}

/// Starts jobs of one size.
pub fn start(board: &mut Board, bank: u64, jobs: &[Job]) {
    let bytes: Vec<_> = jobs.iter().flat_map(|job| job.bytes.clone()).collect();
    board.write_memory(bank * BANK_STRIDE, &bytes);
    board.write_register(doorbell::OFFSET as u32, jobs[0].doorbell(bank, jobs.len()));
}

/// Waits for jobs that were started, and acknowledges them.
pub fn finish(board: &mut Board, bank: u64, jobs: &[Job]) -> Vec<Answer> {
    settle(board);
    let word = board.read_register(status::OFFSET as u32);
    let state = [status::BANK0, status::BANK1][bank as usize].get(word.into());
    assert_eq!(state, BankState::Done as u64);

    let mut slots = vec![0; jobs.len() * jobs[0].result_bytes];
    board.read_memory(bank * BANK_STRIDE + RESULTS_OFFSET, &mut slots);
    board.write_register(acknowledge::OFFSET as u32, bank as u32);
    settle(board);

    let answers = slots.chunks(jobs[0].result_bytes).map(Answer::parse);
    let answers: Vec<_> = answers
        .map(|answer| answer.expect("a right checksum"))
        .collect();
    assert!(answers.iter().all(|answer| answer.status == Status::Ok));
    answers
}

pub fn run(board: &mut Board, job: Job) -> Answer {
    let jobs = [job];
    start(board, 0, &jobs);
    finish(board, 0, &jobs).remove(0)
}
