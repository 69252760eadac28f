//! The ordinary calls: those of the installed accelerator, which never fail for its sake.

use rand_core::CryptoRng;

use super::Handle;
use super::handle::{or_panic, with_blank_key};
use crate::ct::in_own_frame;
use crate::keys::wipe_moves_after;
use crate::{
    Ciphertext, DecapsulationKey, EncapsulationKey, EphemeralKey, Keypair, ParameterSet,
    SharedSecret,
};

/// Panics if the operating system has no randomness to give.
#[cfg(feature = "getrandom")]
pub(super) fn system_rng() -> impl CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}

pub(super) fn ephemeral<P: ParameterSet, R: CryptoRng + ?Sized>(
    set: P,
    rng: &mut R,
) -> (EphemeralKey<P>, EncapsulationKey<P>) {
    with_blank_key(set, |key| {
        or_panic(Handle::installed().generate_into(key, rng));
        in_own_frame(|| (key.to_ephemeral(), key.public.clone()))
    })
}

pub(super) fn keypair<P: ParameterSet, R: CryptoRng + ?Sized>(set: P, rng: &mut R) -> Keypair<P> {
    with_blank_key(set, |key| {
        or_panic(Handle::installed().generate_into(key, rng));
        in_own_frame(|| key.to_pair())
    })
}

#[cfg(all(feature = "alloc", feature = "getrandom"))]
pub(super) fn batch<P: ParameterSet>(set: P, count: usize) -> alloc::vec::Vec<Keypair<P>> {
    or_panic(Handle::installed().generate_batch(set, count, |seeds| {
        super::jobs::draw(&mut system_rng(), seeds.as_flattened_mut())
    }))
}

impl<P: ParameterSet> EncapsulationKey<P> {
    /// Makes a new secret, and the ciphertext that carries it to this key's owner.
    ///
    /// # Panics
    ///
    /// If the operating system has no randomness to give.
    #[cfg(feature = "getrandom")]
    pub fn encapsulate(&self) -> (Ciphertext<P>, SharedSecret) {
        self.encapsulate_with_rng(&mut system_rng())
    }

    /// Encapsulates with 64 bytes from `rng`.
    pub fn encapsulate_with_rng<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> (Ciphertext<P>, SharedSecret) {
        wipe_moves_after(|| {
            let mut secret = SharedSecret::zeroed();
            (self.encapsulate_into(rng, &mut secret.0), secret)
        })
    }
}

impl<P: ParameterSet> DecapsulationKey<P> {
    /// Recovers the secret in a ciphertext.
    ///
    /// A ciphertext that is damaged, or was made for another key, yields an unrelated secret, and
    /// nothing tells the two cases apart.
    pub fn decapsulate(&self, ciphertext: &Ciphertext<P>) -> P::Decapsulated {
        Handle::installed().decapsulate(self, ciphertext)
    }
}

impl<P: ParameterSet> EphemeralKey<P> {
    /// Recovers the secret in a ciphertext as [`DecapsulationKey::decapsulate`] does, and wipes the key.
    pub fn decapsulate(self, ciphertext: &Ciphertext<P>) -> P::Decapsulated {
        Handle::installed().recover(&self, ciphertext)
    }
}
