//! Raising to the power 2^k, which moves coefficient i to position i · 2^k mod r.
//!
//! The permutation is public, and `docs/internals/inversion.md` shows why it is a transposition of
//! bits.

use core::ops::BitOr;

use super::Ring;
use crate::arch::{Isa, Multiplier};
use crate::bits;
use crate::scratch::Scratch;

/// Up to this k, squaring k times is faster than a transposition.
const MOST_SQUARINGS: usize = 6;

/// How to raise a symmetric element to one power 2^k.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Power {
    Squarings(u8),
    Transposition(Shape),
}

impl Power {
    pub(super) const fn new(r: usize, k: usize) -> Self {
        let factor = modular_power(2, k, r);
        if factor == 1 || factor == r - 1 {
            Self::Squarings(0)
        } else if k <= MOST_SQUARINGS {
            Self::Squarings(k as u8)
        } else {
            Self::Transposition(Shape::new(r, factor, modular_power(r.div_ceil(2), k, r)))
        }
    }
}

#[expect(clippy::integer_division_remainder_used, reason = "r and k are public")]
const fn modular_product(a: usize, b: usize, r: usize) -> usize {
    a * b % r
}

const fn modular_power(base: usize, mut exponent: usize, r: usize) -> usize {
    let (mut power, mut square) = (1, base);
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = modular_product(power, square, r);
        }
        square = modular_product(square, square, r);
        exponent >>= 1;
    }
    power
}

/// A number modulo r as a fraction of r, in units of 2^-32, so that its multiples need no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Residue(u32);

impl Residue {
    const fn new(value: usize, r: usize) -> Self {
        Self(((value as u64) << 32).div_ceil(r as u64) as u32)
    }

    /// The first 64 multiples, and the next.
    #[inline(always)]
    fn multiples(self, r: usize) -> ([u32; 64], usize) {
        let times = |i: u32| (u64::from(self.0.wrapping_mul(i)) * u64::from(r as u32)) >> 32;
        let mut first = [0; 64];
        for (i, multiple) in (0..).zip(&mut first) {
            *multiple = times(i) as u32;
        }
        (first, times(64) as usize)
    }
}

/// The matrix whose entry (u, t) is coefficient t + u / 2^k of the input, for t from -T to T.
///
/// Its rows are runs of the input, and its column t is the run of the output that starts at t · 2^k.
/// Each column has to reach only half way to the next start: the mirror image fills the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// 2^k mod r.
    column_step: Residue,
    /// 2^-k mod r.
    row_step: Residue,
    /// T.
    reach: u16,
    /// -T · 2^k mod r.
    first_start: u16,
    rows: u16,
}

impl Shape {
    /// Finds the shape that needs the fewest blocks of 64 by 64.
    ///
    /// The subtractive Euclidean algorithm visits every shape: throughout, p · 2^k ≡ a and
    /// q · 2^k ≡ -b modulo r, and the starts of p + q columns are a or b apart.
    const fn new(r: usize, column_step: usize, row_step: usize) -> Self {
        let (mut p, mut a, mut q, mut b) = (1, column_step, 1, r - column_step);
        let (mut reach, mut rows, mut fewest) = (0, 0, usize::MAX);
        while a + b > 1 && ((p + q) | 1usize).div_ceil(64) < fewest {
            let half_gap = (if a > b { a } else { b } >> 1) + 1;
            let blocks = ((p + q) | 1usize).div_ceil(64) * half_gap.div_ceil(64);
            if blocks < fewest {
                (reach, rows, fewest) = ((p + q) >> 1, half_gap, blocks);
            }
            if a > b {
                (p, a) = (p + q, a - b);
            } else {
                (q, b) = (p + q, b - a);
            }
        }
        Self {
            column_step: Residue::new(column_step, r),
            row_step: Residue::new(row_step, r),
            reach: reach as u16,
            first_start: modular_product(r - reach, column_step, r) as u16,
            rows: rows as u16,
        }
    }
}

impl Ring {
    /// Sets `half` to that of a power 2^k of the `whole` symmetric element, which is used up. It
    /// needs two elements of scratch.
    pub(super) fn frobenius<I: Isa>(
        &self,
        isa: I,
        half: &mut [u64],
        whole: &mut [u64],
        power: &Power,
        mut scratch: Scratch<'_>,
    ) {
        match power {
            Power::Squarings(k) => (0..*k).for_each(|_| self.square(isa, whole, scratch.lend())),
            Power::Transposition(shape) => self.transpose(isa, whole, shape, scratch),
        }
        isa.enter(
            #[inline(always)]
            move || match power {
                Power::Squarings(_) => bits::extract(half, whole, self.half_len() + 1..self.r),
                Power::Transposition(_) => self.fold(half, whole, 0, u64::bitor),
            },
        );
    }

    /// Squares any element, in two elements of scratch.
    pub(super) fn square<I: Isa>(&self, isa: I, a: &mut [u64], mut scratch: Scratch<'_>) {
        let wide = scratch.take(2 * self.words());
        isa.enter(
            #[inline(always)]
            move || {
                let pairs = bytemuck::cast_slice_mut::<u64, [_; 2]>(wide);
                for (pair, &vector) in pairs.iter_mut().zip(bytemuck::cast_slice(a)) {
                    *pair = isa.multiplier().spread(vector);
                }
                let high = bits::words_from(wide, self.r);
                for ((sum, low), high) in a.iter_mut().zip(&*wide).zip(high) {
                    *sum = low ^ high;
                }
                bits::truncate(a, self.r);
            },
        );
    }

    /// Replaces `a` by the columns of the matrix, so that each one of the power is set at x^i, at
    /// x^-i or at both. Every entry is a true coefficient, so columns that overlap agree.
    fn transpose<I: Isa>(&self, isa: I, a: &mut [u64], shape: &Shape, mut scratch: Scratch<'_>) {
        let twice = scratch.take(2 * self.words());
        let r = self.r;
        let advance = |at: usize, by: usize| (at + by).min((at + by).wrapping_sub(r));
        isa.enter(
            #[inline(always)]
            move || {
                bits::repeat(twice, a, r, 0);
                a.fill(0);
                let (row_offsets, next_rows) = shape.row_step.multiples(r);
                let (column_offsets, next_columns) = shape.column_step.multiples(r);

                let (mut block, mut parts) = ([0; 64], [[0; 64]; 2]);
                let reach = usize::from(shape.reach);
                let mut first_start = usize::from(shape.first_start);
                for left in 0..(2 * reach + 1).div_ceil(64) {
                    let mut corner = advance(r - reach, 64 * left);
                    let mut starts = column_offsets;
                    for start in &mut starts {
                        let sum = *start + first_start as u32;
                        *start = sum.min(sum.wrapping_sub(r as u32));
                    }
                    for _ in 0..usize::from(shape.rows).div_ceil(64) {
                        bits::words_at(&mut block, twice, corner as u32, &row_offsets, &mut parts);
                        match isa.shortcuts().transpose {
                            Some(transpose) => transpose(&mut block),
                            None => bits::transpose(&mut block),
                        }
                        bits::or_words_at(a, &starts, &block, &mut parts);
                        // What lands at bit r or beyond is cut off below.
                        starts
                            .iter_mut()
                            .for_each(|at| *at = (*at + 64).min(r as u32));
                        corner = advance(corner, next_rows);
                    }
                    first_start = advance(first_start, next_columns);
                }
                bits::truncate(a, r);
            },
        );
    }
}
