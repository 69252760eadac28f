//! Memory for copies of code, close enough to the originals to reach the same constants.

use std::ptr;

const REGION_BYTES: u64 = 64 << 20;
const NEAR: u64 = 1 << 30;

#[derive(Default)]
pub struct Executable {
    /// The unused part of each region.
    free: Vec<std::ops::Range<u64>>,
}

impl Executable {
    /// Where the next copy of code from around `original` goes.
    pub fn next_near(&mut self, original: u64) -> u64 {
        let is_near = |free: &&std::ops::Range<u64>| free.start.abs_diff(original) < NEAR;
        if let Some(free) = self.free.iter().find(is_near) {
            return free.start;
        }
        let hint = (original - NEAR / 2) / REGION_BYTES * REGION_BYTES;
        // SAFETY: without MAP_FIXED, no existing mapping changes.
        let region = unsafe {
            libc::mmap(
                ptr::without_provenance_mut(hint as usize),
                REGION_BYTES as usize,
                libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC,
                libc::MAP_PRIVATE | libc::MAP_ANONYMOUS,
                -1,
                0,
            )
        };
        let start = region.expose_provenance() as u64;
        assert!(
            start.abs_diff(original) < NEAR,
            "no memory is free near the code"
        );
        self.free.push(start..start + REGION_BYTES);
        start
    }

    /// Puts `code` at an address that [`Self::next_near`] has just given.
    pub fn write(&mut self, at: u64, code: &[u8]) {
        let free = self.free.iter_mut().find(|free| free.start == at);
        let free = free.expect("the address is the next free one");
        free.start += code.len() as u64;
        assert!(free.start < free.end, "the region is full");
        // SAFETY: the range was free, in a writable mapping of ours.
        unsafe {
            ptr::with_exposed_provenance_mut::<u8>(at as usize)
                .copy_from(code.as_ptr(), code.len());
        }
    }
}
