//! SubjectPublicKeyInfo and PKCS#8, as Bouncy Castle writes them.
//!
//! No standard assigns BIKE an identifier. Bouncy Castle's have no parameters, and its private key
//! is an octet string that holds the short form.
//!
//! Two other layouts are read: oqs-provider's private key, which is the full form and then the public
//! key, and the public key of Bouncy Castle 1.72 to 1.75, which is wrapped in an octet string.

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};

use pkcs8::der::asn1::OctetStringRef;
use pkcs8::der::{Decode, Tag};
#[cfg(feature = "alloc")]
use pkcs8::der::{Document, Encode, SecretDocument, asn1::BitStringRef, pem::LineEnding};
use pkcs8::spki::{self, AlgorithmIdentifierRef, SubjectPublicKeyInfoRef};
use pkcs8::{ObjectIdentifier, PrivateKeyInfoRef};
#[cfg(feature = "alloc")]
use zeroize::Zeroizing;

use super::{DecapsulationKey, EncapsulationKey, Wanted, wipe_moves_after};
use crate::{Error, HasOid, Item, Level, ParameterSet, Parameters, ct};

impl Level {
    /// The identifier in key files: Bouncy Castle's, since no standard assigns one.
    pub const fn oid(self) -> ObjectIdentifier {
        match self {
            Self::L1 => const { ObjectIdentifier::new_unwrap("1.3.6.1.4.1.22554.5.8.1") },
            Self::L3 => const { ObjectIdentifier::new_unwrap("1.3.6.1.4.1.22554.5.8.2") },
            Self::L5 => const { ObjectIdentifier::new_unwrap("1.3.6.1.4.1.22554.5.8.3") },
        }
    }

    #[cfg(feature = "alloc")]
    fn algorithm(self) -> AlgorithmIdentifierRef<'static> {
        AlgorithmIdentifierRef {
            oid: self.oid(),
            parameters: None,
        }
    }
}

/// The parameters that an identifier names.
fn named(
    item: Item,
    wanted: Wanted,
    algorithm: &AlgorithmIdentifierRef<'_>,
) -> Result<Parameters, Error> {
    let level = Level::ALL
        .into_iter()
        .find(|level| level.oid() == algorithm.oid);
    let actual = level.ok_or(Error::ForeignKey(algorithm.oid))?;
    if algorithm
        .parameters
        .is_some_and(|parameters| !parameters.is_null())
    {
        return Err(Error::Der(Tag::Sequence.value_error().into()));
    }
    wanted.check(item, actual.into())
}

impl<P: ParameterSet> EncapsulationKey<P> {
    /// Reads a SubjectPublicKeyInfo, which is a key of v5.1.
    ///
    /// # Errors
    ///
    /// If it is malformed, or holds no valid BIKE key of this parameter set.
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        Self::read_der(Wanted::by::<P>(), der)
    }

    pub(crate) fn read_der(wanted: Wanted, der: &[u8]) -> Result<Self, Error> {
        Self::from_info(wanted, &SubjectPublicKeyInfoRef::from_der(der)?)
    }

    fn from_info(wanted: Wanted, info: &SubjectPublicKeyInfoRef<'_>) -> Result<Self, Error> {
        let parameters = named(Item::PublicKey, wanted, &info.algorithm)?;
        let key = info.subject_public_key.as_bytes();
        let mut key = key.ok_or(Error::Der(Tag::BitString.value_error().into()))?;
        let len = parameters.level.public_key_len();
        if key.len() != len
            && let Ok(inner) = <&OctetStringRef>::from_der(key)
            && inner.as_bytes().len() == len
        {
            key = inner.as_bytes();
        }
        // oqs-provider gives the level-1 identifier to another algorithm, which only the length shows.
        Self::read(Wanted::exactly(parameters), key)
    }

    /// The caller knows that the key is of v5.1.
    #[cfg(feature = "alloc")]
    pub(super) fn spki(&self) -> Vec<u8> {
        let encode = || {
            let subject_public_key = BitStringRef::from_bytes(self.as_bytes())?;
            let algorithm = self.level().algorithm();
            SubjectPublicKeyInfoRef {
                algorithm,
                subject_public_key,
            }
            .to_der()
        };
        encode().expect("a key is far shorter than DER's limit")
    }
}

#[cfg(feature = "alloc")]
impl<P: HasOid> EncapsulationKey<P> {
    /// Writes a SubjectPublicKeyInfo.
    pub fn to_der(&self) -> Vec<u8> {
        self.spki()
    }
}

