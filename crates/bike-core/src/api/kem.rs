//! What a parameter set offers: as functions of a type, and as methods of a run-time value.

use rand_core::CryptoRng;

use super::{Handle, ordinary};
use crate::keys::Wanted;
use crate::{
    Ciphertext, EncapsulationKey, EphemeralKey, Error, Keypair, Level, ParameterSet, Parameters,
    SEED_LEN, SharedSecret,
};

/// Declares the calls of the parameter set `$set`, which take `self` if it is a value.
macro_rules! calls {
    ($visibility:vis fn($($self:ident)?) of $set:expr) => {
        /// Makes a key for one exchange, and its public key.
        ///
        /// # Panics
        ///
        /// If the operating system has no randomness to give.
        #[cfg(feature = "getrandom")]
        $visibility fn generate_ephemeral($($self)?) -> (EphemeralKey<Self>, EncapsulationKey<Self>) {
            ordinary::ephemeral($set, &mut ordinary::system_rng())
        }

        /// Makes a key for one exchange, and its public key, from 64 bytes of `rng`.
        $visibility fn generate_ephemeral_from_rng<R: CryptoRng + ?Sized>(
            $($self,)?
            rng: &mut R,
        ) -> (EphemeralKey<Self>, EncapsulationKey<Self>) {
            ordinary::ephemeral($set, rng)
        }

        /// Makes a key pair that can be stored. Before using one twice, see
        /// [`DecapsulationKey`](crate::DecapsulationKey).
        ///
        /// # Panics
        ///
        /// If the operating system has no randomness to give.
        #[cfg(feature = "getrandom")]
        $visibility fn generate_keypair($($self)?) -> Keypair<Self> {
            ordinary::keypair($set, &mut ordinary::system_rng())
        }

        /// Makes a key pair from 64 bytes of `rng`.
        $visibility fn generate_keypair_from_rng<R: CryptoRng + ?Sized>(
            $($self,)?
            rng: &mut R,
        ) -> Keypair<Self> {
            ordinary::keypair($set, rng)
        }

        /// Makes the key pair that these 64 random bytes determine. The seed is as secret as the
        /// key, and is the smallest way to store one.
        $visibility fn keypair_from_seed($($self,)? seed: &[u8; SEED_LEN]) -> Keypair<Self> {
            Handle::installed().keypair_from_seed($set, seed)
        }

        /// Makes `count` key pairs with a shared inversion, about twice as fast as one by one.
        ///
        /// # Panics
        ///
        /// If the operating system has no randomness or no memory to give.
        #[cfg(all(feature = "alloc", feature = "getrandom"))]
        $visibility fn generate_batch($($self,)? count: usize) -> alloc::vec::Vec<Keypair<Self>> {
            ordinary::batch($set, count)
        }

        /// [`EncapsulationKey::from_bytes`] for this version and level alone, so that a peer cannot
        /// choose another.
        $visibility fn parse_public_key($($self,)? bytes: &[u8]) -> Result<EncapsulationKey<Self>, Error> {
            EncapsulationKey::read(Wanted::exactly($set), bytes)
        }

        /// The same for [`EncapsulationKey::from_der`].
        $visibility fn parse_public_key_der($($self,)? der: &[u8]) -> Result<EncapsulationKey<Self>, Error> {
            EncapsulationKey::read_der(Wanted::exactly($set), der)
        }

        /// The same for [`EncapsulationKey::from_pem`].
        #[cfg(feature = "alloc")]
        $visibility fn parse_public_key_pem($($self,)? text: &str) -> Result<EncapsulationKey<Self>, Error> {
            EncapsulationKey::read_pem(Wanted::exactly($set), text)
        }

        /// The same for [`Ciphertext::from_bytes`].
        $visibility fn parse_ciphertext($($self,)? bytes: &[u8]) -> Result<Ciphertext<Self>, Error> {
            Ciphertext::read(Wanted::exactly($set), bytes)
        }
    };
}

/// BIKE with a version and a level that are fixed at compile time: `Bike1`, [`Bike3`](crate::Bike3),
/// `Bike5`, or a type of [`v5_2`](crate::v5_2).
///
/// The names follow RustCrypto's `kem` traits, which need array sizes that BIKE's are not among.
pub trait Kem: ParameterSet<Decapsulated = SharedSecret> + Default {
    /// The security level.
    const LEVEL: Level = Self::ONLY_LEVEL.expect("the type fixes its level");

    calls!(fn() of Self::default());
}

impl<P: ParameterSet<Decapsulated = SharedSecret> + Default> Kem for P {}

impl Level {
    calls!(pub fn(self) of self);
}

impl Parameters {
    calls!(pub fn(self) of self);
}
