//! Both sides of the key exchange.
//!
//! The client's share is a public key and the server's a ciphertext. A hybrid puts its classical
//! half in front of each share and of the secret, with no lengths and no hashing.
//!
//! Every step ends by wiping the stack, on failure too, which also covers the provider's curve.

use std::sync::Arc;

use bike_core::ct::wipe_stack_after;
use bike_core::{Ciphertext, EncapsulationKey, Level};
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::ffdhe_groups::FfdheGroup;
use rustls::{Error, NamedGroup, PeerMisbehaved, ProtocolVersion};

use crate::{Group, KeyPool};

/// rustls answers this with an `illegal_parameter` alert.
const MALFORMED: Error = Error::PeerMisbehaved(PeerMisbehaved::InvalidKeyShare);

/// A group with all that it needs to run.
#[derive(Debug)]
pub(crate) struct KeyExchange {
    pub(crate) group: Group,
    pub(crate) curve: Option<&'static dyn SupportedKxGroup>,
    pub(crate) pool: Option<Arc<KeyPool>>,
}

/// Uses a client's key up, on the server's ciphertext. A bad one gives an unrelated secret.
type Decapsulate =
    Box<dyn FnOnce(Ciphertext<Level>) -> Option<bike_core::SharedSecret> + Send + Sync>;

impl KeyExchange {
    fn new_key(&self) -> (Decapsulate, EncapsulationKey<Level>) {
        #[cfg(feature = "tokio")]
        if let Some(keys) = crate::keys::Keys::of_this_handshake() {
            let (decapsulate, public) = keys.add(self.group, self.pool.as_deref());
            return (Box::new(decapsulate), public);
        }
        let (key, public) = match &self.pool {
            Some(pool) => pool.take(),
            None => self.group.level().generate_ephemeral(),
        };
        (
            Box::new(move |ciphertext| key.decapsulate(&ciphertext).ok()),
            public,
        )
    }
}

impl SupportedKxGroup for KeyExchange {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let curve = wipe_stack_after(|| self.curve.map(|curve| curve.start()).transpose())?;
        let (decapsulate, public) = self.new_key();
        let point = curve.as_ref().map_or(&[][..], |curve| curve.pub_key());
        Ok(Box::new(AwaitingServer {
            group: self.group,
            share: [point, public.as_bytes()].concat(),
            curve,
            decapsulate,
        }))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let level = self.group.level();
        let (client_point, key) = split(self.group, client_share, level.public_key_len())?;
        let key = level.parse_public_key(key).map_err(|_| MALFORMED)?;
        wipe_stack_after(|| {
            let agree = |curve: &dyn SupportedKxGroup| curve.start_and_complete(client_point);
            let curve = self.curve.map(agree).transpose()?;
            let point = curve.as_ref().map_or(&[][..], |curve| &curve.pub_key);
            let (ciphertext, secret) = key.encapsulate();
            Ok(CompletedKeyExchange {
                group: self.name(),
                pub_key: [point, ciphertext.as_bytes()].concat(),
                secret: join(curve.as_ref().map(|curve| &curve.secret), &secret),
            })
        })
    }

    fn ffdhe_group(&self) -> Option<FfdheGroup<'static>> {
        None
    }

    fn name(&self) -> NamedGroup {
        self.group.into()
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        version == ProtocolVersion::TLSv1_3
    }
}

/// A client that has made its share.
struct AwaitingServer {
    group: Group,
    share: Vec<u8>,
    curve: Option<Box<dyn ActiveKeyExchange>>,
    decapsulate: Decapsulate,
}

impl ActiveKeyExchange for AwaitingServer {
    fn complete(self: Box<Self>, server_share: &[u8]) -> Result<SharedSecret, Error> {
        let Self {
            group,
            curve,
            decapsulate,
            ..
        } = *self;
        let (point, ciphertext) = parse_server_share(group, server_share)?;
        wipe_stack_after(|| {
            let classical = curve.map(|curve| curve.complete(point)).transpose()?;
            let secret = decapsulate(ciphertext).ok_or(MALFORMED)?;
            Ok(join(classical.as_ref(), &secret))
        })
    }

    fn hybrid_component(&self) -> Option<(NamedGroup, &[u8])> {
        (self.curve.as_ref()).map(|curve| (curve.group(), curve.pub_key()))
    }

    fn complete_hybrid_component(self: Box<Self>, share: &[u8]) -> Result<SharedSecret, Error> {
        let curve = self.curve.ok_or(MALFORMED)?;
        wipe_stack_after(|| curve.complete(share))
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn ffdhe_group(&self) -> Option<FfdheGroup<'static>> {
        None
    }

    fn group(&self) -> NamedGroup {
        self.group.into()
    }
}

/// The classical half, and the ciphertext.
pub(crate) fn parse_server_share(
    group: Group,
    share: &[u8],
) -> Result<(&[u8], Ciphertext<Level>), Error> {
    let level = group.level();
    let (point, ciphertext) = split(group, share, level.ciphertext_len())?;
    Ok((
        point,
        level.parse_ciphertext(ciphertext).map_err(|_| MALFORMED)?,
    ))
}

/// Splits a share into its classical half, which may be empty, and `bike_len` bytes.
fn split(group: Group, share: &[u8], bike_len: usize) -> Result<(&[u8], &[u8]), Error> {
    let point_len = group.curve().map_or(0, |(_, len)| len);
    if share.len() != point_len + bike_len {
        return Err(MALFORMED);
    }
    Ok(share.split_at(point_len))
}

/// Joins the secrets in one allocation, which rustls wipes.
fn join(classical: Option<&SharedSecret>, bike: &bike_core::SharedSecret) -> SharedSecret {
    let classical = classical.map_or(&[][..], SharedSecret::secret_bytes);
    [classical, bike.as_bytes()].concat().into()
}
