//! 128-bit vectors with SSE4.1 and PCLMULQDQ: Westmere and later, Atom included.

use core::arch::x86_64::*;

use super::hide_in;
use crate::arch::{Isa, Multiplier, entry, hide, intrinsics};

cpufeatures::new!(features, "ssse3", "sse4.1", "pclmulqdq");

/// Proof that the CPU has SSE4.1 and PCLMULQDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sse(());

impl Sse {
    pub(crate) fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }
}

/// A distance of 16 w + b bits. Byte shuffles move by w, and 16-bit multiplications by b.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    from_low: __m128i,
    from_high: __m128i,
    /// The same two shuffles for w + 1.
    next_from_low: __m128i,
    next_from_high: __m128i,
    /// 2^b.
    factor: __m128i,
}

impl Isa for Sse {
    type Vector = __m128i;
    type Shift = Shift;
    type Multiplier = Self;

    entry!(features = "sse4.1,pclmulqdq");

    #[inline(always)]
    fn multiplier(self) -> Self {
        self
    }

    intrinsics! {
        features = "sse4.1";

        fn hide(a: __m128i) -> __m128i {
            hide_in!(xmm_reg, a)
        }

        fn splat(word: u64) -> __m128i {
            _mm_set1_epi64x(word.cast_signed())
        }

        fn splat32(half: u32) -> __m128i {
            _mm_set1_epi32(half.cast_signed())
        }

        fn xor(a: __m128i, b: __m128i) -> __m128i {
            _mm_xor_si128(a, b)
        }

        fn and(a: __m128i, b: __m128i) -> __m128i {
            _mm_and_si128(a, b)
        }

        fn equal32(a: __m128i, b: __m128i) -> __m128i {
            _mm_cmpeq_epi32(a, b)
        }

        fn look_up(table: __m128i, indices: __m128i) -> __m128i {
            _mm_shuffle_epi8(table, indices)
        }

        fn shift(bits: u32) -> Shift {
            // A shuffle reads the low four bits of an index, and gives zero for a negative one.
            let bytes = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            let from_high = _mm_sub_epi8(bytes, _mm_set1_epi8((bits >> 4 << 1) as i8));
            let next_from_high = _mm_sub_epi8(from_high, _mm_set1_epi8(2));
            let sign = _mm_set1_epi8(i8::MIN);
            Shift {
                from_low: _mm_xor_si128(from_high, sign),
                from_high,
                next_from_low: _mm_xor_si128(next_from_high, sign),
                next_from_high,
                factor: _mm_set1_epi16(hide(1 << (bits & 15)) as i16),
            }
        }

        fn funnel(low: __m128i, high: __m128i, by: Shift) -> __m128i {
            let main = _mm_or_si128(
                _mm_shuffle_epi8(low, by.from_low),
                _mm_shuffle_epi8(high, by.from_high),
            );
            let below = _mm_or_si128(
                _mm_shuffle_epi8(low, by.next_from_low),
                _mm_shuffle_epi8(high, by.next_from_high),
            );
            _mm_or_si128(_mm_mullo_epi16(main, by.factor), _mm_mulhi_epu16(below, by.factor))
        }
    }
}

impl Multiplier for Sse {
    intrinsics! {
        features = "pclmulqdq";

        fn clmul_low(a: __m128i, b: __m128i) -> __m128i {
            _mm_clmulepi64_si128::<0x00>(a, b)
        }

        fn clmul_high(a: __m128i, b: __m128i) -> __m128i {
            _mm_clmulepi64_si128::<0x11>(a, b)
        }

        fn spread(a: __m128i) -> [__m128i; 2] {
            [_mm_clmulepi64_si128::<0x00>(a, a), _mm_clmulepi64_si128::<0x11>(a, a)]
        }
    }
}
