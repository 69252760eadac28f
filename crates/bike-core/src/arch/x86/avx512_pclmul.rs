//! 512-bit vectors on the first CPUs with AVX-512: Skylake-SP, Cascade Lake and Cooper Lake.
//!
//! They have no double shift and multiply a lane at a time. The decoder, the sampler and the hashes
//! need no multiplier, so those get the whole vector.

use core::arch::x86_64::*;

use super::avx512::shared_intrinsics;
use super::{Avx2, Sse, hide_in, keccak};
use crate::arch::{Isa, Shortcuts, entry, intrinsics};

// The compiler takes AVX-512F to imply FMA and F16C.
cpufeatures::new!(
    features, "fma", "f16c", "avx512f", "avx512vl", "avx512bw", "avx512dq"
);

/// Proof that the CPU has AVX-512 F, VL, BW and DQ, beside what [`Avx2`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512Pclmul(Avx2);

impl Avx512Pclmul {
    pub(crate) fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| features::get()).map(Self)
    }

    /// Products are halved down to whole vectors, so narrower ones save a quarter of the multiplies.
    pub(crate) fn narrower(self) -> Avx2 {
        self.0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// How far each word of `high` goes up, and each of `low` down. From 64 on, nothing is left.
    up: __m512i,
    down: __m512i,
    /// Where each word then comes from.
    order: __m512i,
}

impl Isa for Avx512Pclmul {
    type Vector = __m512i;
    type Turn = Turn;
    type Multiplier = Sse;

    const PREFERS_DENSE: bool = false;

    entry!(features = "bmi1,bmi2,popcnt,pclmulqdq,avx512vl,avx512bw,avx512dq");

    #[inline(always)]
    fn multiplier(self) -> Sse {
        self.0.multiplier()
    }

    #[inline(always)]
    fn shortcuts(self) -> Shortcuts {
        Shortcuts {
            // SAFETY: `self` exists, so the CPU has AVX-512.
            permutation: Some(unsafe { keccak::fastest() }),
            ..Shortcuts::default()
        }
    }

    shared_intrinsics!();

    intrinsics! {
        features = "avx512f";

        fn prepare_turn(distance: u32, keep: u32) -> Turn {
            let splat = |value: u32| hide_in!(zmm_reg, _mm512_set1_epi64(i64::from(value)));
            let (words, distance) = (_mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7), splat(distance));
            let up = _mm512_srli_epi64::<3>(_mm512_add_epi64(distance, words));
            let (down, away) = (_mm512_sub_epi64(_mm512_set1_epi64(64), up), splat((keep ^ 1) << 6));
            Turn {
                up: _mm512_or_si512(up, away),
                down: _mm512_or_si512(down, away),
                order: _mm512_sub_epi64(words, distance),
            }
        }

        fn turn(low: __m512i, high: __m512i, by: Turn) -> __m512i {
            let (low, high) = (_mm512_srlv_epi64(low, by.down), _mm512_sllv_epi64(high, by.up));
            _mm512_permutexvar_epi64(by.order, _mm512_or_si512(low, high))
        }
    }
}
