//! What can go wrong at start-up. A handshake's errors are rustls's.

use std::io;

use bike_core::Level;
use rustls::NamedGroup;

use crate::{Group, KeyPool};

/// Why a group, a pool, a provider or a configuration could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No group has this name.
    #[error("unknown group {0:?}: expected one of {names}", names = Group::names())]
    UnknownGroup(String),
    /// The list of groups is empty.
    #[error("no group was chosen")]
    NoGroups,
    /// The provider lacks a hybrid's classical half.
    #[error("{group} needs {curve:?}, which is not among the provider's key-exchange groups{}", feature_for(*curve))]
    MissingCurve {
        /// The hybrid.
        group: Group,
        /// Its classical half.
        curve: NamedGroup,
    },
    /// The provider lacks a group that was to be a fallback.
    #[error("the fallback {0:?} is not among the provider's key-exchange groups{hint}", hint = feature_for(*.0))]
    MissingFallback(NamedGroup),
    /// No chosen group has this pool's level, or an earlier pool has.
    #[error("no chosen group would use the key pool for {0}")]
    UnusedPool(Level),
    /// rustls refused a configuration.
    #[error(transparent)]
    Rustls(#[from] rustls::Error),
    /// A configuration was not made from the builder that has BIKE's groups.
    #[error("the configuration has another provider: make it from the builder that is passed in")]
    OtherProvider,
    /// A pool cannot have this capacity.
    #[error("a key pool holds 1 to {max} keys, not {0}", max = KeyPool::MAX_CAPACITY)]
    Capacity(usize),
    /// The operating system refused a pool its thread or its fork handler.
    #[error("cannot start the key pool: {0}")]
    Start(io::Error),
}

fn feature_for(curve: NamedGroup) -> &'static str {
    match curve {
        NamedGroup::X448 => "; turn on bike-rustls's feature `x448`",
        NamedGroup::secp521r1 => "; turn on bike-rustls's feature `p521`",
        _ => "",
    }
}
