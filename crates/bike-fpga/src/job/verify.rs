//! The results that one multiplication can vouch for.
//!
//! The verdicts are public: a working board passes whatever the secrets are.

use bike_core::ring::Ring;
use bike_core::{Level, ct};

use crate::secret::SecretBytes;

/// What the host makes of an inverse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// A caller's element that has none is no fault of the board's. A key's h0 always has one.
    NoInverse,
    Wrong,
}

/// Judges whether `inverse` is the encoding of 1/`element`.
pub(crate) fn inverse(ring: &Ring, element: &[u8], inverse: &[u8]) -> Verdict {
    let mut one = vec![0; element.len()];
    one[0] = 1;
    if is_quotient(ring, inverse, &one, element) {
        return Verdict::Right;
    }
    match ct::declassify(ring.invert(element, &mut SecretBytes::zeroed(one.len()))) {
        true => Verdict::Wrong,
        false => Verdict::NoInverse,
    }
}

/// Whether `public_key` is the encoding of h1/h0, for the `positions` of h0 and then of h1.
pub fn is_public_key(level: Level, positions: &[u32], public_key: &[u8]) -> bool {
    let ring = level.ring();
    let halves: [_; 2] = positions.split_at(level.key_weight()).into();
    let [h0, h1] = halves.map(|positions| {
        let mut element = SecretBytes::zeroed(ring.element_len());
        ring.sparse_element(positions, &mut element);
        element
    });
    is_quotient(ring, public_key, &h1, &h0)
}

fn is_quotient(ring: &Ring, quotient: &[u8], dividend: &[u8], divisor: &[u8]) -> bool {
    let mut product = SecretBytes::zeroed(ring.element_len());
    ring.multiply(quotient, divisor, &mut product);
    let unused_bits = quotient[ring.degree() / 8] >> (ring.degree() % 8);
    let is_equal = ct::equal(&product, dividend).unwrap_u8();
    ct::declassify(ct::equal(&[is_equal, unused_bits], &[1, 0]))
}
