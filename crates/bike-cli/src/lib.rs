//! The file formats of the `bike` command. They are a library so that fuzzers and the constant-time
//! checks can call them, and are not a stable interface.
//!
//! Any file may hold a secret. Its layout and the class of each character are public; the value of
//! a digit, and every byte of a binary file, are not.

#![doc(hidden)]

pub mod answers;
mod buffer;
mod der;
pub mod document;
mod error;
mod masks;
pub mod text;

pub use buffer::Buffer;
pub use error::Error;
