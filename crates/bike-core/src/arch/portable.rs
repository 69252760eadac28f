//! Primitives in plain integer arithmetic, for every target.

use core::hint::black_box;

use super::{COMPARES_WITHOUT_BRANCHING, Isa, Multiplier, hide};

/// The instruction set that needs no detection. Its vector is a pair of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portable;

type Pair = [u64; 2];

/// Every fourth bit.
const COMB: u64 = 0x1111_1111_1111_1111;

#[inline(always)]
fn split(wide: u128) -> Pair {
    [wide as u64, (wide >> 64) as u64]
}

#[inline(always)]
fn widening_mul(a: u64, b: u64) -> u128 {
    u128::from(a).wrapping_mul(u128::from(b))
}

/// A carry-less product from integer products.
///
/// Keeping every fourth bit of both factors leaves three-bit holes that swallow the carries of up
/// to 15 terms. A comb has 16 teeth, so the top four bits of `a` are set aside; being adjacent,
/// they multiply a comb of `b` without any carry.
#[inline(never)]
fn clmul(a: u64, b: u64) -> u128 {
    let top = a & (0xf << 60);
    let mut product = 0;
    for residue in 0..4 {
        let mut sum = 0;
        for i in 0..4 {
            let j = (residue + 4 - i) & 3;
            sum ^= widening_mul((a ^ top) & (COMB << i), b & (COMB << j));
        }
        let teeth = u128::from(COMB << residue);
        product ^= (sum & (teeth << 64 | teeth)) ^ widening_mul(top, b & (COMB << residue));
    }
    product
}

/// Moves bit i to bit 2i.
#[inline(always)]
fn spread(half: u32) -> u64 {
    let mut word = u64::from(half);
    word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word << 2) & 0x3333_3333_3333_3333;
    (word | word << 1) & 0x5555_5555_5555_5555
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// For each word, 2^b modulo 2^64 for a shift of b bits, or else zero. A multiplication shifts,
    /// because a 64-bit shift may branch on a 32-bit machine.
    factors: Pair,
    /// The mask of a shift by 64, which only the second word can have.
    whole: u64,
    /// The mask of an odd distance.
    swap: u64,
}

impl Isa for Portable {
    type Vector = Pair;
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
    fn hide(self, a: Pair) -> Pair {
        black_box(a)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Pair {
        [word; 2]
    }

    #[inline(always)]
    fn splat32(self, half: u32) -> Pair {
        bytemuck::must_cast([half; 4])
    }

    #[inline(always)]
    fn xor(self, a: Pair, b: Pair) -> Pair {
        [a[0] ^ b[0], a[1] ^ b[1]]
    }

    #[inline(always)]
    fn and(self, a: Pair, b: Pair) -> Pair {
        [a[0] & b[0], a[1] & b[1]]
    }

    // This form is shallow enough for the compiler to find whatever vectors the target has.
    #[inline(always)]
    fn select(self, mask: Pair, a: Pair, b: Pair) -> Pair {
        [
            a[0] & !mask[0] | b[0] & mask[0],
            a[1] & !mask[1] | b[1] & mask[1],
        ]
    }

    #[inline(always)]
    fn equal32(self, a: Pair, b: Pair) -> Pair {
        const TOPS: u64 = 0x8000_0000_8000_0000;
        // The top bit of a half word survives the subtraction only if nothing is subtracted.
        let equal = |difference: u64| {
            let tops = TOPS.wrapping_sub(difference) & TOPS;
            (tops << 1).wrapping_sub(tops >> 31)
        };
        let hide = |pair| match COMPARES_WITHOUT_BRANCHING {
            true => pair,
            false => self.hide(pair),
        };
        let [low, high] = hide(self.xor(a, b));
        hide([equal(low), equal(high)])
    }

    #[inline(always)]
    fn look_up(self, table: Pair, indices: Pair) -> Pair {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let basis = [table[0] >> 8, table[0] >> 16, table[0] >> 32, table[1]];
        let mut sums = [0; 2];
        for (bit, entry) in basis.into_iter().enumerate() {
            let entry = (entry & 0xff).wrapping_mul(ONES);
            for (sum, indices) in sums.iter_mut().zip(indices) {
                *sum ^= entry & (indices >> bit & ONES).wrapping_mul(0xff);
            }
        }
        sums
    }

    #[inline(always)]
    fn next_words(self, low: Pair, high: Pair) -> Pair {
        [low[1], high[0]]
    }

    #[inline(always)]
    fn prepare_turn(self, distance: u32, keep: u32) -> Turn {
        let power = u64::from(hide(hide(keep).rotate_left(distance >> 1)));
        let [first, _] = self.select(self.mask(distance >> 6), [power, 0], [power << 32, 0]);
        let [swap, _] = self.mask(distance);
        Turn {
            factors: [first, first.wrapping_add(first & swap)],
            whole: self.mask((first >> 63) as u32)[0] & swap,
            swap,
        }
    }

    #[inline(always)]
    fn turn(self, low: Pair, high: Pair, by: Turn) -> Pair {
        let shifted = |i: usize| {
            high[i].wrapping_mul(by.factors[i]) | split(widening_mul(low[i], by.factors[i]))[1]
        };
        let (first, second) = (shifted(0), shifted(1) | low[1] & by.whole);
        let change = (first ^ second) & by.swap;
        [first ^ change, second ^ change]
    }
}

impl Multiplier for Portable {
    #[inline(always)]
    fn clmul_low(self, a: Pair, b: Pair) -> Pair {
        split(clmul(a[0], b[0]))
    }

    #[inline(always)]
    fn clmul_high(self, a: Pair, b: Pair) -> Pair {
        split(clmul(a[1], b[1]))
    }

    #[inline(always)]
    fn reverse_words(self, a: Pair) -> Pair {
        [a[1], a[0]]
    }

    #[inline(always)]
    fn spread(self, a: Pair) -> [Pair; 2] {
        a.map(|word| [spread(word as u32), spread((word >> 32) as u32)])
    }
}
