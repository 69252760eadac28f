//! From keys and random bytes to an accelerator's jobs, which write their results in place.

use rand_core::TryCryptoRng;

use crate::accelerator::{Decapsulation, Encapsulation, Fault, Generation};
use crate::kem::{self, halves};
use crate::keys::{InCrate, Wanted};
use crate::{
    Backend, Ciphertext, DecapsulationKey, Decapsulator, EncapsulationKey, Error, Item,
    ParameterSet, Parameters, SEED_LEN,
};

pub(super) type Seed = [u8; SEED_LEN];

/// Draws an operation's randomness in one request, as the known answers require.
pub(super) fn draw<R: TryCryptoRng + ?Sized>(rng: &mut R, seed: &mut [u8]) -> Result<(), Fault> {
    rng.try_fill_bytes(seed).map_err(|_| Fault::RANDOMNESS)
}

/// Fills in each key's secrets from its seed.
pub(super) fn sample<P: ParameterSet>(
    backend: Backend,
    parameters: Parameters,
    keys: &mut [(&mut DecapsulationKey<P>, &Seed)],
) {
    let secrets = keys.iter_mut().map(|(key, seed)| {
        let (positions, sigma) = key.trapdoor.parts_mut();
        (*seed, positions, sigma)
    });
    kem::generate_secret(backend, parameters, secrets);
}

/// The job that completes a key which was sampled from `seed`.
pub(super) fn generation<'a, P: ParameterSet>(
    key: &'a mut DecapsulationKey<P>,
    seed: &'a Seed,
) -> Generation<'a> {
    Generation {
        seed: &halves(seed)[0],
        positions: key.trapdoor.parts().0,
        public_key: key.public.bytes_mut(),
    }
}

/// The first half of the seed is the message, and the second is not used.
pub(super) fn encapsulation<'a, P: ParameterSet>(
    key: &'a EncapsulationKey<P>,
    seed: &'a Seed,
    ciphertext: &'a mut Ciphertext<P>,
    shared_secret: &'a mut [u8; 32],
) -> Encapsulation<'a> {
    Encapsulation {
        public_key: key.as_bytes(),
        message: &halves(seed)[0],
        ciphertext: ciphertext.bytes_mut(),
        shared_secret,
    }
}

/// Fails if the ciphertext's version or level is not the key's.
pub(super) fn decapsulation<'a, P: ParameterSet>(
    key: &'a impl Decapsulator<P>,
    ciphertext: &'a Ciphertext<P>,
    shared_secret: &'a mut [u8; 32],
) -> Result<Decapsulation<'a>, Error> {
    let (trapdoor, mu) = key.secrets(InCrate(()));
    Wanted::exactly(trapdoor.parameters).check(Item::Ciphertext, ciphertext.parameters())?;
    let (positions, sigma) = trapdoor.parts();
    Ok(Decapsulation {
        positions,
        sigma,
        mu,
        ciphertext: ciphertext.as_bytes(),
        shared_secret,
    })
}
