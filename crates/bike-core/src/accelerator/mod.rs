//! Handing work to other hardware.
//!
//! An [`Accelerator`] overrides the jobs that it does better than the CPU. [`install`] makes the
//! ordinary calls use it, and a [`Handle`](crate::Handle) does the same without global state.
//!
//! ```
//! use bike_core::accelerator::{Accelerator, Fault, Inversion};
//! use bike_core::{Bike1, Handle, Level};
//!
//! struct Unplugged;
//!
//! impl Accelerator for Unplugged {
//!     fn invert(&self, _: Level, _: &mut [Inversion<'_>]) -> Result<(), Fault> {
//!         Err(Fault::new("the board is unplugged"))
//!     }
//! }
//!
//! let handle = Handle::new(&Unplugged);
//! assert!(handle.try_keypair_from_seed(Bike1, &[7; 64]).is_err());
//! let (dk, ek) = handle.keypair_from_seed(Bike1, &[7; 64]); // falls back to the CPU
//! ```

mod cpu;
mod fault;
mod jobs;

pub use fault::Fault;
pub use jobs::{Decapsulation, Decoding, Encapsulation, Generation, Inversion, Product};

use crate::{Backend, Level};

/// Something that does BIKE's heavy work, on batches of jobs.
///
/// Every method has a default. Inversion, multiplication and decoding run on the CPU, and the whole
/// operations are [composed](compose) from those three as this accelerator does them.
///
/// Elements are encoded as in the [`ring`](crate::ring) module, and the defaults panic on a slice
/// of the wrong length. An accelerator is trusted with secrets. Whether it fails, and how long it
/// takes, must not depend on them: above all, not on whether decoding succeeded. After a [`Fault`]
/// the results mean nothing, and the caller may have the same jobs done elsewhere.
pub trait Accelerator: Send + Sync {
    /// The CPU backend that samples, and that does whatever this accelerator does not.
    fn backend(&self) -> Backend {
        Backend::detect()
    }

    /// Inverts elements. If one has no inverse, no result of the batch means anything.
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        cpu::invert(self.backend(), level, jobs);
        Ok(())
    }

    /// Multiplies sparse elements by dense ones.
    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        cpu::multiply(self.backend(), level, jobs);
        Ok(())
    }

    /// Runs the decoder.
    fn decode(&self, level: Level, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        cpu::decode(self.backend(), level, jobs);
        Ok(())
    }

    /// Computes public keys.
    fn generate(&self, level: Level, jobs: &mut [Generation<'_>]) -> Result<(), Fault> {
        compose::generate(self, level, jobs)
    }

    /// Encapsulates.
    fn encapsulate(&self, level: Level, jobs: &mut [Encapsulation<'_>]) -> Result<(), Fault> {
        compose::encapsulate(self, level, jobs)
    }

    /// Decapsulates.
    fn decapsulate(&self, level: Level, jobs: &mut [Decapsulation<'_>]) -> Result<(), Fault> {
        compose::decapsulate(self, level, jobs)
    }
}

/// The whole operations from an accelerator's inversion, multiplication and decoding, for one that
/// overrides them only some of the time.
pub mod compose {
    use super::{Accelerator, Decapsulation, Encapsulation, Fault, Generation};
    use crate::{Level, kem};

    /// The default of [`Accelerator::generate`].
    pub fn generate<A: Accelerator + ?Sized>(
        parts: &A,
        level: Level,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        kem::generate(
            parts.backend(),
            level,
            jobs,
            &|inversions| parts.invert(level, inversions),
            &|products| parts.multiply(level, products),
        )
    }

    /// The default of [`Accelerator::encapsulate`].
    pub fn encapsulate<A: Accelerator + ?Sized>(
        parts: &A,
        level: Level,
        jobs: &mut [Encapsulation<'_>],
    ) -> Result<(), Fault> {
        kem::encapsulate(parts.backend(), level, jobs, &|products, _| {
            parts.multiply(level, products)
        })
    }

    /// The default of [`Accelerator::decapsulate`].
    pub fn decapsulate<A: Accelerator + ?Sized>(
        parts: &A,
        level: Level,
        jobs: &mut [Decapsulation<'_>],
    ) -> Result<(), Fault> {
        kem::decapsulate(parts.backend(), level, jobs, &|decodings| {
            parts.decode(level, decodings)
        })
    }
}

#[cfg(feature = "std")]
static INSTALLED: std::sync::OnceLock<&'static dyn Accelerator> = std::sync::OnceLock::new();

/// Makes the ordinary calls of the whole process use `accelerator`, falling back to the CPU.
///
/// # Errors
///
/// If one was installed before, in which case that one stays.
#[cfg(feature = "std")]
pub fn install(accelerator: &'static dyn Accelerator) -> Result<(), AlreadyInstalled> {
    INSTALLED.set(accelerator).map_err(|_| AlreadyInstalled)
}

pub(crate) fn installed() -> Option<&'static dyn Accelerator> {
    core::cfg_select! {
        feature = "std" => { INSTALLED.get().copied() }
        _ => { None }
    }
}

/// The error of a second [`install`].
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlreadyInstalled;

#[cfg(feature = "std")]
impl core::fmt::Display for AlreadyInstalled {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("an accelerator is already installed")
    }
}

#[cfg(feature = "std")]
impl core::error::Error for AlreadyInstalled {}
