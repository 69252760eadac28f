//! Raising to the power 2^k, which moves coefficient i to position i · 2^k mod r.
//!
//! The permutation is public, and `docs/inversion.md` shows why it is a transposition of bits.

use super::{Ring, bits};
use crate::arch::Isa;
use crate::scratch::Scratch;

/// Up to this k, squaring k times is faster than a transposition.
const MOST_SQUARINGS: usize = 8;

/// How to raise to one power 2^k.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Power {
    Squarings(u8),
    /// For 2^k ≡ -1.
    Reversal,
    Transposition(Shape),
}

impl Power {
    pub(super) const SQUARE: Self = Self::Squarings(1);

    pub(super) const fn new(r: usize, k: usize) -> Self {
        match modular_power(2, k, r) {
            1 => Self::Squarings(0),
            factor if factor as usize == r - 1 => Self::Reversal,
            _ if k <= MOST_SQUARINGS => Self::Squarings(k as u8),
            factor => {
                Self::Transposition(Shape::new(r, factor, modular_power(r.div_ceil(2), k, r)))
            }
        }
    }
}

/// The matrix whose entry (u, t) is coefficient t + u / 2^k of the input.
///
/// Its rows are runs of the input, and its column t is the run of the output that starts at
/// t · 2^k. The first `columns` such starts cut the output into pieces of just two lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// 2^k mod r.
    column_step: u16,
    /// 2^-k mod r.
    row_step: u16,
    columns: u16,
    /// The columns before this one have the first of `lengths`, and the others the second.
    split: u16,
    lengths: [u16; 2],
}

#[expect(clippy::integer_division_remainder_used, reason = "r and k are public")]
const fn modular_power(base: usize, mut exponent: usize, r: usize) -> u16 {
    let (mut power, mut square) = (1, base);
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power * square % r;
        }
        square = square * square % r;
        exponent >>= 1;
    }
    power as u16
}

impl Shape {
    /// Finds the shape that needs the fewest blocks of 64 by 64.
    ///
    /// The subtractive Euclidean algorithm visits every shape: throughout, p · 2^k ≡ a and
    /// q · 2^k ≡ -b modulo r, and the starts of p + q columns are a or b apart.
    const fn new(r: usize, column_step: u16, row_step: u16) -> Self {
        let (mut p, mut a, mut q, mut b) = (1, column_step, 1, r as u16 - column_step);
        let mut best = Self {
            column_step,
            row_step,
            columns: 2,
            split: 1,
            lengths: [a, b],
        };
        let mut fewest = best.blocks();
        while ((p + q) as usize).div_ceil(64) < fewest {
            let shape = Self {
                columns: p + q,
                split: q,
                lengths: [a, b],
                ..best
            };
            let blocks = shape.blocks();
            if blocks < fewest {
                (best, fewest) = (shape, blocks);
            }
            if a > b {
                (p, a) = (p + q, a - b);
            } else if b > a {
                (q, b) = (p + q, b - a);
            } else {
                break;
            }
        }
        best
    }

    /// The rows that are needed in the 64 columns from `first`.
    const fn rows(&self, first: usize) -> usize {
        let left = if first < self.split as usize {
            self.lengths[0]
        } else {
            0
        };
        let right = if first + 64 > self.split as usize {
            self.lengths[1]
        } else {
            0
        };
        (if left > right { left } else { right }) as usize
    }

    const fn blocks(&self) -> usize {
        let (mut blocks, mut first) = (0, 0);
        while first < self.columns as usize {
            blocks += self.rows(first).div_ceil(64);
            first += 64;
        }
        blocks
    }
}

impl Ring {
    /// Raises `a` to a power 2^k, with two elements of scratch space.
    pub(super) fn frobenius<I: Isa>(
        &self,
        isa: I,
        a: &mut [u64],
        power: &Power,
        mut scratch: Scratch<'_>,
    ) {
        let spare = scratch.take(2 * self.words());
        isa.enter(
            #[inline(always)]
            move || match power {
                Power::Squarings(k) => {
                    for _ in 0..*k {
                        self.square(isa, a, spare);
                    }
                }
                Power::Reversal => {
                    let (source, spare) = spare.split_at_mut(self.words());
                    bits::repeat(source, a, self.r, 1);
                    bits::reverse(a, source, 0..self.r, spare);
                }
                Power::Transposition(shape) => {
                    let source = &mut spare[..self.words()];
                    bits::repeat(source, a, self.r, 0);
                    self.transpose(a, source, shape);
                }
            },
        );
    }

    #[inline(always)]
    fn square<I: Isa>(&self, isa: I, a: &mut [u64], wide: &mut [u64]) {
        let pairs = bytemuck::cast_slice_mut::<u64, [I::Vector; 2]>(wide);
        for (pair, &vector) in pairs.iter_mut().zip(bytemuck::cast_slice(a)) {
            *pair = isa.spread(vector);
        }
        for ((sum, low), high) in a.iter_mut().zip(&*wide).zip(bits::words_from(wide, self.r)) {
            *sum = low ^ high;
        }
        bits::truncate(a, self.r);
    }

    /// Every bit of the matrix is a true coefficient, so columns that overlap agree.
    #[inline(always)]
    fn transpose(&self, out: &mut [u64], source: &[u64], shape: &Shape) {
        let r = self.r;
        let advance = |at: usize, by: usize| if at + by >= r { at + by - r } else { at + by };
        out.fill(0);

        let (mut block, mut starts, mut start) = ([0; 64], [0; 64], 0);
        let mut first = 0;
        while first < usize::from(shape.columns) {
            let starts = &mut starts[..64.min(usize::from(shape.columns) - first)];
            for slot in starts.iter_mut() {
                *slot = start;
                start = advance(start, shape.column_step.into());
            }

            let (mut top, mut from) = (0, first);
            while top < shape.rows(first) {
                for row in &mut block {
                    *row = bits::word_at(source, from);
                    from = advance(from, shape.row_step.into());
                }
                bits::transpose(&mut block);
                for (&start, &column) in starts.iter().zip(&block) {
                    let at = start + top;
                    if at < r {
                        let pair = &mut out[at >> 6..(at >> 6) + 2];
                        let placed = u128::from(column) << (at & 63);
                        pair[0] |= placed as u64;
                        pair[1] |= (placed >> 64) as u64;
                    }
                }
                top += 64;
            }
            first += 64;
        }
        bits::truncate(out, r);
    }
}
