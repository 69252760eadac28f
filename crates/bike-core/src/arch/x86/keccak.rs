//! Keccak-f\[1600\] on four or eight states at once, as FIPS 202 defines it.

use core::arch::x86_64::*;

use bytemuck::{Pod, must_cast_slice, must_cast_slice_mut, pod_read_unaligned};
use keccak::State1600;

use super::avx512::transpose_words;
use crate::arch::{HashBlocks, Permutation};

cpufeatures::new!(avx512, "avx2", "fma", "f16c", "avx512f", "avx512vl");

/// The fastest kernel of this CPU, whichever backend asks.
///
/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub(super) unsafe fn fastest() -> Permutation {
    match avx512::get() {
        true => Permutation {
            // SAFETY: the features were detected.
            run: |states, lanes, blocks| unsafe {
                match lanes.count_ones() {
                    ..=4 => four_with_avx512(states, lanes, blocks),
                    _ => eight(states, lanes, blocks),
                }
            },
            fewest_states: 1,
        },
        // SAFETY: that is the caller's promise.
        false => unsafe { with_avx2() },
    }
}

/// The kernel of a CPU that has no more than AVX2.
///
/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub(super) unsafe fn with_avx2() -> Permutation {
    Permutation {
        // SAFETY: that is the caller's promise.
        run: |states, lanes, blocks| unsafe { four(states, lanes, blocks) },
        fewest_states: 2,
    }
}

#[target_feature(enable = "avx512f")]
fn eight(states: &mut [State1600; 8], lanes: u32, blocks: Option<&HashBlocks<'_>>) {
    // SAFETY: this function has the vectors' feature.
    unsafe { permute::<__m512i, 8>(states, lanes, blocks) }
}

#[target_feature(enable = "avx512f,avx512vl")]
fn four_with_avx512(states: &mut [State1600; 8], lanes: u32, blocks: Option<&HashBlocks<'_>>) {
    // SAFETY: likewise.
    unsafe { permute::<__m256i, 4>(states, lanes, blocks) }
}

#[target_feature(enable = "avx2")]
fn four(states: &mut [State1600; 8], lanes: u32, blocks: Option<&HashBlocks<'_>>) {
    // SAFETY: likewise.
    unsafe { permute::<__m256i, 4>(states, lanes, blocks) }
}

/// For each word x + 5 y after ρ and π, the word that it comes from and how far that is rotated.
const SOURCES: [(usize, i64); 25] = {
    let (mut sources, mut x, mut y, mut t) = ([(0, 0); 25], 1usize, 0usize, 0);
    while t < 24 {
        let from = x + 5 * y;
        (x, y) = (y, (2 * x + 3 * y).rem_euclid(5));
        t += 1;
        sources[x + 5 * y] = (from, (t * (t + 1)) >> 1 & 63);
    }
    sources
};

/// What ι adds in each round: seven bits of a linear feedback shift register.
const ROUND_CONSTANTS: [i64; 24] = {
    let (mut constants, mut register, mut t) = ([0; 24], 1i64, 0usize);
    while t < 7 * 24 {
        constants[t.div_euclid(7)] |= (register & 1) << ((1 << t.rem_euclid(7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x171);
        t += 1;
    }
    constants
};

/// An array of five, written out so that every index is a constant.
macro_rules! five {
    (|$i:ident| $value:expr) => { five!($i, $value, 0 1 2 3 4) };
    ($i:ident, $value:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $value }),*] };
}

/// The same word of `N` states. Every method needs the CPU feature of its vector.
trait Words<const N: usize>: Pod {
    unsafe fn splat(word: i64) -> Self;
    unsafe fn xor(self, b: Self) -> Self;
    unsafe fn xor3(self, b: Self, c: Self) -> Self;
    /// self ^ (!b & c).
    unsafe fn chi(self, b: Self, c: Self) -> Self;
    unsafe fn rotate(self, by: i64) -> Self;
    unsafe fn transpose(rows: [Self; N]) -> [Self; N];
}

/// Implements [`Words`] by functions that are compiled for a CPU feature.
macro_rules! words {
    ($vector:ty, $n:literal, $feature:literal; $(fn $name:ident($($argument:tt)*) -> $result:ty $body:block)*) => {
        impl Words<$n> for $vector {
            $(#[inline]
            #[target_feature(enable = $feature)]
            unsafe fn $name($($argument)*) -> $result $body)*
        }
    };
}

words! {
    __m512i, 8, "avx512f";
    fn splat(word: i64) -> Self { _mm512_set1_epi64(word) }
    fn xor(self, b: Self) -> Self { _mm512_xor_si512(self, b) }
    fn xor3(self, b: Self, c: Self) -> Self { _mm512_ternarylogic_epi64::<0x96>(self, b, c) }
    fn chi(self, b: Self, c: Self) -> Self { _mm512_ternarylogic_epi64::<0xd2>(self, b, c) }
    fn rotate(self, by: i64) -> Self { _mm512_rolv_epi64(self, _mm512_set1_epi64(by)) }
    fn transpose(rows: [Self; 8]) -> [Self; 8] { transpose_words(rows) }
}

