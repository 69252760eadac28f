//! Jobs that are worked on together: their scratch space, and the packing of their operands.

use core::iter::zip;

use super::{Decapsulation, Decoding, Encapsulation, Fault, Generation, Inversion, List, Product};
use crate::arch::with_isa;
use crate::ct::{self, Mask};
use crate::level::SECRET_LEN;
use crate::ring::{self, Ring};
use crate::scratch::{self, Scratch};
use crate::{Backend, Level};

/// The most jobs in a group. This bounds a batch's scratch space.
#[cfg(feature = "alloc")]
const MOST_JOBS: usize = 256;

pub(crate) type Done = Result<(), Fault>;

/// Does one of the steps that take nearly all the time, on the CPU or elsewhere.
pub(crate) type Invert<'s> = &'s dyn Fn(&mut [Inversion<'_>]) -> Done;
pub(crate) type Decode<'s> = &'s dyn Fn(&mut [Decoding<'_>]) -> Done;

/// It is also given the jobs' positions in the form that the caller has at hand.
pub(crate) type Multiply<'s> = &'s dyn Fn(&mut [Product<'_>], Sparse<'_>) -> Done;

/// What is known of the sparse operands of some products.
#[derive(Clone, Copy)]
pub(crate) enum Sparse<'a> {
    /// Only their positions.
    Positions,
    /// Each has no e0, and these positions in e1.
    Factors(&'a [&'a [u32]]),
    /// Each as enc(e0) ‖ enc(e1).
    Encoded(&'a [&'a [u8]]),
}

/// A kind of job.
pub(super) trait Job {
    /// The bytes of each buffer that one job takes from its group.
    fn buffers(level: Level) -> [usize; 4];
}

impl Job for Generation<'_> {
    /// h0 and then its inverse, and the positions of h1.
    fn buffers(level: Level) -> [usize; 4] {
        let element = 8 * level.ring().words();
        [element, 4 * level.key_weight(), 0, 0]
    }
}

impl Job for Encapsulation<'_> {
    /// H's input, the error's positions, and its bits.
    fn buffers(level: Level) -> [usize; 4] {
        [
            2 * SECRET_LEN,
            4 * level.error_weight(),
            2 * 8 * level.ring().words(),
            0,
        ]
    }
}

impl Job for Decapsulation<'_> {
    /// The decoded error, m, and H's input and output.
    fn buffers(level: Level) -> [usize; 4] {
        let error = 2 * level.public_key_len();
        [error, SECRET_LEN, 2 * SECRET_LEN, 4 * level.error_weight()]
    }
}

/// What the jobs of a group work with.
pub(super) struct Group<'a> {
    pub(super) backend: Backend,
    pub(super) level: Level,
    pub(super) scratch: Scratch<'a>,
}

/// Calls `work` on groups of `jobs`. A lone job, and every job where there is no heap, has its
/// scratch space on the stack.
pub(super) fn in_groups<J: Job>(
    backend: Backend,
    level: Level,
    jobs: &mut [J],
    work: impl Fn(&mut [J], &mut Group<'_>) -> Done,
) -> Done {
    let buffers = J::buffers(level).map(|bytes| scratch::padded(bytes.div_ceil(8)));
    let words = buffers.iter().sum::<usize>();
    let run = |jobs: &mut [J], mut scratch: Scratch<'_>| {
        let scratch = scratch.lend();
        work(
            jobs,
            &mut Group {
                backend,
                level,
                scratch,
            },
        )
    };

    #[cfg(feature = "alloc")]
    if jobs.len() > 1 {
        return scratch::on_heap(words * jobs.len().min(MOST_JOBS), |mut scratch| {
            jobs.chunks_mut(MOST_JOBS)
                .try_for_each(|jobs| run(jobs, scratch.lend()))
        });
    }
    jobs.chunks_mut(1)
        .try_for_each(|job| scratch::on_stack(words, |scratch| run(job, scratch)))
}

/// Public memory that holds a secret for a while. It is wiped after a fault or a panic too.
struct Borrowed<'a>(&'a mut [u8]);

impl Drop for Borrowed<'_> {
    fn drop(&mut self) {
        ct::wipe(self.0);
    }
}

