//! Symmetric elements as polynomials in y = x + 1/x, of half the degree.
//!
//! Let z be the square root of x. The [half](super::symmetric) of a symmetric element lists its
//! terms E(i) = z^(2i + 1) + z^-(2i + 1). For k a power of two and i below it,
//!
//! ```text
//! E(k + i) = y^k E(i) + E(k - 1 - i)
//! ```
//!
//! So adding the upper k terms in reverse to the lower k splits a list into two, the upper one
//! times y^k. A *layer* does that in every block of 2k bits, and undoes itself. After all layers,
//! the largest first, the list is of the terms E(0) y^i.
//!
//! No layer has to reverse anything itself. The two bytes that meet are always an even and an odd
//! one, so odd bytes are held with their bits reversed. Likewise odd vectors have their bytes reversed.

use crate::arch::{BLOCK_WORDS, ByteMap, Isa};

/// Turns the terms E(i) into the terms E(0) y^i.
pub(super) fn to_powers<I: Isa>(isa: I, list: &mut [I::Vector]) {
    largest_first::<I, false>(isa, list);
}

/// Undoes [`to_powers`].
pub(super) fn from_powers<I: Isa>(isa: I, list: &mut [I::Vector]) {
    smallest_first::<I, false>(isa, list);
}

/// Turns the values of a linear function at each E(i) into those at each E(0) y^i.
pub(super) fn values_to_powers<I: Isa>(isa: I, list: &mut [I::Vector]) {
    largest_first::<I, true>(isa, list);
}

/// Undoes [`values_to_powers`].
pub(super) fn values_from_powers<I: Isa>(isa: I, list: &mut [I::Vector]) {
    smallest_first::<I, true>(isa, list);
}

/// With `UPWARD`, each layer adds the lower half of a block to the upper.
fn largest_first<I: Isa, const UPWARD: bool>(isa: I, list: &mut [I::Vector]) {
    isa.enter(
        #[inline(always)]
        move || {
            for (index, vector) in list.iter_mut().enumerate() {
                *vector = reverse_if_odd(isa, index, reverse_odd_bytes(isa, *vector));
            }
            for level in (0..list.len().next_power_of_two().ilog2()).rev() {
                layer_of_vectors::<I, UPWARD>(isa, list, 1 << level);
            }
            for (index, home) in list.iter_mut().enumerate() {
                let mut vector = reverse_if_odd(isa, index, *home);
                for level in (0..size_of::<I::Vector>().ilog2()).rev() {
                    vector = layer_of_bytes::<I, UPWARD>(isa, vector, level);
                }
                *home = by_parity(isa, vector, &const { byte_layers([4, 2, 1], UPWARD) });
            }
        },
    );
}

fn smallest_first<I: Isa, const UPWARD: bool>(isa: I, list: &mut [I::Vector]) {
    isa.enter(
        #[inline(always)]
        move || {
            for (index, home) in list.iter_mut().enumerate() {
                let maps = &const { byte_layers([1, 2, 4], UPWARD) };
                let mut vector = by_parity(isa, *home, maps);
                for level in 0..size_of::<I::Vector>().ilog2() {
                    vector = layer_of_bytes::<I, UPWARD>(isa, vector, level);
                }
                *home = reverse_if_odd(isa, index, vector);
            }
            for level in 0..list.len().next_power_of_two().ilog2() {
                layer_of_vectors::<I, UPWARD>(isa, list, 1 << level);
            }
            for (index, vector) in list.iter_mut().enumerate() {
                *vector = reverse_odd_bytes(isa, reverse_if_odd(isa, index, *vector));
            }
        },
    );
}

/// The layer whose k is `half` vectors.
#[inline(always)]
fn layer_of_vectors<I: Isa, const UPWARD: bool>(isa: I, list: &mut [I::Vector], half: usize) {
    let mut upper = half;
    while upper < list.len() {
        let lower = upper ^ (2 * half - 1);
        list[if UPWARD { upper } else { lower }] = isa.xor(list[lower], list[upper]);
        upper = (upper + 1) | half;
    }
}

/// The layer whose k is 2^`level` bytes.
#[inline(always)]
fn layer_of_bytes<I: Isa, const UPWARD: bool>(isa: I, a: I::Vector, level: u32) -> I::Vector {
    let image = isa.reverse_bytes(a, 2 << level);
    let receivers = &HALVES[level as usize][usize::from(UPWARD)];
    isa.xor(a, isa.and(image, isa.load(receivers, 0)))
}

/// For blocks of 2, 4 and up to 64 bytes, masks of their lower and their upper halves.
const HALVES: [[[u64; BLOCK_WORDS]; 2]; 6] = {
    let (mut masks, mut i) = ([[[0; _]; 2]; 6], 0);
    while i < 6 * 64 {
        let (level, byte) = (i >> 6, i & 63);
        masks[level][byte >> level & 1][byte >> 3] |= 0xff << (8 * (byte & 7));
        i += 1;
    }
    masks
};

#[inline(always)]
fn reverse_if_odd<I: Isa>(isa: I, index: usize, a: I::Vector) -> I::Vector {
    match index & 1 {
        0 => a,
        _ => isa.reverse_bytes(a, size_of::<I::Vector>()),
    }
}

#[inline(always)]
fn reverse_odd_bytes<I: Isa>(isa: I, a: I::Vector) -> I::Vector {
    add_to_odd_bytes(isa, a, isa.map_bytes(&REVERSING, a))
}

#[inline(always)]
fn by_parity<I: Isa>(isa: I, a: I::Vector, [even, change]: &[ByteMap; 2]) -> I::Vector {
    add_to_odd_bytes(isa, isa.map_bytes(even, a), isa.map_bytes(change, a))
}

#[inline(always)]
fn add_to_odd_bytes<I: Isa>(isa: I, a: I::Vector, change: I::Vector) -> I::Vector {
    isa.xor(a, isa.and(change, isa.load(&HALVES[0][1], 0)))
}

/// What reversing a byte adds to it.
const REVERSING: ByteMap = ByteMap::new([0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81]);

/// The layers within a byte, for each k in turn, and what an odd byte needs besides. That is held
/// reversed on the side of the larger layers.
const fn byte_layers(halves: [u32; 3], upward: bool) -> [ByteMap; 2] {
    let (mut even, mut change, mut bit) = ([0; 8], [0; 8], 0);
    while bit < 8 {
        even[bit] = layers_in_byte(1 << bit, halves, upward);
        let odd = match halves[0] {
            4 => layers_in_byte(0x80 >> bit, halves, upward),
            _ => even[bit].reverse_bits(),
        };
        (change[bit], bit) = (even[bit] ^ odd, bit + 1);
    }
    [ByteMap::new(even), ByteMap::new(change)]
}

const fn layers_in_byte(mut byte: u8, halves: [u32; 3], upward: bool) -> u8 {
    let mut i = 0;
    while i < 3 * 8 {
        let (half, bit) = (halves[i as usize >> 3], i & 7);
        if (bit & half != 0) == upward {
            byte ^= (byte >> (bit ^ (2 * half - 1)) & 1) << bit;
        }
        i += 1;
    }
    byte
}
