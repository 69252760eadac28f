//! What the two programs of this crate share: chosen randomness, and what BIKE samples from it.

use std::convert::Infallible;

use bike_core::SEED_LEN;
use bike_core::rand_core::{TryCryptoRng, TryRng, utils};
use shake::{ExtendableOutput, Shake256, Update, XofReader};

/// The SHAKE256 output of a seed.
pub fn stream(seed: &[u8]) -> impl XofReader + use<> {
    Shake256::default().chain(seed).finalize_xof()
}

/// The next bytes of a stream.
pub fn next<const N: usize>(stream: &mut impl XofReader) -> [u8; N] {
    let mut bytes = [0; N];
    stream.read(&mut bytes);
    bytes
}

/// The specification's sampler, in variable time. Also tells whether any candidate was taken.
pub fn sample(stream: &mut impl XofReader, n: usize, count: usize) -> (Vec<u32>, bool) {
    let (mut positions, mut collided) = (Vec::new(), false);
    for slot in (0..count as u64).rev() {
        let word = u64::from(u32::from_le_bytes(next(stream)));
        let candidate = (slot + ((word * (n as u64 - slot)) >> 32)) as u32;
        let taken = positions.contains(&candidate);
        positions.insert(0, if taken { slot as u32 } else { candidate });
        collided |= taken;
    }
    (positions, collided)
}

/// A generator that answers every request with the same seed.
pub struct Repeat<'a>(pub &'a [u8; SEED_LEN]);

impl TryRng for Repeat<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.copy_from_slice(&self.0[..bytes.len()]);
        Ok(())
    }
}

impl TryCryptoRng for Repeat<'_> {}
