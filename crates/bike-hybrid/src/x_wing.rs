//! X-Wing on bytes. Its crate moves secrets by value, so each call runs in frames that are then wiped.

use bike_core::ct;
use bike_core::rand_core::CryptoRng;
use x_wing::{Decapsulate, Decapsulator, Encapsulate, KeyExport, TryKeyInit};

use crate::Error;
use crate::secret::Secret;

pub(crate) const PUBLIC_KEY_LEN: usize = x_wing::ENCAPSULATION_KEY_SIZE;
pub(crate) const CIPHERTEXT_LEN: usize = x_wing::CIPHERTEXT_SIZE;

/// More than the frames of any call below.
const STACK_BYTES: usize = ct::frames(80 << 10);

fn wipe_after(work: impl FnOnce()) {
    ct::wipe_below::<STACK_BYTES, _>(work);
}

pub(crate) fn write_public_key(seed: &[u8; 32], public: &mut [u8]) {
    wipe_after(|| {
        let key = x_wing::DecapsulationKey::from(*seed);
        public.copy_from_slice(&key.encapsulation_key().to_bytes());
    });
}

/// Refuses a public key that no seed gives.
pub(crate) fn check(public: &[u8; PUBLIC_KEY_LEN]) -> Result<(), Error> {
    x_wing::EncapsulationKey::new(public.into()).map_err(|_| Error::MlKem)?;
    // X25519 makes every scalar a multiple of 8, so any one sends just the small orders to zero.
    let point = *public.last_chunk().expect("the key ends in a point");
    if x25519_dalek::x25519([1; 32], point) == [0; 32] {
        return Err(Error::X25519);
    }
    Ok(())
}

pub(crate) fn encapsulate<R: CryptoRng + ?Sized>(
    public: &[u8; PUBLIC_KEY_LEN],
    rng: &mut R,
    ciphertext: &mut [u8],
) -> Secret<32> {
    let mut secret = Secret::zeroed();
    wipe_after(|| {
        let public = x_wing::EncapsulationKey::new(public.into()).expect("it was checked");
        let (sent, shared) = public.encapsulate_with_rng(rng);
        ciphertext.copy_from_slice(&sent);
        secret.copy_from_slice(&shared);
    });
    secret
}

pub(crate) fn decapsulate(seed: &[u8; 32], ciphertext: &[u8; CIPHERTEXT_LEN]) -> Secret<32> {
    let mut secret = Secret::zeroed();
    wipe_after(|| {
        let key = x_wing::DecapsulationKey::from(*seed);
        secret.copy_from_slice(&key.decapsulate(ciphertext.into()));
    });
    secret
}
