//! Secrets that stay where the caller put them, for programs with no heap.

use core::ops::Deref;

use rand_core::CryptoRng;

use super::Handle;
use super::handle::or_panic;
use crate::keys::Wanted;
use crate::{Ciphertext, DecapsulationKey, EncapsulationKey, Error, Item, Kem, ParameterSet};

/// Room for a secret key that is never moved.
///
/// Moving a value leaves its old bytes behind. With the feature `alloc` that is harmless, since keys
/// and shared secrets are on the heap. Without it, make the key in a slot, and have shared secrets
/// written to arrays of your own:
///
/// ```
/// use bike_core::{Bike1, KeySlot, zeroize::Zeroizing};
/// # let rng = &mut bike_core::rand_core::UnwrapErr(bike_core::SysRng);
///
/// let mut slot = KeySlot::<Bike1>::default();
/// let [mut sent, mut received] = [(); 2].map(|()| Zeroizing::new([0; 32]));
///
/// let key = slot.generate(rng);
/// let ciphertext = key.encapsulation_key().encapsulate_into(rng, &mut sent);
/// key.decapsulate_into(&ciphertext, &mut received);
/// drop(key); // wipes the slot
/// assert_eq!(sent, received);
/// ```
#[derive(Debug)]
pub struct KeySlot<K: Kem>(DecapsulationKey<K>);

/// The key in a [`KeySlot`]. This is a pointer, so it can be moved. Dropping it wipes the slot.
#[derive(Debug)]
pub struct LentKey<'a, K: Kem>(&'a mut DecapsulationKey<K>);

impl<K: Kem> Default for KeySlot<K> {
    fn default() -> Self {
        Self(DecapsulationKey::zeroed(K::default().into()))
    }
}

impl<K: Kem> KeySlot<K> {
    /// Makes a key from 64 bytes of `rng`.
    pub fn generate<R: CryptoRng + ?Sized>(&mut self, rng: &mut R) -> LentKey<'_, K> {
        let key = LentKey(&mut self.0);
        or_panic(Handle::installed().generate_into(key.0, rng));
        key
    }

    /// Reads a raw secret key.
    ///
    /// # Errors
    ///
    /// As [`DecapsulationKey::from_bytes`].
    pub fn read(&mut self, bytes: &[u8]) -> Result<LentKey<'_, K>, Error> {
        Wanted::by::<K>().by_length(Item::SecretKey, bytes.len())?;
        let key = LentKey(&mut self.0);
        key.0.read(bytes).map(|()| key)
    }
}

impl<K: Kem> Deref for LentKey<'_, K> {
    type Target = DecapsulationKey<K>;

    fn deref(&self) -> &DecapsulationKey<K> {
        self.0
    }
}

impl<K: Kem> Drop for LentKey<'_, K> {
    fn drop(&mut self) {
        self.0.trapdoor.words.wipe();
    }
}

impl<P: ParameterSet> EncapsulationKey<P> {
    /// Encapsulates with 64 bytes from `rng`, and writes the secret where the caller will wipe it.
    pub fn encapsulate_into<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        secret: &mut [u8; 32],
    ) -> Ciphertext<P> {
        let mut ciphertext = Ciphertext::zeroed(self.parameters());
        or_panic(Handle::installed().encapsulate_into(self, rng, &mut ciphertext, secret));
        ciphertext
    }
}

impl<K: Kem> DecapsulationKey<K> {
    /// Decapsulates, and writes the secret where the caller will wipe it.
    pub fn decapsulate_into(&self, ciphertext: &Ciphertext<K>, secret: &mut [u8; 32]) {
        let done = Handle::installed().decapsulate_into(&self, ciphertext, secret);
        or_panic(done.expect("the type has one version and one level"));
    }
}
