//! What a board says that it can do.

use std::ops::RangeInclusive;

use bike_core::Level;

use crate::Error;
use crate::protocol::Kind;
use crate::protocol::constants::Field;
use crate::protocol::constants::register::{
    bank_size, build, clock_khz, doorbell, features, image, ring_limits, weight_limits,
};
use crate::protocol::shape::{Lines, Shape};

/// What a board's bitstream can do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    kinds: u64,
    cores: usize,
    min_r: usize,
    max_r: usize,
    max_d: usize,
    max_t: usize,
    bank: Lines,
    clock_khz: u64,
    image: String,
    build: u64,
}

impl Capabilities {
    pub(crate) fn read(mut register: impl FnMut(u64) -> Result<u64, Error>) -> Result<Self, Error> {
        let features = register(features::OFFSET)?;
        let rings = register(ring_limits::OFFSET)?;
        let weights = register(weight_limits::OFFSET)?;
        let bank = register(bank_size::OFFSET)?;
        let mut name = Vec::new();
        for word in 0..image::LENGTH {
            name.extend((register(image::OFFSET + 4 * word)? as u32).to_le_bytes());
        }
        let get = |field: Field, word| field.get(word) as usize;
        Ok(Self {
            kinds: features::KINDS.get(features),
            cores: get(features::CORES, features),
            min_r: get(ring_limits::MIN_R, rings),
            max_r: get(ring_limits::MAX_R, rings),
            max_d: get(weight_limits::MAX_D, weights),
            max_t: get(weight_limits::MAX_T, weights),
            bank: Lines {
                job: get(bank_size::JOB_LINES, bank),
                result: get(bank_size::RESULT_LINES, bank),
            },
            clock_khz: register(clock_khz::OFFSET)?,
            image: String::from_utf8_lossy(&name).replace(char::is_control, ""),
            build: register(build::OFFSET)?,
        })
    }

    /// The name of the bitstream, such as `nitefury-l3`.
    pub fn image(&self) -> &str {
        &self.image
    }

    /// A digest of the bitstream's sources and settings, as eight hex digits.
    pub fn build(&self) -> String {
        format!("{:08x}", self.build)
    }

    /// Whether the board runs this kind of job at this level.
    pub fn supports(&self, kind: Kind, level: Level) -> bool {
        self.runs(&Shape::new(kind, level))
    }

    /// How many such jobs go to the board in one transfer.
    pub fn batch_size(&self, kind: Kind, level: Level) -> usize {
        self.capacity(Shape::new(kind, level).slots())
    }

    /// How many jobs the board computes at once.
    pub fn cores(&self) -> usize {
        self.cores
    }

    /// The clock that the bitstream was built for.
    pub fn clock_khz(&self) -> u64 {
        self.clock_khz
    }

    /// The levels at which it runs any kind of job. Jobs at the others stay on the CPU.
    pub fn levels(&self) -> Vec<Level> {
        let runs_any = |&level: &Level| Kind::ALL.iter().any(|&kind| self.supports(kind, level));
        Level::ALL.into_iter().filter(runs_any).collect()
    }

    /// The least and the greatest degree r of its rings.
    pub fn degrees(&self) -> RangeInclusive<usize> {
        self.min_r..=self.max_r
    }

    /// The most positions in a sparse product or an error: the greatest t.
    pub fn max_weight(&self) -> usize {
        self.max_t
    }

    /// The most positions in each half of a key: the greatest d.
    pub fn max_key_weight(&self) -> usize {
        self.max_d
    }

    /// A small ring has fewer positions than the board would take.
    pub(crate) fn max_weight_in(&self, r: usize) -> usize {
        self.max_t.min(2 * r)
    }

    pub(crate) fn runs(&self, shape: &Shape) -> bool {
        self.kinds >> shape.kind as u32 & 1 == 1
            && (self.min_r..=self.max_r).contains(&shape.r)
            && (!shape.kind.uses_d() || shape.d <= self.max_d)
            && (!shape.kind.uses_t() || (1..=self.max_weight_in(shape.r)).contains(&shape.t))
            && self.capacity(shape.slots()) > 0
    }

    /// How many pairs of such slots make a batch.
    pub(crate) fn capacity(&self, slots: Lines) -> usize {
        let in_bank = (self.bank.job / slots.job).min(self.bank.result / slots.result);
        in_bank.min(doorbell::JOBS.max() as usize)
    }

    pub(crate) fn bank(&self) -> Lines {
        self.bank
    }
}
