//! Several hashes side by side.
//!
//! Vector units permute four Keccak states in less than the time of two. Even a single encapsulation
//! gains from this, since all but the end of K's input is known before L is.

mod sha3;
mod shake;

pub(crate) use sha3::{Input, Sha3, absorb};
pub(crate) use shake::{Stream, shake};

/// The most states that any CPU permutes at once.
pub(crate) const LANES: usize = 4;

/// States to permute at once. They are read by unaligned vectors, and one that straddled two pages
/// of memory would slow an encapsulation by a fifth.
#[derive(Default)]
#[repr(align(1024))]
struct WithinPage<T>(T);
