//! Where secrets live, and the shared secret.

use core::fmt;
use core::ops::{Deref, DerefMut};

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use bytemuck::Pod;
use subtle::{Choice, ConstantTimeEq};
use zeroize::ZeroizeOnDrop;

use crate::ct;
use crate::level::SECRET_LEN;

/// A value that is wiped on drop. A move leaves the old bytes behind, so wherever there is a heap
/// it lives there, and only a pointer moves.
pub(crate) struct Secret<T: Pod>(
    #[cfg(feature = "alloc")] Box<T>,
    #[cfg(not(feature = "alloc"))] T,
);

/// Runs `f`, which may move secrets. Without a heap, wipes the copies that this leaves in its frames.
#[inline(always)]
pub(crate) fn wipe_moves_after<T>(f: impl FnOnce() -> T) -> T {
    core::cfg_select! {
        feature = "alloc" => { f() }
        _ => { ct::wipe_stack_after(f) }
    }
}

impl<T: Pod> Secret<T> {
    #[inline(always)]
    pub(crate) fn zeroed() -> Self {
        core::cfg_select! {
            feature = "alloc" => { Self(Box::new(T::zeroed())) }
            _ => { Self(T::zeroed()) }
        }
    }

    pub(crate) fn wipe(&mut self) {
        ct::wipe(core::slice::from_mut(&mut **self));
    }
}

/// Copies from place to place, since a derived clone may pass the value through the stack.
impl<T: Pod> Clone for Secret<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed();
        let to = bytemuck::bytes_of_mut(&mut *copy);
        ct::wipe_stack_after(|| to.copy_from_slice(bytemuck::bytes_of(&**self)));
        copy
    }
}

impl<T: Pod> Deref for Secret<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Pod> DerefMut for Secret<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Pod> Drop for Secret<T> {
    fn drop(&mut self) {
        self.wipe();
    }
}

/// The 32 bytes that both sides of an exchange end up with.
///
/// It is wiped on drop, hidden from `Debug` and compared in constant time.
#[derive(Clone)]
pub struct SharedSecret(pub(crate) Secret<[u8; SECRET_LEN]>);

impl SharedSecret {
    #[inline(always)]
    pub(crate) fn zeroed() -> Self {
        Self(Secret::zeroed())
    }

    /// The secret. Copies of it are the caller's to wipe.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl AsRef<[u8]> for SharedSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ConstantTimeEq for SharedSecret {
    fn ct_eq(&self, other: &Self) -> Choice {
        ct::wipe_stack_after(|| ct::equal(self.as_bytes(), other.as_bytes()))
    }
}

impl PartialEq for SharedSecret {
    fn eq(&self, other: &Self) -> bool {
        // The caller asked for the answer.
        ct::declassify(self.ct_eq(other))
    }
}

impl Eq for SharedSecret {}

impl ZeroizeOnDrop for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSecret").finish_non_exhaustive()
    }
}
