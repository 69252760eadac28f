//! BIKE v5.2, the specification of October 2024, for those who control both ends.
//!
//! It binds each encapsulation to its public key, and its decoder fails more seldom. liboqs, AWS
//! and Bouncy Castle speak v5.1, which is what the types at the crate's root mean.
//!
//! ```
//! use bike_core::v5_2::{Bike3, Kem};
//!
//! let (key, public) = Bike3::generate_ephemeral();
//! let (ciphertext, sent) = Bike3::parse_public_key(public.as_bytes())?.encapsulate();
//! let received = key.decapsulate(&Bike3::parse_ciphertext(ciphertext.as_bytes())?);
//! assert_eq!(received, sent);
//! # Ok::<(), bike_core::Error>(())
//! ```
//!
//! Keys and ciphertexts are those of the crate's root, with these types as their
//! [`ParameterSet`](crate::ParameterSet). [`Parameters`](crate::Parameters) chooses the version at run
//! time. A key of one version cannot meet a ciphertext of the other:
//!
//! ```compile_fail,E0308
//! use bike_core::Kem;
//!
//! let (key, _) = bike_core::v5_2::Bike3::generate_ephemeral();
//! let (ciphertext, _) = bike_core::Bike3::generate_ephemeral().1.encapsulate();
//! key.decapsulate(&ciphertext);
//! ```
//!
//! **Raw public keys and ciphertexts do not show the version.** If the two sides disagree on it, they
//! get different secrets and no error. PEM shows it. v5.2 has no object identifier, and so no DER:
//!
//! ```compile_fail,E0599
//! use bike_core::v5_2::{Bike3, Kem};
//!
//! Bike3::generate_keypair().1.to_der();
//! ```

pub use super::Kem;
pub use crate::keys::v5_2::{Bike1, Bike3, Bike5};
