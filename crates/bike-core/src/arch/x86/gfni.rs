//! Matrices of bits with GFNI, which multiplies each byte by a matrix of 8 by 8 bits in its word.
//!
//! Byte 7 - i of that word is the row that gives bit i.

use core::arch::x86_64::*;
use core::hint::black_box;

use bytemuck::{must_cast, must_cast_slice_mut};

use super::avx512::transpose_words;
use crate::arch::Block;

/// The permutation that swaps the two octal digits of a byte's number, and XORs it with `flip`.
const fn swap_digits(flip: u8) -> __m512i {
    let (mut order, mut i) = ([0u8; 64], 0);
    while i < 64 {
        order[i as usize] = ((i & 7) << 3 | i >> 3) ^ flip;
        i += 1;
    }
    must_cast(order)
}

/// Multiplies each byte by `matrix`. Written out, the instruction can be inlined into code that
/// also runs without GFNI.
///
/// # Safety
///
/// The CPU must have GFNI.
#[inline]
#[target_feature(enable = "avx512f")]
pub(super) unsafe fn map_bytes(matrix: u64, mut bytes: __m512i) -> __m512i {
    // SAFETY: the instruction touches only these registers. Not being `pure`, it stays behind the
    // caller's test.
    unsafe {
        core::arch::asm!(
            "vgf2p8affineqb {bytes}, {bytes}, {matrix}, 0",
            bytes = inout(zmm_reg) bytes,
            matrix = in(zmm_reg) _mm512_set1_epi64(matrix.cast_signed()),
            options(nomem, nostack, preserves_flags),
        );
    }
    bytes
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

/// Eight positions are toggled with one product for each block.
///
/// Each byte of their flags tells which of them have that byte of a block. A block's matrix turns
/// such a set into the bits of those among them that are in this block.
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,gfni")]
pub(super) fn toggle(blocks: &mut [Block], positions: &[u32]) {
    /// The groups of eight that are added to a tile while it is in registers.
    const GROUPS: usize = 18;
    let splat = _mm512_set1_epi64;
    // A shift by 64 or more, or by a negative count, leaves nothing.
    let one_at = |bits| _mm512_sllv_epi64(splat(1), bits);

    for positions in positions.chunks(8 * GROUPS) {
        let mut groups = [[_mm512_setzero_si512(); 2]; GROUPS];
        let groups = &mut groups[..positions.len().div_ceil(8)];
        let (whole, rest) = positions.as_chunks::<8>();
        let mut last = [u32::MAX; 8];
        last[..rest.len()].copy_from_slice(rest);
        for (group, &positions) in groups.iter_mut().zip(whole.iter().chain([&last])) {
            let positions = _mm512_cvtepu32_epi64(must_cast(positions));
            let byte = _mm512_and_si512(_mm512_srli_epi64::<3>(positions), splat(63));
            let first_row = _mm512_andnot_si512(splat(7), _mm512_srli_epi64::<6>(positions));
            let rows = _mm512_or_si512(first_row, _mm512_andnot_si512(positions, splat(7)));
            *group = [columns(one_at(byte)), rows];
        }

        let mut matrices = [_mm512_setzero_si512(); GROUPS];
        for tile in must_cast_slice_mut::<_, __m512i>(blocks).chunks_mut(8) {
            for (matrices, [_, rows]) in matrices.iter_mut().zip(&mut *groups) {
                *matrices = columns(one_at(*rows));
                *rows = _mm512_sub_epi64(*rows, splat(64));
            }
            // Words are cheaper to repeat from memory than from a register.
            let matrices: &[[i64; 8]; GROUPS] = black_box(bytemuck::must_cast_ref(&matrices));
            let mut sums = [_mm512_setzero_si512(); 8];
            for (matrices, &[flags, _]) in matrices.iter().zip(&*groups) {
                for (sum, &matrix) in sums.iter_mut().zip(matrices) {
                    let bits = _mm512_gf2p8affine_epi64_epi8::<0>(flags, splat(matrix));
                    *sum = _mm512_xor_si512(*sum, bits);
                }
            }
            for (block, sum) in tile.iter_mut().zip(sums) {
                *block = _mm512_xor_si512(*block, sum);
            }
        }
    }
}
