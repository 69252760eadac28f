//! Keys, ciphertexts and shared secrets.

mod der;
mod parameter_set;
#[cfg(feature = "alloc")]
mod pem;
mod private;
mod public;
mod raw;
mod secret;
#[cfg(feature = "serde")]
mod serde;
mod wanted;

pub use parameter_set::{Bike1, Bike3, Bike5, HasOid, ParameterSet};
pub(crate) use parameter_set::{sealed::Outcome, v5_2};
pub(crate) use private::InCrate;
pub use private::{DecapsulationKey, Decapsulator, EphemeralKey};
pub use public::{Ciphertext, EncapsulationKey};
pub use secret::SharedSecret;
pub(crate) use secret::{Secret, wipe_moves_after};
pub(crate) use wanted::Wanted;

/// A secret key and its public key.
pub type Keypair<P> = (DecapsulationKey<P>, EncapsulationKey<P>);
