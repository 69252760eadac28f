//! BIKE beside X-Wing, as one key encapsulation mechanism (KEM). X-Wing is ML-KEM-768 with X25519,
//! so an attacker must break codes, lattices and elliptic curves, all three.
//!
//! ```
//! use bike_hybrid::{Ciphertext, EncapsulationKey};
//!
//! // Alice makes a key, which she may keep, and publishes its public half.
//! let (key, public) = bike_hybrid::generate_keypair();
//!
//! // Bob makes a secret and sends it, encapsulated.
//! let (ciphertext, bobs) = EncapsulationKey::from_bytes(public.as_bytes())?.encapsulate();
//!
//! // Alice recovers it.
//! let alices = key.decapsulate(&Ciphertext::from_bytes(ciphertext.as_bytes())?);
//! assert_eq!(alices, bobs);
//! # Ok::<(), bike_hybrid::Error>(())
//! ```
//!
//! The secret is a key for a symmetric cipher. To encrypt a message or a file, use the crate
//! `age-plugin-bike`, which is built on this one.
//!
//! BIKE is v5.2 at level 3, through the ordinary calls of `bike-core`, so an installed board serves
//! it. `docs/encrypting.md` in the repository has the construction, byte for byte.
//!
//! # Limits
//!
//! This code is unaudited. Keys may be kept and reused, because X-Wing is made for that and the
//! result is secure if X-Wing is. Should X-Wing fall, a reused key depends on BIKE's decoder failing
//! as seldom as has been extrapolated, which is not proven.
//!
//! # Features
//!
//! The crate needs a heap, where its secrets stay put, and no operating system. `getrandom`, which is
//! on by default, adds the calls that take no random generator.

#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::integer_division_remainder_used)]

extern crate alloc;

// Key generation, encapsulation and decapsulation.
mod kem;

// Public keys and ciphertexts.
mod public;

// X-Wing on bytes, leaving nothing on the stack.
mod x_wing;

// Where secrets live.
mod secret;

// Why an input was refused.
mod error;

pub use bike_core::{Item, rand_core, subtle, zeroize};
pub use error::Error;
#[cfg(feature = "getrandom")]
pub use kem::generate_keypair;
pub use kem::{DecapsulationKey, generate_keypair_from_rng, keypair_from_seed};
pub use public::{Ciphertext, EncapsulationKey};
pub use secret::SharedSecret;
