//! Memory for what may be secret.

use std::io::{self, Read};
use std::ops::{Deref, DerefMut};

use zeroize::Zeroizing;

/// Bytes that are wiped on drop. They never move, which would leave a copy behind.
pub struct Buffer(Zeroizing<Vec<u8>>);

impl Buffer {
    /// An empty buffer that can grow to `capacity` and no further.
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self(Zeroizing::new(Vec::with_capacity(capacity)))
    }

    pub(crate) fn zeroed(len: usize) -> Self {
        Self(Zeroizing::new(vec![0; len]))
    }

    /// Reads to the end, or gives `None` as soon as there is more than `limit`.
    pub fn read(mut source: impl Read, limit: usize) -> io::Result<Option<Self>> {
        // Room for any key as we write it. The limit is far more, and would take long to wipe.
        let mut bytes = Self::zeroed((limit + 1).min(48 << 10));
        let mut len = 0;
        while len <= limit {
            if len == bytes.len() {
                let mut larger = Self::zeroed(limit + 1);
                larger[..len].copy_from_slice(&bytes);
                bytes = larger;
            }
            match source.read(&mut bytes[len..]) {
                Ok(0) => return Ok(Some(Self::from(&bytes[..len]))),
                Ok(count) => len += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    pub(crate) fn push(&mut self, byte: u8) {
        self.extend(&[byte]);
    }

    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        let room = self.0.capacity() - self.0.len();
        assert!(bytes.len() <= room, "a secret buffer must not grow");
        self.0.extend_from_slice(bytes);
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&u8) -> bool) {
        self.0.retain(keep);
    }

    pub(crate) fn pop(&mut self) -> Option<u8> {
        self.0.pop()
    }
}

impl From<&[u8]> for Buffer {
    fn from(bytes: &[u8]) -> Self {
        Self(Zeroizing::new(bytes.to_vec()))
    }
}

impl From<Zeroizing<Vec<u8>>> for Buffer {
    fn from(bytes: Zeroizing<Vec<u8>>) -> Self {
        Self(bytes)
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}
