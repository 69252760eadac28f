//! 256-bit vectors with AVX2, multiplied a lane at a time (Haswell, Zen 1) or whole (Zen 3, Alder
//! Lake).

use core::arch::x86_64::*;

use super::{Sse, hide_in, keccak};
use crate::arch::{Isa, Multiplier, Shortcuts, entry, intrinsics};

cpufeatures::new!(avx2, "avx2", "bmi1", "bmi2", "popcnt");
cpufeatures::new!(vpclmul, "vpclmulqdq");

/// Proof that the CPU has AVX2, BMI2 and PCLMULQDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(pub(super) Sse);

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        Sse::detect().filter(|_| avx2::get()).map(Self)
    }
}

/// Proof that the CPU also has VPCLMULQDQ, which does not imply AVX-512.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2Vpclmul(());

impl Avx2Vpclmul {
    pub(crate) fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| vpclmul::get()).map(|_| Self(()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// How far each word of `high` goes up, and each of `low` down. From 64 on, nothing is left.
    up: __m256i,
    down: __m256i,
    /// Where each half word then comes from.
    order: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
fn hide(a: __m256i) -> __m256i {
    hide_in!(ymm_reg, a)
}

/// The two instruction sets differ only in their multiplier.
macro_rules! avx2 {
    ($isa:ty, $features:literal, $multiplier:ty = |$this:ident| $value:expr) => {
        impl Isa for $isa {
            type Vector = __m256i;
            type Turn = Turn;
            type Multiplier = $multiplier;

            // A product takes longer than a walk if it goes a lane at a time.
            const PREFERS_DENSE: bool = <$multiplier>::WORDS == Self::WORDS;

            entry!(features = $features);

            #[inline(always)]
            fn multiplier(self) -> $multiplier {
                let $this = self;
                $value
            }

            #[inline(always)]
            fn shortcuts(self) -> Shortcuts {
                // Tests and checks of the compiled code must reach this kernel on newer CPUs too.
                let kernel = match cfg!(any(test, bike_valgrind)) {
                    true => keccak::with_avx2,
                    false => keccak::fastest,
                };
                Shortcuts {
                    // SAFETY: `self` exists, so the CPU has AVX2.
                    permutation: Some(unsafe { kernel() }),
                    ..Shortcuts::default()
                }
            }

            intrinsics! {
                features = $features;

                fn hide(a: __m256i) -> __m256i {
                    self::hide(a)
                }

                fn splat(word: u64) -> __m256i {
                    _mm256_set1_epi64x(word.cast_signed())
                }

                fn splat32(half: u32) -> __m256i {
                    _mm256_set1_epi32(half.cast_signed())
                }

                fn xor(a: __m256i, b: __m256i) -> __m256i {
                    _mm256_xor_si256(a, b)
                }

                fn and(a: __m256i, b: __m256i) -> __m256i {
                    _mm256_and_si256(a, b)
                }

                fn select(mask: __m256i, a: __m256i, b: __m256i) -> __m256i {
                    _mm256_blendv_epi8(a, b, mask)
                }

                fn equal32(a: __m256i, b: __m256i) -> __m256i {
                    _mm256_cmpeq_epi32(a, b)
                }

                fn shuffle(table: __m256i, indices: __m256i) -> __m256i {
                    _mm256_shuffle_epi8(table, indices)
                }

                fn next_nibbles(a: __m256i) -> __m256i {
                    _mm256_srli_epi64::<4>(a)
                }

                fn reverse_lanes(a: __m256i, block: usize) -> __m256i {
                    match block {
                        2 => _mm256_permute4x64_epi64::<0b01_00_11_10>(a),
                        _ => a,
                    }
                }

                fn next_words(low: __m256i, high: __m256i) -> __m256i {
                    _mm256_alignr_epi8::<8>(_mm256_permute2x128_si256::<0x21>(low, high), low)
                }

                fn prepare_turn(distance: u32, keep: u32) -> Turn {
                    let splat = |value: u32| hide(_mm256_set1_epi64x(i64::from(value)));
                    let places = _mm256_add_epi64(splat(distance), _mm256_setr_epi64x(0, 1, 2, 3));
                    let (up, away) = (_mm256_srli_epi64::<2>(places), splat((keep ^ 1) << 6));
                    let down = _mm256_sub_epi64(_mm256_set1_epi64x(64), up);
                    let halves = _mm256_set1_epi32((distance << 1).cast_signed());
                    Turn {
                        up: _mm256_or_si256(up, away),
                        down: _mm256_or_si256(down, away),
                        order: _mm256_sub_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), halves),
                    }
                }

                fn turn(low: __m256i, high: __m256i, by: Turn) -> __m256i {
                    let (low, high) = (_mm256_srlv_epi64(low, by.down), _mm256_sllv_epi64(high, by.up));
                    _mm256_permutevar8x32_epi32(_mm256_or_si256(low, high), by.order)
                }
            }
        }
    };
}

avx2!(Avx2, "avx2,bmi1,bmi2,popcnt,pclmulqdq", Sse = |isa| isa.0);
avx2!(
    Avx2Vpclmul,
    "avx2,bmi1,bmi2,popcnt,vpclmulqdq",
    Self = |isa| isa
);

impl Multiplier for Avx2Vpclmul {
    intrinsics! {
        features = "avx2,vpclmulqdq";

        fn clmul_low(a: __m256i, b: __m256i) -> __m256i {
            _mm256_clmulepi64_epi128::<0x00>(a, b)
        }

        fn clmul_high(a: __m256i, b: __m256i) -> __m256i {
            _mm256_clmulepi64_epi128::<0x11>(a, b)
        }

        fn reverse_words(a: __m256i) -> __m256i {
            _mm256_permute4x64_epi64::<0b00_01_10_11>(a)
        }

        fn spread(a: __m256i) -> [__m256i; 2] {
            let dealt = _mm256_permute4x64_epi64::<0b11_01_10_00>(a);
            [
                _mm256_clmulepi64_epi128::<0x00>(dealt, dealt),
                _mm256_clmulepi64_epi128::<0x11>(dealt, dealt),
            ]
        }
    }
}
