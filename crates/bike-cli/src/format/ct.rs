//! Questions about secret bytes, answered without a branch or a table.

use std::ops::RangeInclusive;

use bike_core::ct::{declassify, equal};
use bike_core::subtle::{Choice, ConditionallySelectable};

/// Whether `a < b`, for values below 2^63.
fn less(a: u64, b: u64) -> Choice {
    Choice::from((a.wrapping_sub(b) >> 63) as u8)
}

pub fn within(byte: u8, range: RangeInclusive<u8>) -> Choice {
    let (first, last) = range.into_inner();
    less(byte.wrapping_sub(first).into(), u64::from(last - first) + 1)
}

pub fn one_of(byte: u8, set: &[u8]) -> Choice {
    let matches = |&member: &u8| u16::from(byte ^ member).wrapping_sub(1) >> 15;
    Choice::from(set.iter().map(matches).fold(0, |any, bit| any | bit) as u8)
}

/// White space, and the Ctrl-Z that some editors leave at the end.
pub fn is_blank(byte: u8) -> Choice {
    one_of(byte, b" \t\n\x0b\x0c\r\x1a")
}

/// How many bytes pass a test. The number is as secret as they are.
#[derive(Clone, Copy)]
pub struct Count(u64);

impl Count {
    pub fn of(bytes: &[u8], test: impl Fn(u8) -> Choice) -> Self {
        let ones = bytes.iter().map(|&byte| test(byte).unwrap_u8().into());
        Self(ones.fold(0, u64::wrapping_add))
    }

    pub fn times(self, factor: u64) -> Self {
        Self(self.0.wrapping_mul(factor))
    }

    pub fn is_zero(self) -> Choice {
        less(self.0, 1)
    }

    pub fn exceeds(self, other: Self) -> Choice {
        less(other.0, self.0)
    }
}

impl From<usize> for Count {
    fn from(count: usize) -> Self {
        Self(count as u64)
    }
}

/// Whether `bytes` has `pattern` at `offset`.
pub fn has_at(bytes: &[u8], offset: usize, pattern: &[u8]) -> Choice {
    let part = bytes.get(offset..offset + pattern.len());
    equal(part.unwrap_or_default(), pattern)
}

/// Whether what follows a binary object is nothing, or the line end that an editor or `echo` adds.
pub fn is_line_end(rest: &[u8]) -> bool {
    rest.is_empty() || declassify(equal(rest, b"\n") | equal(rest, b"\r\n"))
}

/// Where `marker` first occurs. That is layout: no secret spells one out by chance.
pub fn find(bytes: &[u8], marker: &[u8]) -> Option<usize> {
    bytes
        .windows(marker.len())
        .position(|window| declassify(equal(window, marker)))
}

/// Makes a byte of a header public.
pub fn reveal(byte: u8) -> u8 {
    let bit = |i: u8| u8::from(declassify(Choice::from(byte >> i & 1))) << i;
    (0..8).map(bit).sum()
}

/// The digits of a notation, as runs of consecutive characters with consecutive values.
pub struct Alphabet(pub &'static [(RangeInclusive<u8>, u8)]);

impl Alphabet {
    /// The value of a character, if it is a digit. Whether it is one is its class, and public.
    pub fn value(&self, character: u8) -> Option<u8> {
        let (mut value, mut found) = (0, Choice::from(0));
        for (run, base) in self.0 {
            let hit = within(character, run.clone());
            let candidate = character.wrapping_sub(*run.start()).wrapping_add(*base);
            value.conditional_assign(&candidate, hit);
            found |= hit;
        }
        declassify(found).then_some(value)
    }

    pub fn contains(&self, character: u8) -> Choice {
        let hits = self.0.iter().map(|(run, _)| within(character, run.clone()));
        hits.fold(Choice::from(0), |any, hit| any | hit)
    }
}