impl<P: ParameterSet> DecapsulationKey<P> {
    /// Reads unencrypted PKCS#8, which is a key of v5.1.
    ///
    /// # Errors
    ///
    /// If it is malformed, or holds no valid BIKE key of this parameter set.
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        let info = ct::wipe_stack_after(|| PrivateKeyInfoRef::from_der(der))?;
        let parameters = named(Item::SecretKey, Wanted::by::<P>(), &info.algorithm)?;
        let (level, bytes) = (parameters.level, info.private_key.as_bytes());
        let bytes = <&OctetStringRef>::from_der(bytes)?.as_bytes();
        let (bytes, appended) = match bytes.split_at_checked(level.secret_key_len()) {
            Some((full, rest)) if rest.len() == level.public_key_len() => (full, Some(rest)),
            _ => (bytes, None),
        };
        // Version 2 may repeat the public key too. Whether a copy is right is public.
        let copies = [appended, info.public_key.map(|key| key.raw_bytes())];
        Wanted::exactly(parameters).by_length(Item::SecretKey, bytes.len())?;
        wipe_moves_after(|| {
            let mut key = Self::zeroed(parameters);
            key.read(bytes)?;
            let is_right = |copy| ct::declassify(ct::equal(copy, key.public.as_bytes()));
            match copies.into_iter().flatten().all(is_right) {
                true => Ok(key),
                false => Err(Error::Contradiction),
            }
        })
    }

    /// PKCS#8 around `bytes`. The caller knows that the key is of v5.1.
    #[cfg(feature = "alloc")]
    pub(super) fn pkcs8(&self, bytes: &[u8]) -> Zeroizing<Vec<u8>> {
        let encode = || {
            let inner = secret_der(&OctetStringRef::new(bytes)?)?;
            let algorithm = self.level().algorithm();
            secret_der(&PrivateKeyInfoRef::new(
                algorithm,
                OctetStringRef::new(&inner)?,
            ))
        };
        ct::wipe_stack_after(encode).expect("a key is far shorter than DER's limit")
    }
}

#[cfg(feature = "alloc")]
impl<P: HasOid> DecapsulationKey<P> {
    /// Writes unencrypted PKCS#8.
    pub fn to_der(&self) -> Zeroizing<Vec<u8>> {
        self.pkcs8(&self.to_short_bytes())
    }

    /// Writes the unencrypted PKCS#8 of OpenSSL's oqs-provider, which reads no other. It holds the
    /// full form and then the public key.
    pub fn to_oqs_provider_der(&self) -> Zeroizing<Vec<u8>> {
        // Joining allocates once, so no copy is left on the heap.
        self.pkcs8(&Zeroizing::new(
            [&self.to_bytes(), self.public.as_bytes()].concat(),
        ))
    }
}

/// Encodes into a buffer that never grows, so that no copy is left on the heap.
#[cfg(feature = "alloc")]
fn secret_der(value: &impl Encode) -> pkcs8::der::Result<Zeroizing<Vec<u8>>> {
    let mut der = Zeroizing::new(alloc::vec![0; value.encoded_len()?.try_into()?]);
    value.encode_to_slice(&mut der)?;
    Ok(der)
}

fn spki_error(error: Error) -> spki::Error {
    match error {
        Error::Der(cause) => spki::Error::Asn1(cause),
        Error::ForeignKey(oid) => spki::Error::OidUnknown { oid },
        Error::WrongLevel { actual, .. } => spki::Error::OidUnknown { oid: actual.oid() },
        _ => spki::Error::KeyMalformed,
    }
}

impl<P: HasOid> TryFrom<SubjectPublicKeyInfoRef<'_>> for EncapsulationKey<P> {
    type Error = spki::Error;

    fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
        Self::from_info(Wanted::by::<P>(), &info).map_err(spki_error)
    }
}

/// Written out, and not derived from `TryFrom`, so that the PEM decoder's stack is wiped too.
impl<P: HasOid> pkcs8::DecodePrivateKey for DecapsulationKey<P> {
    fn from_pkcs8_der(der: &[u8]) -> pkcs8::Result<Self> {
        wipe_moves_after(|| Self::from_der(der).map_err(|error| spki_error(error).into()))
    }

    #[cfg(feature = "alloc")]
    fn from_pkcs8_pem(pem: &str) -> pkcs8::Result<Self> {
        Self::from_pem(pem).map_err(|error| spki_error(error).into())
    }
}

#[cfg(feature = "alloc")]
impl<P: HasOid> spki::EncodePublicKey for EncapsulationKey<P> {
    fn to_public_key_der(&self) -> spki::Result<Document> {
        Ok(Document::try_from(self.to_der())?)
    }
}

#[cfg(feature = "alloc")]
impl<P: HasOid> pkcs8::EncodePrivateKey for DecapsulationKey<P> {
    fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
        Ok(SecretDocument::try_from(core::mem::take(
            &mut *self.to_der(),
        ))?)
    }

    /// As the default, whose encoder leaves some of the text on the stack.
    fn to_pkcs8_pem(&self, line_ending: LineEnding) -> pkcs8::Result<Zeroizing<String>> {
        let label = <PrivateKeyInfoRef<'_> as pkcs8::der::pem::PemLabel>::PEM_LABEL;
        ct::wipe_stack_after(|| Ok(self.to_pkcs8_der()?.to_pem(label, line_ending)?))
    }
}
