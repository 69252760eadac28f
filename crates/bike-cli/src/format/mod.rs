//! Keys, ciphertexts and seeds in files. A file's form and level are told from its content.

mod ct;
mod der;
mod form;
mod raw;
pub mod text;

use bike_core::ct::wipe_stack_after;
use bike_core::{
    Ciphertext, DecapsulationKey, EncapsulationKey, Item, Level, SEED_LEN, Scheme, Spec, v5_2,
};

pub use form::{Form, Structure};
use raw::Raw;
use text::Notation;

use crate::{Buffer, Error};

/// The bytes of a shared secret.
pub const SHARED_SECRET_LEN: usize = 32;

/// What a file holds. The bytes of a public key or a ciphertext show no version of BIKE, so those of
/// v5.2 are held in v5.1's types, and their [`Form`] may tell.
#[derive(Debug, PartialEq, Eq)]
pub enum Object {
    /// An encapsulation key.
    PublicKey(Box<EncapsulationKey<Level>>),
    /// A decapsulation key of v5.1.
    SecretKey(Box<DecapsulationKey<Level>>),
    /// A decapsulation key of v5.2.
    SecretKeyV5_2(Box<DecapsulationKey<v5_2::Level>>),
    /// A ciphertext.
    Ciphertext(Box<Ciphertext<Level>>),
}

/// What to make of a key that has BIKE's length and another algorithm's identifier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherIdentifier {
    /// An error, which says so.
    Refuse,
    /// A BIKE key.
    AssumeBike,
}

impl Object {
    /// Which kind of object this is.
    pub fn item(&self) -> Item {
        match self {
            Self::PublicKey(_) => Item::PublicKey,
            Self::SecretKey(_) | Self::SecretKeyV5_2(_) => Item::SecretKey,
            Self::Ciphertext(_) => Item::Ciphertext,
        }
    }

    /// Its security level.
    pub fn level(&self) -> Level {
        match self {
            Self::PublicKey(key) => key.level(),
            Self::SecretKey(key) => key.level(),
            Self::SecretKeyV5_2(key) => key.level(),
            Self::Ciphertext(ciphertext) => ciphertext.level(),
        }
    }

    /// The version of BIKE, which only a secret key shows.
    pub fn spec(&self) -> Option<Spec> {
        match self {
            Self::SecretKey(_) => Some(Spec::V5_1),
            Self::SecretKeyV5_2(_) => Some(Spec::V5_2),
            Self::PublicKey(_) | Self::Ciphertext(_) => None,
        }
    }

    /// The raw ciphertext, or the raw public key of either key.
    pub fn public_bytes(&self) -> &[u8] {
        match self {
            Self::PublicKey(key) => key.as_bytes(),
            Self::SecretKey(key) => key.encapsulation_key().as_bytes(),
            Self::SecretKeyV5_2(key) => key.encapsulation_key().as_bytes(),
            Self::Ciphertext(ciphertext) => ciphertext.as_bytes(),
        }
    }

    /// Reads a file in any form. If an item is `wanted`, any other is an error.
    pub fn parse(file: &[u8], wanted: Option<Item>) -> Result<(Self, Form), Error> {
        Self::parse_with(file, wanted, OtherIdentifier::Refuse)
    }

    /// [`Self::parse`], with a choice about keys under other identifiers.
    pub fn parse_with(
        file: &[u8],
        wanted: Option<Item>,
        other: OtherIdentifier,
    ) -> Result<(Self, Form), Error> {
        let (mut bytes, notation) = text::decode(file, wanted).map_err(|error| match error {
            // Any bytes may be a seed or a shared secret, even printable ones.
            Error::Stray { .. } | Error::PartialByte(_) => like(file.len()).unwrap_or(error),
            _ => error,
        })?;
        let raw = Raw::find(&bytes);
        let is_der = match notation {
            Some(Notation::Pem) => true,
            Some(Notation::PemV5_2) => false,
            _ => der::is_der(&bytes, raw.is_some()),
        };
        let (object, structure) = if is_der {
            der::reveal_header(&mut bytes);
            Self::from_der(&bytes, other)?
        } else if let Some(raw) = raw {
            Self::from_raw(&raw, wanted)?
        } else {
            let actual = bytes.len();
            return Err(like(actual).or(like(file.len())).unwrap_or(Error::Length {
                wanted,
                actual,
                notation,
            }));
        };

        if notation == Some(Notation::PemV5_2) && object.spec() == Some(Spec::V5_1) {
            return Err(Error::Invalid(bike_core::Error::WrongSpec {
                item: Item::SecretKey,
                expected: Spec::V5_2,
                actual: Spec::V5_1,
            }));
        }
        if let Some(expected) = wanted.filter(|&expected| expected != object.item()) {
            return Err(Error::WrongKind {
                expected,
                found: object.item(),
                level: object.level(),
            });
        }
        Ok((
            object,
            Form {
                structure,
                notation,
            },
        ))
    }

