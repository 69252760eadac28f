//! Bit-sliced counters: plane k holds bit k of the count at every position.

use crate::arch::Isa;

/// The rows that are added at once.
pub(super) const ROWS: usize = 8;

/// A tile of counts below 2^PLANES.
pub(super) struct Counters<'a, I: Isa, const PLANES: usize> {
    isa: I,
    planes: &'a mut [[I::Vector; PLANES]],
}

impl<'a, I: Isa, const PLANES: usize> Counters<'a, I, PLANES> {
    /// Counters at zero, in `PLANES` vectors of `memory` for each vector of positions.
    #[inline(always)]
    pub(super) fn new(isa: I, memory: &'a mut [I::Vector]) -> Self {
        bytemuck::fill_zeroes(memory);
        Self {
            isa,
            planes: memory.as_chunks_mut().0,
        }
    }

    /// Adds [`ROWS`] rows of bits, which lie one after another.
    ///
    /// A tree of carry-save adders folds them into the three low planes, and only its last carry
    /// ripples through the others.
    #[inline(always)]
    pub(super) fn add(&mut self, rows: &[I::Vector]) {
        let (isa, len) = (self.isa, self.planes.len());
        let rows = &rows[..ROWS * len];
        for (i, planes) in self.planes.iter_mut().enumerate() {
            let mut carries = [isa.zero(); ROWS];
            for (row, bits) in carries.iter_mut().enumerate() {
                *bits = rows[row * len + i];
            }

            let (low, high) = planes.split_at_mut(ROWS.ilog2() as usize);
            for (k, plane) in low.iter_mut().enumerate() {
                for pair in 0..ROWS >> (k + 1) {
                    [*plane, carries[pair]] =
                        isa.full_add(*plane, carries[2 * pair], carries[2 * pair + 1]);
                }
            }
            let mut carry = carries[0];
            for plane in high {
                (*plane, carry) = (isa.xor(*plane, carry), isa.and(*plane, carry));
            }
        }
    }

    /// Marks the counts that reach a secret `threshold`, from 1 to 255.
    ///
    /// They are those that carry out of eight bits when 256 - `threshold` is added.
    #[inline(always)]
    pub(super) fn at_least(&self, out: &mut [u64], threshold: u32) {
        let isa = self.isa;
        let mut addend = [isa.zero(); 8];
        for (k, bit) in addend.iter_mut().enumerate() {
            *bit = isa.mask(threshold.wrapping_neg() >> k);
        }
        for (out, planes) in bytemuck::cast_slice_mut(out).iter_mut().zip(&*self.planes) {
            let mut carry = isa.zero();
            for (k, &bit) in addend.iter().enumerate() {
                let plane = if k < PLANES { planes[k] } else { isa.zero() };
                [_, carry] = isa.full_add(plane, bit, carry);
            }
            *out = carry;
        }
    }
}
