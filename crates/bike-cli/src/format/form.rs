//! How an object is laid out as a file, and writing it so.

use std::fmt;

use bike_core::{Item, Level, Spec};

use super::Object;
use super::text::{Notation, base64, hex, pem};
use crate::Buffer;

/// How an object is laid out as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Structure {
    /// liboqs's bytes, or those of v5.2's known answers.
    Raw,
    /// A secret key without its position lists and public key. Other objects are as in `Raw`.
    Short,
    /// SubjectPublicKeyInfo or PKCS#8.
    Der,
    /// PKCS#8 with the full secret key and the public key. Other objects are as in `Der`.
    OqsProvider,
    /// A public key in an X.509 certificate. It is written as `Der`.
    Certificate,
}

/// How an object is laid out as a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// The bytes.
    pub structure: Structure,
    /// How they are written as text, unless the file is binary.
    pub notation: Option<Notation>,
}

impl Form {
    /// The version of BIKE that this form is for. Raw bytes serve both.
    pub fn spec(self) -> Option<Spec> {
        match (self.structure, self.notation) {
            (Structure::Raw, Some(Notation::PemV5_2)) => Some(Spec::V5_2),
            (Structure::Raw, _) => None,
            _ => Some(Spec::V5_1),
        }
    }

    /// The form that a file has once it was written in this one.
    pub fn as_written(mut self) -> Self {
        if self.structure == Structure::Certificate {
            self.structure = Structure::Der;
        }
        self
    }

    fn is_der(self) -> bool {
        !matches!(self.structure, Structure::Raw | Structure::Short)
    }

    /// The file for an object, if it has this form.
    pub fn object(self, object: &Object) -> Option<Buffer> {
        if self
            .spec()
            .is_some_and(|spec| spec != object.parameters().spec)
        {
            return None;
        }
        let spell = |bytes: &[u8]| Some(self.spell(object.item(), bytes));
        match object {
            Object::SecretKey(key) => spell(&match self.structure {
                Structure::Raw => key.to_bytes(),
                Structure::Short => key.convert::<Level>().ok()?.to_short_bytes(),
                Structure::Der | Structure::Certificate => key.convert::<Level>().ok()?.to_der(),
                Structure::OqsProvider => key.convert::<Level>().ok()?.to_oqs_provider_der(),
            }),
            Object::PublicKey(key) if self.is_der() => {
                spell(&key.convert::<Level>().ok()?.to_der())
            }
            _ if self.is_der() => None,
            _ => spell(object.public_bytes()),
        }
    }

    fn spell(self, item: Item, bytes: &[u8]) -> Buffer {
        let label = match (self.notation, item) {
            (None, _) => return Buffer::from(bytes),
            (Some(Notation::Hex), _) => return hex::encode(bytes),
            (Some(Notation::Base64), _) => return base64::encode(bytes),
            (Some(Notation::Pem), Item::PublicKey) => pem::PUBLIC_KEY,
            (Some(Notation::Pem), _) => pem::PRIVATE_KEY,
            (Some(Notation::PemV5_2), Item::PublicKey) => pem::V5_2_PUBLIC_KEY,
            (Some(Notation::PemV5_2), Item::Ciphertext) => pem::V5_2_CIPHERTEXT,
            (Some(Notation::PemV5_2), _) => pem::V5_2_PRIVATE_KEY,
        };
        pem::encode(label, bytes)
    }
}

/// For example `PEM`, `raw` or `hex of DER`.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let structure = match self.structure {
            Structure::Raw => "raw",
            Structure::Short => "short raw",
            Structure::Der => "DER",
            Structure::OqsProvider => "oqs-provider's DER",
            Structure::Certificate => "an unverified certificate",
        };
        match (self.notation, self.structure) {
            (None, _) => f.write_str(structure),
            (Some(notation @ Notation::Pem), Structure::Der) | (Some(notation), Structure::Raw) => {
                notation.fmt(f)
            }
            (Some(notation), _) => write!(f, "{notation} of {structure}"),
        }
    }
}
