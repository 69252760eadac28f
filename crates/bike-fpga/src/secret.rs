//! Memory for payloads.

use std::ops::{Deref, DerefMut};

/// Bytes that are wiped when dropped. They cannot outgrow their room, so no reallocation leaves a copy.
pub struct SecretBytes(Vec<u8>);

impl SecretBytes {
    pub(crate) fn zeroed(len: usize) -> Self {
        Self(vec![0; len])
    }

    /// No bytes yet, and room for this many.
    pub(crate) fn with_room(room: usize) -> Self {
        Self(Vec::with_capacity(room))
    }

    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        assert!(bytes.len() <= self.0.capacity() - self.0.len(), "no room");
        self.0.extend_from_slice(bytes);
    }

    /// Appends zeros up to this length, and returns them.
    pub(crate) fn pad_to(&mut self, len: usize) -> &mut [u8] {
        let end = self.0.len();
        assert!((end..=self.0.capacity()).contains(&len), "no room");
        self.0.resize(len, 0);
        &mut self.0[end..]
    }

    /// Wipes the bytes, and keeps their room.
    pub(crate) fn clear(&mut self) {
        zeroize::zeroize_bytes(&mut self.0);
        self.0.clear();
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
        self.clear();
    }
}
