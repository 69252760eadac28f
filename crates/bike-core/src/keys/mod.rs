//! Keys, ciphertexts and shared secrets.

mod der;
mod generate;
mod private;
mod public;
mod raw;
mod secret;

pub use generate::Kem;
pub(crate) use private::Trapdoor;
pub use private::{DecapsulationKey, Decapsulator, EphemeralKey};
pub use public::{Ciphertext, EncapsulationKey};
use rand_core::TryCryptoRng;
pub use secret::SharedSecret;
pub(crate) use secret::{Home, Secret};

use crate::{Error, Item, Level, ParameterSet, SEED_LEN};

/// A secret key and its public key.
pub type Keypair<P> = (DecapsulationKey<P>, EncapsulationKey<P>);

/// The parameter set at which `item` has `len` bytes.
fn level_by_length<P: ParameterSet>(item: Item, len: usize) -> Result<P, Error> {
    let fits = |&level: &Level| item.lengths(level).any(|expected| expected == len);
    let level = if let [only] = P::LEVELS {
        Some(*only)
    } else {
        None
    };
    let found = P::LEVELS.iter().copied().find(fits).and_then(P::from_level);
    found.ok_or(Error::Length {
        item,
        level,
        actual: len,
    })
}

/// Draws an operation's randomness in one request, as the known answers require.
pub(crate) fn draw<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<[u8; SEED_LEN], R::Error> {
    let mut seed = [0; SEED_LEN];
    rng.try_fill_bytes(&mut seed)?;
    Ok(seed)
}

#[cfg(feature = "getrandom")]
fn system_rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}
