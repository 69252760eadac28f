//! SHA3-384, for the functions L and K.

use keccak::State1600;
use sha3::{Digest, Sha3_384};

use super::lanes::{LANES, WithinPage, kernel, permute, wiping_lanes};
use crate::arch::HashBlocks;
use crate::level::SECRET_LEN;
use crate::{Backend, bits};

/// The bytes that SHA3-384 absorbs between permutations.
const RATE: usize = 104;

/// Hashes messages of two parts, each into the first 32 bytes of its digest.
///
/// A lone message may leave its state in the frames below, for the caller's scratch space to wipe.
pub(crate) fn sha3<'a>(
    backend: Backend,
    mut messages: impl ExactSizeIterator<Item = ([&'a [u8]; 2], &'a mut [u8; SECRET_LEN])>,
) {
    let left_to_crate = usize::from(kernel(backend, 1).is_none());
    while messages.len() > left_to_crate {
        wiping_lanes(|| {
            let mut lanes: [_; LANES] = core::array::from_fn(|_| messages.next());
            let inputs = lanes
                .iter()
                .flatten()
                .map(|&(parts, _)| Input::ending(parts));
            let hashes = &mut Hashes::default();
            hashes.absorb(backend, inputs);
            for (index, (_, digest)) in lanes.iter_mut().flatten().enumerate() {
                **digest = hashes.truncated(index);
            }
        });
    }
    if let Some(([first, second], digest)) = messages.next() {
        let hash = Sha3_384::new().chain_update(first).chain_update(second);
        digest.copy_from_slice(&hash.finalize()[..SECRET_LEN]);
    }
}

/// Some of a message, in two parts that follow one another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Input<'a> {
    parts: [&'a [u8]; 2],
    /// Whether the padding is due after the parts.
    ends: bool,
}

impl<'a> Input<'a> {
    /// Input after which more will follow.
    pub(crate) fn beginning(parts: [&'a [u8]; 2]) -> Self {
        Self { parts, ends: false }
    }

    /// The rest of a message, or all of it.
    pub(crate) fn ending(parts: [&'a [u8]; 2]) -> Self {
        Self { parts, ends: true }
    }

    fn next_part(&mut self) -> &mut &'a [u8] {
        &mut self.parts[usize::from(self.parts[0].is_empty())]
    }
}

/// Up to 2 · [`LANES`] hashes in progress.
#[derive(Default)]
pub(crate) struct Hashes {
    states: WithinPage<[[State1600; LANES]; 2]>,
    /// The bytes that each has absorbed since its last permutation.
    filled: [[u8; LANES]; 2],
}

impl Hashes {
    /// Gives each hash its input, permuting as many at a time as the CPU can. Hashes beyond the
    /// last input are lost.
    pub(crate) fn absorb<'a>(
        &mut self,
        backend: Backend,
        mut inputs: impl Iterator<Item = Input<'a>>,
    ) {
        for (states, filled) in self.states.0.iter_mut().zip(&mut self.filled) {
            let (mut left, mut count) = ([Input::default(); LANES], 0);
            for (slot, input) in left.iter_mut().zip(&mut inputs) {
                (*slot, count) = (input, count + 1);
            }
            absorb(backend, states, filled, &mut left[..count]);
        }
    }

    /// The first 32 bytes of a digest, once that hash has been given an [`Input::ending`].
    pub(crate) fn truncated(&self, index: usize) -> [u8; SECRET_LEN] {
        let mut digest = [0; SECRET_LEN];
        bits::to_bytes(&mut digest, &self.states.0.as_flattened()[index]);
        digest
    }
}

