//! Distinct positions from a seed, with a fixed amount of SHAKE256 output.

mod unbiased;

use bytemuck::{must_cast_slice, pod_read_unaligned};

use crate::arch::{BLOCK_WORDS, Backend, Isa, hide, with_isa};
use crate::ct::{self, Mask};
use crate::hash::{self, Stream};
use crate::scratch::FRAME_BYTES;
use crate::{Level, Spec};

/// Draws the positions of h0 and then those of h1, from one stream for each key.
pub(crate) fn keys(backend: Backend, spec: Spec, level: Level, keys: &mut [Stream<'_>]) {
    match spec {
        // Errors are drawn under a scratch space, which sees to this.
        Spec::V5_1 => ct::wipe_below::<FRAME_BYTES, _>(|| {
            sample(backend, keys, level.key_weight(), level.degree())
        }),
        Spec::V5_2 => unbiased::keys(backend, level, keys),
    }
}

/// The function H: draws the positions of error vectors, below 2r.
pub(crate) fn errors(backend: Backend, level: Level, errors: &mut [Stream<'_>]) {
    sample(backend, errors, level.error_weight(), 2 * level.degree());
}

/// Fills each run of `count` words with distinct numbers below n, the last slot first.
fn sample(backend: Backend, streams: &mut [Stream<'_>], count: usize, n: usize) {
    debug_assert!(count <= n);
    hash::shake(backend, streams);
    for stream in streams {
        for positions in stream.words.chunks_mut(count) {
            positions.reverse();
            with_isa!(backend, |isa| from_words(isa, positions, n as u32));
        }
    }
}

/// Turns random words into positions. Slot i scales its word to a candidate from i to n - 1.
fn from_words<I: Isa>(isa: I, positions: &mut [u32], n: u32) {
    isa.enter(
        #[inline(always)]
        || {
            for (i, word) in (0..).zip(&mut *positions) {
                let scaled = u64::from(*word).wrapping_mul(u64::from(n - i)) >> 32;
                *word = (scaled as u32).wrapping_add(i);
            }
        },
    );
    resolve_collisions(isa, positions);
}

/// Has slot i fall back to i if a later slot holds its candidate.
///
/// The slots are settled a vector at a time, from the last.
fn resolve_collisions<I: Isa>(isa: I, positions: &mut [u32]) {
    isa.enter(
        #[inline(always)]
        move || {
            let width = 2 * I::WORDS;
            for vector in (0..positions.len().div_ceil(width)).rev() {
                let rest = &mut positions[vector * width..];
                let (slots, later) = rest.split_at_mut(width.min(rest.len()));
                let taken = [taken(isa, slots, later)];
                settle(slots, (vector * width) as u32, bytemuck::cast_slice(&taken));
            }
        },
    );
}

/// Marks the `slots` whose candidate is also that of a slot after them, or is held by a `later` one.
#[inline(always)]
fn taken<I: Isa>(isa: I, slots: &[u32], later: &[u32]) -> I::Vector {
    const WIDEST: usize = 2 * BLOCK_WORDS;
    const ONES_THEN_ZEROS: [[u32; WIDEST]; 2] = [[u32::MAX; _], [0; _]];
    let read = |halves: &[u32]| pod_read_unaligned(must_cast_slice(&halves[..2 * I::WORDS]));
    let candidates = if slots.len() == 2 * I::WORDS {
        read(slots)
    } else {
        let mut padded = [0; WIDEST];
        padded[..slots.len()].copy_from_slice(slots);
        read(&padded)
    };

    // Every slot matches itself, so the last match decides.
    let mut taken = isa.zero();
    for (j, &candidate) in slots.iter().enumerate() {
        let before = read(&ONES_THEN_ZEROS.as_flattened()[WIDEST - j..]);
        taken = isa.select(same(isa, candidates, candidate), taken, before);
    }
    // The later slots are distinct, so at most one matches each candidate.
    let (mut held, (rest, fours)) = (isa.zero(), later.as_rchunks::<4>());
    // The nearest were settled last, so they come last.
    for &[a, b, c, d] in fours.iter().rev() {
        let first = isa.xor(same(isa, candidates, a), same(isa, candidates, b));
        let second = isa.xor(same(isa, candidates, c), same(isa, candidates, d));
        held = isa.xor(held, isa.hide(isa.xor(first, second)));
    }
    for &position in rest {
        held = isa.xor(held, same(isa, candidates, position));
    }
    isa.select(held, taken, held)
}

#[inline(always)]
fn same<I: Isa>(isa: I, candidates: I::Vector, position: u32) -> I::Vector {
    isa.equal32(candidates, isa.splat32(position))
}

/// Settles the slots from number `first`. One that is not yet `taken` can still lose its candidate
/// to the slot of that number, if that is among these and has fallen back.
#[inline(always)]
fn settle(slots: &mut [u32], first: u32, taken: &[u32]) {
    let mut fallen = 0u32;
    for (i, (slot, &taken)) in slots.iter_mut().zip(taken).enumerate().rev() {
        let own = first + i as u32;
        let ahead = slot.wrapping_sub(own);
        let near = hide(ahead.wrapping_sub(16) >> 31 << i);
        fallen = hide(fallen | taken & 1 << i) | fallen.rotate_right(ahead) & near;
        *slot = Mask::odd(fallen >> i).select(own, *slot);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::test_model;

    proptest! {
        #![proptest_config(test_model::config(64))]

        /// With n close to k nearly every candidate collides.
        #[test]
        fn takes_one_word_a_position_and_follows_the_specification(
            words in vec(any::<u32>(), 1..=264),
            slack in prop_oneof![0..20usize, 0..80_000usize],
        ) {
            let n = words.len() + slack;
            for backend in Backend::available() {
                let mut positions: std::vec::Vec<u32> = words.iter().rev().copied().collect();
                with_isa!(backend, |isa| from_words(isa, &mut positions, n as u32));
                prop_assert_eq!(positions, test_model::sample(&words, n), "{}", backend);
            }
        }
    }
}
