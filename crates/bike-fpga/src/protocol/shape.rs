//! The public facts about a job, which fix its size and its running time.

use bike_core::Level;

use super::constants::{Section, job, result};
use super::{Kind, LINE_BYTES, WORD_BYTES};

const BLOCK_BYTES: usize = 32;

/// A job's kind and parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// What to compute.
    pub kind: Kind,
    /// The degree of the ring.
    pub r: usize,
    /// The weight of h0 and of h1.
    pub d: usize,
    /// The weight of the error.
    pub t: usize,
    /// The slope and the offset of the decoder's threshold, times 2^32.
    pub threshold: (u64, u64),
    /// What the decoder of v5.2 adds to its threshold's floor.
    pub margin: u32,
}

impl Shape {
    /// A job at one of BIKE's levels.
    pub fn new(kind: Kind, level: Level) -> Self {
        let (threshold, margin) = match kind {
            Kind::DecapsV5_2 | Kind::DecodeV5_2 => level.threshold_v5_2(),
            _ => (level.threshold_line(), 0),
        };
        Self {
            kind,
            r: level.degree(),
            d: level.key_weight(),
            t: level.error_weight(),
            threshold,
            margin,
        }
    }

    /// An inversion, or a product with `weight` positions, in the ring of degree r.
    pub fn in_ring(kind: Kind, r: usize, weight: usize) -> Self {
        Self {
            kind,
            r,
            d: 1,
            t: weight.max(1),
            threshold: (0, 0),
            margin: 0,
        }
    }

    /// The size of a section without its padding.
    pub(super) fn section_bytes(&self, section: Section) -> usize {
        match section {
            Section::Element | Section::ReceivedElement => self.r.div_ceil(8),
            Section::Block => BLOCK_BYTES,
            Section::KeyPositions => 2 * self.d * size_of::<u32>(),
            Section::ErrorPositions => self.t * size_of::<u32>(),
        }
    }

    /// The size of a payload of these sections, in words.
    pub(super) fn payload_words(&self, sections: &[Section]) -> usize {
        let words = |&section| self.section_bytes(section).div_ceil(WORD_BYTES);
        sections.iter().map(words).sum()
    }

    /// The size of the job, with its header and checksum.
    pub fn job_bytes(&self) -> usize {
        (job::HEADER_WORDS + self.payload_words(self.kind.operands()) + 1) * WORD_BYTES
    }

    /// The size of the result, with its header and checksum.
    pub fn result_bytes(&self) -> usize {
        (result::HEADER_WORDS + self.payload_words(self.kind.results()) + 1) * WORD_BYTES
    }

    /// The smallest slots that hold the job and its result.
    pub(crate) fn slots(&self) -> Lines {
        Lines {
            job: self.job_bytes().div_ceil(LINE_BYTES),
            result: self.result_bytes().div_ceil(LINE_BYTES),
        }
    }
}

/// Room for jobs and for results, in lines: a pair of slots, or a whole bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines {
    pub(crate) job: usize,
    pub(crate) result: usize,
}

impl Lines {
    /// Slots that hold whatever either holds.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            job: self.job.max(other.job),
            result: self.result.max(other.result),
        }
    }
}
