//! The parts of the `bike` command that handle secrets. They are a library so that fuzzers and the
//! constant-time checks can call them, and are not a stable interface.
//!
//! Any file may hold a secret. Its layout and the class of each character are public; the value of
//! a digit, and every byte of a binary file, are not.

#![doc(hidden)]

// NIST's known-answer files.
pub mod kat;

// Keys, ciphertexts and seeds, in each form that a file can have.
pub mod format;

// Wiping the stack after a command.
pub mod stack;

// Memory for what may be secret.
mod buffer;

// Why a file was refused.
mod error;

pub use buffer::Buffer;
pub use error::Error;
