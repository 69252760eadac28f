//! Both decoders with a byte for each bit, so that positions can be left out of the counters.

use std::iter::zip;

use bike_core::{Parameters, Spec};

/// The encodings of e0 and e1. Only the places in each half of the key that `counts` take part in
/// the counters.
pub(super) fn decode(
    Parameters { spec, level }: Parameters,
    positions: &[u32],
    c0: &[u8],
    counts: impl Fn(usize) -> bool,
) -> Vec<u8> {
    let (r, d) = (level.degree(), level.key_weight());
    let key: [_; 2] = positions.split_at(d).into();
    let c0 = Vec::from_iter((0..r).map(|i| c0[i / 8] >> (i % 8) & 1));
    let (mut guess, mut gray) = (vec![0; 2 * r], vec![false; 2 * r]);
    let (majority, mut first_line) = (d.div_ceil(2) as u8, None);
    let ((slope, offset), margin) = match spec {
        Spec::V5_1 => (level.threshold_line(), 0),
        _ => level.threshold_v5_2(),
    };

    let times = |element: &[u8], h: &[u32]| rotations(element, h.iter().map(|&p| r - p as usize));
    let parity = |a: &[u8], b: &[u8]| Vec::from_iter(zip(a, b).map(|(a, b)| (a ^ b) & 1));
    for pass in 0..7 {
        let (e0, e1) = guess.split_at(r);
        let syndrome = parity(&times(&parity(&c0, e0), key[0]), &times(e1, key[1]));
        let weight: u64 = syndrome.iter().map(|&bit| u64::from(bit)).sum();
        let line = (slope * weight + offset) as f64 / 2f64.powi(32);
        let thirds = f64::from(pass.min(3));
        let floor = (3.0 - thirds) * *first_line.get_or_insert(line) + thirds * f64::from(majority);
        let threshold = match spec {
            Spec::V5_1 => majority.max(line as u8),
            _ => line.max(floor / 3.0 + f64::from(margin)).ceil() as u8,
        };
        let counters = key.map(|h| {
            let places = (0..d).filter(|&place| counts(place));
            rotations(&syndrome, places.map(|place| h[place] as usize))
        });
        for ((bit, gray), count) in zip(zip(&mut guess, &mut gray), counters.concat()) {
            if pass == 0 {
                *gray = (threshold - 3..threshold).contains(&count);
            }
            *bit ^= u8::from(match (spec, pass) {
                (Spec::V5_1, 1) => *bit == 1 && count > majority,
                (Spec::V5_1, 2) => *gray && count > majority,
                _ => count >= threshold,
            });
        }
    }
    let bytes = guess.chunks(r).flat_map(|half| half.chunks(8));
    Vec::from_iter(bytes.map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit)))
}

/// For each i, the sum of `bits[i + shift]` over the shifts, around the ring. No sum passes 255, so
/// sixteen are added at once.
fn rotations(bits: &[u8], shifts: impl Iterator<Item = usize>) -> Vec<u8> {
    let (around, mut sums) = (bits.repeat(3), vec![0; bits.len().div_ceil(16)]);
    for shift in shifts {
        for (sum, &chunk) in zip(&mut sums, around[shift..].as_chunks().0) {
            *sum += u128::from_le_bytes(chunk);
        }
    }
    Vec::from_iter(
        sums.into_iter()
            .flat_map(u128::to_le_bytes)
            .take(bits.len()),
    )
}
