//! CRC-64/GO-ISO, a word at a time. It runs over secrets, so it has no tables.

use super::WORD_BYTES;

/// The checksum of a whole number of words.
pub fn checksum(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks::<WORD_BYTES>();
    assert!(rest.is_empty(), "frames are made of whole words");
    let absorb = |state, word: &[u8; WORD_BYTES]| times_x64(state ^ u64::from_le_bytes(*word));
    !words.iter().fold(u64::MAX, absorb)
}

/// Multiplies by x^64, which is x^4 + x^3 + x + 1, with the highest coefficient in bit 0. The terms
/// that overflow are folded in first.
fn times_x64(value: u64) -> u64 {
    let folded = value ^ (value << 63) ^ (value << 61) ^ (value << 60);
    folded ^ (folded >> 1) ^ (folded >> 3) ^ (folded >> 4)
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
