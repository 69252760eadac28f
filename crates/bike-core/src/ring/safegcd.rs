//! Inversion by the division steps of Bernstein and Yang, taken in jumps.
//!
//! They invert a symmetric element, as a [polynomial in y](super::dickson) of half the degree.
//!
//! n steps depend only on the low n bits of f and g, and amount to a matrix M of polynomials with
//! y^n (f', g') = M (f, g). `docs/internals/inversion.md` derives this.

use super::product::{SHORT, combine, sum_of_products, sum_of_products_scratch};
use super::{Ring, dickson};
use crate::arch::Isa;
use crate::bits;
use crate::ct::Mask;
use crate::scratch::{Scratch, padded};

/// The most steps whose matrix has entries of one word.
const WORD_STEPS: usize = 63;

/// The most steps in a jump that is not split.
const SHORT_STEPS: usize = SHORT * WORD_STEPS;

/// Two polynomials: f and g, or a column of a matrix.
type Column<'a> = [&'a mut [u64]; 2];
type Matrix<'a> = [Column<'a>; 2];

/// The words, an even number, in an entry of the matrix of `steps` steps.
const fn entry_words(steps: usize) -> usize {
    (steps + 1).div_ceil(128) * 2
}

fn take_column<'a>(scratch: &mut Scratch<'a>, words: usize) -> Column<'a> {
    [scratch.take(words), scratch.take(words)]
}

fn take_matrix<'a>(scratch: &mut Scratch<'a>, steps: usize) -> Matrix<'a> {
    [
        take_column(scratch, entry_words(steps)),
        take_column(scratch, entry_words(steps)),
    ]
}

/// Sets `out` to M · (f, g) / y^skip.
fn apply<I: Isa>(
    isa: I,
    out: [&mut [u64]; 2],
    [left, right]: &Matrix<'_>,
    [f, g]: [&[u64]; 2],
    skip: usize,
    mut scratch: Scratch<'_>,
) {
    for (row, out) in out.into_iter().enumerate() {
        sum_of_products(
            isa,
            out,
            [(left[row], f), (right[row], g)],
            skip,
            scratch.lend(),
        );
    }
}

/// Takes up to [`WORD_STEPS`] steps, one at a time. Returns the columns of their matrix.
#[inline(never)]
fn word_steps(steps: usize, delta: &mut i32, [mut f, mut g]: [u64; 2]) -> [[u64; 2]; 2] {
    let (mut matrix, mut negated) = ([[1, 0], [0, 1]], delta.wrapping_neg().cast_unsigned());
    for _ in 0..steps {
        let add = Mask::odd(g as u32);
        let swap = add & Mask::odd(negated >> 31);
        // On a swap, -(1 - δ) is the complement of -δ. Otherwise it goes down by one.
        let flip = swap.word() as u32;
        negated = (negated ^ flip).wrapping_add(!flip);

        // On a swap the new g is f + g, so adding it to f leaves the old g.
        let eliminate = |f: &mut u64, g: &mut u64| {
            *g ^= *f & add.word();
            *f ^= *g & swap.word();
        };
        eliminate(&mut f, &mut g);
        g >>= 1;
        for [upper, lower] in &mut matrix {
            eliminate(upper, lower);
            *upper <<= 1;
        }
    }
    *delta = negated.wrapping_neg().cast_signed();
    matrix
}

/// Sets `matrix` to that of up to [`SHORT_STEPS`] steps, applying each word's worth as it comes.
fn short_jump<I: Isa>(
    isa: I,
    matrix: &mut Matrix<'_>,
    steps: usize,
    delta: &mut i32,
    fg: [&[u64]; 2],
) {
    isa.enter(
        #[inline(always)]
        move || {
            let (mut state, mut columns) = ([[0; SHORT]; 2], [[[0; SHORT]; 2]; 2]);
            for (i, polynomial) in fg.iter().enumerate() {
                let words = steps.div_ceil(64);
                state[i][..words].copy_from_slice(&polynomial[..words]);
                columns[i][i][0] = 1;
            }

            let mut left = steps;
            while left > 0 {
                let [[u, q], [v, r]] =
                    word_steps(left.min(WORD_STEPS), delta, [state[0][0], state[1][0]]);
                left = left.saturating_sub(WORD_STEPS);
                let products = [combine(isa, [u, v], &state), combine(isa, [q, r], &state)];
                for (polynomial, product) in state.iter_mut().zip(&products) {
                    for (word, bits) in polynomial
                        .iter_mut()
                        .zip(bits::words_from(product, WORD_STEPS))
                    {
                        *word = bits;
                    }
                }
                for column in &mut columns {
                    let products = [combine(isa, [u, v], column), combine(isa, [q, r], column)];
                    for (entry, product) in column.iter_mut().zip(&products) {
                        entry.copy_from_slice(&product[..SHORT]);
                    }
                }
            }
            for (entry, words) in matrix
                .as_flattened_mut()
                .iter_mut()
                .zip(columns.as_flattened())
            {
                entry.copy_from_slice(&words[..entry.len()]);
            }
        },
    );
}

/// The largest power of two of [`SHORT_STEPS`] that is less than `steps`, or else one of them.
const fn first_part(steps: usize) -> usize {
    let mut part = SHORT_STEPS;
    while 2 * part < steps {
        part *= 2;
    }
    part
}

const fn jump_scratch(steps: usize) -> usize {
    if steps <= SHORT_STEPS {
        return 0;
    }
    let part = first_part(steps);
    let (inner, products) = (
        jump_scratch(part),
        sum_of_products_scratch(entry_words(part), entry_words(steps)),
    );
    10 * padded(entry_words(part)) + if inner > products { inner } else { products }
}

