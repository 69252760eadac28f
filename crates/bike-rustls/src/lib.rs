//! TLS 1.3 key exchange for [`rustls`] with [BIKE](bike_core), alone or beside an elliptic curve.
//!
//! [`provider`] takes the rustls provider that you already use, and returns it with the hybrid
//! `p384_bikel3` as its only group. Clients and servers are then configured as always.
//!
//! ```
//! # let roots = rustls::RootCertStore::empty();
//! let provider = bike_rustls::provider(rustls::crypto::aws_lc_rs::default_provider())?;
//!
//! let config = rustls::ClientConfig::builder_with_provider(provider.into())
//!     .with_safe_default_protocol_versions()?
//!     .with_root_certificates(roots)
//!     .with_no_client_auth();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Builder`] chooses other [groups](Group), and gives a client a [`KeyPool`]. It also keeps
//! [fallbacks](Builder::fallbacks) for peers without BIKE, in a [server](Builder::server) or a
//! [client](Builder::client) that prefers BIKE. An installed accelerator is used without more ado.
//!
//! Every handshake has a key of its own. A malformed share ends in an `illegal_parameter` alert. A
//! corrupted one that is well formed shows only when the first record fails to decrypt.
//!
//! # Features
//!
//! - `tokio` gives a `Connector`, whose handshakes hold no worker while they wait for a board.
//! - `metrics` reports [`KeyPool::misses`] as `bike_key_pool_misses_total`.
//! - `p521` and `x448` give those curves, for the groups that need them.
//!
//! # QUIC
//!
//! Give quinn a configuration through `QuicServerConfig::try_from` or `QuicClientConfig::try_from`,
//! as the example `quic` does. Its own `ServerConfig::with_single_cert`, and its `ClientConfig`'s
//! `with_root_certificates`, `with_platform_verifier` and `try_with_platform_verifier`, ignore even
//! an installed provider, and connect without BIKE.
//!
//! # Limits
//!
//! This code is unaudited, BIKE is not a standard, and the code points are oqs-provider's private
//! ones. A handshake panics if the operating system has no randomness to give.

#![cfg_attr(docsrs, feature(doc_cfg))]

// Clients on tokio that use a board.
#[cfg(feature = "tokio")]
mod connector;

// Putting the groups into the user's provider or configuration.
mod provider;

// Why no server takes a fallback in place of BIKE.
mod sided;

// Which key shares a client sends.
mod shares;

// Both sides of the key exchange.
mod exchange;

// The keys of a handshake that the connector makes.
#[cfg(feature = "tokio")]
mod keys;

// X448 and P-521.
#[cfg(any(feature = "p521", feature = "x448"))]
mod curves;

// Keys made ahead of time.
mod pool;

// Telling a forked child from its parent.
mod process;

// The groups' names, code points and halves.
mod group;

// What can go wrong at start-up.
mod error;

pub use bike_core::Level;
#[cfg(feature = "tokio")]
pub use connector::{Connector, Watched};
#[cfg(feature = "p521")]
pub use curves::SECP521R1;
#[cfg(feature = "x448")]
pub use curves::X448;
pub use error::Error;
pub use group::Group;
pub use pool::KeyPool;
pub use provider::{Builder, WithFallbacks, provider};
pub use shares::WithClassicalHalf;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(test)]
mod test_fork;
