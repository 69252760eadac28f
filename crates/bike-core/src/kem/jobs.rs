//! The operands and results of each kind of job.
//!
//! None has a `Debug` form, since all hold secrets.

use crate::level::SECRET_LEN;
pub use crate::ring::batch::Inversion;
use crate::{Level, Spec};

/// The sum e0 + e1 · `dense`, for sparse e0 and e1.
pub struct Product<'a> {
    /// Distinct numbers below 2r. A position q below r is x^q in e0; any other is x^(q-r) in e1.
    /// Their number is public, and how they are split is not.
    pub positions: &'a [u32],
    /// An element.
    pub dense: &'a [u8],
    /// Receives an element.
    pub result: &'a mut [u8],
}

/// The decoder's guess at the error in a ciphertext.
pub struct Decoding<'a> {
    /// The d positions of h0, then the d of h1.
    pub positions: &'a [u32],
    /// The ciphertext's element as it was received. Its unused bits are to be taken as zero.
    pub c0: &'a [u8],
    /// Receives the elements e0 and e1, whether or not they are right.
    pub error: &'a mut [u8],
}

/// The public half of a key pair.
pub struct Generation<'a> {
    /// The seed from which this version's sampler drew the positions. An accelerator may use either.
    pub seed: &'a [u8; 32],
    /// The d positions of h0, then the d of h1.
    pub positions: &'a [u32],
    /// Receives h1 / h0.
    pub public_key: &'a mut [u8],
}

/// A whole encapsulation.
pub struct Encapsulation<'a> {
    /// An element.
    pub public_key: &'a [u8],
    /// The random message m.
    pub message: &'a [u8; 32],
    /// Receives an element and 32 bytes.
    pub ciphertext: &'a mut [u8],
    /// Receives K(m, ciphertext).
    pub shared_secret: &'a mut [u8; 32],
}

impl Encapsulation<'_> {
    pub(super) fn h_and_c0(&mut self) -> (&[u8], &mut [u8]) {
        (
            self.public_key,
            &mut self.ciphertext[..self.public_key.len()],
        )
    }

    pub(super) fn mu(&self, spec: Spec) -> &[u8] {
        &self.public_key[..spec.mu_len()]
    }

    pub(super) fn c0(&self) -> &[u8] {
        &self.ciphertext[..self.public_key.len()]
    }

    pub(super) fn c1_mut(&mut self) -> &mut [u8; SECRET_LEN] {
        let c1 = &mut self.ciphertext[self.public_key.len()..];
        c1.try_into().expect("wrong ciphertext length")
    }
}

/// A whole decapsulation.
pub struct Decapsulation<'a> {
    /// The d positions of h0, then the d of h1.
    pub positions: &'a [u32],
    /// The rejection secret.
    pub sigma: &'a [u8; 32],
    /// The first 32 bytes of the public key, which v5.1 does not use.
    pub mu: &'a [u8; 32],
    /// An element and 32 bytes, as they were received. An unused bit that is set means rejection.
    pub ciphertext: &'a [u8],
    /// Receives K(m, ciphertext), or K(σ, ciphertext) on rejection.
    pub shared_secret: &'a mut [u8; 32],
}

impl Decapsulation<'_> {
    pub(super) fn mu(&self, spec: Spec) -> &[u8] {
        &self.mu[..spec.mu_len()]
    }

    pub(super) fn c0(&self, level: Level) -> &[u8] {
        let len = self.ciphertext.len();
        assert_eq!(len, level.ciphertext_len(), "wrong ciphertext length");
        &self.ciphertext[..len - SECRET_LEN]
    }

    pub(super) fn c1(&self) -> &[u8; SECRET_LEN] {
        self.ciphertext
            .last_chunk()
            .expect("wrong ciphertext length")
    }
}
