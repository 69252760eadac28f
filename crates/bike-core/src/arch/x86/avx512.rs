//! 512-bit vectors with AVX-512 and VPCLMULQDQ: Ice Lake, Zen 4 and later.

use core::arch::x86_64::*;

use super::{gfni, hide_in, keccak};
use crate::arch::{ByteMap, Isa, Multiplier, Shortcuts, entry, hide, intrinsics};

// The compiler takes AVX-512F to imply FMA and F16C.
cpufeatures::new!(
    features,
    "avx2",
    "fma",
    "f16c",
    "bmi1",
    "bmi2",
    "popcnt",
    "vpclmulqdq",
    "avx512f",
    "avx512vl",
    "avx512bw",
    "avx512dq",
    "avx512vbmi2"
);

cpufeatures::new!(matrices, "gfni", "avx512vbmi");

/// Proof that the CPU has AVX-512 F, VL, BW, DQ and VBMI2, and VPCLMULQDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512 {
    /// Whether it also has GFNI and VBMI. All such CPUs do, unless a hypervisor hides them.
    has_gfni: bool,
}

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let has_gfni = matrices::get();
        features::get().then_some(Self { has_gfni })
    }
}

/// The eight vectors whose word j of vector i is word i of `vectors[j]`.
#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn transpose_words(vectors: [__m512i; 8]) -> [__m512i; 8] {
    let [a, b, c, d, e, f, g, h] = vectors;
    let words = |a, b| (_mm512_unpacklo_epi64(a, b), _mm512_unpackhi_epi64(a, b));
    let lanes = |a, b| {
        (
            _mm512_shuffle_i64x2::<0x88>(a, b),
            _mm512_shuffle_i64x2::<0xdd>(a, b),
        )
    };
    let ((a, b), (c, d), (e, f), (g, h)) = (words(a, b), words(c, d), words(e, f), words(g, h));
    let ((a, c), (b, d), (e, g), (f, h)) = (lanes(a, c), lanes(b, d), lanes(e, g), lanes(f, h));
    let ((a, e), (b, f), (c, g), (d, h)) = (lanes(a, e), lanes(b, f), lanes(c, g), lanes(d, h));
    [a, b, c, d, e, f, g, h]
}

/// The methods of [`Isa`] that every CPU with AVX-512 does alike.
macro_rules! shared_intrinsics {
    () => {
        intrinsics! {
            features = "avx512vl,avx512bw,avx512dq";

            fn hide(a: __m512i) -> __m512i {
                hide_in!(zmm_reg, a)
            }

            fn splat(word: u64) -> __m512i {
                _mm512_set1_epi64(word.cast_signed())
            }

            fn splat32(half: u32) -> __m512i {
                _mm512_set1_epi32(half.cast_signed())
            }

            fn xor(a: __m512i, b: __m512i) -> __m512i {
                _mm512_xor_si512(a, b)
            }

            fn and(a: __m512i, b: __m512i) -> __m512i {
                _mm512_and_si512(a, b)
            }

            // Bitwise, because a mask register could be folded into a load and so gate the access.
            fn select(mask: __m512i, a: __m512i, b: __m512i) -> __m512i {
                _mm512_ternarylogic_epi64::<0xd8>(a, b, mask)
            }

            fn full_add(a: __m512i, b: __m512i, c: __m512i) -> [__m512i; 2] {
                // From the sum, the carry needs no copy of `a`.
                let sum = _mm512_ternarylogic_epi64::<0x96>(a, b, c);
                [sum, _mm512_ternarylogic_epi64::<0xd4>(b, c, sum)]
            }

            fn equal32(a: __m512i, b: __m512i) -> __m512i {
                hide_in!(zmm_reg, _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(a, b)))
            }

            fn shuffle(table: __m512i, indices: __m512i) -> __m512i {
                _mm512_shuffle_epi8(table, indices)
            }

            fn next_nibbles(a: __m512i) -> __m512i {
                _mm512_srli_epi64::<4>(a)
            }

            fn reverse_lanes(a: __m512i, block: usize) -> __m512i {
                match block {
                    2 => _mm512_shuffle_i64x2::<0b10_11_00_01>(a, a),
                    4 => _mm512_shuffle_i64x2::<0b00_01_10_11>(a, a),
                    _ => a,
                }
            }

            fn next_words(low: __m512i, high: __m512i) -> __m512i {
                _mm512_alignr_epi64::<1>(high, low)
            }
        }
    };
}
pub(super) use shared_intrinsics;

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// How far each word of `low` is shifted down, in the low six bits.
    down: __m512i,
    /// Picks each word from those, or from `high` if it was to go down by 64.
    order: __m512i,
    keep: __mmask8,
}

