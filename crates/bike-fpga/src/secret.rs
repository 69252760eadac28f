//! Memory for payloads.

use std::ops::{Deref, DerefMut};

/// Bytes that are wiped when dropped. They cannot grow, so no reallocation leaves a copy.
pub struct SecretBytes(Box<[u8]>);

impl SecretBytes {
    pub(crate) fn zeroed(len: usize) -> Self {
        Self(vec![0; len].into_boxed_slice())
    }
}

impl Deref for SecretBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for SecretBytes {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Drop for SecretBytes {
    fn drop(&mut self) {
        zeroize::zeroize_bytes(&mut self.0);
    }
}
