//! Bech32 of any length, as age spells keys: a prefix, `1`, five bits a digit, and a checksum.
//!
//! The crate `bech32` looks digits up in tables, and an identity's digits are secret. Here only the
//! prefix, the length and whether the text is well formed are public.

use bike_core::ct::{declassify, wipe_stack_after};
use bike_core::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use bike_core::zeroize::Zeroizing;

use crate::Error;

type Bytes = Zeroizing<Vec<u8>>;

const DIGITS: [u8; 32] = *b"qpzry9x8gf2tvdw0s3jn54khce6mua7l";
const GENERATOR: [u32; 5] = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
const CHECKSUM_DIGITS: usize = 6;

/// Spells `bytes` in the case of `prefix`.
pub fn encode(prefix: &str, bytes: &[u8]) -> Bytes {
    let mut digits = DIGITS;
    if prefix.starts_with(char::is_uppercase) {
        digits.make_ascii_uppercase();
    }
    wipe_stack_after(|| {
        let values = regroup(bytes, 8, 5);
        let padded = values.iter().chain(&[0; CHECKSUM_DIGITS]);
        let sum = checksum(prefix.as_bytes(), padded) ^ 1;
        let sum = (0..CHECKSUM_DIGITS)
            .rev()
            .map(|place| (sum >> (5 * place)) as u8 & 31);

        let len = prefix.len() + 1 + values.len() + CHECKSUM_DIGITS;
        let mut text = Zeroizing::new(Vec::with_capacity(len));
        text.extend(prefix.bytes().chain(*b"1"));
        text.extend(
            values
                .iter()
                .copied()
                .chain(sum)
                .map(|value| digit_of(value, &digits)),
        );
        text
    })
}

/// The prefix and the bytes of a text in either case.
pub fn decode(text: &[u8]) -> Result<(&[u8], Bytes), Error> {
    wipe_stack_after(|| {
        // No digit is `1`, so where it stands is layout.
        let separator = text.iter().rposition(|c| declassify(c.ct_eq(&b'1')));
        let (prefix, rest) = text.split_at(separator.ok_or(Error::NotAKey)?);

        let mut values = Zeroizing::new(Vec::with_capacity(rest.len()));
        for (place, &digit) in (prefix.len() + 2..).zip(&rest[1..]) {
            values.push(value_of(digit).ok_or(Error::Character(place))?);
        }
        let len = values
            .len()
            .checked_sub(CHECKSUM_DIGITS)
            .ok_or(Error::Checksum)?;
        // Whether a key is well formed is public, here and below.
        if !declassify(checksum(prefix, values.iter()).ct_eq(&1)) {
            return Err(Error::Checksum);
        }

        let mut bytes = regroup(&values[..len], 5, 8);
        let is_whole = match 5 * len % 8 {
            0 => true,
            1..5 => bytes.pop().is_some_and(|rest| declassify(rest.ct_eq(&0))),
            _ => false,
        };
        is_whole.then_some((prefix, bytes)).ok_or(Error::Padding)
    })
}

fn digit_of(value: u8, digits: &[u8; 32]) -> u8 {
    let mut found = 0;
    for (candidate, digit) in (0..).zip(digits) {
        found.conditional_assign(digit, value.ct_eq(&candidate));
    }
    found
}

fn value_of(character: u8) -> Option<u8> {
    let (mut found, mut is_digit) = (0, Choice::from(0));
    for (value, digit) in (0..).zip(DIGITS) {
        let is_this = character.ct_eq(&digit) | character.ct_eq(&digit.to_ascii_uppercase());
        found.conditional_assign(&value, is_this);
        is_digit |= is_this;
    }
    // The class of a character is public.
    declassify(is_digit).then_some(found)
}

/// Cuts groups of `from` bits into groups of `to`, high bits first. Zeros fill up the last.
fn regroup(groups: &[u8], from: usize, to: usize) -> Bytes {
    let bits = groups.len() * from;
    let mut result = Zeroizing::new(vec![0; bits.div_ceil(to)]);
    for at in 0..bits {
        let bit = groups[at / from] >> (from - 1 - at % from) & 1;
        result[at / to] |= bit << (to - 1 - at % to);
    }
    result
}

/// The remainder that BIP 173 defines, which is 1 for a whole text.
fn checksum<'a>(prefix: &[u8], values: impl Iterator<Item = &'a u8>) -> u32 {
    let prefix = prefix.iter().map(u8::to_ascii_lowercase);
    let (high, low) = (prefix.clone().map(|c| c >> 5), prefix.map(|c| c & 31));
    let all = high.chain([0]).chain(low).chain(values.copied());
    all.fold(1, |sum, value| {
        let mut next = (sum & 0x1ff_ffff) << 5 ^ u32::from(value);
        for (bit, term) in (25..).zip(GENERATOR) {
            next ^= u32::conditional_select(&0, &term, Choice::from((sum >> bit) as u8 & 1));
        }
        next
    })
}
