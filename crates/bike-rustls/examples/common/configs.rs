//! A client's and a server's configuration, with a new Ed25519 certificate for `localhost`.

use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ClientConfig, ConfigBuilder, Error, RootCertStore, ServerConfig, WantsVersions};

/// The name in the certificate.
pub const HOST: &str = "localhost";

/// The provider that BIKE is added to. Any other will do.
pub fn base_provider() -> CryptoProvider {
    rustls::crypto::aws_lc_rs::default_provider()
}

/// A server's certificate and its key.
pub struct Identity {
    certificate: CertificateDer<'static>,
    key: PrivateKeyDer<'static>,
}

impl Identity {
    /// Makes a key, and signs its certificate with it.
    pub fn new() -> Result<Self, rcgen::Error> {
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519)?;
        let certificate = rcgen::CertificateParams::new([HOST.to_owned()])?.self_signed(&key)?;
        Ok(Self {
            certificate: certificate.into(),
            key: key.into(),
        })
    }

    /// Finishes a client that trusts this identity.
    pub fn client(
        &self,
        builder: ConfigBuilder<ClientConfig, WantsVersions>,
    ) -> Result<ClientConfig, Error> {
        let mut roots = RootCertStore::empty();
        roots.add(self.certificate.clone())?;
        Ok(builder
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth())
    }

    /// Finishes a server that has this identity.
    pub fn server(
        &self,
        builder: ConfigBuilder<ServerConfig, WantsVersions>,
    ) -> Result<ServerConfig, Error> {
        builder
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![self.certificate.clone()], self.key.clone_key())
    }
}
