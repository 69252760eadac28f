//! Encrypts to keys of BIKE, ML-KEM-768 and X25519 together, in the file format of
//! [age](https://age-encryption.org). An attacker must break all three.
//!
//! A [`Recipient`] is a public key and an [`Identity`] a secret one. They implement the traits of those
//! names in the crate `age`, which does the streaming, the authentication and several recipients.
//!
//! ```
//! use std::io::Read;
//!
//! let identity = age_plugin_bike::Identity::generate();
//! let sealed = age::encrypt(&identity.to_public(), b"Meet at noon.")?;
//!
//! let mut message = String::new();
//! identity.decrypt(&sealed[..])?.read_to_string(&mut message)?;
//! assert_eq!(message, "Meet at noon.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The program `age-plugin-bike` gives the same keys to the commands `age` and `rage`.
//! `docs/encrypting.md` in the repository has the formats and the limits. **This code is unaudited.**
//!
//! # Features
//!
//! Both are on by default.
//!
//! - `age`: the two traits, and `Identity::decrypt`.
//! - `command`: the program. A library can do without it.

#![forbid(unsafe_code)]

// The keys as the crate `age` wants them.
#[cfg(feature = "age")]
mod traits;

// Reading an encrypted file.
#[cfg(feature = "age")]
mod decrypt;

// Files of keys, as people save them.
mod files;

// Identities and recipients, and their text.
mod keys;

// A file key, wrapped for one recipient. It is public for the program and the checks, and not stable.
#[doc(hidden)]
pub mod stanza;

// Bytes as digits with a checksum. It is public for the checks, and not stable.
#[doc(hidden)]
pub mod bech32;

// Why an input was refused.
mod error;

pub use error::Error;
pub use files::{parse_identities, parse_recipients};
pub use keys::{Identity, Recipient};
