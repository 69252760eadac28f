//! Records which instructions an operation runs and which addresses it touches.
//!
//! Preloaded into a program, the library steps through x86-64 code on the real CPU, and so covers
//! the instructions that neither Valgrind nor QEMU knows. Loaded into QEMU, it is a plugin that
//! does the same for other architectures. It is apart from `bike-evidence` so that it is built once
//! and not with every set of compiler options.

#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

// Tracing on the real CPU.
#[cfg(target_arch = "x86_64")]
mod native;

// Tracing as a plugin of QEMU.
mod qemu;

// What `bike-evidence` calls and is told.
mod interface;

// The system calls that start and end a trace under QEMU.
mod signals;

impl interface::Summary {
    /// Adds a word to the digest. Each step is a bijection, so one differing word always shows.
    fn absorb(&mut self, word: u64) {
        let mixed = (self.digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.digest = mixed.rotate_left(29);
    }
}
