//! The three operations: the framework "UK" of the CFRG's draft on hybrid KEMs.

use alloc::vec::Vec;
use core::fmt;

use bike_core::rand_core::CryptoRng;
use bike_core::subtle::{Choice, ConstantTimeEq};
use bike_core::v5_2::{Bike3, Kem};
use bike_core::zeroize::{ZeroizeOnDrop, Zeroizing};
use bike_core::{Item, SEED_LEN, ct};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake256};

use crate::error::exactly;
use crate::secret::{Secret, secret_type};
use crate::{Ciphertext, EncapsulationKey, Error, SharedSecret, x_wing};

const LABEL: &[u8] = b"BIKE-L3-v5.2+X-Wing";

/// A secret key, which may be stored and used again.
///
/// It is wiped on drop, hidden from `Debug` and compared in constant time.
#[derive(Clone)]
pub struct DecapsulationKey {
    seed: Secret<32>,
    bike: bike_core::DecapsulationKey<Bike3>,
    x_wing: Secret<32>,
    public: EncapsulationKey,
}

secret_type!(DecapsulationKey, seed);

/// Panics if the operating system has no randomness to give.
#[cfg(feature = "getrandom")]
fn system_rng() -> impl CryptoRng {
    bike_core::rand_core::UnwrapErr(bike_core::SysRng)
}

/// Makes a key pair.
///
/// # Panics
///
/// If the operating system has no randomness to give.
#[cfg(feature = "getrandom")]
pub fn generate_keypair() -> (DecapsulationKey, EncapsulationKey) {
    generate_keypair_from_rng(&mut system_rng())
}

/// Makes a key pair from 32 bytes of `rng`.
pub fn generate_keypair_from_rng<R: CryptoRng + ?Sized>(
    rng: &mut R,
) -> (DecapsulationKey, EncapsulationKey) {
    keypair_from_seed(&Secret::from_fn(|seed| rng.fill_bytes(seed)))
}

/// Makes the key pair that these 32 random bytes determine. They are the secret key's raw form.
pub fn keypair_from_seed(seed: &[u8; 32]) -> (DecapsulationKey, EncapsulationKey) {
    let seeds = Secret::<{ SEED_LEN + 32 }>::from_fn(|seeds| Shake256::digest_xof(seed, seeds));
    let (bike, _) = Bike3::keypair_from_seed(seeds.first_chunk().expect("it is the first part"));
    let x_wing = Secret::copy_of(seeds.last_chunk().expect("it is the second part"));

    let mut public = EncapsulationKey::zeroed();
    let (bike_public, x_wing_public) = public.parts_mut();
    bike_public.copy_from_slice(bike.encapsulation_key().as_bytes());
    x_wing::write_public_key(&x_wing, x_wing_public);

    let key = DecapsulationKey {
        seed: Secret::copy_of(seed),
        bike,
        x_wing,
        public: public.clone(),
    };
    (key, public)
}

impl EncapsulationKey {
    /// Makes a new secret, and the ciphertext that carries it to this key's owner.
    ///
    /// # Panics
    ///
    /// If the operating system has no randomness to give.
    #[cfg(feature = "getrandom")]
    pub fn encapsulate(&self) -> (Ciphertext, SharedSecret) {
        self.encapsulate_with_rng(&mut system_rng())
    }

    /// Encapsulates with 64 bytes from `rng` for BIKE, and then 64 for X-Wing.
    pub fn encapsulate_with_rng<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> (Ciphertext, SharedSecret) {
        let (bike_public, x_wing_public) = self.parts();
        let mut ciphertext = Ciphertext::zeroed();
        let (bike_ciphertext, x_wing_ciphertext) = ciphertext.parts_mut();

        let bike_public = Bike3::parse_public_key(bike_public).expect("it was checked");
        let (sent, bike) = bike_public.encapsulate_with_rng(rng);
        bike_ciphertext.copy_from_slice(sent.as_bytes());
        let x_wing = x_wing::encapsulate(x_wing_public, rng, x_wing_ciphertext);

        let secret = combine(bike.as_bytes(), &x_wing, &ciphertext, self);
        (ciphertext, secret)
    }
}

impl DecapsulationKey {
    /// Recovers the secret in a ciphertext.
    ///
    /// A ciphertext that is damaged, or was made for another key, yields an unrelated secret, and
    /// nothing tells the two cases apart.
    pub fn decapsulate(&self, ciphertext: &Ciphertext) -> SharedSecret {
        let (bike, x_wing) = ciphertext.parts();
        let bike = Bike3::parse_ciphertext(bike).expect("it has the length");
        let bike = self.bike.decapsulate(&bike);
        let x_wing = x_wing::decapsulate(&self.x_wing, x_wing);
        combine(bike.as_bytes(), &x_wing, ciphertext, &self.public)
    }

    /// The public half of the pair.
    pub fn encapsulation_key(&self) -> &EncapsulationKey {
        &self.public
    }

    /// Reads the raw form, which costs as much as making a key. Any 32 bytes are a key, so damage
    /// shows only in another public key.
    ///
    /// # Errors
    ///
    /// If the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Ok(keypair_from_seed(exactly(Item::SecretKey, bytes)?).0)
    }

    /// The raw form: the 32 bytes of the seed.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        ct::wipe_stack_after(|| Zeroizing::new(self.seed.to_vec()))
    }
}

impl TryFrom<&[u8]> for DecapsulationKey {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}

/// Hashes both secrets with all that is public, so that the result is safe if either KEM is.
fn combine(
    bike: &[u8; 32],
    x_wing: &[u8; 32],
    ciphertext: &Ciphertext,
    public: &EncapsulationKey,
) -> SharedSecret {
    SharedSecret(Secret::from_fn(|secret| {
        let mut hash = Sha3_256::new();
        for part in [
            bike,
            x_wing,
            ciphertext.as_bytes(),
            public.as_bytes(),
            LABEL,
        ] {
            hash.update(part);
        }
        hash.finalize_into(secret.into());
    }))
}
