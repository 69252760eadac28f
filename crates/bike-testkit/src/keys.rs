//! Chosen randomness, and the positions of a key.

use std::array::TryFromSliceError;
use std::convert::Infallible;

use bike_core::rand_core::{TryCryptoRng, TryRng, utils};
use bike_core::{DecapsulationKey, ParameterSet, SEED_LEN};

/// The positions of h0 and then of h1, with which a key's full form starts.
pub fn key_positions<P: ParameterSet>(key: &DecapsulationKey<P>) -> Vec<u32> {
    let bytes = key.to_bytes();
    let (words, _) = bytes[..8 * key.level().key_weight()].as_chunks();
    words.iter().copied().map(u32::from_le_bytes).collect()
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

/// A generator that gives these seeds, one after another, and then fails.
pub struct Replay<'a>(pub &'a [u8]);

impl TryRng for Replay<'_> {
    type Error = TryFromSliceError;

    fn try_next_u32(&mut self) -> Result<u32, TryFromSliceError> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, TryFromSliceError> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), TryFromSliceError> {
        let seed: &[u8; SEED_LEN] = self
            .0
            .split_off(..bytes.len())
            .unwrap_or_default()
            .try_into()?;
        bytes.copy_from_slice(seed);
        Ok(())
    }
}

impl TryCryptoRng for Replay<'_> {}
