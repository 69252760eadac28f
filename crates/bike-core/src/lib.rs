//! BIKE v5.1, the post-quantum key encapsulation mechanism, in constant-time, pure Rust.
//!
//! BIKE is specified for keys that are used once, so an exchange starts with an [`EphemeralKey`]:
//!
//! ```
//! use bike_core::{Bike3, Kem};
//!
//! // Alice makes a key and sends its public half.
//! let (key, public) = Bike3::generate_ephemeral();
//!
//! // Bob makes a secret and sends it back, encapsulated.
//! let (ciphertext, bobs) = Bike3::parse_public_key(public.as_bytes())?.encapsulate();
//!
//! // Alice recovers it, which uses up her key.
//! let alices = key.decapsulate(&Bike3::parse_ciphertext(ciphertext.as_bytes())?);
//! assert_eq!(alices, bobs);
//! # Ok::<(), bike_core::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | make keys, or read a peer's | [`Kem`] |
//! | work in batches, or with a generator that may fail | [`Handle`] |
//! | store a key or read one | [`DecapsulationKey`], [`EncapsulationKey`] |
//! | choose the level or the version at run time | [`Level`], [`Parameters`] |
//! | keep secrets in place, where there is no heap | [`KeySlot`] |
//! | use an FPGA, or force a CPU backend | [`accelerator`], [`Handle`], [`Backend`] |
//! | use BIKE v5.2, where you control both ends | [`v5_2`] |
//! | multiply and invert polynomials | [`ring`] |
//!
//! The bytes are those of liboqs. The fastest instructions that the CPU has are chosen at run time,
//! with no compiler flags.
//!
//! # Limits
//!
//! This code is unaudited. BIKE is not a standard: NIST chose HQC. Use it in a hybrid, beside a
//! classical exchange or ML-KEM. The crate `bike-hybrid` is one, and `age-plugin-bike` encrypts with it.
//!
//! # Features
//!
//! The first three are on by default. Without them the crate needs neither an operating system nor a heap.
//!
//! - `getrandom`: the calls that take no random generator.
//! - `alloc`: batches, writing DER, and PEM. Secrets then live on the heap, so moving one leaves no copy.
//! - `std`: installing an accelerator for the whole process.
//! - `serde`: levels, parameters, public and stored keys, and ciphertexts, which are validated on the way in.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::integer_division_remainder_used)]
#![cfg_attr(test, allow(clippy::integer_division_remainder_used))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The ways in: ordinary calls, handles and batches.
mod api;

// Keys, ciphertexts and secrets: their types, validation and encodings.
mod keys;

// The trait for other hardware, with the CPU as its default.
pub mod accelerator;

// KeyGen, Encaps and Decaps, and the functions H, L and K.
mod kem;

// The decoder.
mod decoder;

// Distinct positions from a seed.
mod sampler;

// SHA3-384 and SHAKE256, several states at once.
mod hash;

// Polynomials modulo x^r + 1.
pub mod ring;

// The versions of the specification.
mod spec;

// The parameters r, d and t.
mod level;

// Strings of bits in words.
mod bits;

// Aligned working memory that is wiped.
mod scratch;

// Masks, comparisons and wiping.
pub mod ct;

// The primitives of each instruction set, and all `unsafe` code.
mod arch;

// Why an input was refused.
mod error;

// Naive models of the kernels, for the tests.
#[cfg(test)]
mod test_model;

#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use api::deferred;
pub use api::{Handle, Kem, KeySlot, LentKey, v5_2};
pub use arch::Backend;
pub use error::{Error, Item};
/// The operating system's random generator, for the methods of [`Handle`].
#[cfg(feature = "getrandom")]
pub use getrandom::SysRng;
pub use keys::{
    Bike1, Bike3, Bike5, Ciphertext, DecapsulationKey, Decapsulator, EncapsulationKey,
    EphemeralKey, HasOid, Keypair, ParameterSet, SharedSecret,
};
pub use level::{Level, SEED_LEN};
pub use spec::{Parameters, Spec};
pub use {pkcs8, rand_core, subtle, zeroize};
