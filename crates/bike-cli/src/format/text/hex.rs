//! Hex, in constant time.
//!
//! Reading is ours because `base16ct` takes one strict spelling, and people's files have many. Its
//! branches on validity are public, but it cannot tell Valgrind so.

use bike_core::ct::declassify;
use bike_core::subtle::{Choice, ConstantTimeEq};

use super::Flaw;
use crate::Buffer;
use crate::format::ct::{Alphabet, is_blank, one_of};

const DIGITS: Alphabet = Alphabet(&[(b'0'..=b'9', 0), (b'a'..=b'f', 10), (b'A'..=b'F', 10)]);

/// Blanks, and what OpenSSL, PowerShell, C and JSON put between or around bytes.
fn is_separator(character: u8) -> Choice {
    is_blank(character) | one_of(character, b":-,\"'")
}

/// The second character of `0x`.
fn is_prefix(character: u8) -> Choice {
    one_of(character, b"xX")
}

pub(super) fn may_hold(character: u8) -> Choice {
    DIGITS.contains(character) | is_separator(character) | is_prefix(character)
}

/// One line of lower-case hex, with its line end.
pub fn encode(bytes: &[u8]) -> Buffer {
    let mut text = Buffer::zeroed(base16ct::encoded_len(bytes) + 1);
    let digits = base16ct::lower::encode(bytes, &mut text).expect("there is room");
    let end = digits.len();
    text[end] = b'\n';
    text
}

pub(crate) fn decode(text: &[u8]) -> Result<Buffer, Flaw> {
    let mut digits = Buffer::with_capacity(text.len());
    for (offset, &character) in text.iter().enumerate() {
        if let Some(value) = DIGITS.value(character) {
            digits.push(value);
        } else if declassify(is_prefix(character)) {
            // The digit before an `x` is layout too, and must be a zero that begins a byte.
            let is_zero = digits.pop().is_some_and(|zero| declassify(zero.ct_eq(&0)));
            if !is_zero || !digits.len().is_multiple_of(2) {
                return Err(Flaw::Stray(offset));
            }
        } else if !declassify(is_separator(character)) {
            return Err(Flaw::Stray(offset));
        }
    }
    let (pairs, []) = digits.as_chunks() else {
        return Err(Flaw::PartialByte);
    };
    let mut bytes = Buffer::with_capacity(pairs.len());
    for [high, low] in pairs {
        bytes.push(high << 4 | low);
    }
    Ok(bytes)
}
