//! Distinct positions from a seed, with a fixed amount of SHAKE256 output and no rejection.

use bytemuck::Zeroable;
use shake::{ExtendableOutput, Shake256, Update, XofReader};

use crate::Level;
use crate::arch::{Backend, Block, Isa, with_isa};
use crate::level::SECRET_LEN;

/// The blocks that hold the most positions that are ever drawn at once.
const BLOCKS: usize = (4 * Level::L5.error_weight()).div_ceil(size_of::<Block>());

fn stream(seed: &[u8; SECRET_LEN]) -> impl XofReader {
    let mut shake = Shake256::default();
    shake.update(seed);
    shake.finalize_xof()
}

/// Draws the positions of h0 and then those of h1, from one stream.
pub(crate) fn key(backend: Backend, level: Level, positions: &mut [u32], seed: &[u8; SECRET_LEN]) {
    let mut stream = stream(seed);
    let (h0, h1) = positions.split_at_mut(level.key_weight());
    for half in [h0, h1] {
        sample(backend, half, level.degree(), &mut stream);
    }
}

/// The function H: draws the positions of an error vector, below 2r.
pub(crate) fn error(backend: Backend, level: Level, positions: &mut [u32], m: &[u8; SECRET_LEN]) {
    sample(backend, positions, 2 * level.degree(), &mut stream(m));
}

/// Fills `positions` with distinct numbers below n, the last slot first.
fn sample(backend: Backend, positions: &mut [u32], n: usize, stream: &mut impl XofReader) {
    stream.read(bytemuck::must_cast_slice_mut(positions));
    positions.reverse();
    with_isa!(backend, |isa| from_words(isa, positions, n as u32));
}

/// Turns random little-endian words into positions.
///
/// Slot i has a candidate from i to n - 1, and falls back to i if a later slot holds the candidate.
/// No later slot can hold i. So each slot, once final, displaces its equals in the earlier ones.
fn from_words<I: Isa>(isa: I, positions: &mut [u32], n: u32) {
    isa.enter(
        #[inline(always)]
        move || {
            let [mut candidates, mut fallbacks] = [[Block::zeroed(); BLOCKS]; 2];
            let candidates = bytemuck::must_cast_slice_mut::<_, u32>(&mut candidates);
            let fallbacks = bytemuck::must_cast_slice_mut::<_, u32>(&mut fallbacks);
            for (i, &word) in (0..).zip(&*positions) {
                let scaled = u64::from(u32::from_le(word)).wrapping_mul(u64::from(n - i)) >> 32;
                candidates[i as usize] = (scaled as u32).wrapping_add(i);
                fallbacks[i as usize] = i;
            }

            let fallbacks = bytemuck::cast_slice::<_, I::Vector>(fallbacks);
            for (slot, position) in positions.iter_mut().enumerate().rev() {
                *position = candidates[slot];
                let taken = isa.splat32(*position);
                let earlier =
                    &mut bytemuck::cast_slice_mut(candidates)[..slot.div_ceil(2 * I::WORDS)];
                for (candidate, &fallback) in earlier.iter_mut().zip(fallbacks) {
                    *candidate = isa.select(isa.equal32(*candidate, taken), *candidate, fallback);
                }
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::model;

    /// A stream that hands out given words, and fails if more are asked for.
    struct Words<'a>(&'a [u8]);

    impl XofReader for Words<'_> {
        fn read(&mut self, buffer: &mut [u8]) {
            buffer.copy_from_slice(
                self.0
                    .split_off(..buffer.len())
                    .expect("no word is skipped"),
            );
        }
    }

    proptest! {
        #![proptest_config(model::config(64))]

        /// With n close to k nearly every candidate collides.
        #[test]
        fn reads_one_word_a_position_and_follows_the_specification(
            words in vec(any::<u32>(), 1..=264),
            slack in prop_oneof![0..20usize, 0..80_000usize],
        ) {
            let n = words.len() + slack;
            let bytes: std::vec::Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            for backend in Backend::available() {
                let (mut positions, mut stream) = (std::vec![0; words.len()], Words(&bytes));
                sample(backend, &mut positions, n, &mut stream);
                prop_assert_eq!(positions, model::sample(&words, n), "{}", backend);
                prop_assert!(stream.0.is_empty());
            }
        }
    }
}