impl Isa for Avx512 {
    type Vector = __m512i;
    type Turn = Turn;
    type Multiplier = Self;

    const PREFERS_DENSE: bool = false;

    entry!(features = "bmi1,bmi2,popcnt,vpclmulqdq,avx512vl,avx512dq,avx512vbmi2");

    #[inline(always)]
    fn multiplier(self) -> Self {
        self
    }

    #[inline(always)]
    fn shortcuts(self) -> Shortcuts {
        let mut shortcuts = Shortcuts {
            // SAFETY: `self` exists, so the CPU has AVX-512.
            permutation: Some(unsafe { keccak::fastest() }),
            ..Shortcuts::default()
        };
        if self.has_gfni {
            // SAFETY: these features were detected too.
            shortcuts.transpose = Some(|rows| unsafe { gfni::transpose(rows) });
            // SAFETY: likewise.
            shortcuts.toggle = Some(|blocks, positions| unsafe { gfni::toggle(blocks, positions) });
        }
        shortcuts
    }

    #[inline(always)]
    fn map_bytes(self, map: &ByteMap, a: __m512i) -> __m512i {
        match self.has_gfni {
            // SAFETY: GFNI was detected.
            true => unsafe { gfni::map_bytes(map.matrix, a) },
            false => map.by_tables(self, a),
        }
    }

    shared_intrinsics!();

    intrinsics! {
        features = "avx512dq,avx512vbmi2";

        fn prepare_turn(distance: u32, keep: u32) -> Turn {
            let words = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
            let rest = _mm512_set1_epi64(i64::from(519u32.wrapping_sub(distance)));
            // The words that stay in `high` are those that land at the distance or above it.
            let sources = _mm512_add_epi64(rest, _mm512_add_epi64(words, _mm512_set1_epi64(1)));
            let stay = _mm512_srli_epi64::<6>(_mm512_sub_epi64(sources, _mm512_set1_epi64(8)));
            Turn {
                down: _mm512_srli_epi64::<3>(_mm512_sub_epi64(rest, words)),
                order: _mm512_ternarylogic_epi64::<0xd8>(stay, sources, _mm512_set1_epi64(7)),
                keep: hide(keep).wrapping_neg() as u8,
            }
        }

        fn turn(low: __m512i, high: __m512i, by: Turn) -> __m512i {
            let mut words = _mm512_shrdv_epi64(low, high, by.down);
            // SAFETY: the instruction touches only these registers. Written out, its mask cannot
            // be folded into a load.
            unsafe {
                core::arch::asm!(
                    "vpermt2q {words} {{{keep}}} {{z}}, {order}, {high}",
                    words = inout(zmm_reg) words,
                    keep = in(kreg) by.keep,
                    order = in(zmm_reg) by.order,
                    high = in(zmm_reg) high,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            words
        }
    }
}

impl Multiplier for Avx512 {
    intrinsics! {
        features = "avx512f,vpclmulqdq";

        fn clmul_low(a: __m512i, b: __m512i) -> __m512i {
            _mm512_clmulepi64_epi128::<0x00>(a, b)
        }

        fn clmul_high(a: __m512i, b: __m512i) -> __m512i {
            _mm512_clmulepi64_epi128::<0x11>(a, b)
        }

        fn reverse_words(a: __m512i) -> __m512i {
            _mm512_permutexvar_epi64(_mm512_setr_epi64(7, 6, 5, 4, 3, 2, 1, 0), a)
        }

        fn spread(a: __m512i) -> [__m512i; 2] {
            let dealt = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7), a);
            [
                _mm512_clmulepi64_epi128::<0x00>(dealt, dealt),
                _mm512_clmulepi64_epi128::<0x11>(dealt, dealt),
            ]
        }
    }
}
