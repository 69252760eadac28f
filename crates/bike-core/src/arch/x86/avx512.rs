//! 512-bit vectors with AVX-512 and VPCLMULQDQ: Ice Lake, Zen 4 and later.

use core::arch::x86_64::*;

use super::hide_in;
use crate::arch::{Isa, Multiplier, entry, intrinsics};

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

/// Proof that the CPU has AVX-512 F, VL, BW, DQ and VBMI2, and VPCLMULQDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }
}

/// A distance of 64 w + b bits.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    /// Picks from two vectors the words that move up by w.
    main: __m512i,
    /// Picks the word below each of those.
    below: __m512i,
    /// b, in the low six bits.
    bits: __m512i,
}

impl Isa for Avx512 {
    type Vector = __m512i;
    type Shift = Shift;
    type Multiplier = Self;

    entry!(features = "bmi1,bmi2,popcnt,vpclmulqdq,avx512vl,avx512dq,avx512vbmi2");

    #[inline(always)]
    fn multiplier(self) -> Self {
        self
    }

    intrinsics! {
        features = "avx512vl,avx512dq,avx512vbmi2";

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
            [_mm512_ternarylogic_epi64::<0x96>(a, b, c), _mm512_ternarylogic_epi64::<0xe8>(a, b, c)]
        }

        fn equal32(a: __m512i, b: __m512i) -> __m512i {
            hide_in!(zmm_reg, _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(a, b)))
        }

        fn look_up(table: __m512i, indices: __m512i) -> __m512i {
            _mm512_shuffle_epi8(table, indices)
        }

        fn shift(bits: u32) -> Shift {
            let bits = _mm512_set1_epi64(i64::from(bits));
            let words = _mm512_srli_epi64::<6>(bits);
            Shift {
                main: _mm512_sub_epi64(_mm512_setr_epi64(8, 9, 10, 11, 12, 13, 14, 15), words),
                below: _mm512_sub_epi64(_mm512_setr_epi64(7, 8, 9, 10, 11, 12, 13, 14), words),
                bits,
            }
        }

        fn funnel(low: __m512i, high: __m512i, by: Shift) -> __m512i {
            let main = _mm512_permutex2var_epi64(low, by.main, high);
            let below = _mm512_permutex2var_epi64(low, by.below, high);
            _mm512_shldv_epi64(main, below, by.bits)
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

        fn spread(a: __m512i) -> [__m512i; 2] {
            let dealt = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7), a);
            [
                _mm512_clmulepi64_epi128::<0x00>(dealt, dealt),
                _mm512_clmulepi64_epi128::<0x11>(dealt, dealt),
            ]
        }
    }
}
