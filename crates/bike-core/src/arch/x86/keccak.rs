//! Keccak-f\[1600\] on eight states with AVX-512, as FIPS 202 defines it.

use core::arch::x86_64::*;

use bytemuck::{must_cast, must_cast_slice, pod_read_unaligned};
use keccak::State1600;

use super::avx512::transpose_words;
use crate::arch::HashBlocks;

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

/// Vector i holds word i of all eight states.
type Words = [__m512i; 25];

/// Permutes the states once, or else once after each of their blocks, without leaving the registers.
#[target_feature(enable = "avx512f")]
pub(super) fn permute_eight(states: &mut [State1600; 8], blocks: Option<&HashBlocks<'_>>) {
    let mut a: Words = [_mm512_setzero_si512(); 25];
    // The last eight words overlap the others.
    for first in [0, 8, 16, 17] {
        let words = read_words(|lane| must_cast_slice(&states[lane][first..]));
        a[first..first + 8].copy_from_slice(&words);
    }

    for block in 0..blocks.map_or(1, |blocks| blocks[0].len()) {
        if let Some(blocks) = blocks {
            // A block has 13 words.
            let low = read_words(|lane| &blocks[lane][block]);
            let high = read_words(|lane| &blocks[lane][block][8 * 5..]);
            for i in 0..13 {
                a[i] = _mm512_xor_si512(a[i], if i < 8 { low[i] } else { high[i - 5] });
            }
        }
        for constant in ROUND_CONSTANTS {
            round(&mut a, constant);
        }
    }

    for (first, &columns) in [0, 8, 16].into_iter().zip(a.as_chunks().0) {
        for (state, row) in states.iter_mut().zip(transpose_words(columns)) {
            state[first..first + 8].copy_from_slice(&must_cast::<_, [u64; 8]>(row));
        }
    }
    for (state, last) in states.iter_mut().zip(must_cast::<_, [u64; 8]>(a[24])) {
        state[24] = last;
    }
}

/// Vector i holds word i of each lane's bytes.
#[inline]
#[target_feature(enable = "avx512f")]
fn read_words<'a>(bytes: impl Fn(usize) -> &'a [u8]) -> [__m512i; 8] {
    let mut rows = [_mm512_setzero_si512(); 8];
    for (lane, row) in rows.iter_mut().enumerate() {
        *row = pod_read_unaligned(&bytes(lane)[..64]);
    }
    transpose_words(rows)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn round(a: &mut Words, constant: i64) {
    const XOR: i32 = 0x96;
    /// a ^ (!b & c).
    const CHI: i32 = 0xd2;
    let column = |i: usize| i.rem_euclid(5);

    let parities = five!(|x| {
        let upper = _mm512_ternarylogic_epi64::<XOR>(a[x], a[x + 5], a[x + 10]);
        _mm512_ternarylogic_epi64::<XOR>(upper, a[x + 15], a[x + 20])
    });
    let rotated = five!(|x| _mm512_rol_epi64::<1>(parities[x]));
    let rows = five!(|y| {
        let b = five!(|x| {
            let (from, by) = SOURCES[x + 5 * y];
            let (left, right) = (parities[column(from + 4)], rotated[column(from + 1)]);
            let theta = _mm512_ternarylogic_epi64::<XOR>(a[from], left, right);
            _mm512_rolv_epi64(theta, _mm512_set1_epi64(by))
        });
        five!(|x| _mm512_ternarylogic_epi64::<CHI>(b[x], b[column(x + 1)], b[column(x + 2)]))
    });
    *a = must_cast(rows);
    a[0] = _mm512_xor_si512(a[0], _mm512_set1_epi64(constant));
}
