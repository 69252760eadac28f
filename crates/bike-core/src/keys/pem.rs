//! PEM (RFC 7468). In v5.1 a key's block holds its DER, and in v5.2 its raw bytes under a label that
//! shows the version.
//!
//! The layout of the text is public, and the value of a digit is not.

use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64, Encoding};
use pkcs8::der::pem::{self, LineEnding};
use zeroize::Zeroizing;

use super::{Ciphertext, DecapsulationKey, EncapsulationKey, Wanted};
use crate::ct::{self, Mask};
use crate::{Error, Item, ParameterSet, Spec};

const LABELS: [(Item, Spec, &str); 5] = [
    (Item::PublicKey, Spec::V5_1, "PUBLIC KEY"),
    (Item::SecretKey, Spec::V5_1, "PRIVATE KEY"),
    (Item::PublicKey, Spec::V5_2, "BIKE V5.2 PUBLIC KEY"),
    (Item::SecretKey, Spec::V5_2, "BIKE V5.2 PRIVATE KEY"),
    (Item::Ciphertext, Spec::V5_2, "BIKE V5.2 CIPHERTEXT"),
];

/// A block, unless the item has no label in this version.
fn encode(item: Item, spec: Spec, bytes: &[u8]) -> Option<String> {
    let (.., label) = LABELS
        .iter()
        .find(|entry| (entry.0, entry.1) == (item, spec))?;
    let text = ct::wipe_stack_after(|| pem::encode_string(label, LineEnding::LF, bytes));
    Some(text.expect("the label is valid"))
}

/// The text before the first `marker`, and the text after it.
fn split<'t>(text: &'t [u8], marker: &[u8]) -> Option<(&'t [u8], &'t [u8])> {
    // No digit is a dash, so where a marker stands is layout.
    let is_marker = |window| ct::declassify(ct::equal(window, marker));
    let start = ct::wipe_stack_after(|| text.windows(marker.len()).position(is_marker))?;
    Some((&text[..start], &text[start + marker.len()..]))
}

/// The version and the bytes of the one block that holds such an item.
fn decode(item: Item, text: &str) -> Result<(Spec, Zeroizing<Vec<u8>>), Error> {
    let error = |cause| Error::Pem { item, cause };
    let mut found = None;
    for &(_, spec, label) in LABELS.iter().filter(|entry| entry.0 == item) {
        let [begin, end] = ["BEGIN", "END"].map(|word| alloc::format!("-----{word} {label}-----"));
        let mut rest = text.as_bytes();
        while let Some((_, block)) = split(rest, begin.as_bytes()) {
            let body;
            (body, rest) = split(block, end.as_bytes()).ok_or(error("its END line is missing"))?;
            if found.replace((spec, body)).is_some() {
                return Err(error("it holds several"));
            }
        }
    }
    let (spec, body) = found.ok_or(error("no BEGIN line has the label of an unencrypted one"))?;

    // With room for all, so that growing leaves no copy.
    let mut bytes = Zeroizing::new(Vec::with_capacity(body.len()));
    // Blanks and the bytes of no-break spaces are layout.
    let is_digit = |&c: &u8| ct::declassify(Mask::less(c.wrapping_sub(b'!').into(), 94).into());
    // A larger result would have padding, which could carry digits out from under the wipe.
    let len = ct::wipe_stack_after(|| {
        bytes.extend(body.iter().copied().filter(is_digit));
        Base64::decode_in_place(&mut bytes).map_or(0, <[u8]>::len)
    });
    bytes.truncate(len);
    (len > 0)
        .then_some((spec, bytes))
        .ok_or(error("its base64 is damaged"))
}

impl<P: ParameterSet> EncapsulationKey<P> {
    /// Reads PEM with any line ends, wrapping and indentation, among any words and other blocks.
    ///
    /// # Errors
    ///
    /// Unless the text holds one public key, and that is a valid one of this parameter set.
    pub fn from_pem(text: &str) -> Result<Self, Error> {
        Self::read_pem(Wanted::by::<P>(), text)
    }

    pub(crate) fn read_pem(wanted: Wanted, text: &str) -> Result<Self, Error> {
        match decode(Item::PublicKey, text)? {
            (Spec::V5_1, der) => Self::read_der(wanted, &der),
            (spec, raw) => Self::read(wanted.labelled(Item::PublicKey, spec)?, &raw),
        }
    }

    /// Writes PEM, as the `bike` command does.
    pub fn to_pem(&self) -> String {
        let text = match self.parameters().spec {
            Spec::V5_1 => encode(Item::PublicKey, Spec::V5_1, &self.spki()),
            spec => encode(Item::PublicKey, spec, self.as_bytes()),
        };
        text.expect("keys have labels")
    }
}

impl<P: ParameterSet> DecapsulationKey<P> {
    /// Reads unencrypted PEM, as leniently as [`EncapsulationKey::from_pem`].
    ///
    /// # Errors
    ///
    /// Unless the text holds one secret key, and that is a valid one of this parameter set.
    pub fn from_pem(text: &str) -> Result<Self, Error> {
        match decode(Item::SecretKey, text)? {
            (Spec::V5_1, der) => Self::from_der(&der),
            (spec, raw) => Self::read_new(Wanted::by::<P>().labelled(Item::SecretKey, spec)?, &raw),
        }
    }

    /// Writes unencrypted PEM, as the `bike` command does.
    pub fn to_pem(&self) -> Zeroizing<String> {
        let spec = self.parameters().spec;
        let bytes = match spec {
            Spec::V5_1 => self.pkcs8(&self.to_vec(self.level().short_secret_key_len())),
            Spec::V5_2 => self.to_bytes(),
        };
        Zeroizing::new(encode(Item::SecretKey, spec, &bytes).expect("keys have labels"))
    }
}

impl<P: ParameterSet> Ciphertext<P> {
    /// Reads the PEM of v5.2, as leniently as [`EncapsulationKey::from_pem`].
    ///
    /// # Errors
    ///
    /// Unless the text holds one ciphertext, and that is of this parameter set.
    pub fn from_pem(text: &str) -> Result<Self, Error> {
        let (spec, raw) = decode(Item::Ciphertext, text)?;
        Self::read(Wanted::by::<P>().labelled(Item::Ciphertext, spec)?, &raw)
    }

    /// Writes PEM, as the `bike` command does. A ciphertext of v5.1 has none.
    pub fn to_pem(&self) -> Option<String> {
        encode(Item::Ciphertext, self.parameters().spec, self.as_bytes())
    }
}
