//! Putting the groups into the user's provider, or into a client's or a server's configuration.

use std::marker::PhantomData;
use std::sync::Arc;

use rustls::crypto::{CryptoProvider, SupportedKxGroup};
use rustls::{ClientConfig, ConfigBuilder, NamedGroup, ServerConfig, Side, WantsVersions};

use crate::exchange::KeyExchange;
use crate::sided::{NotingResolver, Sided};
use crate::{Error, Group, KeyPool, WithClassicalHalf};

/// Returns `base` with `p384_bikel3` as its only group. See [`Builder::build`].
///
/// # Errors
///
/// If `base` has no P-384.
pub fn provider(base: CryptoProvider) -> Result<CryptoProvider, Error> {
    Builder::new().build(base)
}

/// Makes a provider, a client or a server with chosen groups and key pools.
///
/// ```
/// use bike_rustls::{Builder, Group, KeyPool, Level};
///
/// let provider = Builder::new()
///     .groups([Group::X25519BikeL1, "p384_bikel3".parse()?])
///     .key_pool(KeyPool::new(Level::L1, 128)?)
///     .build(rustls::crypto::aws_lc_rs::default_provider())?;
/// # Ok::<(), bike_rustls::Error>(())
/// ```
///
/// rustls needs groups that live for ever, so each result leaks a few hundred bytes. Make it once,
/// and clone it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder<Fallbacks = ()> {
    groups: Vec<Group>,
    fallbacks: Vec<NamedGroup>,
    keeps_all: bool,
    pools: Vec<Arc<KeyPool>>,
    state: PhantomData<Fallbacks>,
}

/// Marks a [`Builder`] with fallbacks, which makes a [server](Builder::server) or a
/// [client](Builder::client).
///
/// It makes no bare provider, with which a server would take a fallback in place of BIKE:
///
/// ```compile_fail,E0599
/// # let base = rustls::crypto::aws_lc_rs::default_provider();
/// bike_rustls::Builder::new().keep_all().build(base);
/// ```
///
/// ```compile_fail,E0599
/// # let base = rustls::crypto::aws_lc_rs::default_provider();
/// bike_rustls::Builder::new().fallbacks([rustls::NamedGroup::secp384r1]).build(base);
/// ```
#[derive(Clone, Copy, Debug)]
pub enum WithFallbacks {}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl Builder {
    /// Starts with `p384_bikel3`, no fallback and no pool.
    pub fn new() -> Self {
        Self {
            groups: vec![Group::default()],
            fallbacks: Vec::new(),
            keeps_all: false,
            pools: Vec::new(),
            state: PhantomData,
        }
    }

    /// Returns `base` with the chosen groups in place of its own, from which hybrids take their
    /// classical half. A peer without BIKE is refused, and a server follows the client's order.
    ///
    /// # Errors
    ///
    /// If there is no group, `base` lacks a hybrid's curve, or a pool would not be used.
    pub fn build(self, base: CryptoProvider) -> Result<CryptoProvider, Error> {
        let kx_groups = self.kx_groups(&base)?;
        Ok(CryptoProvider { kx_groups, ..base })
    }
}

impl<Fallbacks> Builder<Fallbacks> {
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

    /// Keeps these groups of the provider's, best first, for peers without BIKE.
    pub fn fallbacks(self, groups: impl IntoIterator<Item = NamedGroup>) -> Builder<WithFallbacks> {
        Builder {
            fallbacks: groups.into_iter().collect(),
            ..self.with_fallbacks()
        }
    }

    /// Keeps all the provider's groups as [fallbacks](Self::fallbacks), after any that were named.
    pub fn keep_all(self) -> Builder<WithFallbacks> {
        Builder {
            keeps_all: true,
            ..self.with_fallbacks()
        }
    }

    /// Has the groups of this pool's level take their keys from it. Only a client needs keys.
    ///
    /// The groups keep the pool for the rest of the process. Pass a clone of an [`Arc`] to watch
    /// it, or to [close](KeyPool::close) it.
    pub fn key_pool(mut self, pool: impl Into<Arc<KeyPool>>) -> Self {
        self.pools.push(pool.into());
        self
    }

