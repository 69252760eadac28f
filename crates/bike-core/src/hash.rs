//! SHA3-384 of several messages side by side, for the functions L and K.
//!
//! Vector units permute up to four Keccak states in about the time of one. Even a single
//! encapsulation gains from this, since all but the end of K's input is known before L is.

use keccak::{BackendClosure, Keccak, ParState1600, State1600};

use crate::level::SECRET_LEN;

/// The bytes that SHA3-384 absorbs between permutations.
const RATE: usize = 104;

/// The most states that any CPU permutes at once.
pub(crate) const LANES: usize = 4;

/// A hash in progress, with the input that it has yet to absorb.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sha3<'a> {
    state: State1600,
    /// The bytes absorbed since the last permutation.
    filled: usize,
    input: [&'a [u8]; 2],
    phase: Phase,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// More input may follow.
    #[default]
    Open,
    /// The padding follows the input.
    Closing,
    Closed,
}

impl<'a> Sha3<'a> {
    /// Starts a hash whose message begins with the two parts.
    pub(crate) fn starting_with(input: [&'a [u8]; 2]) -> Self {
        Self {
            input,
            ..Self::default()
        }
    }

    /// Starts a hash whose message is the two parts.
    pub(crate) fn of(input: [&'a [u8]; 2]) -> Self {
        Self {
            input,
            phase: Phase::Closing,
            ..Self::default()
        }
    }

    /// Gives the end of the message, after [`absorb`] has taken its beginning.
    pub(crate) fn ending_with(self, end: &[u8]) -> Sha3<'_> {
        Sha3 {
            state: self.state,
            filled: self.filled,
            input: [end, &[]],
            phase: Phase::Closing,
        }
    }

    /// The first 32 bytes of the digest, after [`absorb`] has taken the whole message.
    pub(crate) fn truncated(&self) -> [u8; SECRET_LEN] {
        debug_assert!(self.phase == Phase::Closed);
        let mut digest = [0; SECRET_LEN];
        crate::ring::bits::to_bytes(&mut digest, &self.state);
        digest
    }

    /// Absorbs up to the end of the block, and returns whether a permutation is due.
    #[inline(always)]
    fn fill(&mut self) -> bool {
        for part in 0..2 {
            let bytes;
            (bytes, self.input[part]) =
                self.input[part].split_at(self.input[part].len().min(RATE - self.filled));
            self.add(bytes);
            if self.filled == RATE {
                self.filled = 0;
                return true;
            }
        }
        if self.phase != Phase::Closing {
            return false;
        }
        self.add_byte(self.filled, 0x06);
        self.add_byte(RATE - 1, 0x80);
        (self.filled, self.phase) = (0, Phase::Closed);
        true
    }

    #[inline(always)]
    fn add(&mut self, mut bytes: &[u8]) {
        if self.filled & 7 == 0 {
            let words;
            (words, bytes) = bytes.as_chunks::<8>();
            for (lane, &word) in self.state[self.filled >> 3..].iter_mut().zip(words) {
                *lane ^= u64::from_le_bytes(word);
            }
            self.filled += 8 * words.len();
        }
        for &byte in bytes {
            self.add_byte(self.filled, byte);
            self.filled += 1;
        }
    }

    #[inline(always)]
    fn add_byte(&mut self, at: usize, byte: u8) {
        self.state[at >> 3] ^= u64::from(byte) << (8 * (at & 7));
    }
}

/// Absorbs all the input of all the hashes, as many at a time as the CPU can.
pub(crate) fn absorb(hashes: &mut [Sha3<'_>]) {
    Keccak::new().with_backend(Absorb(hashes));
}

struct Absorb<'a, 'b>(&'a mut [Sha3<'b>]);

impl BackendClosure for Absorb<'_, '_> {
    fn call_once<B: keccak::Backend>(self) {
        let mut states = ParState1600::<B>::default();
        loop {
            let (mut due, mut count) = ([0; LANES], 0);
            for (index, hash) in self.0.iter_mut().enumerate() {
                if count < states.len().min(LANES) && hash.fill() {
                    due[count] = index;
                    count += 1;
                }
            }
            match due[..count] {
                [] => return,
                [only] => B::get_f1600()(&mut self.0[only].state),
                ref several => {
                    for (state, &index) in states.iter_mut().zip(several) {
                        *state = self.0[index].state;
                    }
                    B::get_par_f1600()(&mut states);
                    for (state, &index) in states.iter().zip(several) {
                        self.0[index].state = *state;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use sha3::{Digest, Sha3_384};

    use super::*;

    #[test]
    fn every_length_around_the_block_edges_is_padded_rightly() {
        let message: Vec<u8> = (0..=255).collect();
        for len in 0..=message.len() {
            let mut hash = [Sha3::of([&message[..len], &[]])];
            absorb(&mut hash);
            assert_eq!(
                hash[0].truncated(),
                Sha3_384::digest(&message[..len])[..32],
                "{len}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::model::config(64))]

        #[test]
        fn messages_in_parts_and_side_by_side_hash_as_they_do_alone(
            messages in vec([vec(any::<u8>(), 0..250), vec(any::<u8>(), 0..250), vec(any::<u8>(), 0..250)], 1..9),
        ) {
            let mut hashes: Vec<_> =
                messages.iter().map(|[a, b, _]| Sha3::starting_with([a, b])).collect();
            absorb(&mut hashes);
            for (hash, [_, _, end]) in hashes.iter_mut().zip(&messages) {
                *hash = hash.ending_with(end);
            }
            absorb(&mut hashes);
            for (hash, parts) in hashes.iter().zip(&messages) {
                prop_assert_eq!(&hash.truncated()[..], &Sha3_384::digest(parts.concat())[..32]);
            }
        }
    }
}
