//! Matrices of bits with GFNI, which multiplies each byte by a matrix of 8 by 8 bits in its word.
//!
//! Byte 7 - i of that word is the row that gives bit i.

use core::arch::x86_64::*;
use core::hint::black_box;

use bytemuck::{must_cast, must_cast_slice_mut};

use super::avx512::transpose_words;
use crate::arch::{Block, Places};

/// The permutation that swaps the two octal digits of a byte's number, and XORs it with `flip`.
const fn swap_digits(flip: u8) -> __m512i {
    let (mut order, mut i) = ([0u8; 64], 0);
    while i < 64 {
        order[i as usize] = ((i & 7) << 3 | i >> 3) ^ flip;
        i += 1;
    }
    must_cast(order)
}

/// Bit k of byte b of the result is bit b of word k.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi,gfni")]
fn columns(words: __m512i) -> __m512i {
    let squares = _mm512_permutexvar_epi8(const { swap_digits(0o70) }, words);
    let identity = _mm512_set1_epi64(0x8040_2010_0804_0201_u64.cast_signed());
    _mm512_gf2p8affine_epi64_epi8::<0>(identity, squares)
}

#[target_feature(enable = "avx512bw,avx512vbmi,gfni")]
pub(super) fn transpose(rows: &mut [u64; 64]) {
    let mut vectors: [__m512i; 8] = must_cast(*rows);
    for vector in &mut vectors {
        *vector = columns(*vector);
    }
    vectors = transpose_words(vectors);
    for vector in &mut vectors {
        *vector = _mm512_permutexvar_epi8(const { swap_digits(0) }, *vector);
    }
    *rows = must_cast(vectors);
}

/// Eight places are toggled with one product for each block.
///
/// Each byte of their flags tells which of them have that byte of a block. A block's matrix turns
/// such a set into the bits of those among them that are in this block.
#[target_feature(enable = "avx512bw,avx512vbmi,gfni")]
pub(super) fn toggle(blocks: &mut [Block], places: &Places) {
    let splat = _mm512_set1_epi64;
    // A shift by 64 or more, or by a negative count, leaves nothing.
    let one_at = |bits| _mm512_sllv_epi64(splat(1), bits);
    let prepare = |places: __m256i| {
        let places = _mm512_cvtepu32_epi64(places);
        let byte = _mm512_and_si512(_mm512_srli_epi64::<3>(places), splat(63));
        let first_row = _mm512_andnot_si512(splat(7), _mm512_srli_epi64::<6>(places));
        let row = _mm512_or_si512(first_row, _mm512_andnot_si512(places, splat(7)));
        (columns(one_at(byte)), row)
    };
    let [first, second] = must_cast(*places);
    let ((first_flags, mut first_rows), (second_flags, mut second_rows)) =
        (prepare(first), prepare(second));

    for tile in must_cast_slice_mut::<_, __m512i>(blocks).chunks_mut(8) {
        let matrices = [columns(one_at(first_rows)), columns(one_at(second_rows))];
        // Words are cheaper to repeat from memory than from a register.
        let matrices: &[[i64; 8]; 2] = black_box(bytemuck::must_cast_ref(&matrices));
        for (i, block) in tile.iter_mut().enumerate() {
            let first = _mm512_gf2p8affine_epi64_epi8::<0>(first_flags, splat(matrices[0][i]));
            let second = _mm512_gf2p8affine_epi64_epi8::<0>(second_flags, splat(matrices[1][i]));
            *block = _mm512_xor_si512(*block, _mm512_xor_si512(first, second));
        }
        first_rows = _mm512_sub_epi64(first_rows, splat(64));
        second_rows = _mm512_sub_epi64(second_rows, splat(64));
    }
}
