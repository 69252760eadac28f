//! The product of a Toeplitz matrix and a column, both of words: the core of every multiplication.
//!
//! For a column `a` of n vectors and m vectors of rows, the matrix is given by its m + n vectors of
//! diagonals `t`. With w words in a vector, row i of the product is the 128-bit sum over j of the
//! carry-less products `a[j] · t[n w + i - j]`. `docs/internals/multiplication.md` derives the
//! steps.

use core::hint::black_box;

use bytemuck::must_cast_slice;

use crate::arch::{Isa, Multiplier};
use crate::scratch::Scratch;

/// One vector's worth of rows: the even ones, a lane each, and then the odd ones.
pub(super) type Rows<I> = [<I as Isa>::Vector; 2];

/// The largest square that is multiplied without halving it.
const LEAF: usize = 5;

/// For [`halve`]: a side that is not known at compile time.
const ANY: usize = 0;

/// The scratch words that [`multiply_add`] needs if the shorter side has `words`.
pub(super) const fn scratch_words(words: usize) -> usize {
    // Each halving of n takes 3n/2, and up to a block to round that up.
    3 * words + 64
}

/// Adds the product of the matrix `t` and the column `a` to `out`.
///
/// `a` may end before its last vector does, after an even number of words.
pub(super) fn multiply_add<I: Isa>(
    isa: I,
    out: &mut [Rows<I>],
    a: &[u64],
    t: &[I::Vector],
    mut scratch: Scratch<'_>,
) {
    let (m, n) = (out.len(), t.len() - out.len());
    let whole = a.len() >> I::WORDS.ilog2();
    let side = m.min(whole);
    let side = if side > LEAF { side & !1 } else { side };

    if side <= 1 {
        schoolbook(isa, out, a, must_cast_slice(t));
    } else if side < m {
        let (upper, lower) = out.split_at_mut(side);
        multiply_add(isa, upper, a, &t[..side + n], scratch.lend());
        multiply_add(isa, lower, a, &t[side..], scratch);
    } else if side < n {
        let (left, right) = a.split_at(side * I::WORDS);
        multiply_add(isa, out, left, &t[n - side..], scratch.lend());
        multiply_add(isa, out, right, &t[..m + n - side], scratch);
    } else {
        square(isa, out, bytemuck::cast_slice(a), t, scratch);
    }
}

#[inline(always)]
fn square<I: Isa>(
    isa: I,
    out: &mut [Rows<I>],
    a: &[I::Vector],
    t: &[I::Vector],
    scratch: Scratch<'_>,
) {
    match a.len() {
        2 => leaf::<I, 2, 1>(isa, out, a, t),
        3 => leaf::<I, 3, 3>(isa, out, a, t),
        4 => leaf::<I, 4, 6>(isa, out, a, t),
        LEAF => leaf::<I, LEAF, 10>(isa, out, a, t),
        6 => halve::<I, 3>(isa, out, a, t, scratch),
        10 => halve::<I, 5>(isa, out, a, t, scratch),
        12 => halve::<I, 6>(isa, out, a, t, scratch),
        n if n & 1 == 0 => halve::<I, ANY>(isa, out, a, t, scratch),
        _ => multiply_add(isa, out, must_cast_slice(a), t, scratch),
    }
}

/// A square of even side, from three products of half the side:
///
/// ```text
/// | T1 T0 | |a0|   | T1 (a0 + a1) + (T0 + T1) a1 |
/// | T2 T1 | |a1| = | T1 (a0 + a1) + (T1 + T2) a0 |
/// ```
///
/// Small squares spend their time on loops of unknown length, so they name their `HALF`.
fn halve<I: Isa, const HALF: usize>(
    isa: I,
    out: &mut [Rows<I>],
    a: &[I::Vector],
    t: &[I::Vector],
    mut scratch: Scratch<'_>,
) {
    isa.enter(
        #[inline(always)]
        move || {
            let half = if HALF == ANY { a.len() >> 1 } else { HALF };
            let (out, a, t) = (&mut out[..2 * half], &a[..2 * half], &t[..4 * half]);
            let (a0, a1) = a.split_at(half);
            let (upper, lower) = out.split_at_mut(half);
            let sums = scratch.take::<I::Vector>(3 * half);

            // Adding the upper rows to the lower ones before and after gives both the product.
            xor(isa, &mut sums[..half], a0, a1);
            xor_into(isa, lower.as_flattened_mut(), upper.as_flattened());
            square(
                isa,
                upper,
                &sums[..half],
                &t[half..3 * half],
                scratch.lend(),
            );

            xor(isa, sums, t, &t[half..]);
            xor_into(isa, lower.as_flattened_mut(), upper.as_flattened());
            square(isa, upper, a1, &sums[..2 * half], scratch.lend());
            square(isa, lower, a0, &sums[half..], scratch);
        },
    );
}

