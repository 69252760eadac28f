//! 128-bit vectors with NEON, multiplied by words (PMULL) or by bytes (Raspberry Pi 4).

use core::arch::aarch64::*;

use super::{Isa, Multiplier, entry, intrinsics};

// "aes" stands for the AES and PMULL instructions together.
cpufeatures::new!(pmull, "aes");

/// Proof that the CPU has NEON, which this file's target promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neon(());

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        Some(Self(()))
    }
}

/// Proof that the CPU also has the 64-bit PMULL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NeonPmull(());

impl NeonPmull {
    pub(crate) fn detect() -> Option<Self> {
        pmull::get().then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// How far each word of `high` goes up.
    up: int64x2_t,
    /// That less 64, for `low`: a negative count shifts down.
    down: int64x2_t,
    /// Where each byte then comes from. An index beyond the vector gives zero.
    order: uint8x16_t,
}

#[inline]
#[target_feature(enable = "neon")]
fn hide(a: uint64x2_t) -> uint64x2_t {
    let mut vector = a;
    // SAFETY: the assembly is a comment, so it leaves the register as it is.
    unsafe {
        core::arch::asm!(
            "/* {0:v} */",
            inout(vreg) vector,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    vector
}

#[inline]
#[target_feature(enable = "neon,aes")]
fn clmul_by_word(a: uint64x1_t, b: uint64x1_t) -> uint64x2_t {
    vreinterpretq_u64_p128(vmull_p64(vget_lane_u64::<0>(a), vget_lane_u64::<0>(b)))
}

/// A carry-less product from eight instructions that each multiply eight pairs of bytes.
///
/// With one factor rotated by k bytes, the product in slot i belongs at byte 2i + k, or eight bytes
/// lower if the rotation wrapped, as it does in the top k slots.
#[inline]
#[target_feature(enable = "neon")]
fn clmul_by_byte(a: uint64x1_t, b: uint64x1_t) -> uint64x2_t {
    let (a, b) = (vreinterpret_p8_u64(a), vreinterpret_p8_u64(b));
    let product = |a, b| vreinterpretq_u64_p16(vmull_p8(a, b));
    macro_rules! placed {
        ($k:literal, $products:expr) => {{
            let products = $products;
            let top_slots = vcombine_u64(vdup_n_u64(0), vdup_n_u64(u64::MAX << (64 - 16 * $k)));
            let wrapped = vandq_u64(products, top_slots);
            let moved = veorq_u64(wrapped, vextq_u64::<1>(wrapped, wrapped));
            let slots = vreinterpretq_u8_u64(veorq_u64(products, moved));
            vreinterpretq_u64_u8(vextq_u8::<{ 16 - $k }>(vdupq_n_u8(0), slots))
        }};
    }
    macro_rules! both_ways {
        ($k:literal) => {
            placed!(
                $k,
                veorq_u64(
                    product(vext_p8::<$k>(a, a), b),
                    product(a, vext_p8::<$k>(b, b))
                )
            )
        };
    }
    let near = veorq_u64(veorq_u64(product(a, b), both_ways!(1)), both_ways!(2));
    let far = veorq_u64(both_ways!(3), placed!(4, product(a, vext_p8::<4>(b, b))));
    veorq_u64(near, far)
}

/// The two instruction sets differ only in `$clmul`.
macro_rules! neon {
    ($isa:ty, $features:literal, $clmul:ident) => {
        impl Isa for $isa {
            type Vector = uint64x2_t;
            type Turn = Turn;
            type Multiplier = Self;

            entry!(features = $features);

            #[inline(always)]
            fn multiplier(self) -> Self {
                self
            }

            intrinsics! {
                features = $features;

                fn hide(a: uint64x2_t) -> uint64x2_t {
                    self::hide(a)
                }

                fn splat(word: u64) -> uint64x2_t {
                    vdupq_n_u64(word)
                }

                fn splat32(half: u32) -> uint64x2_t {
                    vreinterpretq_u64_u32(vdupq_n_u32(half))
                }

                fn xor(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    veorq_u64(a, b)
                }

                fn and(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    vandq_u64(a, b)
                }

                fn select(mask: uint64x2_t, a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    vbslq_u64(mask, b, a)
                }

                fn equal32(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    let (a, b) = (vreinterpretq_u32_u64(a), vreinterpretq_u32_u64(b));
                    vreinterpretq_u64_u32(vceqq_u32(a, b))
                }

                fn shuffle(table: uint64x2_t, indices: uint64x2_t) -> uint64x2_t {
                    let (table, indices) = (vreinterpretq_u8_u64(table), vreinterpretq_u8_u64(indices));
                    vreinterpretq_u64_u8(vqtbl1q_u8(table, indices))
                }

                fn next_nibbles(a: uint64x2_t) -> uint64x2_t {
                    vshrq_n_u64::<4>(a)
                }

                fn next_words(low: uint64x2_t, high: uint64x2_t) -> uint64x2_t {
                    vextq_u64::<1>(low, high)
                }

                fn prepare_turn(distance: u32, keep: u32) -> Turn {
                    let pair = |low, high| vcombine_u64(vcreate_u64(low), vcreate_u64(high));
                    let places = vaddq_u64(vdupq_n_u64(u64::from(distance)), pair(0, 1));
                    let up = vreinterpretq_s64_u64(hide(vshrq_n_u64::<1>(places)));
                    let own = pair(0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908);
                    let change = vdupq_n_u8(((distance & 1) << 3 | (keep ^ 1) << 4) as u8);
                    Turn {
                        up,
                        down: vsubq_s64(up, vdupq_n_s64(64)),
                        order: vreinterpretq_u8_u64(hide(veorq_u64(own, vreinterpretq_u64_u8(change)))),
                    }
                }

                fn turn(low: uint64x2_t, high: uint64x2_t, by: Turn) -> uint64x2_t {
                    let shifted = vorrq_u64(vshlq_u64(low, by.down), vshlq_u64(high, by.up));
                    vreinterpretq_u64_u8(vqtbl1q_u8(vreinterpretq_u8_u64(shifted), by.order))
                }
            }
        }

        impl Multiplier for $isa {
            intrinsics! {
                features = $features;

                fn clmul_low(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    $clmul(vget_low_u64(a), vget_low_u64(b))
                }

                fn clmul_high(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
                    $clmul(vget_high_u64(a), vget_high_u64(b))
                }

                fn reverse_words(a: uint64x2_t) -> uint64x2_t {
                    vextq_u64::<1>(a, a)
                }

                fn spread(a: uint64x2_t) -> [uint64x2_t; 2] {
                    let bytes = vreinterpretq_p8_u64(a);
                    let low = vmull_p8(vget_low_p8(bytes), vget_low_p8(bytes));
                    [vreinterpretq_u64_p16(low), vreinterpretq_u64_p16(vmull_high_p8(bytes, bytes))]
                }
            }
        }
    };
}

neon!(Neon, "neon", clmul_by_byte);
neon!(NeonPmull, "neon,aes", clmul_by_word);
