//! Primitives in plain integer arithmetic, for every target.

use core::hint::black_box;

use super::{
    BLOCK_WORDS, Block, COMPARES_WITHOUT_BRANCHING, Isa, Mask, Multiplier, Shortcuts, hide,
};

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

/// A carry-less product, from integer products as wide as the CPU's.
#[inline(always)]
fn clmul(a: u64, b: u64) -> Pair {
    match usize::BITS {
        64 => split(clmul_by_words(a, b)),
        _ => clmul_by_halves(a, b),
    }
}

/// A carry-less product from integer products of words.
///
/// Keeping every fourth bit of both factors leaves three-bit holes that swallow the carries of up
/// to 15 terms. A comb has 16 teeth, so the top four bits of `a` are set aside; being adjacent,
/// they multiply a comb of `b` without any carry.
#[inline(never)]
pub(super) fn clmul_by_words(a: u64, b: u64) -> u128 {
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

/// The same by Karatsuba's three products of half words.
#[inline(never)]
pub(super) fn clmul_by_halves(a: u64, b: u64) -> Pair {
    let [a0, a1, b0, b1] = [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32];
    let (low, high) = (clmul_of_halves(a0, b0), clmul_of_halves(a1, b1));
    let middle = clmul_of_halves(a0 ^ a1, b0 ^ b1) ^ low ^ high;
    [low ^ middle << 32, high ^ middle >> 32]
}

/// These combs have eight teeth, so nothing is set aside. Three at once would not fit a
/// microcontroller's registers.
#[cfg_attr(target_family = "wasm", inline(always))]
#[cfg_attr(not(target_family = "wasm"), inline(never))]
fn clmul_of_halves(a: u32, b: u32) -> u64 {
    let comb = |half: u32, i: usize| u64::from(half & (COMB as u32) << (i & 3));
    let mut product = 0;
    for residue in 0..4 {
        let mut sum = 0;
        for i in 0..4 {
            sum ^= comb(a, i).wrapping_mul(comb(b, residue + 4 - i));
        }
        product |= sum & COMB << residue;
    }
    product
}

/// Each position becomes a block with one bit set, which is added to every block under a mask.
fn toggle(blocks: &mut [Block], positions: &[u32]) {
    let same = |a: u32, b: u32| Mask::zero(a ^ b).word();
    let mut patterns = [[0; BLOCK_WORDS]; 16];
    for positions in positions.chunks(patterns.len()) {
        for (pattern, &position) in patterns.iter_mut().zip(positions) {
            let bit = u64::from(hide(1u32.rotate_left(position)));
            let word = (bit | bit << 32) & (same(position & 32, 0) ^ u64::MAX << 32);
            for (index, slot) in (0..).zip(pattern) {
                *slot = word & same(position >> 6 & 7, index);
            }
        }
        for (number, block) in (0..).zip(&mut *blocks) {
            let mut sums = block.0;
            for (pattern, &position) in patterns.iter().zip(positions) {
                let here = same(position >> 9, number);
                for (sum, word) in sums.iter_mut().zip(pattern) {
                    *sum ^= word & here;
                }
            }
            block.0 = sums;
        }
    }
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
    /// For each word, what moves up from the one below.
    spills: [Spill; 2],
    /// The mask of an odd distance.
    swap: u64,
}

core::cfg_select! {
    // WebAssembly has no upper half of a product. It shifts down, by less than 32 bits, since an
    // engine on a 32-bit CPU may branch on that bit of a distance.
    target_family = "wasm" => {
        #[derive(Clone, Copy)]
        struct Spill {
            down: u32,
            /// Masks for no further shift, and for 32 bits more.
            choices: Pair,
        }

        impl Spill {
            #[inline(always)]
            fn new(up: u32, keep: u32) -> Self {
                let (down, keep) = (64u32.wrapping_sub(up), Mask::odd(keep));
                let is = |high_bits: u32| (keep & Mask::zero(down >> 5 ^ high_bits)).word();
                Self { down: hide(down & 31), choices: [is(0), is(1)] }
            }

            #[inline(always)]
            fn of(self, low: u64, _factor: u64, _may_be_whole: bool) -> u64 {
                let near = low.wrapping_shr(self.down);
                near & self.choices[0] | near >> 32 & self.choices[1]
            }
        }
    }
    _ => {
        /// The mask of a shift by 64, which only the second word can have.
        #[derive(Clone, Copy)]
        struct Spill(u64);

        impl Spill {
            #[inline(always)]
            fn new(up: u32, keep: u32) -> Self {
                Self(Mask::odd(keep & up >> 6).word())
            }

            #[inline(always)]
            fn of(self, low: u64, factor: u64, may_be_whole: bool) -> u64 {
                split(widening_mul(low, factor))[1] | if may_be_whole { low & self.0 } else { 0 }
            }
        }
    }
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
    fn shortcuts(self) -> Shortcuts {
        Shortcuts {
            toggle: Some(toggle),
            ..Shortcuts::default()
        }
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
    fn shuffle(self, table: Pair, indices: Pair) -> Pair {
        let table: [u8; 16] = bytemuck::must_cast(table.map(u64::to_le));
        let entry = |index: u8| table[usize::from(index & 15)];
        indices.map(|word| u64::from_le_bytes(word.to_le_bytes().map(entry)))
    }

    #[inline(always)]
    fn next_nibbles(self, a: Pair) -> Pair {
        [a[0] >> 4, a[1] >> 4]
    }

    #[inline(always)]
    fn reverse_bytes(self, [low, high]: Pair, block: usize) -> Pair {
        const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
        let reverse = |word: u64| match block {
            2 => (word & EVEN) << 8 | word >> 8 & EVEN,
            4 => word.swap_bytes().rotate_left(32),
            _ => word.swap_bytes(),
        };
        match block {
            16 => [reverse(high), reverse(low)],
            _ => [reverse(low), reverse(high)],
        }
    }

    #[inline(always)]
    fn look_up(self, table: Pair, indices: Pair) -> Pair {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let basis = [table[0] >> 8, table[0] >> 16, table[0] >> 32, table[1]];
        let mut sums = [0; 2];
        for (bit, entry) in basis.into_iter().enumerate() {
            for (sum, indices) in sums.iter_mut().zip(indices) {
                *sum ^= (indices >> bit & ONES).wrapping_mul(entry & 0xff);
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
            spills: [distance >> 1, distance.wrapping_add(1) >> 1].map(|up| Spill::new(up, keep)),
            swap,
        }
    }

    #[inline(always)]
    fn turn(self, low: Pair, high: Pair, by: Turn) -> Pair {
        let shifted = |i: usize| {
            high[i].wrapping_mul(by.factors[i]) | by.spills[i].of(low[i], by.factors[i], i == 1)
        };
        let (first, second) = (shifted(0), shifted(1));
        let change = (first ^ second) & by.swap;
        [first ^ change, second ^ change]
    }
}

impl Multiplier for Portable {
    #[inline(always)]
    fn clmul_low(self, a: Pair, b: Pair) -> Pair {
        clmul(a[0], b[0])
    }

    #[inline(always)]
    fn clmul_high(self, a: Pair, b: Pair) -> Pair {
        clmul(a[1], b[1])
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