// With AVX-512 the compiler makes one instruction of each method but the last.
words! {
    __m256i, 4, "avx2";
    fn splat(word: i64) -> Self { _mm256_set1_epi64x(word) }
    fn xor(self, b: Self) -> Self { _mm256_xor_si256(self, b) }
    fn xor3(self, b: Self, c: Self) -> Self { _mm256_xor_si256(self, _mm256_xor_si256(b, c)) }
    fn chi(self, b: Self, c: Self) -> Self { _mm256_xor_si256(self, _mm256_andnot_si256(b, c)) }
    fn rotate(self, by: i64) -> Self {
        let up = _mm256_sllv_epi64(self, _mm256_set1_epi64x(by));
        _mm256_or_si256(up, _mm256_srlv_epi64(self, _mm256_set1_epi64x(64 - by)))
    }
    fn transpose(rows: [Self; 4]) -> [Self; 4] {
        let [a, b, c, d] = rows;
        let (a, b) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
        let (c, d) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
        [
            _mm256_permute2x128_si256::<0x20>(a, c),
            _mm256_permute2x128_si256::<0x20>(b, d),
            _mm256_permute2x128_si256::<0x31>(a, c),
            _mm256_permute2x128_si256::<0x31>(b, d),
        ]
    }
}

/// Permutes the states that have a bit in `lanes`, once or else once after each of their blocks.
/// They stay interleaved from block to block.
///
/// # Safety
///
/// The CPU must have the feature of `V`.
#[inline(always)]
unsafe fn permute<V: Words<N>, const N: usize>(
    states: &mut [State1600; 8],
    mut lanes: u32,
    blocks: Option<&HashBlocks<'_>>,
) {
    // Without an aligned local, LLVM may spill vectors across lines of the cache.
    core::hint::black_box(&core::mem::MaybeUninit::<crate::arch::Block>::uninit());
    while lanes != 0 {
        // Spare places repeat the first lane.
        let mut chosen = [lanes.trailing_zeros() as usize; N];
        for lane in &mut chosen[..N.min(lanes.count_ones() as usize)] {
            (*lane, lanes) = (lanes.trailing_zeros() as usize, lanes & (lanes - 1));
        }
        let mut a = [V::zeroed(); 25];
        // SAFETY: that is the caller's promise.
        unsafe {
            add::<V, N, 25>(&mut a, chosen.map(|lane| must_cast_slice(&states[lane])));
            for block in 0..blocks.map_or(1, |blocks| blocks[chosen[0]].len()) {
                if let Some(blocks) = blocks {
                    add::<V, N, 13>(&mut a, chosen.map(|lane| &blocks[lane][block][..]));
                }
                for constant in ROUND_CONSTANTS {
                    round(&mut a, constant);
                }
            }
            for part in 0..25usize.div_ceil(N) {
                let first = (part * N).min(25 - N);
                let rows = V::transpose(*a[first..].first_chunk().expect("it has N words"));
                for (lane, row) in chosen.into_iter().zip(rows) {
                    let words = must_cast_slice_mut(&mut states[lane][first..first + N]);
                    words.copy_from_slice(bytemuck::bytes_of(&row));
                }
            }
        }
    }
}

/// Adds `LEN` words of each lane's bytes to the states.
///
/// # Safety
///
/// The CPU must have the feature of `V`.
#[inline(always)]
unsafe fn add<V: Words<N>, const N: usize, const LEN: usize>(a: &mut [V; 25], bytes: [&[u8]; N]) {
    for part in 0..LEN.div_ceil(N) {
        // The last part overlaps the one before.
        let first = (part * N).min(LEN - N);
        let mut rows = [V::zeroed(); N];
        for (row, bytes) in rows.iter_mut().zip(bytes) {
            *row = pod_read_unaligned(&bytes[8 * first..][..8 * N]);
        }
        // SAFETY: that is the caller's promise.
        unsafe {
            let words = V::transpose(rows);
            for i in part * N..first + N {
                a[i] = a[i].xor(words[i - first]);
            }
        }
    }
}

/// # Safety
///
/// The CPU must have the feature of `V`.
#[inline(always)]
unsafe fn round<V: Words<N>, const N: usize>(a: &mut [V; 25], constant: i64) {
    let column = |i: usize| i.rem_euclid(5);
    // SAFETY: that is the caller's promise.
    unsafe {
        let parities = five!(|x| a[x].xor3(a[x + 5], a[x + 10]).xor3(a[x + 15], a[x + 20]));
        let rotated = five!(|x| parities[x].rotate(1));
        let rows = five!(|y| {
            let b = five!(|x| {
                let (from, by) = SOURCES[x + 5 * y];
                let (left, right) = (parities[column(from + 4)], rotated[column(from + 1)]);
                a[from].xor3(left, right).rotate(by)
            });
            five!(|x| b[x].chi(b[column(x + 1)], b[column(x + 2)]))
        });
        a.copy_from_slice(rows.as_flattened());
        a[0] = a[0].xor(V::splat(constant));
    }
}
