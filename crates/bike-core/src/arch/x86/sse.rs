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

/// Each word is shifted by 16 w + b bits. Byte shuffles move by w, and 16-bit multiplications by b.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    from_low: __m128i,
    from_high: __m128i,
    /// The same two shuffles for w + 1.
    next_from_low: __m128i,
    next_from_high: __m128i,
    /// 2^b, or zero.
    factor: __m128i,
}

impl Isa for Sse {
    type Vector = __m128i;
    type Turn = Turn;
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

        fn shuffle(table: __m128i, indices: __m128i) -> __m128i {
            _mm_shuffle_epi8(table, indices)
        }

        fn next_nibbles(a: __m128i) -> __m128i {
            _mm_srli_epi64::<4>(a)
        }

        fn next_words(low: __m128i, high: __m128i) -> __m128i {
            _mm_alignr_epi8::<8>(high, low)
        }

        fn prepare_turn(distance: u32, keep: u32) -> Turn {
            // Indexed by the word of the result.
            let ups = [distance.wrapping_add(1) >> 1, distance >> 1];
            let each = |[first, second]: [u32; 2]| {
                let (first, second) = (first.cast_signed(), second.cast_signed());
                _mm_setr_epi32(first, first, second, second)
            };
            let bytes = |values: [u32; 2]| each(values.map(|value| value.wrapping_mul(0x0101_0101)));
            let sources = bytes([(distance & 1) << 3, (!distance & 1) << 3]);
            // A shuffle reads the low four bits of an index, and gives zero for a negative one.
            let index = |places| _mm_or_si128(_mm_and_si128(places, _mm_set1_epi8(!0x78)), sources);
            let own = _mm_set1_epi64x(0x0706_0504_0302_0100);
            let places = _mm_sub_epi8(own, bytes(ups.map(|up| up >> 4 << 1)));
            let from_high = index(places);
            let next_from_high = index(_mm_sub_epi8(places, _mm_set1_epi8(2)));
            let sign = _mm_set1_epi8(i8::MIN);
            Turn {
                from_low: _mm_xor_si128(from_high, sign),
                from_high,
                next_from_low: _mm_xor_si128(next_from_high, sign),
                next_from_high,
                factor: each(ups.map(|up| hide(hide(keep).wrapping_mul(0x1_0001).rotate_left(up & 15)))),
            }
        }

        fn turn(low: __m128i, high: __m128i, by: Turn) -> __m128i {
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

        fn reverse_words(a: __m128i) -> __m128i {
            _mm_shuffle_epi32::<0b01_00_11_10>(a)
        }

        fn spread(a: __m128i) -> [__m128i; 2] {
            [_mm_clmulepi64_si128::<0x00>(a, a), _mm_clmulepi64_si128::<0x11>(a, a)]
        }
    }
}
