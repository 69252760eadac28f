//! PEM (RFC 7468): written strictly, and read with any wrapping and any words around it.
//!
//! `pem-rfc7468` reads only the strict form, and its writer passes the secret text through
//! `str::from_utf8`, where Valgrind cannot show that no digit is branched on.

use std::ops::Range;

use bike_core::Item;

use super::{Notation, base64};
use crate::format::ct::{find, reveal};
use crate::format::der;
use crate::{Buffer, Error};

/// The label of a SubjectPublicKeyInfo.
pub const PUBLIC_KEY: &str = "PUBLIC KEY";
/// The label of PKCS#8.
pub const PRIVATE_KEY: &str = "PRIVATE KEY";
/// The label of a raw public key of v5.2.
pub const V5_2_PUBLIC_KEY: &str = "BIKE V5.2 PUBLIC KEY";
/// The label of a raw secret key of v5.2.
pub const V5_2_PRIVATE_KEY: &str = "BIKE V5.2 PRIVATE KEY";
/// The label of a raw ciphertext of v5.2.
pub const V5_2_CIPHERTEXT: &str = "BIKE V5.2 CIPHERTEXT";
const CERTIFICATES: &[&str] = &["CERTIFICATE", "TRUSTED CERTIFICATE", "X509 CERTIFICATE"];
/// What holds a key and is not read, but named.
const CONTAINERS: &[&str] = &["CERTIFICATE REQUEST", "NEW CERTIFICATE REQUEST", "PKCS7"];
const ENCRYPTED_KEY: &str = "ENCRYPTED PRIVATE KEY";

pub(super) const BEGIN: &str = "-----BEGIN";
pub(super) const END: &str = "-----END";
const DASHES: &str = "-----";
const LONGEST_LABEL: usize = 64;

/// The bytes that make a line of 64 digits.
const LINE_BYTES: usize = 48;

/// A block with that label.
pub fn encode(label: &str, bytes: &[u8]) -> Buffer {
    let [begin, end] = [BEGIN, END].map(|marker| format!("{marker} {label}{DASHES}\n"));
    let lines = bytes.chunks(LINE_BYTES);
    let mut text = Buffer::with_capacity(begin.len() + 65 * lines.len() + end.len());
    text.extend(begin.as_bytes());
    lines.for_each(|line| text.extend(&base64::encode(line)));
    text.extend(end.as_bytes());
    text
}

pub(super) fn has_marker(text: &[u8]) -> bool {
    [BEGIN, END]
        .iter()
        .any(|marker| find(text, marker.as_bytes()).is_some())
}

struct Block {
    label: String,
    body: Range<usize>,
}

/// A BEGIN or END line.
struct Boundary {
    label: String,
    span: Range<usize>,
}

impl Boundary {
    /// The first well-formed one at or after `from`.
    fn next(text: &[u8], marker: &str, mut from: usize) -> Option<Self> {
        loop {
            let start = from + find(&text[from..], marker.as_bytes())?;
            from = start + marker.len();
            let rest = &text[from..text.len().min(from + LONGEST_LABEL)];
            let Some(len) = find(rest, DASHES.as_bytes()) else {
                continue;
            };
            // A label is layout. It may be shown in a message, so only plain ones count.
            let label: String = rest[..len].iter().map(|&c| char::from(reveal(c))).collect();
            let label = label.split_whitespace().collect::<Vec<_>>().join(" ");
            let is_plain = |c: char| c == ' ' || c.is_ascii_graphic();
            if !label.is_empty() && label.chars().all(is_plain) {
                return Some(Self {
                    label: label.to_ascii_uppercase(),
                    span: start..from + len + DASHES.len(),
                });
            }
        }
    }
}

fn blocks(text: &[u8]) -> Result<Vec<Block>, Error> {
    let mut blocks = Vec::new();
    let mut from = 0;
    while let Some(begin) = Boundary::next(text, BEGIN, from) {
        let end = Boundary::next(text, END, begin.span.end)
            .filter(|end| end.label == begin.label)
            .ok_or(Error::Unterminated)?;
        from = end.span.end;
        blocks.push(Block {
            label: begin.label,
            body: begin.span.end..end.span.start,
        });
    }
    Ok(blocks)
}

/// Decodes the one object of the wanted kind, or else one of another kind, so that the caller can
/// say what it found instead.
pub(super) fn decode(text: &[u8], wanted: Option<Item>) -> Result<(Buffer, Notation), Error> {
    let blocks = blocks(text)?;
    let public: &[_] = &[PUBLIC_KEY, V5_2_PUBLIC_KEY];
    let secret: &[_] = &[PRIVATE_KEY, V5_2_PRIVATE_KEY];
    let (encrypted, ciphertext): (&[_], &[_]) = (&[ENCRYPTED_KEY], &[V5_2_CIPHERTEXT]);
    let preference = match wanted {
        Some(Item::PublicKey) => [public, CERTIFICATES, secret, encrypted, ciphertext],
        Some(Item::Ciphertext) => [ciphertext, secret, encrypted, public, CERTIFICATES],
        _ => [secret, encrypted, public, CERTIFICATES, ciphertext],
    };
    let bytes = |Block { body, .. }: &Block| {
        base64::decode(&text[body.clone()])
            .map_err(|flaw| flaw.explain(Notation::Pem, text, body.start))
    };
    for labels in preference.into_iter().chain([CONTAINERS]) {
        let labelled = Vec::from_iter(
            blocks
                .iter()
                .filter(|block| labels.contains(&&*block.label)),
        );
        match labelled[..] {
            [] => {}
            _ if labels == encrypted => return Err(Error::Encrypted),
            // A chain starts with its subject's.
            [first, ..] if labels == CERTIFICATES => {
                let bytes = bytes(first)?;
                if let Ok(der::Content::Certificate(_)) = der::content(&bytes) {
                    return Ok((bytes, Notation::Pem));
                }
            }
            [first, ..] if labels == CONTAINERS => return Ok((bytes(first)?, Notation::Pem)),
            [block] if [PUBLIC_KEY, PRIVATE_KEY].contains(&&*block.label) => {
                return Ok((bytes(block)?, Notation::Pem));
            }
            [block] => return Ok((bytes(block)?, Notation::PemV5_2)),
            _ if labels == ciphertext => return Err(Error::SeveralCiphertexts(labelled.len())),
            _ => return Err(Error::SeveralKeys(labelled.len())),
        }
    }
    let Block { label, body } = blocks.last().ok_or(Error::BeginLine)?;
    // OpenSSL's older format says so in a header.
    let is_encrypted = find(&text[body.clone()], b"4,ENCRYPTED").is_some();
    let state = match &**label {
        label if CERTIFICATES.contains(&label) => "malformed ",
        _ if is_encrypted => "encrypted ",
        _ => "",
    };
    Err(Error::Foreign(format!(
        "it is {state}PEM with the label {label}"
    )))
}
