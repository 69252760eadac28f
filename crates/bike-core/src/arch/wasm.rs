//! WebAssembly's 128-bit vectors, which a module has or lacks as a whole.

use core::arch::wasm32::*;
use core::hint::black_box;

use super::{BYTE_NUMBERS, Isa, Multiplier, hide};

/// Proof that the target has `simd128`, which this file's condition promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Simd128(());

impl Simd128 {
    pub(crate) fn detect() -> Option<Self> {
        Some(Self(()))
    }
}

/// Both words are shifted alike. At an odd distance, the second then has one more bit to go.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// From 0 to 63.
    up: u32,
    /// The second word, if the distance is odd.
    further: v128,
    /// The lowest bit of that.
    last: v128,

    /// Where each byte then comes from. An index beyond the vector gives zero.
    order: v128,
}

impl Isa for Simd128 {
    type Vector = v128;
    type Turn = Turn;
    type Multiplier = Self;

    const PREFERS_DENSE: bool = false;

    #[inline(never)]
    fn enter<T>(self, f: impl FnOnce() -> T) -> T {
        f()
    }

    #[inline(always)]
    fn multiplier(self) -> Self {
        self
    }

    #[inline(always)]
    fn hide(self, a: v128) -> v128 {
        black_box(a)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> v128 {
        u64x2_splat(word)
    }

    #[inline(always)]
    fn splat32(self, half: u32) -> v128 {
        u32x4_splat(half)
    }

    #[inline(always)]
    fn xor(self, a: v128, b: v128) -> v128 {
        v128_xor(a, b)
    }

    #[inline(always)]
    fn and(self, a: v128, b: v128) -> v128 {
        v128_and(a, b)
    }

    #[inline(always)]
    fn select(self, mask: v128, a: v128, b: v128) -> v128 {
        v128_bitselect(b, a, mask)
    }

    #[inline(always)]
    fn equal32(self, a: v128, b: v128) -> v128 {
        u32x4_eq(a, b)
    }

    #[inline(always)]
    fn shuffle(self, table: v128, indices: v128) -> v128 {
        u8x16_swizzle(table, indices)
    }

    #[inline(always)]
    fn next_nibbles(self, a: v128) -> v128 {
        u64x2_shr(a, 4)
    }

    #[inline(always)]
    fn next_words(self, low: v128, high: v128) -> v128 {
        u64x2_shuffle::<1, 2>(low, high)
    }

    #[inline(always)]
    fn prepare_turn(self, distance: u32, keep: u32) -> Turn {
        let odd = self.mask(distance);
        let order = v128_xor(self.load(&BYTE_NUMBERS, 0), v128_and(odd, u8x16_splat(8)));
        Turn {
            up: hide(distance >> 1),
            further: v128_and(odd, u64x2(0, u64::MAX)),
            last: v128_and(odd, u64x2(0, 1)),
            order: v128_or(order, self.mask(!keep)),
        }
    }

    #[inline(always)]
    fn turn(self, low: v128, high: v128, by: Turn) -> v128 {
        // Shifts take their distance modulo 64, so `low` goes down in two.
        let low = u64x2_shr(low, !by.up);
        let words = v128_or(u64x2_shl(high, by.up), u64x2_shr(low, 1));
        // A word that is added to itself goes up by a bit.
        let again = v128_and(words, by.further);
        let next = v128_and(low, by.last);
        u8x16_swizzle(u64x2_add(u64x2_add(words, next), again), by.order)
    }
}

/// A carry-less product of words, as the portable one by halves, with two integer products at once.
///
/// The outer products of Karatsuba's three take a word each. The middle one has both, for two of its
/// four combs each.
#[inline(never)]
fn clmul(a: u64, b: u64) -> v128 {
    const COMB: u64 = 0x1111_1111_1111_1111;
    let combs = |i: usize, j: usize| u64x2(COMB << (i & 3), COMB << (j & 3));
    let half_combs =
        |i: usize, j: usize| u32x4((COMB as u32) << (i & 3), (COMB as u32) << (j & 3), 0, 0);
    let products = |a: v128, b: v128, residue: usize, ahead: usize| {
        let mut sum = u64x2_splat(0);
        for i in 0..4 {
            let j = residue + 4 - i;
            let (a, b) = (
                v128_and(a, half_combs(i, i)),
                v128_and(b, half_combs(j, j + ahead)),
            );
            sum = v128_xor(sum, u64x2_extmul_low_u32x4(a, b));
        }
        v128_and(sum, combs(residue, residue + ahead))
    };

    let mut outer = u64x2_splat(0);
    for residue in 0..4 {
        outer = v128_or(outer, products(u64x2_splat(a), u64x2_splat(b), residue, 0));
    }
    let (a, b) = (
        u32x4_splat((a ^ a >> 32) as u32),
        u32x4_splat((b ^ b >> 32) as u32),
    );
    let all = v128_xor(outer, v128_or(products(a, b, 0, 2), products(a, b, 1, 2)));
    let middle = v128_xor(all, u64x2_shuffle::<1, 0>(all, all));
    v128_xor(outer, u32x4_shuffle::<4, 0, 1, 4>(middle, u64x2_splat(0)))
}

impl Multiplier for Simd128 {
    #[inline(always)]
    fn clmul_low(self, a: v128, b: v128) -> v128 {
        clmul(u64x2_extract_lane::<0>(a), u64x2_extract_lane::<0>(b))
    }

    #[inline(always)]
    fn clmul_high(self, a: v128, b: v128) -> v128 {
        clmul(u64x2_extract_lane::<1>(a), u64x2_extract_lane::<1>(b))
    }

    #[inline(always)]
    fn reverse_words(self, a: v128) -> v128 {
        u64x2_shuffle::<1, 0>(a, a)
    }

    #[inline(always)]
    fn spread(self, a: v128) -> [v128; 2] {
        let table = u8x16(0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85);
        let [low, high] = self.nibbles(a).map(|nibbles| u8x16_swizzle(table, nibbles));
        [
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(low, high),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                low, high,
            ),
        ]
    }
}
