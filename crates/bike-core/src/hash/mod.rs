//! SHA3-384 and SHAKE256 of several messages side by side.
//!
//! RustCrypto's `sha3` and `shake` permute one state at a time, and vector units permute four or
//! eight for little more. So this module drives the permutation directly, and gives `sha3` only a
//! lone message for which the CPU has no faster kernel. Even a single encapsulation has two hashes to run side by side.

mod lanes;
mod sha3;
mod shake;

pub(crate) use lanes::{LANES, wiping_lanes};
pub(crate) use sha3::{Hashes, Input, sha3};
pub(crate) use shake::{Stream, shake};