/// The pairs of rows in a leaf. Those of a smaller leaf come first.
const PAIR_ORDER: [(usize, usize); 10] = [
    (0, 1),
    (0, 2),
    (1, 2),
    (0, 3),
    (1, 3),
    (2, 3),
    (0, 4),
    (1, 4),
    (2, 4),
    (3, 4),
];

/// A loop of up to ten rounds. Written out, its indices are constants, but only an optimiser gives
/// all those copies the same stack.
macro_rules! unrolled {
    ($count:ident, |$i:ident| $body:block) => {
        if const { cfg!(unoptimised) } {
            for $i in 0..$count $body
        } else {
            unrolled!($count $i $body 0 1 2 3 4 5 6 7 8 9);
        }
    };
    ($count:ident $i:ident $body:block $($n:literal)*) => {
        $(if const { $n < $count } { let $i = $n; $body })*
    };
}

/// A square of side N, from a product of single vectors for each row and each pair of rows.
///
/// Counting the columns backwards makes the matrix symmetric, with block H(i + j) at (i, j). Then
/// row i is (Σ H(i + j)) v(i) + Σ H(i + j) (v(i) + v(j)), and rows i and j share a term.
fn leaf<I: Isa, const N: usize, const PAIRS: usize>(
    isa: I,
    out: &mut [Rows<I>],
    a: &[I::Vector],
    t: &[I::Vector],
) {
    isa.enter(
        #[inline(always)]
        move || {
            let (out, a, t) = (&mut out[..N], &a[..N], &t[..2 * N]);
            let v = |i: usize| a[N - 1 - i];

            let mut row_sums = [isa.zero(); LEAF + 1];
            for (i, sum) in row_sums[..=N].iter_mut().enumerate() {
                for &diagonal in &t[i..i + N] {
                    *sum = isa.xor(*sum, diagonal);
                }
            }

            let mut pair_sums = [isa.zero(); PAIRS];
            for (sum, &(i, j)) in pair_sums.iter_mut().zip(&PAIR_ORDER) {
                *sum = isa.xor(v(i), v(j));
            }
            // Words are cheaper to repeat from memory than from a register.
            black_box(&mut pair_sums);

            unrolled!(PAIRS, |pair| {
                let (i, j) = PAIR_ORDER[pair];
                let column = must_cast_slice(&pair_sums[pair..][..1]);
                let shared = strip(isa, column, must_cast_slice(&t[i + j..][..2]));
                xor_into(isa, &mut out[i], &shared);
                xor_into(isa, &mut out[j], &shared);
            });
            unrolled!(N, |i| {
                let column = must_cast_slice(&a[N - 1 - i..][..1]);
                let own = strip(isa, column, must_cast_slice(&row_sums[i..i + 2]));
                xor_into(isa, &mut out[i], &own);
            });
        },
    );
}

fn schoolbook<I: Isa>(isa: I, out: &mut [Rows<I>], a: &[u64], t: &[u64]) {
    let n = (t.len() >> I::WORDS.ilog2()) - out.len();
    isa.enter(
        #[inline(always)]
        move || {
            let t = &t[..(out.len() + n) * I::WORDS];
            let (whole, rest) = a.split_at(a.len() & !(I::WORDS - 1));
            // Lengths that the compiler knows spare the inner loops every check.
            let window = |vector: usize| &t[vector * I::WORDS..][..2 * I::WORDS];
            for j in 0..whole.len() >> I::WORDS.ilog2() {
                let column = &whole[j * I::WORDS..][..I::WORDS];
                for (i, rows) in out.iter_mut().enumerate() {
                    xor_into(isa, rows, &strip(isa, column, window(n - 1 - j + i)));
                }
            }
            for (j, pair) in rest.as_chunks::<2>().0.iter().enumerate() {
                let first = n * I::WORDS - whole.len() - 2 * j - 1;
                for (i, rows) in out.iter_mut().enumerate() {
                    let diagonals = &t[first + i * I::WORDS..][..I::WORDS + 1];
                    xor_into(isa, rows, &strip(isa, pair, diagonals));
                }
            }
        },
    );
}

