//! Jobs and results as bytes. Nothing here does I/O. `docs/internals/protocol.md` gives the format.

pub(crate) mod checksum;
pub mod constants;
pub(crate) mod message;
pub(crate) mod shape;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use bike_core::Spec;
pub use constants::Kind;

use crate::Error;
use crate::names::{self, serde_as_text};

pub(crate) const WORD_BYTES: usize = constants::WORD_BYTES as usize;
pub(crate) const LINE_BYTES: usize = constants::LINE_BYTES as usize;

impl Kind {
    /// Every kind of job.
    pub const ALL: &[Self] = &[
        Self::Invert,
        Self::Multiply,
        Self::Decode,
        Self::Keygen,
        Self::Encaps,
        Self::Decaps,
        Self::EncapsV5_2,
        Self::DecapsV5_2,
        Self::DecodeV5_2,
        Self::PublicKey,
    ];

    /// The version whose job this is. Inverses, products and public keys serve the others too.
    pub fn spec(self) -> Spec {
        match self {
            Self::EncapsV5_2 | Self::DecapsV5_2 | Self::DecodeV5_2 => Spec::V5_2,
            _ => Spec::V5_1,
        }
    }

    /// The job that stands in for this whole operation, if one does: the host does the rest.
    pub(crate) fn heavy_part(self) -> Option<Self> {
        match self {
            Self::Keygen => Some(Self::PublicKey),
            Self::Decaps => Some(Self::Decode),
            Self::DecapsV5_2 => Some(Self::DecodeV5_2),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Invert => "invert",
            Self::Multiply => "multiply",
            Self::Decode => "decode",
            Self::Keygen => "keygen",
            Self::Encaps => "encaps",
            Self::Decaps => "decaps",
            Self::EncapsV5_2 => "encaps-v5.2",
            Self::DecapsV5_2 => "decaps-v5.2",
            Self::DecodeV5_2 => "decode-v5.2",
            Self::PublicKey => "public-key",
        })
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        names::parse("kind", Self::ALL, text)
    }
}

serde_as_text!(Kind);

/// A number that other processes are unlikely to pick. It need not be secret.
pub(crate) fn unpredictable() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
