//! Putting the groups into the user's provider.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, SupportedKxGroup};

use crate::exchange::KeyExchange;
use crate::{Error, Group, KeyPool};

/// Returns `base` with `p384_bikel3` as its only group. See [`Builder::build`].
///
/// # Errors
///
/// If `base` has no P-384.
pub fn provider(base: CryptoProvider) -> Result<CryptoProvider, Error> {
    Builder::new().build(base)
}

/// Makes a provider with chosen groups and key pools.
///
/// ```
/// # #![allow(deprecated)]
/// use bike_rustls::{Builder, Group, KeyPool, Level};
///
/// let provider = Builder::new()
///     .groups([Group::X25519BikeL1, "p384_bikel3".parse()?])
///     .key_pool(KeyPool::new(Level::L1, 128)?)
///     .build(rustls::crypto::ring::default_provider())?;
/// # Ok::<(), bike_rustls::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    groups: Vec<Group>,
    pools: Vec<Arc<KeyPool>>,
}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl Builder {
    /// Starts with `p384_bikel3` and no pool.
    pub fn new() -> Self {
        Self {
            groups: vec![Group::default()],
            pools: Vec::new(),
        }
    }

    /// Chooses the groups, best first. A client sends a share for the first.
    pub fn groups(mut self, groups: impl IntoIterator<Item = Group>) -> Self {
        self.groups.clear();
        for group in groups {
            if !self.groups.contains(&group) {
                self.groups.push(group);
            }
        }
        self
    }

    /// Has the groups of this pool's level take their keys from it. Only a client needs keys.
    ///
    /// The provider keeps the pool for the rest of the process. Pass a clone of an [`Arc`] to
    /// watch it, or to [close](KeyPool::close) it.
    pub fn key_pool(mut self, pool: impl Into<Arc<KeyPool>>) -> Self {
        self.pools.push(pool.into());
        self
    }

    /// Returns `base` with the chosen groups in place of its own, from which hybrids take their
    /// classical half.
    ///
    /// A peer without BIKE is therefore refused. To serve one, push X25519 or P-256 onto the
    /// result's `kx_groups`. Beware of P-384, P-521, X448 and the ML-KEM groups: a rustls server
    /// prefers those to any group that it does not know, whatever the order.
    ///
    /// rustls needs groups that live for ever, so each call leaks a few bytes. Build a provider
    /// once, and clone it.
    ///
    /// # Errors
    ///
    /// If there is no group, `base` lacks a hybrid's curve, or a pool would not be used.
    pub fn build(self, base: CryptoProvider) -> Result<CryptoProvider, Error> {
        if self.groups.is_empty() {
            return Err(Error::NoGroups);
        }
        let mut wanted = Vec::from_iter(self.groups.iter().map(|group| group.level()));
        for pool in &self.pools {
            if !wanted.contains(&pool.level()) {
                return Err(Error::UnusedPool(pool.level()));
            }
            wanted.retain(|&level| level != pool.level());
        }

        let exchanges = self.groups.iter().map(|&group| self.exchange(group, &base));
        let exchanges = exchanges.collect::<Result<Vec<_>, _>>()?.leak();
        Ok(CryptoProvider {
            kx_groups: exchanges.iter().map(|exchange| exchange as _).collect(),
            ..base
        })
    }

    fn exchange(&self, group: Group, base: &CryptoProvider) -> Result<KeyExchange, Error> {
        let pool = self.pools.iter().find(|pool| pool.level() == group.level());
        Ok(KeyExchange {
            group,
            curve: classical_half(group, base)?,
            pool: pool.cloned(),
        })
    }
}

fn classical_half(
    group: Group,
    base: &CryptoProvider,
) -> Result<Option<&'static dyn SupportedKxGroup>, Error> {
    let Some((curve, _)) = group.curve() else {
        return Ok(None);
    };
    match base.kx_groups.iter().find(|known| known.name() == curve) {
        Some(&found) => Ok(Some(found)),
        None => Err(Error::MissingCurve { group, curve }),
    }
}