    fn from_der(der: &[u8], other: OtherIdentifier) -> Result<(Self, Structure), Error> {
        let (item, der) = match der::content(der)? {
            der::Content::Key(item, der) => (item, der),
            der::Content::Certificate(key) => {
                return Ok((Self::from_der(&key, other)?.0, Structure::Certificate));
            }
        };
        let object = match item {
            Item::SecretKey => boxed(DecapsulationKey::from_der, der).map(Self::SecretKey),
            _ => EncapsulationKey::from_der(der).and_then(Self::public_key),
        };
        match object {
            Ok(object @ Self::SecretKey(_))
                if der.len() > der::oqs_provider_len(object.level()) =>
            {
                Ok((object, Structure::OqsProvider))
            }
            Ok(object) => Ok((object, Structure::Der)),
            Err(bike_core::Error::ForeignKey(oid)) => match (other, der::as_bike(item, der)) {
                (OtherIdentifier::AssumeBike, Some((der, _))) => Self::from_der(&der, other),
                _ => Err(der::foreign(oid, item, der)),
            },
            Err(error) => Err(error.into()),
        }
    }

    fn from_raw(raw: &Raw<'_>, wanted: Option<Item>) -> Result<(Self, Structure), Error> {
        let &Raw { item, level, bytes } = raw;
        // What is only decapsulated is not passed on, and does no harm if it is secret.
        if !raw.is_secret() && raw.is_sparse() && wanted != Some(Item::Ciphertext) {
            return Err(Error::Sparse { item, level });
        }
        let object = match item {
            Item::SecretKey => Self::SecretKey(boxed(DecapsulationKey::from_bytes, bytes)?),
            Item::SecretKeyV5_2 => Self::SecretKeyV5_2(boxed(DecapsulationKey::from_bytes, bytes)?),
            Item::Ciphertext => Self::Ciphertext(Ciphertext::from_bytes(bytes)?.into()),
            _ => Self::public_key(EncapsulationKey::from_bytes(bytes)?)?,
        };
        match bytes.len() == level.short_secret_key_len() {
            true => Ok((object, Structure::Short)),
            false => Ok((object, Structure::Raw)),
        }
    }

    fn public_key(key: EncapsulationKey<Level>) -> Result<Self, bike_core::Error> {
        Ok(Self::PublicKey(key.with_odd_weight()?.into()))
    }
}

/// Wipes the copies that a secret key leaves on its way into the box.
fn boxed<P: Scheme>(
    read: fn(&[u8]) -> Result<DecapsulationKey<P>, bike_core::Error>,
    bytes: &[u8],
) -> Result<Box<DecapsulationKey<P>>, bike_core::Error> {
    wipe_stack_after(|| read(bytes).map(Box::new))
}

/// Names what else the command handles that has this length.
fn like(len: usize) -> Option<Error> {
    match len {
        SEED_LEN => Some(Error::Seed),
        SHARED_SECRET_LEN => Some(Error::SharedSecret),
        _ => None,
    }
}

/// Reads the [`SEED_LEN`] bytes of a seed, as they are or in hex or base64.
pub fn parse_seed(file: &[u8]) -> Result<Buffer, Error> {
    // Any bytes are a seed, even printable ones, and the text forms are longer.
    if file.len() == SEED_LEN {
        return Ok(Buffer::from(file));
    }
    let (bytes, notation) = text::decode(file, None)?;
    if bytes.len() == SEED_LEN && !matches!(notation, Some(Notation::Pem | Notation::PemV5_2)) {
        return Ok(bytes);
    }
    Err(Error::SeedLength {
        actual: bytes.len(),
        notation,
    })
}
