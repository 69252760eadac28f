//! CRC-64/GO-ISO. It runs over secrets, so it has no tables.
//!
//! A word holds its highest coefficient in bit 0. Modulo the CRC's polynomial, x^64 is
//! x^4 + x^3 + x + 1. Squaring keeps that form, so y^64 is y^4 + y^3 + y + 1 for y = x^8, and for
//! y = x^64 too, where each term moves whole words and needs no shift.

use std::iter::zip;

use super::WORD_BYTES;

/// Every eighth word goes to one lane, so that no lane waits for another.
const LANES: usize = 8;
/// A message of any length is first folded to this many words.
const BLOCK: usize = 64;

/// The CRC starts from all ones. It would get there from zero after this word.
const PREFIX: u64 = {
    let (mut word, mut bits) = (u64::MAX, 0);
    while bits < 64 {
        word = word.rotate_left(1) ^ ((word >> 63) * (0b1011 << 60));
        bits += 1;
    }
    word
};

/// The checksum of a whole number of words.
pub fn checksum(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks::<WORD_BYTES>();
    assert!(rest.is_empty(), "frames are made of whole words");

    let (head, blocks) = words.as_rchunks::<BLOCK>();
    // The four further words stay zero.
    let mut sum = [0; BLOCK + 4];
    sum[BLOCK - head.len() - 1] = PREFIX;
    for (sum, &word) in zip(&mut sum[BLOCK - head.len()..], head) {
        *sum = u64::from_le_bytes(word);
    }
    blocks.iter().for_each(|block| fold(&mut sum, block));

    let mut lanes = [0; LANES];
    for words in sum[..BLOCK].as_chunks::<LANES>().0 {
        for (lane, word) in zip(&mut lanes, words) {
            *lane = skip_words::<LANES>(*lane) ^ word;
        }
    }
    !(lanes.into_iter()).fold(0, |state, lane| skip_words::<1>(state ^ lane))
}

/// Multiplies `sum` by y^64, and adds `block`.
#[inline(always)]
fn fold(sum: &mut [u64; BLOCK + 4], block: &[[u8; WORD_BYTES]; BLOCK]) {
    // What the first four words move out of the block comes in again, through its last four.
    let overflow = [
        sum[0],
        sum[0] ^ sum[1],
        sum[1] ^ sum[2],
        sum[0] ^ sum[2] ^ sum[3],
    ];
    for (sum, word) in zip(&mut sum[BLOCK - 4..], overflow) {
        *sum ^= word;
    }
    for (i, &word) in block.iter().enumerate() {
        sum[i] ^= sum[i + 1] ^ sum[i + 3] ^ sum[i + 4] ^ u64::from_le_bytes(word);
    }
}

/// Multiplies by x^(64 N), for N a power of two up to 8.
#[inline(always)]
fn skip_words<const N: usize>(value: u64) -> u64 {
    let low = |value: u64, n: usize| value ^ (value >> n) ^ (value >> (3 * n)) ^ (value >> (4 * n));
    let overflow = (value << (64 - N)) ^ (value << (64 - 3 * N)) ^ (value << (64 - 4 * N));
    low(value, N) ^ low(overflow, 1)
}

#[cfg(test)]
mod tests {
    use crc::{CRC_64_GO_ISO, Crc};

    use super::*;

    #[test]
    fn equals_the_catalogued_crc() {
        let bytes: Vec<u8> = (0..4096u32).map(|i| (i * i / 7) as u8).collect();
        for len in (0..=bytes.len()).step_by(WORD_BYTES) {
            let expected = Crc::<u64>::new(&CRC_64_GO_ISO).checksum(&bytes[..len]);
            assert_eq!(checksum(&bytes[..len]), expected, "{len} bytes");
        }
    }
}