fn absorb(
    backend: Backend,
    states: &mut [State1600; LANES],
    filled: &mut [u8; LANES],
    inputs: &mut [Input<'_>],
) {
    loop {
        let busy = |lane: &usize| {
            inputs[*lane].ends || inputs[*lane].parts.iter().any(|part| !part.is_empty())
        };
        let busy = (0..inputs.len()).filter(busy);
        let lanes = busy.fold(0u32, |lanes, lane| lanes | 1 << lane);
        if let Some(kernel) = kernel(backend, lanes.count_ones())
            && let Some(blocks) = take_blocks(inputs, filled, lanes)
        {
            (kernel.run)(states, lanes, Some(&blocks));
        }
        let mut due = 0;
        for (lane, input) in inputs.iter_mut().enumerate() {
            let mut sponge = Sponge {
                state: &mut states[lane],
                filled: filled[lane].into(),
            };
            due |= u32::from(sponge.fill(input)) << lane;
            filled[lane] = sponge.filled as u8;
        }
        if due == 0 {
            return;
        }
        permute(backend, states, due, (1 << inputs.len()) - 1);
    }
}

/// Takes as many whole blocks as each of the `lanes` has next, if all are at the start of one.
fn take_blocks<'a>(
    inputs: &mut [Input<'a>],
    filled: &[u8; LANES],
    lanes: u32,
) -> Option<HashBlocks<'a>> {
    let lanes = (0..inputs.len()).filter(|lane| lanes >> lane & 1 == 1);
    let whole = lanes.clone().map(|lane| match filled[lane] {
        0 => inputs[lane].next_part().as_chunks::<RATE>().0.len(),
        _ => 0,
    });
    let count = whole.min().filter(|&count| count > 0)?;
    let mut blocks = HashBlocks::default();
    for lane in lanes {
        let part = inputs[lane].next_part();
        let (taken, rest) = part.split_at(count * RATE);
        (blocks[lane], *part) = (taken.as_chunks().0, rest);
    }
    Some(blocks)
}

/// One of the hashes.
struct Sponge<'a> {
    state: &'a mut State1600,
    filled: usize,
}

impl Sponge<'_> {
    /// Takes input up to the end of the block, and returns whether a permutation is due.
    #[inline(always)]
    fn fill(&mut self, input: &mut Input<'_>) -> bool {
        for part in &mut input.parts {
            if let (0, Some((block, rest))) = (self.filled, part.split_first_chunk::<RATE>()) {
                // The usual case, with its length known to the compiler.
                self.add(block);
                (self.filled, *part) = (0, rest);
                return true;
            }
            let bytes;
            (bytes, *part) = part.split_at(part.len().min(RATE - self.filled));
            self.add(bytes);
            if self.filled == RATE {
                self.filled = 0;
                return true;
            }
        }
        let ends = core::mem::take(&mut input.ends);
        if ends {
            self.add_byte(self.filled, 0x06);
            self.add_byte(RATE - 1, 0x80);
        }
        ends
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

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::array::{uniform2, uniform3};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_length_around_the_block_edges_is_padded_rightly() {
        let message: Vec<u8> = (0..=255).collect();
        for len in 0..=message.len() {
            let mut hashes = Hashes::default();
            let input = Input::ending([&message[..len], &[]]);
            hashes.absorb(Backend::detect(), [input].into_iter());
            assert_eq!(
                hashes.truncated(0),
                Sha3_384::digest(&message[..len])[..32],
                "{len}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::test_model::config(64))]

        #[test]
        fn any_number_of_messages_hash_as_each_does_alone(
            messages in vec(uniform2(vec(any::<u8>(), 0..250)), 0..=2 * LANES + 1),
        ) {
            let mut digests = std::vec![[0; SECRET_LEN]; messages.len()];
            sha3(Backend::detect(), messages.iter().map(|[a, b]| [&a[..], b]).zip(&mut digests));
            for (digest, parts) in digests.iter().zip(&messages) {
                prop_assert_eq!(&digest[..], &Sha3_384::digest(parts.concat())[..32]);
            }
        }

        #[test]
        fn messages_that_all_have_whole_blocks_hash_as_each_does_alone(
            messages in vec(vec(any::<u8>(), 3 * RATE..6 * RATE), 1..=LANES),
            split in 0..3 * RATE,
        ) {
            for backend in Backend::available() {
                let mut digests = std::vec![[0; SECRET_LEN]; messages.len()];
                let parts = messages.iter().map(|message| message.split_at(split).into());
                sha3(backend, parts.zip(&mut digests));
                for (digest, message) in digests.iter().zip(&messages) {
                    prop_assert_eq!(&digest[..], &Sha3_384::digest(message)[..32]);
                }
            }
        }

        #[test]
        fn messages_in_parts_and_side_by_side_hash_as_they_do_alone(
            messages in vec(uniform3(vec(any::<u8>(), 0..250)), 1..=2 * LANES),
        ) {
            for backend in Backend::available() {
                let mut hashes = Hashes::default();
                hashes.absorb(backend, messages.iter().map(|[a, b, _]| Input::beginning([a, b])));
                hashes.absorb(backend, messages.iter().map(|[_, _, c]| Input::ending([c, &[]])));
                for (index, parts) in messages.iter().enumerate() {
                    let expected = Sha3_384::digest(parts.concat());
                    prop_assert_eq!(&hashes.truncated(index)[..], &expected[..32]);
                }
            }
        }
    }
}
