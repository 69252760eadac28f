//! liboqs's BIKE, through the `oqs` crate, on plain bytes.

use bike_core::Level;
use oqs::kem::{Algorithm, Kem};

/// liboqs at one level. Its methods panic on input of the wrong length.
pub struct Liboqs(Kem);

impl Liboqs {
    /// Initialises liboqs, which then picks its fastest code for this CPU.
    pub fn new(level: Level) -> Self {
        oqs::init();
        let algorithm = match level {
            Level::L1 => Algorithm::BikeL1,
            Level::L3 => Algorithm::BikeL3,
            Level::L5 => Algorithm::BikeL5,
        };
        Self(Kem::new(algorithm).expect("liboqs was built with BIKE"))
    }

    /// Returns a full secret key and its public key.
    pub fn generate_keypair(&self) -> (Vec<u8>, Vec<u8>) {
        let (public, secret) = self.0.keypair().expect("liboqs generates a key");
        (secret.into_vec(), public.into_vec())
    }

    /// Returns a ciphertext and its secret.
    pub fn encapsulate(&self, public_key: &[u8]) -> (Vec<u8>, Vec<u8>) {
        let key = self
            .0
            .public_key_from_bytes(public_key)
            .expect("a public key's length");
        let (ciphertext, secret) = self.0.encapsulate(key).expect("liboqs encapsulates");
        (ciphertext.into_vec(), secret.into_vec())
    }

    /// Returns the secret.
    pub fn decapsulate(&self, secret_key: &[u8], ciphertext: &[u8]) -> Vec<u8> {
        let key = self
            .0
            .secret_key_from_bytes(secret_key)
            .expect("a secret key's length");
        let ciphertext = self
            .0
            .ciphertext_from_bytes(ciphertext)
            .expect("a ciphertext's length");
        self.0
            .decapsulate(key, ciphertext)
            .expect("liboqs decapsulates")
            .into_vec()
    }
}
