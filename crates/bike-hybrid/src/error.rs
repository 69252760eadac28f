//! Why an input was refused.

use core::fmt;

use bike_core::Item;

/// Why an input was refused. No variant holds anything secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input has the wrong length.
    Length {
        /// What was being read.
        item: Item,
        /// The length of such an item.
        expected: usize,
        /// The input's length.
        actual: usize,
    },
    /// BIKE's part of a public key was refused.
    Bike(bike_core::Error),
    /// ML-KEM's part of a public key has a coefficient that is out of range.
    MlKem,
    /// X25519's part of a public key is a point of small order, which gives a known secret.
    X25519,
}

/// The bytes as an array, if they have the item's length.
pub(crate) fn exactly<const LEN: usize>(item: Item, bytes: &[u8]) -> Result<&[u8; LEN], Error> {
    bytes.as_array().ok_or(Error::Length {
        item,
        expected: LEN,
        actual: bytes.len(),
    })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length {
                item,
                expected,
                actual,
            } => write!(f, "a hybrid {item} has {expected} bytes, not {actual}"),
            Self::Bike(cause) => write!(f, "in BIKE's part, {cause}"),
            Self::MlKem => f.write_str(
                "in ML-KEM's part, the public key is damaged: a coefficient is out of range",
            ),
            Self::X25519 => f.write_str(
                "in X25519's part, the public key is damaged: it is a point of small order",
            ),
        }
    }
}

impl core::error::Error for Error {}
