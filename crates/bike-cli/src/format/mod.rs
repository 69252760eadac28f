//! Keys, ciphertexts and seeds in files. A file's form and level are told from its content.

mod ct;
mod der;
mod form;
mod raw;
pub mod text;

use bike_core::{Ciphertext, DecapsulationKey, EncapsulationKey, Item, Parameters, SEED_LEN, Spec};

pub use form::{Form, Structure};
use raw::Raw;
use text::Notation;

use crate::{Buffer, Error};

/// The bytes of a shared secret.
pub const SHARED_SECRET_LEN: usize = 32;

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Object {
    /// An encapsulation key.
    PublicKey(EncapsulationKey<Parameters>),
    /// A decapsulation key.
    SecretKey(DecapsulationKey<Parameters>),
    /// A ciphertext.
    Ciphertext(Ciphertext<Parameters>),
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
            Self::SecretKey(_) => Item::SecretKey,
            Self::Ciphertext(_) => Item::Ciphertext,
        }
    }

    /// Its version and level.
    pub fn parameters(&self) -> Parameters {
        match self {
            Self::PublicKey(key) => key.parameters(),
            Self::SecretKey(key) => key.parameters(),
            Self::Ciphertext(ciphertext) => ciphertext.parameters(),
        }
    }

    /// The raw ciphertext, or the raw public key of either key.
    pub fn public_bytes(&self) -> &[u8] {
        match self {
            Self::PublicKey(key) => key.as_bytes(),
            Self::SecretKey(key) => key.encapsulation_key().as_bytes(),
            Self::Ciphertext(ciphertext) => ciphertext.as_bytes(),
        }
    }

    /// Reads a file in any form. If an item is `wanted`, any other is an error.
    pub fn parse(file: &[u8], wanted: Option<Item>) -> Result<(Self, Form), Error> {
        Self::parse_with(file, wanted, None, OtherIdentifier::Refuse)
    }

    /// [`Self::parse`], with a choice about keys under other identifiers. The file must have the
    /// `stated` version. If neither it nor the caller shows one, that is v5.1.
    pub fn parse_with(
        file: &[u8],
        wanted: Option<Item>,
        stated: Option<Spec>,
        other: OtherIdentifier,
    ) -> Result<(Self, Form), Error> {
        let (mut bytes, notation) = text::decode(file, wanted).map_err(|error| match error {
            // Any bytes may be a seed or a shared secret, even printable ones.
            Error::Stray { .. } | Error::PartialByte(_) => like(file.len()).unwrap_or(error),
            _ => error,
        })?;
        let raw = Raw::find(&bytes);
        let labelled = (notation == Some(Notation::PemV5_2)).then_some(Spec::V5_2);
        let is_der = match notation {
            Some(Notation::Pem) => true,
            Some(Notation::PemV5_2) => false,
            _ => der::is_der(&bytes, raw.is_some()),
        };
        let (object, structure) = if is_der {
            der::reveal_header(&mut bytes);
            Self::from_der(&bytes, other)?
        } else if let Some(raw) = raw {
            Self::from_raw(&raw, wanted, labelled.or(stated).unwrap_or_default())?
        } else {
            let actual = bytes.len();
            return Err(like(actual).or(like(file.len())).unwrap_or(Error::Length {
                wanted,
                actual,
                notation,
            }));
        };

        if let Some(expected) = wanted.filter(|&expected| expected != object.item()) {
            return Err(Error::WrongKind {
                expected,
                found: object.item(),
                level: object.parameters().level,
            });
        }
        let (item, actual) = (object.item(), object.parameters().spec);
        if let Some(expected) = labelled
            .into_iter()
            .chain(stated)
            .find(|&spec| spec != actual)
        {
            return Err(bike_core::Error::WrongSpec {
                item,
                expected,
                actual,
            }
            .into());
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
            Item::SecretKey => DecapsulationKey::from_der(der).map(Self::SecretKey),
            _ => EncapsulationKey::from_der(der).map(Self::PublicKey),
        };
        match object {
            Ok(object @ Self::SecretKey(_))
                if der.len() > der::oqs_provider_len(object.parameters().level) =>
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

    fn from_raw(
        raw: &Raw<'_>,
        wanted: Option<Item>,
        spec: Spec,
    ) -> Result<(Self, Structure), Error> {
        let &Raw { item, level, bytes } = raw;
        // What is only decapsulated is not passed on, and does no harm if it is secret.
        if !raw.is_secret() && raw.is_sparse() && wanted != Some(Item::Ciphertext) {
            return Err(Error::Sparse { item, level });
        }
        let set = Parameters::new(spec, level);
        let object = match item {
            Item::SecretKey => Self::SecretKey(DecapsulationKey::from_bytes(bytes)?),
            Item::Ciphertext => Self::Ciphertext(set.parse_ciphertext(bytes)?),
            _ => Self::PublicKey(set.parse_public_key(bytes)?),
        };
        match bytes.len() == level.short_secret_key_len() {
            true => Ok((object, Structure::Short)),
            false => Ok((object, Structure::Raw)),
        }
    }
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
    // The text forms are longer.
    if let Some((seed, rest)) = file.split_at_checked(SEED_LEN)
        && ct::is_line_end(rest)
    {
        // Any bytes are a seed, even printable ones, but digits alone spell too few of them.
        return match text::decode(seed, None) {
            Ok((bytes, Some(notation))) if matches!(bytes.len(), 32 | 48) => {
                Err(Error::ShortSeed(bytes.len(), notation))
            }
            _ => Ok(Buffer::from(seed)),
        };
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
