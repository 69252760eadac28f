//! The promises of the public API.

mod accelerators;
mod batches;
mod encodings;
mod exchange;
mod levels;
mod peers;
mod pem;
mod redaction;
#[cfg(feature = "serde")]
mod serde;
mod v5_2;

use std::convert::Infallible;

use bike_core::rand_core::{TryCryptoRng, TryRng, utils};
use proptest::test_runner::{Config, RngSeed};
use shake::{ExtendableOutput, Shake256, Shake256Reader, Update, XofReader};

/// A seeded generator that notes the size of each request.
struct Rng {
    stream: Shake256Reader,
    requests: Vec<usize>,
}

fn rng(seed: u64) -> Rng {
    let stream = Shake256::default().chain(seed.to_le_bytes()).finalize_xof();
    Rng {
        stream,
        requests: Vec::new(),
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.requests.push(bytes.len());
        self.stream.read(bytes);
        Ok(())
    }
}

impl TryCryptoRng for Rng {}

/// A seeded run of property tests.
fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0xb1ce),
        failure_persistence: None,
        ..Config::default()
    }
}