/// Sets `matrix` to that of the next `steps` steps, by splitting them in two.
fn jump<I: Isa>(
    isa: I,
    matrix: &mut Matrix<'_>,
    steps: usize,
    delta: &mut i32,
    fg: [&[u64]; 2],
    mut scratch: Scratch<'_>,
) {
    if steps <= SHORT_STEPS {
        return short_jump(isa, matrix, steps, delta, fg);
    }

    let (first_steps, second_steps) = (first_part(steps), steps - first_part(steps));
    let mut first = take_matrix(&mut scratch, first_steps);
    jump(isa, &mut first, first_steps, delta, fg, scratch.lend());

    let [f, g] = take_column(&mut scratch, second_steps.div_ceil(64));
    apply(isa, [f, g], &first, fg, first_steps, scratch.lend());
    let mut second = take_matrix(&mut scratch, second_steps);
    jump(
        isa,
        &mut second,
        second_steps,
        delta,
        [f, g],
        scratch.lend(),
    );

    for ([upper, lower], column) in matrix.iter_mut().zip(&first) {
        apply(
            isa,
            [upper, lower],
            &second,
            [column[0], column[1]],
            0,
            scratch.lend(),
        );
    }
}

/// Inversion modulo a polynomial of some degree.
#[derive(Clone, Copy)]
pub(super) struct Gcd {
    pub(super) degree: usize,
}

impl Gcd {
    /// The words in a polynomial, with one to spare.
    pub(super) const fn words(self) -> usize {
        padded((self.degree + 1).div_ceil(64) + 1)
    }

    /// The steps in each jump that is applied to the whole state. Longer jumps would save little
    /// time and cost much memory.
    const fn jump_steps(self) -> usize {
        first_part(self.degree >> 1)
    }

    const fn scratch_words(self) -> usize {
        let entry = entry_words(self.jump_steps());
        let (jump, products) = (
            jump_scratch(self.jump_steps()),
            sum_of_products_scratch(entry, self.words()),
        );
        6 * self.words() + 4 * padded(entry) + if jump > products { jump } else { products }
    }

    /// Replaces `a`, of a lower degree than `modulus`, by its inverse. Returns whether it has one.
    pub(super) fn invert<I: Isa>(
        self,
        isa: I,
        a: &mut [u64],
        modulus: &[u64],
        mut scratch: Scratch<'_>,
    ) -> Mask {
        // (v, w) is the right column of the matrix of all the steps so far.
        let [mut fg, mut vw, mut next] = [(); 3].map(|()| take_column(&mut scratch, self.words()));
        bits::reverse(fg[0], modulus, 0..self.degree + 1);
        bits::reverse(fg[1], a, 0..self.degree);
        vw.iter_mut().for_each(|polynomial| polynomial.fill(0));
        vw[1][0] = 1;

        let (mut delta, mut done, total) = (1, 0, 2 * self.degree - 1);
        // Bits of f and g beyond the steps that remain cannot matter, nor can any above the degree.
        let words = |bits: usize| bits.min(self.degree + 1).div_ceil(64);
        while done < total {
            let steps = self.jump_steps().min(total - done);
            let mut scratch = scratch.lend();
            let mut matrix = take_matrix(&mut scratch, steps);
            jump(
                isa,
                &mut matrix,
                steps,
                &mut delta,
                [fg[0], fg[1]],
                scratch.lend(),
            );
            done += steps;

            for (state, bits, skip) in [(&mut fg, total - done, steps), (&mut vw, done + 1, 0)] {
                let out = next.each_mut().map(|polynomial| {
                    polynomial.fill(0);
                    &mut polynomial[..words(bits)]
                });
                apply(
                    isa,
                    out,
                    &matrix,
                    [state[0], state[1]],
                    skip,
                    scratch.lend(),
                );
                core::mem::swap(state, &mut next);
            }
        }
        bits::reverse(a, vw[0], 1..self.degree + 1);
        Mask::zero(delta.cast_unsigned())
    }
}

impl Ring {
    /// Symmetric elements are E(0) times a polynomial in y, modulo E(m) / E(0).
    const fn gcd(&self) -> Gcd {
        Gcd {
            degree: self.half_len(),
        }
    }

    /// The scratch words that [`Ring::safegcd`] needs.
    pub(super) const fn safegcd_scratch(&self) -> usize {
        self.half_words() + self.gcd().scratch_words()
    }

    /// Replaces a half by that of its inverse, and returns whether it has one.
    pub(super) fn safegcd<I: Isa>(
        &self,
        isa: I,
        half: &mut [u64],
        mut scratch: Scratch<'_>,
    ) -> Mask {
        let (m, modulus) = (self.half_len(), scratch.take_zeroed(self.half_words()));
        modulus[m >> 6] = 1 << (m & 63);
        dickson::to_powers(isa, self.half_vectors::<I>(modulus));
        dickson::to_powers(isa, self.half_vectors::<I>(half));
        let invertible = self.gcd().invert(isa, half, modulus, scratch);

        // E(0)² is y, so the inverse of E(0) p is E(0) / (y p). The modulus has a constant term.
        let is_odd = Mask::odd(half[0] as u32).word();
        for (sum, word) in modulus.iter_mut().zip(&*half) {
            *sum = *sum & is_odd ^ word;
        }
        bits::extract(half, modulus, 1..m + 1);
        dickson::from_powers(isa, self.half_vectors::<I>(half));
        invertible
    }
}
