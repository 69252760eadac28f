//! What travels in the open: encapsulation keys and ciphertexts.

use alloc::boxed::Box;
use core::fmt;

use bike_core::v5_2::{Bike3, Kem};
use bike_core::{Item, Level};

use crate::error::exactly;
use crate::{Error, x_wing};

/// Declares a public string of bytes: BIKE's, and then X-Wing's.
macro_rules! pair {
    ($(#[$doc:meta])* $name:ident, $bike_len:expr, $x_wing_len:expr) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(Box<[u8; $name::LEN]>);

        impl $name {
            /// The length of the raw form.
            pub const LEN: usize = $bike_len + $x_wing_len;

            /// The raw form.
            pub fn as_bytes(&self) -> &[u8] {
                &*self.0
            }

            pub(crate) fn zeroed() -> Self {
                Self(Box::new([0; Self::LEN]))
            }

            pub(crate) fn parts(&self) -> (&[u8], &[u8; $x_wing_len]) {
                self.0.split_last_chunk().expect("the whole is longer")
            }

            pub(crate) fn parts_mut(&mut self) -> (&mut [u8], &mut [u8]) {
                self.0.split_at_mut($bike_len)
            }
        }

        impl TryFrom<&[u8]> for $name {
            type Error = Error;

            fn try_from(bytes: &[u8]) -> Result<Self, Error> {
                Self::from_bytes(bytes)
            }
        }

        impl AsRef<[u8]> for $name {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        /// Shows the first bytes.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let start = u64::from_be_bytes(*self.0.first_chunk().expect("the whole is longer"));
                write!(f, "{}({start:016x}..)", stringify!($name))
            }
        }
    };
}

pair! {
    /// A public key.
    EncapsulationKey, Level::L3.public_key_len(), x_wing::PUBLIC_KEY_LEN
}

pair! {
    /// An encapsulated secret.
    Ciphertext, Level::L3.ciphertext_len(), x_wing::CIPHERTEXT_LEN
}

impl EncapsulationKey {
    /// Reads the raw form.
    ///
    /// # Errors
    ///
    /// If the length is wrong, or one of the three parts is such as no secret key gives.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let key = Self(Box::new(*exactly(Item::PublicKey, bytes)?));
        let (bike, x_wing) = key.parts();
        Bike3::parse_public_key(bike).map_err(Error::Bike)?;
        x_wing::check(x_wing)?;
        Ok(key)
    }
}

impl Ciphertext {
    /// Reads the raw form. Any bytes will do: a bad ciphertext yields an unrelated secret.
    ///
    /// # Errors
    ///
    /// If the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self(Box::new(*exactly(Item::Ciphertext, bytes)?)))
    }
}
