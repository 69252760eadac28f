//! Which group a handshake ends up with, where BIKE is not the only one.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, SupportedKxGroup};
use rustls::server::ClientHello;
use rustls::{ProtocolVersion, ServerConfig};

/// A server's configurations, which choose a group in the server's own order.
///
/// [`Builder::server`](crate::Builder::server) does the same with one configuration.
#[derive(Clone, Debug)]
pub struct ServerConfigs {
    /// Best first.
    by_group: Vec<(&'static dyn SupportedKxGroup, Arc<ServerConfig>)>,
    /// For a hello that names none of the groups, which is rustls's to answer.
    all_groups: Arc<ServerConfig>,
}

impl ServerConfigs {
    /// Calls `configure` with `provider`, and then with a copy for each of its groups alone.
    ///
    /// All the configurations get the first one's session store and ticketer, so a session can be
    /// resumed under any group.
    ///
    /// # Errors
    ///
    /// The first of `configure`.
    pub fn new<E>(
        provider: CryptoProvider,
        mut configure: impl FnMut(Arc<CryptoProvider>) -> Result<ServerConfig, E>,
    ) -> Result<Self, E> {
        let all_groups = Arc::new(configure(provider.clone().into())?);
        let mut by_group = Vec::new();
        for &group in &provider.kx_groups {
            let mut config = configure(Arc::new(CryptoProvider {
                kx_groups: vec![group],
                ..provider.clone()
            }))?;
            config.session_storage = all_groups.session_storage.clone();
            config.ticketer = all_groups.ticketer.clone();
            by_group.push((group, config.into()));
        }
        Ok(Self {
            by_group,
            all_groups,
        })
    }

    /// The configuration for the first of the server's groups that the client has.
    ///
    /// If the client sent no share for that group, rustls asks for one, which takes a round trip.
    pub fn choose(&self, hello: &ClientHello<'_>) -> Arc<ServerConfig> {
        // The hello does not show its versions, but the suites of TLS 1.3 all start with 0x13.
        let mut suites = hello.cipher_suites().iter();
        let version = if suites.any(|&suite| u16::from(suite) >> 8 == 0x13) {
            ProtocolVersion::TLSv1_3
        } else {
            ProtocolVersion::TLSv1_2
        };
        let offered = hello.named_groups().unwrap_or_default();
        let best = (self.by_group.iter()).find(|(group, _)| {
            offered.contains(&group.name()) && group.usable_for_version(version)
        });
        best.map_or(&self.all_groups, |(_, config)| config).clone()
    }
}
