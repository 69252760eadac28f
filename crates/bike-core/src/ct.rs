//! Constant-time helpers, for code that handles this crate's secrets: drivers and file readers.
//!
//! A debug build checks sums, products and the distances of shifts, each with a branch. So secrets
//! take wrapping arithmetic, and a word is rotated by a secret distance, never shifted.

use subtle::Choice;

pub(crate) use crate::arch::Mask;
use crate::arch::{clear_registers, mark_public};

/// Makes a secret-dependent bit public, so that it may be branched on.
///
/// Say beside each call why the bit may be known. In a build with `--cfg bike_valgrind` this also
/// tells Valgrind, which reports every other branch on a secret.
#[inline]
pub fn declassify(choice: Choice) -> bool {
    mark_public(choice.unwrap_u8()) != 0
}

/// Compares two strings in a time that depends on their lengths alone.
pub fn equal(a: &[u8], b: &[u8]) -> Choice {
    let difference = a
        .iter()
        .zip(b)
        .fold(0, |difference, (a, b)| difference | (a ^ b));
    Mask::zero(u32::from(difference) | u32::from(a.len() != b.len())).into()
}

/// Runs `f`, then wipes the 24 KiB of stack below the caller, where its locals and spilled
/// registers were.
#[inline(always)]
pub fn wipe_stack_after<T>(f: impl FnOnce() -> T) -> T {
    wipe_below::<{ frames(24 << 10) }, T>(f)
}

/// The stack that frames of `bytes` take in this build: the less optimised, the larger.
pub const fn frames(bytes: usize) -> usize {
    if cfg!(any(unoptimised, debug_assertions)) {
        bytes + (144 << 10)
    } else if cfg!(lightly_optimised) {
        bytes + (8 << 10)
    } else {
        bytes
    }
}

/// Runs `f`, then wipes `BYTES` of stack below the caller, even if `f` panics.
#[inline(always)]
pub fn wipe_below<const BYTES: usize, T>(f: impl FnOnce() -> T) -> T {
    struct Wipe<const BYTES: usize>;

    impl<const BYTES: usize> Drop for Wipe<BYTES> {
        #[inline(always)]
        fn drop(&mut self) {
            clear_registers();
            zeroize::zeroize_stack::<BYTES>();
        }
    }

    // A guard lets the result go straight to the caller, with no copy in this frame.
    let _wipe = Wipe::<BYTES>;
    in_own_frame(f)
}

/// Runs `f` in a frame of its own, so that its locals take no room before or after.
#[inline(never)]
pub(crate) fn in_own_frame<T>(f: impl FnOnce() -> T) -> T {
    f()
}

pub(crate) fn wipe<T: bytemuck::Pod>(values: &mut [T]) {
    zeroize::zeroize_bytes(bytemuck::must_cast_slice_mut(values));
}
