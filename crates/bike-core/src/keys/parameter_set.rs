//! Versions and levels as types, and the room that each needs.

use core::fmt;

use super::SharedSecret;
use super::private::SIGMA_WORDS;
use crate::{Error, Level, Parameters, Spec};

/// What keys and ciphertexts are generic over: a version and a level.
///
/// [`Bike1`], [`Bike3`], [`Bike5`] and the types of [`v5_2`](crate::v5_2) fix both. [`Level`] leaves
/// the level to run time, and [`Parameters`] the version too.
pub trait ParameterSet:
    sealed::Storage + Into<Parameters> + Copy + fmt::Debug + Eq + Send + Sync + 'static
{
    /// What decapsulation gives: a [`SharedSecret`], inside a `Result` if the type leaves the version
    /// or the level open. The only error is that the ciphertext's are not the key's.
    type Decapsulated: sealed::Outcome;
}

/// A parameter set of v5.1, the version that has object identifiers, and so DER.
pub trait HasOid: ParameterSet {}

pub(crate) mod sealed {
    use bytemuck::Pod;

    use super::{Error, Level, SharedSecret, Spec};

    /// Arrays that are large enough for a parameter set, which may leave their ends unused.
    pub trait Storage {
        type PublicKey: Pod + Send + Sync;
        type Ciphertext: Pod + Send + Sync;
        type Secrets: Pod + Send + Sync + AsRef<[u32]> + AsMut<[u32]>;

        /// What the type fixes.
        const ONLY_SPEC: Option<Spec>;
        const ONLY_LEVEL: Option<Level>;
    }

    pub trait Outcome: Send {
        fn new(outcome: Result<SharedSecret, Error>) -> Self;
    }

    impl Outcome for SharedSecret {
        #[inline(always)]
        fn new(outcome: Result<SharedSecret, Error>) -> Self {
            outcome.expect("the type has one version and one level")
        }
    }

    impl Outcome for Result<SharedSecret, Error> {
        #[inline(always)]
        fn new(outcome: Self) -> Self {
            outcome
        }
    }
}

/// Implements [`ParameterSet`] for a type that may fix a version and a level, with room for `$largest`.
macro_rules! parameter_set {
    ($name:ident: $spec:expr, $level:expr, $largest:expr => $decapsulated:ty) => {
        impl ParameterSet for $name {
            type Decapsulated = $decapsulated;
        }

        impl sealed::Storage for $name {
            type PublicKey = [u8; $largest.public_key_len()];
            type Ciphertext = [u8; $largest.ciphertext_len()];
            type Secrets = [u32; SIGMA_WORDS + 2 * $largest.key_weight()];

            const ONLY_SPEC: Option<Spec> = $spec;
            const ONLY_LEVEL: Option<Level> = $level;
        }
    };
}

/// Declares the three types of a version.
macro_rules! fixed_sets {
    ($spec:ident) => {
        fixed_sets!($spec, Bike1, L1, "Level 1, with public keys of 1541 bytes and ciphertexts of 1573.");
        fixed_sets!($spec, Bike3, L3, "Level 3, with public keys of 3083 bytes and ciphertexts of 3115.");
        fixed_sets!($spec, Bike5, L5, "Level 5, with public keys of 5122 bytes and ciphertexts of 5154.");
    };
    ($spec:ident, $name:ident, $level:ident, $doc:literal) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name;

        impl From<$name> for Parameters {
            fn from(_: $name) -> Self {
                Self::new(Spec::$spec, Level::$level)
            }
        }

        parameter_set!($name: Some(Spec::$spec), Some(Level::$level), Level::$level => SharedSecret);
    };
}

parameter_set!(Parameters: None, None, Level::L5 => Result<SharedSecret, Error>);
parameter_set!(Level: Some(Spec::V5_1), None, Level::L5 => Result<SharedSecret, Error>);
fixed_sets!(V5_1);

pub(crate) mod v5_2 {
    use super::*;

    fixed_sets!(V5_2);
}

impl HasOid for Level {}
impl HasOid for Bike1 {}
impl HasOid for Bike3 {}
impl HasOid for Bike5 {}