impl<'a> Group<'a> {
    /// The inverses of sparse elements. Each comes with room for an element, which is overwritten.
    ///
    /// With a second buffer for each job, a batch's memory would be so much that allocators hand it
    /// back to the system after each call.
    pub(super) fn invert<'p>(
        &mut self,
        invert: Invert<'_>,
        operands: impl Iterator<Item = (&'p [u32], &'p mut [u8])>,
    ) -> Result<List<&'a [u8]>, Fault> {
        let ring = self.level.ring();
        let operands = operands.map(|(positions, room)| {
            let buffer = expand(self.backend, ring, 1, positions, &mut self.scratch);
            (buffer, Borrowed(room))
        });
        let mut operands: List<_> = operands.collect();
        let jobs = operands.iter_mut().map(|(element, room)| Inversion {
            element,
            inverse: room.0,
        });
        invert(&mut jobs.collect::<List<_>>())?;
        let inverses = operands.iter_mut().map(|(buffer, room)| {
            buffer.copy_from_slice(room.0);
            &*core::mem::take(buffer)
        });
        Ok(inverses.collect())
    }

    /// Multiplies each sparse element by a dense one, into the slice that follows it.
    pub(super) fn multiply<'p>(
        &mut self,
        multiply: Multiply<'_>,
        factors: &[&[u32]],
        operands: impl Iterator<Item = (&'p [u8], &'p mut [u8])>,
    ) -> Done {
        let jobs = zip(factors, operands).map(|(&sparse, (dense, result))| {
            // Moved up by r, the positions are the e1 of a product that has no e0.
            let positions = self.scratch.take::<u32>(sparse.len());
            // Left in a register of this frame, the last one would be saved far below, past every wipe.
            ct::in_own_frame(|| {
                for (moved, position) in zip(&mut *positions, sparse) {
                    *moved = position.wrapping_add(self.level.degree() as u32);
                }
            });
            Product {
                positions,
                dense,
                result,
            }
        });
        let mut jobs: List<_> = jobs.collect();
        multiply(&mut jobs, Sparse::Factors(factors))
    }

    /// Computes e0 + e1 · h for errors, given in both forms, into the slice that follows each h.
    pub(super) fn multiply_add<'p>(
        &mut self,
        multiply: Multiply<'_>,
        positions: &[&[u32]],
        encoded: &[&[u8]],
        operands: impl Iterator<Item = (&'p [u8], &'p mut [u8])>,
    ) -> Done {
        let jobs = zip(positions, operands).map(|(positions, (dense, result))| Product {
            positions,
            dense,
            result,
        });
        let mut jobs: List<_> = jobs.collect();
        multiply(&mut jobs, Sparse::Encoded(encoded))
    }

    /// The decoder's guess at the error, encoded, for each key's positions and c0.
    pub(super) fn decode<'p>(
        &mut self,
        decode: Decode<'_>,
        operands: impl Iterator<Item = (&'p [u32], &'p [u8])>,
    ) -> Result<List<&'a [u8]>, Fault> {
        let len = 2 * self.level.public_key_len();
        let mut jobs: List<_> = operands
            .map(|operands| (operands, self.scratch.take(len)))
            .collect();
        let decodings = jobs.iter_mut().map(|((positions, c0), error)| Decoding {
            positions,
            c0,
            error,
        });
        decode(&mut decodings.collect::<List<_>>())?;
        Ok(jobs
            .iter_mut()
            .map(|(_, error)| &*core::mem::take(error))
            .collect())
    }

    /// Each error as enc(e0) ‖ enc(e1).
    pub(super) fn encode(&mut self, errors: &[&[u32]]) -> List<&'a [u8]> {
        let ring = self.level.ring();
        let encode =
            |positions: &&[u32]| &*expand(self.backend, ring, 2, positions, &mut self.scratch);
        errors.iter().map(encode).collect()
    }

    /// Tells `verdict`, for each job, whether an error's positions and an encoded error are the same.
    pub(super) fn compare(
        &self,
        positions: &[&[u32]],
        encoded: &[&[u8]],
        mut verdict: impl FnMut(usize, Mask),
    ) {
        let ring = self.level.ring();
        scratch::on_stack(2 * ring.words(), |mut scratch| {
            for (job, (positions, encoded)) in zip(positions, encoded).enumerate() {
                let expected = expand(self.backend, ring, 2, positions, &mut scratch.lend());
                verdict(job, ct::equal(expected, encoded).into());
            }
        });
    }
}

/// Encodes one sparse element or a pair, one after another, in `count` times `ring.words()` of scratch.
fn expand<'a>(
    backend: Backend,
    ring: &Ring,
    count: usize,
    positions: &[u32],
    scratch: &mut Scratch<'a>,
) -> &'a mut [u8] {
    let (words, len) = (scratch.take(count * ring.words()), ring.element_len());
    with_isa!(backend, |isa| match count {
        1 => ring::expand(isa, words, positions, ring.degree()),
        _ => ring.expand_pair(isa, words, positions),
    });
    words.iter_mut().for_each(|word| *word = word.to_le());
    let bytes = bytemuck::must_cast_slice_mut(words);
    for index in 1..count {
        let from = 8 * index * ring.words();
        bytes.copy_within(from..from + len, index * len);
    }
    &mut bytes[..count * len]
}
