//! The primitives that each instruction set supplies, and the choice among them.
//!
//! Every algorithm of the crate is written once, generic over [`Isa`]. This module holds all of
//! the crate's `unsafe` code.

#![allow(unsafe_code)]

#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod aarch64;
mod backend;
mod barrier;
mod byte_map;
mod mask;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

pub use backend::Backend;
pub(crate) use backend::{Kind, with_dense_isa, with_isa};
pub(crate) use barrier::{clear_registers, hide, mark_public};
pub(crate) use byte_map::ByteMap;
pub(crate) use mask::Mask;

use bytemuck::{Pod, Zeroable};
use subtle::Choice;

/// Whether the compiler is known to make no branch of a comparison on this CPU. It does make one on
/// the Cortex-M0, so elsewhere it must not see that arithmetic amounts to a comparison.
pub(crate) const COMPARES_WITHOUT_BRANCHING: bool =
    cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

/// The low bit of `value`. `Choice::from` asserts in a debug build, which is a branch on that bit.
///
/// The barrier comes last: an optimiser that knew the result for 0 or 1 would select by branching.
#[inline(always)]
pub(crate) fn choice(value: u32) -> Choice {
    // SAFETY: a `Choice` is a `u8` that is 0 or 1. This compiles only while it has that size.
    unsafe { core::mem::transmute::<u8, Choice>(hide(value & 1) as u8) }
}

/// An instruction set. A value exists only after its CPU features were detected.
///
/// A vector is a little-endian string of bits, in 64-bit words and 128-bit lanes. No method's
/// timing depends on the values that it is given.
pub(crate) trait Isa: Copy {
    /// One register.
    type Vector: Pod;
    /// A distance, in the form that [`Isa::turn`] wants.
    type Turn: Copy;
    /// What multiplies a vector: the instruction set itself, or a narrower one a part at a time.
    type Multiplier: Multiplier;

    /// The words in a vector.
    const WORDS: usize = size_of::<Self::Vector>().div_ceil(8);
    /// The bits in a vector.
    const BITS: usize = 64 * Self::WORDS;
    /// Whether a dense product beats a sum of rotations, when one factor is a key.
    const PREFERS_DENSE: bool = true;

    /// Runs `f` in a function compiled for this instruction set.
    ///
    /// Only code that is inlined into that function benefits, so `f` and its helpers are marked
    /// `#[inline(always)]`.
    fn enter<T>(self, f: impl FnOnce() -> T) -> T;

    fn multiplier(self) -> Self::Multiplier;

    /// The whole kernels for which this CPU has instructions of their own.
    #[inline(always)]
    fn shortcuts(self) -> Shortcuts {
        Shortcuts::default()
    }

    /// Returns `a`, in a way that the optimiser cannot see through.
    fn hide(self, a: Self::Vector) -> Self::Vector;

    /// Repeats a word.
    fn splat(self, word: u64) -> Self::Vector;

    /// Repeats a half word.
    fn splat32(self, half: u32) -> Self::Vector;

    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Takes `b` where `mask` is set and `a` elsewhere. Each half word of `mask` is 0 or all ones.
    #[inline(always)]
    fn select(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.xor(a, self.and(mask, self.xor(a, b)))
    }

    /// Sets the half words in which `a` and `b` agree to all ones. All are below 2^31.
    fn equal32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Replaces each byte of the public `indices`, which is below 16, by that byte of its lane of
    /// `table`.
    fn shuffle(self, table: Self::Vector, indices: Self::Vector) -> Self::Vector;

    /// [`Isa::shuffle`] for secret `indices`.
    ///
    /// The table must be linear: entry i ^ j is entry i ^ entry j. So a CPU with no shuffle can
    /// compute the result, and need not use a secret as an address.
    #[inline(always)]
    fn look_up(self, table: Self::Vector, indices: Self::Vector) -> Self::Vector {
        self.shuffle(table, indices)
    }

    /// Shifts each word down by four bits.
    fn next_nibbles(self, a: Self::Vector) -> Self::Vector;

    /// The low and the high four bits of each byte, as indices.
    #[inline(always)]
    fn nibbles(self, a: Self::Vector) -> [Self::Vector; 2] {
        let low = self.splat32(0x0f0f_0f0f);
        [self.and(a, low), self.and(self.next_nibbles(a), low)]
    }

    /// Maps each byte.
    #[inline(always)]
    fn map_bytes(self, map: &ByteMap, a: Self::Vector) -> Self::Vector {
        map.by_tables(self, a)
    }

    /// Reverses the order of the lanes in each `block` of them. A block of up to one changes nothing.
    #[inline(always)]
    fn reverse_lanes(self, a: Self::Vector, _block: usize) -> Self::Vector {
        a
    }

    /// Reverses the order of the bytes in each `block` of them: a power of two, up to the vector.
    #[inline(always)]
    fn reverse_bytes(self, a: Self::Vector, block: usize) -> Self::Vector {
        let own = self.load(&BYTE_NUMBERS, 0);
        let change = self.splat32(((block as u32 - 1) & 15) * 0x0101_0101);
        self.reverse_lanes(self.shuffle(a, self.xor(own, change)), block >> 4)
    }

    /// The vector that starts at the second word of `low` and ends with the first of `high`.
    fn next_words(self, low: Self::Vector, high: Self::Vector) -> Self::Vector;

    /// Prepares a `distance` below [`Isa::BITS`]. Unless `keep` is 1, and not 0, the turn gives
    /// zero. Both may be secret.
    fn prepare_turn(self, distance: u32, keep: u32) -> Self::Turn;