/// Adds to one vector of rows only its first `count`, as a dot product each.
///
/// That is cheaper than [`multiply_add`] for up to half a vector. `a` is whole vectors.
pub(super) fn add_first_rows<I: Isa>(
    isa: I,
    out: &mut Rows<I>,
    count: usize,
    a: &[u64],
    t: &[I::Vector],
) {
    isa.enter(
        #[inline(always)]
        move || {
            let (isa, t) = (isa.multiplier(), must_cast_slice::<_, u64>(t));
            let (a, words) = (bytemuck::cast_slice(a), I::Multiplier::WORDS);
            for row in 0..count {
                let (mut sum, mut diagonals) = (isa.zero(), &t[row + 1..][..a.len() * words]);
                for &column in a.iter().rev() {
                    let (column, next) = (isa.reverse_words(column), isa.load(diagonals, 0));
                    let both = isa.xor(isa.clmul_low(column, next), isa.clmul_high(column, next));
                    (sum, diagonals) = (isa.xor(sum, both), &diagonals[words..]);
                }
                let sums = must_cast_slice::<_, u64>(core::slice::from_ref(&sum));
                let out = bytemuck::must_cast_slice_mut(core::slice::from_mut(&mut out[row & 1]));
                let lanes = sums.as_chunks::<2>().0.iter();
                let total = lanes.fold([0; 2], |[a, b], [c, d]| [a ^ c, b ^ d]);
                crate::bits::xor_into(&mut out[row & !1..], &total);
            }
        },
    );
}

/// One vector of rows, in as many parts as the multiplier needs.
#[inline(always)]
fn strip<I: Isa>(isa: I, a: &[u64], t: &[u64]) -> Rows<I> {
    let (words, mut rows) = (I::Multiplier::WORDS, [[isa.zero()]; 2]);
    let [even, odd] = rows.each_mut().map(|rows| bytemuck::cast_slice_mut(rows));
    for (part, (even, odd)) in even.iter_mut().zip(odd).enumerate() {
        let t = &t[..t.len() - I::WORDS + (part + 1) * words];
        [*even, *odd] = multiply_rows(isa.multiplier(), a, t);
    }
    [rows[0][0], rows[1][0]]
}

/// Each pair of columns takes three multiplications, by [`halve`]'s identity.
#[inline(always)]
fn multiply_rows<I: Multiplier>(isa: I, a: &[u64], t: &[u64]) -> Rows<I> {
    let [mut both, mut even, mut odd] = [isa.zero(); 3];
    for (j, &[a0, a1]) in a.as_chunks::<2>().0.iter().enumerate() {
        let at = t.len() - I::WORDS - 2 * j;
        let diagonals = isa.load(t, at);
        let sums = isa.xor(diagonals, isa.load(t, at - 1));
        let (a0, a1) = (isa.splat(a0), isa.splat(a1));
        both = isa.xor(both, isa.clmul_low(diagonals, isa.xor(a0, a1)));
        even = isa.xor(even, isa.clmul_low(sums, a1));
        odd = isa.xor(odd, isa.clmul_high(sums, a0));
    }
    [isa.xor(even, both), isa.xor(odd, both)]
}

/// Adds up the overlapping rows. Word i of `out` is the high half of row i and the low half of the
/// next.
#[inline(always)]
pub(super) fn carry<I: Isa>(isa: I, out: &mut [I::Vector], rows: &[Rows<I>]) {
    let mut above = isa.zero();
    for (out, &[even, odd]) in out[..rows.len()].iter_mut().zip(rows).rev() {
        *out = isa.xor(odd, isa.next_words(even, above));
        above = even;
    }
}

#[inline(always)]
fn xor<I: Isa>(isa: I, sum: &mut [I::Vector], a: &[I::Vector], b: &[I::Vector]) {
    for ((sum, &a), &b) in sum.iter_mut().zip(a).zip(b) {
        *sum = isa.xor(a, b);
    }
}

#[inline(always)]
fn xor_into<I: Isa>(isa: I, sum: &mut [I::Vector], addend: &[I::Vector]) {
    for (sum, &addend) in sum.iter_mut().zip(addend) {
        *sum = isa.xor(*sum, addend);
    }
}
