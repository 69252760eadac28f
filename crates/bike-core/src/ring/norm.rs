//! From any element to a symmetric one, and from that one's inverse back.
//!
//! Let ā be a with x^-1 for x, and y = x + 1/x. The *trace* T(a) = a + ā is symmetric and of even
//! weight. So is the *norm* n = y a ā, and both it and 1/a take only products of such elements:
//!
//! ```text
//! n   = T(a) T(a x) + T(a² x)
//! 1/a = y ā / n = T(a x) / n + x T(a) / n
//! ```
//!
//! Among elements of even weight, an inverse is the complement of the true one.

use core::ops::BitXor;

use super::Ring;
use crate::arch::Isa;
use crate::bits;
use crate::scratch::Scratch;

impl Ring {
    /// The scratch words that [`Ring::norm`] and [`Ring::inverse_from_norm`] need.
    pub(super) const fn norm_scratch(&self) -> usize {
        3 * self.half_words() + self.words() + self.half_product_scratch()
    }

    /// Sets `half` to that of the trace of a · x^`shift`.
    fn trace<I: Isa>(&self, isa: I, half: &mut [u64], a: &[u64], shift: usize) {
        isa.enter(
            #[inline(always)]
            move || self.fold(half, a, shift, u64::bitxor),
        );
    }

    /// Sets `norm` to the half of that of `a`, which is used up.
    pub(super) fn norm<I: Isa>(
        &self,
        isa: I,
        norm: &mut [u64],
        a: &mut [u64],
        mut scratch: Scratch<'_>,
    ) {
        let trace = scratch.take(self.half_words());
        self.trace(isa, trace, a, 0);
        self.trace(isa, norm, a, 1);
        let factor = self.factor_of(isa, trace, &mut scratch);
        self.multiply_half(isa, norm, &factor, scratch.lend());

        self.square(isa, a, scratch);
        self.trace(isa, trace, a, 1);
        isa.enter(
            #[inline(always)]
            move || bits::xor_into(norm, trace),
        );
    }

    /// Replaces `a` by its inverse, given the half of its norm's inverse.
    pub(super) fn inverse_from_norm<I: Isa>(
        &self,
        isa: I,
        a: &mut [u64],
        inverse: &mut [u64],
        mut scratch: Scratch<'_>,
    ) {
        let factor = self.factor_of(isa, inverse, &mut scratch);
        let mut parts = [inverse, scratch.take(self.half_words())];
        for (shift, part) in parts.iter_mut().enumerate() {
            self.trace(isa, part, a, shift);
            self.multiply_half(isa, part, &factor, scratch.lend());
        }

        let whole = scratch.take(self.words());
        self.unfold(isa, whole, parts[0]);
        isa.enter(
            #[inline(always)]
            || bits::repeat(a, whole, self.r, self.r - 1),
        );
        self.unfold(isa, whole, parts[1]);
        isa.enter(
            #[inline(always)]
            move || {
                for (word, addend) in a.iter_mut().zip(whole) {
                    *word ^= !*addend;
                }
                bits::truncate(a, self.r);
            },
        );
    }
}