    /// Shifts `high` up and fills it from `low`, taking bit t of word m as bit number m + WORDS t.
    ///
    /// So word m moves to word m + distance, modulo WORDS. The quotient, from 0 to 64, is how far
    /// it is shifted up on the way, over the same word of `low`.
    fn turn(self, low: Self::Vector, high: Self::Vector, by: Self::Turn) -> Self::Vector;

    /// The vector of zeros.
    #[inline(always)]
    fn zero(self) -> Self::Vector {
        Self::Vector::zeroed()
    }

    /// Reads the vector that starts at `words[at]`, whatever its alignment.
    #[inline(always)]
    fn load(self, words: &[u64], at: usize) -> Self::Vector {
        bytemuck::pod_read_unaligned(bytemuck::must_cast_slice(&words[at..at + Self::WORDS]))
    }

    /// All ones if the low bit of `bit` is set, else zero.
    #[inline(always)]
    fn mask(self, bit: u32) -> Self::Vector {
        self.hide(self.splat32(hide(bit & 1).wrapping_neg()))
    }

    /// Adds three bits in every position, giving their sum and their carry.
    #[inline(always)]
    fn full_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> [Self::Vector; 2] {
        let differ = self.xor(a, b);
        [
            self.xor(differ, c),
            self.xor(a, self.and(differ, self.xor(a, c))),
        ]
    }
}

/// An instruction set whose carry-less multiplier is as wide as its vectors.
pub(crate) trait Multiplier: Isa {
    /// In each lane, the carry-less product of the low words.
    fn clmul_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// In each lane, the carry-less product of the high words.
    fn clmul_high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The words of `a`, the last first.
    fn reverse_words(self, a: Self::Vector) -> Self::Vector;

    /// Moves bit i to bit 2i, which squares a polynomial. The low vector comes first.
    fn spread(self, a: Self::Vector) -> [Self::Vector; 2];
}

type Toggle = fn(&mut [Block], &[u32]);

/// Kernels that replace generic code where they exist, and give the same results.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shortcuts {
    pub(crate) permutation: Option<Permutation>,
    /// Transposes a matrix of 64 by 64 bits.
    pub(crate) transpose: Option<fn(&mut [u64; 64])>,
    /// Toggles the bits at secret positions, leaving out those beyond the blocks.
    pub(crate) toggle: Option<Toggle>,
}

/// Keccak-f\[1600\] on several states at once.
#[derive(Clone, Copy)]
pub(crate) struct Permutation {
    /// Permutes the states that have a bit in the mask: once, or else once after adding each of their
    /// blocks, of which they have equally many.
    pub(crate) run: fn(&mut [keccak::State1600; 8], u32, Option<&HashBlocks<'_>>),
    /// With fewer states than this, the `keccak` crate absorbs blocks faster.
    pub(crate) fewest_states: u32,
}

/// SHA3-384's blocks for each of eight states.
pub(crate) type HashBlocks<'a> = [&'a [[u8; 104]]; 8];

/// The words in the widest vector. Buffers are aligned to it and are a multiple of it long.
pub(crate) const BLOCK_WORDS: usize = 8;

/// The widest vector, with these words in every lane.
#[inline(always)]
pub(crate) const fn each_lane(lane: [u64; 2]) -> [u64; BLOCK_WORDS] {
    bytemuck::must_cast([lane; BLOCK_WORDS >> 1])
}

/// The widest vector, with each byte holding its number within its lane.
pub(crate) const BYTE_NUMBERS: [u64; BLOCK_WORDS] =
    each_lane([0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908]);

/// Memory that can be viewed as vectors of any instruction set.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Block([u64; BLOCK_WORDS]);

// SAFETY: a `Block` is 64 bytes of integers, so zero is a value.
unsafe impl Zeroable for Block {}
// SAFETY: a `Block` is 64 bytes of integers with no padding.
unsafe impl Pod for Block {}

/// Implements [`Isa::enter`] for some CPU features.
///
/// The implementing type must exist only where those features were detected.
#[allow(unused_macros, reason = "some targets have only the portable backend")]
macro_rules! entry {
    (features = $features:literal) => {
        #[inline(always)]
        fn enter<T>(self, f: impl FnOnce() -> T) -> T {
            #[inline(never)]
            #[target_feature(enable = $features)]
            fn enabled<T>(f: impl FnOnce() -> T) -> T {
                // Without an aligned local, LLVM may spill vectors across lines of the cache.
                core::hint::black_box(&core::mem::MaybeUninit::<$crate::arch::Block>::uninit());
                f()
            }
            // SAFETY: `self` exists, so the CPU has the features.
            unsafe { enabled(f) }
        }
    };
}

/// Implements methods with bodies compiled for some CPU features, on the same condition.
#[allow(unused_macros, reason = "some targets have only the portable backend")]
macro_rules! intrinsics {
    (
        features = $features:literal;
        $(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*
    ) => {
        $(
            #[inline(always)]
            fn $name(self, $($argument: $type),*) -> $result {
                #[inline]
                #[target_feature(enable = $features)]
                fn enabled($($argument: $type),*) -> $result $body
                // SAFETY: `self` exists, so the CPU has the features.
                unsafe { enabled($($argument),*) }
            }
        )*
    };
}

#[allow(unused_imports, reason = "some targets have only the portable backend")]
use {entry, intrinsics};
