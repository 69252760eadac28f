//! Where the KEM is computed. Every command goes through here.

use std::convert::Infallible;
use std::fmt;

use bike_core::accelerator::{Accelerator, Fault};
use bike_core::rand_core::{TryCryptoRng, TryRng, utils};
use bike_core::{
    Backend, Ciphertext, DecapsulationKey, EncapsulationKey, Handle, Keypair, Level, SEED_LEN,
    SharedSecret,
};
use zeroize::Zeroizing;

use crate::arguments::Options;
use crate::failure::{Context, Failure, Result};

/// The random bytes of one operation.
pub type Seed = [u8; SEED_LEN];

/// Seeds from the operating system.
pub fn fresh_seeds(count: usize) -> Result<Zeroizing<Vec<Seed>>> {
    let mut seeds = Zeroizing::new(vec![[0; SEED_LEN]; count]);
    getrandom::fill(seeds.as_flattened_mut()).about("the system's random generator")?;
    Ok(seeds)
}

pub struct Engine {
    accelerator: Box<dyn Accelerator>,
    /// Whether a fault is an error. Otherwise the CPU does the work again.
    strict: bool,
}

impl Engine {
    pub fn open(options: &Options) -> Result<Self> {
        Ok(Self {
            accelerator: Box::new(options.cpu.unwrap_or_else(Backend::detect)),
            strict: options.cpu.is_some(),
        })
    }

    fn handle(&self) -> Handle<'_> {
        Handle::new(&*self.accelerator)
    }

    fn failure(&self, fault: Fault) -> Failure {
        Failure::about(self, fault)
    }

    /// A key pair for each seed, with one shared inversion.
    pub fn keypairs(&self, level: Level, seeds: &[Seed]) -> Result<Vec<Keypair<Level>>> {
        let (handle, rng) = (self.handle(), &mut Replay(seeds.as_flattened()));
        if self.strict {
            let pairs = handle.try_generate_batch_from_rng(level, rng, seeds.len());
            pairs.map_err(|fault| self.failure(fault))
        } else {
            Ok(handle.generate_batch_from_rng(level, rng, seeds.len()))
        }
    }

    pub fn keypair(&self, level: Level, seed: &Seed) -> Result<Keypair<Level>> {
        if self.strict {
            let pair = self.handle().try_keypair_from_seed(level, seed);
            pair.map_err(|fault| self.failure(fault))
        } else {
            Ok(self.handle().keypair_from_seed(level, seed))
        }
    }

    pub fn encapsulate(
        &self,
        key: &EncapsulationKey<Level>,
        seed: &Seed,
    ) -> Result<(Ciphertext<Level>, SharedSecret)> {
        let (handle, rng) = (self.handle(), &mut Replay(seed));
        if self.strict {
            let result = handle.try_encapsulate_with_rng(key, rng);
            result.map_err(|fault| self.failure(fault))
        } else {
            Ok(handle.encapsulate_with_rng(key, rng))
        }
    }

    pub fn decapsulate(
        &self,
        key: &DecapsulationKey<Level>,
        ciphertext: &Ciphertext<Level>,
    ) -> Result<SharedSecret> {
        let secret = if self.strict {
            self.handle().try_decapsulate(key, ciphertext)
        } else {
            let secret = self.handle().decapsulate_any(key, ciphertext);
            secret.map_err(Fault::from)
        };
        secret.map_err(|fault| self.failure(fault))
    }
}

/// The backend's name.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.accelerator.backend().fmt(f)
    }
}

/// Hands out seeds that were drawn beforehand.
struct Replay<'a>(&'a [u8]);

impl TryRng for Replay<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> std::result::Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> std::result::Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> std::result::Result<(), Infallible> {
        let next = self.0.split_off(..bytes.len());
        bytes.copy_from_slice(next.expect("an operation draws one seed"));
        Ok(())
    }
}

impl TryCryptoRng for Replay<'_> {}
