//! The ways in. All of them end in a [`Handle`], which turns keys into an accelerator's jobs.

#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod deferred;
mod handle;
mod jobs;
mod kem;
mod ordinary;
mod slot;
pub mod v5_2;

pub use handle::Handle;
pub use kem::Kem;
pub use slot::{KeySlot, LentKey};
