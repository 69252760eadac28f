//! Bit-sliced counters: plane k holds bit k of the count at every position.

use crate::arch::Isa;

/// The rows that are added at once.
pub(super) const ROWS: usize = 8;

/// The planes of a whole count.
pub(super) const PLANES: usize = 8;

/// Where some rows stand in a count.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// They are the first, so the planes are taken for zero.
    pub(super) begins: bool,
    /// No carry is left waiting after them.
    pub(super) settles: bool,
}

/// Adds one vector of each row to the counts in `planes`, modulo 2^N.
///
/// A tree of carry-save adders folds the rows into the three low planes. While no count can reach
/// the top plane, that is `SPARE`: the last carry then waits in it until a call that `settles`,
/// which every second such call and the last must be.
#[inline(always)]
pub(super) fn add<I: Isa, const N: usize, const SPARE: bool>(
    isa: I,
    planes: &mut [I::Vector; N],
    mut carries: [I::Vector; ROWS],
    Part { begins, settles }: Part,
) {
    if begins {
        *planes = [isa.zero(); N];
    }
    let (planes, spare) = planes.split_at_mut(N - usize::from(SPARE));
    let (low, high) = planes.split_at_mut(planes.len().min(ROWS.ilog2() as usize));
    for (k, plane) in low.iter_mut().enumerate() {
        for pair in 0..ROWS >> (k + 1) {
            [*plane, carries[pair]] =
                isa.full_add(*plane, carries[2 * pair], carries[2 * pair + 1]);
        }
    }
    let (mut carry, mut high) = (carries[0], high.iter_mut());
    if let [waiting] = spare {
        if !settles {
            *waiting = carry;
            return;
        }
        if let Some(fourth) = high.next() {
            [*fourth, carry] = isa.full_add(*fourth, *waiting, carry);
        }
        *waiting = isa.zero();
    }
    for plane in high {
        (*plane, carry) = (isa.xor(*plane, carry), isa.and(*plane, carry));
    }
}

/// Toggles in `out` the counts that reach a secret `threshold`, from 1 to 255.
///
/// They are those that carry out of eight bits when 256 - `threshold` is added.
#[inline(always)]
pub(super) fn toggle_at_least<I: Isa>(
    isa: I,
    out: &mut [I::Vector],
    counts: &[[I::Vector; PLANES]],
    threshold: u32,
) {
    let mut addend = [isa.zero(); PLANES];
    for (k, bit) in addend.iter_mut().enumerate() {
        *bit = isa.mask(threshold.wrapping_neg() >> k);
    }
    for (out, planes) in out.iter_mut().zip(counts) {
        let mut carry = isa.zero();
        for (&plane, &bit) in planes.iter().zip(&addend) {
            [_, carry] = isa.full_add(plane, bit, carry);
        }
        *out = isa.xor(*out, carry);
    }
}
