//! Base64, in constant time.
//!
//! Reading is ours because `base64ct` takes one strict spelling, and people's files have many. Its
//! branches on validity are public, but it cannot tell Valgrind so.

use base64ct::{Base64, Encoding};
use bike_core::ct::declassify;

use super::Flaw;
use crate::Buffer;
use crate::format::ct::{Alphabet, is_blank, one_of};

/// The last two runs are the URL-safe alphabet's, which is read but not written.
const DIGITS: Alphabet = Alphabet(&[
    (b'A'..=b'Z', 0),
    (b'a'..=b'z', 26),
    (b'0'..=b'9', 52),
    (b'+'..=b'+', 62),
    (b'/'..=b'/', 63),
    (b'-'..=b'-', 62),
    (b'_'..=b'_', 63),
]);

/// One line of padded base64, with its line end.
pub fn encode(bytes: &[u8]) -> Buffer {
    let mut text = Buffer::zeroed(Base64::encoded_len(bytes) + 1);
    let digits = Base64::encode(bytes, &mut text).expect("there is room");
    let end = digits.len();
    text[end] = b'\n';
    text
}

/// Padding is optional. Every branch is on the class of a character, never on a digit's value.
pub(super) fn decode(text: &[u8]) -> Result<Buffer, Flaw> {
    let mut bytes = Buffer::with_capacity(text.len());
    let (mut bits, mut pending) = (0u16, 0);
    let mut padded = false;
    let mut characters = text.iter().copied().enumerate();
    while let Some((offset, character)) = characters.next() {
        let is = |set: &[u8]| declassify(one_of(character, set));
        match DIGITS.value(character) {
            Some(value) if !padded => {
                bits = bits << 6 | u16::from(value);
                pending += 6;
                if pending >= 8 {
                    pending -= 8;
                    bytes.push((bits >> pending) as u8);
                }
            }
            None if is(b"=") => padded = true,
            None if is(b"\"'") || declassify(is_blank(character)) => {}
            // JSON and environment files spell a line end as `\n`.
            None if is(b"\\") => match characters.next() {
                Some((_, letter)) if declassify(one_of(letter, b"nr")) => {}
                _ => return Err(Flaw::Stray(offset)),
            },
            _ => return Err(Flaw::Stray(offset)),
        }
    }
    if pending == 6 {
        return Err(Flaw::PartialByte);
    }
    Ok(bytes)
}
