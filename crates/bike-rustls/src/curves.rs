//! The two curves that rustls's providers lack, from the crates `crrl` and `p521`.

use std::fmt;

use bike_core::ct::wipe_stack_after;
use rustls::crypto::{ActiveKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::ffdhe_groups::FfdheGroup;
use rustls::{Error, NamedGroup, PeerMisbehaved, ProtocolVersion};

/// The curve X448, as a group of its own. It needs the feature `x448`.
#[cfg(feature = "x448")]
pub static X448: &dyn SupportedKxGroup = &Curve {
    name: NamedGroup::X448,
    start: Started::<X448Scalar>::boxed,
};

/// The curve P-521, as a group of its own. It needs the feature `p521`.
#[cfg(feature = "p521")]
pub static SECP521R1: &dyn SupportedKxGroup = &Curve {
    name: NamedGroup::secp521r1,
    start: Started::<p521::ecdh::EphemeralSecret>::boxed,
};

/// A secret scalar, which is wiped on drop.
trait Scalar: Send + Sync + Sized + 'static {
    fn random() -> Option<Self>;

    fn share(&self) -> Vec<u8>;

    /// Gives nothing if the peer's share is not valid in TLS 1.3.
    fn agree(&self, share: &[u8]) -> Option<SharedSecret>;
}

#[cfg(feature = "x448")]
type X448Scalar = zeroize::Zeroizing<[u8; 56]>;

#[cfg(feature = "x448")]
impl Scalar for X448Scalar {
    fn random() -> Option<Self> {
        let mut scalar = Self::new([0; 56]);
        getrandom::fill(&mut *scalar).ok()?;
        Some(scalar)
    }

    fn share(&self) -> Vec<u8> {
        crrl::x448::x448_base(self).to_vec()
    }

    fn agree(&self, share: &[u8]) -> Option<SharedSecret> {
        let secret = crrl::x448::x448(share.try_into().ok()?, self);
        // The secret is zero for every share of small order and for no other, so this is public.
        let is_zero = bike_core::ct::declassify(bike_core::ct::equal(&secret, &[0; 56]));
        (!is_zero).then(|| secret[..].into())
    }
}

#[cfg(feature = "p521")]
impl Scalar for p521::ecdh::EphemeralSecret {
    fn random() -> Option<Self> {
        elliptic_curve::Generate::try_generate().ok()
    }

    fn share(&self) -> Vec<u8> {
        use elliptic_curve::sec1::ToSec1Point;
        self.public_key().to_sec1_point(false).as_bytes().to_vec()
    }

    fn agree(&self, share: &[u8]) -> Option<SharedSecret> {
        const UNCOMPRESSED: u8 = 4;
        let point = p521::PublicKey::from_sec1_bytes(share).ok()?;
        (share[0] == UNCOMPRESSED)
            .then(|| self.diffie_hellman(&point).raw_secret_bytes()[..].into())
    }
}

struct Curve {
    name: NamedGroup,
    start: fn(NamedGroup) -> Option<Box<dyn ActiveKeyExchange>>,
}

impl SupportedKxGroup for Curve {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        wipe_stack_after(|| (self.start)(self.name)).ok_or(Error::FailedToGetRandomBytes)
    }

    fn ffdhe_group(&self) -> Option<FfdheGroup<'static>> {
        None
    }

    fn name(&self) -> NamedGroup {
        self.name
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        version == ProtocolVersion::TLSv1_3
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

struct Started<S> {
    name: NamedGroup,
    share: Vec<u8>,
    scalar: S,
}

impl<S: Scalar> Started<S> {
    fn boxed(name: NamedGroup) -> Option<Box<dyn ActiveKeyExchange>> {
        let scalar = S::random()?;
        let share = scalar.share();
        Some(Box::new(Self {
            name,
            share,
            scalar,
        }))
    }
}

impl<S: Scalar> ActiveKeyExchange for Started<S> {
    fn complete(self: Box<Self>, share: &[u8]) -> Result<SharedSecret, Error> {
        wipe_stack_after(|| self.scalar.agree(share)).ok_or(PeerMisbehaved::InvalidKeyShare.into())
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn ffdhe_group(&self) -> Option<FfdheGroup<'static>> {
        None
    }

    fn group(&self) -> NamedGroup {
        self.name
    }
}

#[cfg(all(test, feature = "x448"))]
mod tests {
    use super::{Scalar, X448Scalar};

    #[test]
    fn x448_gives_the_share_and_the_secret_of_rfc_7748() {
        let [alices_secret, alices_share, bobs_share, expected] = [
            "9a8f4925d1519f5775cf46b04b5800d4ee9ee8bae8bc5565d498c28d\
             d9c9baf574a9419744897391006382a6f127ab1d9ac2d8c0a598726b",
            "9b08f7cc31b7e3e67d22d5aea121074a273bd2b83de09c63faa73d2c\
             22c5d9bbc836647241d953d40c5b12da88120d53177f80e532c41fa0",
            "3eb7a829b0cd20f5bcfc0b599b6feccf6da4627107bdb0d4f345b430\
             27d8b972fc3e34fb4232a13ca706dcb57aec3dae07bdc1c67bf33609",
            "07fff4181ac6cc95ec1c16a94a0f74d12da232ce40a77552281d282b\
             b60c0b56fd2464c335543936521c24403085d59a449a5037514a879d",
        ]
        .map(|text| hex::decode(text).unwrap());
        let scalar = X448Scalar::new(alices_secret.try_into().unwrap());
        assert_eq!(scalar.share(), alices_share);
        assert_eq!(scalar.agree(&bobs_share).unwrap().secret_bytes(), expected);
    }
}
