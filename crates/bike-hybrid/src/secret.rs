//! Where secrets live, and the shared secret.

use alloc::boxed::Box;
use core::fmt;
use core::ops::{Deref, DerefMut};

use bike_core::ct;
use bike_core::subtle::{Choice, ConstantTimeEq};
use bike_core::zeroize::{ZeroizeOnDrop, Zeroizing};

/// Bytes that are wiped on drop. They are on the heap, so that only a pointer moves.
pub(crate) struct Secret<const LEN: usize>(Box<Zeroizing<[u8; LEN]>>);

impl<const LEN: usize> Secret<LEN> {
    /// Has `write` fill a new secret, and wipes the stack that this used.
    pub(crate) fn from_fn(write: impl FnOnce(&mut [u8; LEN])) -> Self {
        let mut secret = Self::zeroed();
        ct::wipe_stack_after(|| write(&mut secret));
        secret
    }

    pub(crate) fn zeroed() -> Self {
        Self(Box::new(Zeroizing::new([0; LEN])))
    }

    pub(crate) fn copy_of(bytes: &[u8; LEN]) -> Self {
        Self::from_fn(|copy| copy.copy_from_slice(bytes))
    }
}

/// A derived clone would pass the bytes through the stack.
impl<const LEN: usize> Clone for Secret<LEN> {
    fn clone(&self) -> Self {
        Self::copy_of(self)
    }
}

impl<const LEN: usize> Deref for Secret<LEN> {
    type Target = [u8; LEN];

    fn deref(&self) -> &[u8; LEN] {
        &self.0
    }
}

impl<const LEN: usize> DerefMut for Secret<LEN> {
    fn deref_mut(&mut self) -> &mut [u8; LEN] {
        &mut self.0
    }
}

/// Gives a type the manners of a secret, whose value is that of this field.
macro_rules! secret_type {
    ($name:ident, $field:tt) => {
        impl ConstantTimeEq for $name {
            fn ct_eq(&self, other: &Self) -> Choice {
                ct::wipe_stack_after(|| ct::equal(&*self.$field, &*other.$field))
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                // The caller asked for the answer.
                ct::declassify(self.ct_eq(other))
            }
        }

        impl Eq for $name {}

        impl ZeroizeOnDrop for $name {}

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use secret_type;

/// The 32 bytes that both sides of an exchange end up with.
///
/// It is wiped on drop, hidden from `Debug` and compared in constant time.
#[derive(Clone)]
pub struct SharedSecret(pub(crate) Secret<32>);

secret_type!(SharedSecret, 0);

impl SharedSecret {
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