    /// Makes a server that takes the first of its own groups that a client has, so BIKE before any
    /// fallback. If the client sent no share for that group, asking for one takes a round trip.
    ///
    /// ```
    /// use rustls::ServerConfig;
    /// use rustls::pki_types::{CertificateDer, PrivateKeyDer};
    ///
    /// fn server(
    ///     chain: Vec<CertificateDer<'static>>,
    ///     key: PrivateKeyDer<'static>,
    /// ) -> Result<ServerConfig, bike_rustls::Error> {
    ///     let base = rustls::crypto::aws_lc_rs::default_provider();
    ///     bike_rustls::Builder::new().keep_all().server(base, |builder| {
    ///         let builder = builder.with_safe_default_protocol_versions()?;
    ///         builder.with_no_client_auth().with_single_cert(chain, key)
    ///     })
    /// }
    /// ```
    ///
    /// The result learns a client's groups through its `cert_resolver`, so set yours inside
    /// `configure`. A server whose resolver is replaced afterwards refuses peers without BIKE.
    ///
    /// # Errors
    ///
    /// Those of [`Builder::build`] and of `configure`. Also if `base` lacks a fallback, or
    /// `configure` does not use the builder that it is given.
    pub fn server(
        self,
        base: CryptoProvider,
        configure: impl FnOnce(Unfinished<ServerConfig>) -> Result<ServerConfig, rustls::Error>,
    ) -> Result<ServerConfig, Error> {
        let (provider, groups) = self.provider_for(Side::Server, base)?;
        let mut config = configure(ServerConfig::builder_with_provider(provider.clone()))?;
        expect_provider(config.crypto_provider(), &provider)?;
        config.cert_resolver = Arc::new(NotingResolver {
            certificates: config.cert_resolver,
            groups,
        });
        Ok(config)
    }

    /// Makes a client that offers its BIKE groups first, and sends the shares of
    /// [`WithClassicalHalf`].
    ///
    /// ```
    /// # let roots = rustls::RootCertStore::empty();
    /// let base = rustls::crypto::aws_lc_rs::default_provider();
    /// let config = bike_rustls::Builder::new().keep_all().client(base, |builder| {
    ///     let builder = builder.with_safe_default_protocol_versions()?;
    ///     Ok(builder.with_root_certificates(roots).with_no_client_auth())
    /// })?;
    /// # Ok::<(), bike_rustls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::server`].
    pub fn client(
        self,
        base: CryptoProvider,
        configure: impl FnOnce(Unfinished<ClientConfig>) -> Result<ClientConfig, rustls::Error>,
    ) -> Result<ClientConfig, Error> {
        let (provider, _) = self.provider_for(Side::Client, base)?;
        let mut config = configure(ClientConfig::builder_with_provider(provider.clone()))?;
        expect_provider(config.crypto_provider(), &provider)?;
        config.kx_selector = &WithClassicalHalf;
        Ok(config)
    }

    fn with_fallbacks(self) -> Builder<WithFallbacks> {
        Builder {
            groups: self.groups,
            fallbacks: self.fallbacks,
            keeps_all: self.keeps_all,
            pools: self.pools,
            state: PhantomData,
        }
    }

    fn provider_for(
        &self,
        side: Side,
        mut base: CryptoProvider,
    ) -> Result<(Arc<CryptoProvider>, &'static [Sided]), Error> {
        let groups = self.kx_groups(&base)?.into_iter();
        let groups = &*Vec::from_iter(groups.map(|group| Sided { group, side })).leak();
        base.kx_groups = groups.iter().map(|group| group as _).collect();
        Ok((base.into(), groups))
    }

    /// The chosen groups, and then the fallbacks.
    fn kx_groups(
        &self,
        base: &CryptoProvider,
    ) -> Result<Vec<&'static dyn SupportedKxGroup>, Error> {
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

        let exchanges = self.groups.iter().map(|&group| self.exchange(group, base));
        let exchanges = exchanges.collect::<Result<Vec<_>, _>>()?;

        let own = base.kx_groups.iter().filter(|_| self.keeps_all);
        let mut fallbacks = Vec::<&dyn SupportedKxGroup>::new();
        for name in (self.fallbacks.iter().copied()).chain(own.map(|own| own.name())) {
            if fallbacks.iter().all(|kept| kept.name() != name) {
                fallbacks.push(find(name, base).ok_or(Error::MissingFallback(name))?);
            }
        }
        let exchanges = exchanges.leak().iter().map(|exchange| exchange as _);
        Ok(exchanges.chain(fallbacks).collect())
    }

    fn exchange(&self, group: Group, base: &CryptoProvider) -> Result<KeyExchange, Error> {
        let pool = self.pools.iter().find(|pool| pool.level() == group.level());
        let half = |(curve, _)| find(curve, base).ok_or(Error::MissingCurve { group, curve });
        Ok(KeyExchange {
            group,
            curve: group.curve().map(half).transpose()?,
            pool: pool.cloned(),
        })
    }
}

/// What rustls's `builder_with_provider` returns.
type Unfinished<Config> = ConfigBuilder<Config, WantsVersions>;

/// A configuration that was started anew would connect without BIKE, and with no sign.
fn expect_provider(found: &Arc<CryptoProvider>, ours: &Arc<CryptoProvider>) -> Result<(), Error> {
    (Arc::ptr_eq(found, ours).then_some(())).ok_or(Error::OtherProvider)
}

/// The provider's group of this name, or else one of our curves.
fn find(name: NamedGroup, base: &CryptoProvider) -> Option<&'static dyn SupportedKxGroup> {
    let ours: &[&dyn SupportedKxGroup] = &[
        #[cfg(feature = "x448")]
        crate::X448,
        #[cfg(feature = "p521")]
        crate::SECP521R1,
    ];
    let mut groups = base.kx_groups.iter().chain(ours).copied();
    groups.find(|group| group.name() == name)
}
