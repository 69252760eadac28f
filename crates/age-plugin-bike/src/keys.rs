//! Identities and recipients, and their text.

use std::str::FromStr;
use std::{fmt, mem};

use bike_core::ct::wipe_stack_after;
use bike_core::zeroize::{ZeroizeOnDrop, Zeroizing};
use bike_hybrid::{DecapsulationKey, EncapsulationKey};

use crate::{Error, bech32};

const IDENTITY_PREFIX: &str = "AGE-PLUGIN-BIKE-";
const RECIPIENT_PREFIX: &str = "age1bike";

/// A secret key, which opens the files that were encrypted to its [`Recipient`].
///
/// It is wiped on drop, hidden from `Debug` and compared in constant time. `parse` reads its text,
/// and [`parse_identities`](crate::parse_identities) a whole file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity(pub(crate) DecapsulationKey);

/// A public key, to which files are encrypted.
///
/// `to_string` writes its text, `parse` reads that, and [`parse_recipients`](crate::parse_recipients) a
/// whole file. It has the label `postquantum`, so age refuses to encrypt one file to it and to a
/// recipient that a quantum computer would break.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipient(pub(crate) EncapsulationKey);

impl Identity {
    /// Makes a new identity.
    ///
    /// # Panics
    ///
    /// If the operating system has no randomness to give.
    pub fn generate() -> Self {
        Self(bike_hybrid::generate_keypair().0)
    }

    /// The recipient whose files this opens.
    pub fn to_public(&self) -> Recipient {
        Recipient(self.0.encapsulation_key().clone())
    }

    /// The line of an identity file, which starts with `AGE-PLUGIN-BIKE-1`. It is as secret as the key.
    pub fn to_text(&self) -> Zeroizing<String> {
        let mut text = bech32::encode(IDENTITY_PREFIX, &self.0.to_bytes());
        // This asks whether characters are ASCII, and every digit is.
        wipe_stack_after(|| {
            String::from_utf8(mem::take(&mut text))
                .expect("it is ASCII")
                .into()
        })
    }
}

impl ZeroizeOnDrop for Identity {}

impl fmt::Display for Recipient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = bech32::encode(RECIPIENT_PREFIX, self.0.as_bytes());
        f.write_str(str::from_utf8(&text).expect("it is ASCII"))
    }
}

impl FromStr for Identity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bytes = decode(text, IDENTITY_PREFIX)?;
        Ok(Self(DecapsulationKey::from_bytes(&bytes)?))
    }
}

impl FromStr for Recipient {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bytes = decode(text, RECIPIENT_PREFIX)?;
        Ok(Self(EncapsulationKey::from_bytes(&bytes)?))
    }
}

impl From<DecapsulationKey> for Identity {
    fn from(key: DecapsulationKey) -> Self {
        Self(key)
    }
}

impl From<EncapsulationKey> for Recipient {
    fn from(key: EncapsulationKey) -> Self {
        Self(key)
    }
}

/// The text without the blanks around it, among which are a byte-order mark, a space of no width and
/// what old programs end a file with.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
    })
}

/// Whether a key of age is secret, which its first four characters tell.
fn is_secret(key: &[u8]) -> Result<bool, Error> {
    match key.first_chunk::<4>() {
        Some(start) if start.eq_ignore_ascii_case(b"age-") => Ok(true),
        Some(start) if start.eq_ignore_ascii_case(b"age1") => Ok(false),
        _ => Err(Error::NotAKey),
    }
}

/// The bytes of a key that has the `wanted` prefix.
fn decode(text: &str, wanted: &str) -> Result<Zeroizing<Vec<u8>>, Error> {
    wipe_stack_after(|| {
        let (text, wanted) = (trim(text).as_bytes(), wanted.as_bytes());
        match (is_secret(text)?, is_secret(wanted)?) {
            (true, false) => return Err(Error::NotPublic),
            (false, true) => return Err(Error::NotSecret),
            _ => {}
        }
        // The checksum comes first, so that a key with a damaged prefix is not taken for another's.
        let (prefix, bytes) = bech32::decode(text)?;
        let is_ours = prefix.eq_ignore_ascii_case(wanted);
        is_ours.then_some(bytes).ok_or(Error::OtherKind)
    })
}
