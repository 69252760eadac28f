//! Secret conditions, as masks that the compiler cannot turn into branches.

use subtle::Choice;

use super::{COMPARES_WITHOUT_BRANCHING, choice, hide};

/// A secret condition: all ones if it holds, else zero.
#[derive(Clone, Copy)]
pub(crate) struct Mask(u32);

impl Mask {
    /// Whether the low bit of `value` is set.
    #[inline(always)]
    pub(crate) fn odd(value: u32) -> Self {
        Self(hide(value & 1).wrapping_neg())
    }

    /// Whether `a < b`: the borrow of their difference.
    #[inline(always)]
    pub(crate) fn less(a: u32, b: u32) -> Self {
        if COMPARES_WITHOUT_BRANCHING {
            Self::odd((u64::from(a).wrapping_sub(u64::from(b)) >> 63) as u32)
        } else {
            Self::odd((!a & b | !(a ^ b) & hide(a.wrapping_sub(b))) >> 31)
        }
    }

    #[inline(always)]
    pub(crate) fn zero(value: u32) -> Self {
        Self::less(value, 1)
    }

    /// Gives `then` if the condition holds, else `otherwise`.
    #[inline(always)]
    pub(crate) fn select(self, then: u32, otherwise: u32) -> u32 {
        otherwise ^ (self.0 & (then ^ otherwise))
    }

    /// [`Mask::select`] on strings of bytes.
    #[inline(always)]
    pub(crate) fn select_bytes<const N: usize>(
        self,
        then: &[u8; N],
        otherwise: &[u8; N],
    ) -> [u8; N] {
        core::array::from_fn(|i| self.select(then[i].into(), otherwise[i].into()) as u8)
    }

    /// The mask, a word wide.
    #[inline(always)]
    pub(crate) fn word(self) -> u64 {
        i64::from(self.0.cast_signed()).cast_unsigned()
    }
}

impl core::ops::BitAnd for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl From<Choice> for Mask {
    fn from(choice: Choice) -> Self {
        Self::odd(choice.unwrap_u8().into())
    }
}

impl From<Mask> for Choice {
    fn from(mask: Mask) -> Self {
        choice(mask.0)
    }
}
