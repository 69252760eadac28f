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

pub use cpu::Cpu;

pub use crate::kem::{
    Decapsulation, Decoding, Encapsulation, Fault, FaultKind, Generation, Inversion, Product,
};
use crate::{Backend, Level, Parameters, kem};

/// What the caller does if an accelerator has a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFault {
    /// It returns the fault.
    Fail,
    /// It does the work on the CPU. Nothing is lost then, so the accelerator may give up sooner.
    UseCpu,
}

/// Something that does BIKE's heavy work, on batches of jobs.
///
/// Every method has a default. Inversion, multiplication and decoding run on the CPU, and the whole
/// operations are composed from those three as this accelerator does them.
///
/// Elements are encoded as in the [`ring`](crate::ring) module, and the defaults panic on a slice
/// of the wrong length. An accelerator is trusted with secrets, and to return no wrong result.
/// Whether it fails, and how long it takes, must not depend on a secret: above all, not on whether
/// decoding succeeded. After a [`Fault`] the results mean nothing, and the caller may have the same
/// jobs done elsewhere.
pub trait Accelerator: Send + Sync {
    /// The CPU backend that samples, and that does whatever this accelerator does not.
    fn backend(&self) -> Backend {
        Backend::detect()
    }

    /// Inverts elements. If one has no inverse, no result of the batch means anything.
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        Cpu::new(self.backend()).invert(level, jobs)
    }

    /// Multiplies sparse elements by dense ones.
    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        Cpu::new(self.backend()).multiply(level, jobs)
    }

    /// Runs the version's decoder: Black-Gray-Flip in v5.1, and BIKE-Flip in v5.2.
    fn decode(&self, set: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        Cpu::new(self.backend()).decode(set, jobs)
    }

    /// Computes public keys.
    fn generate(
        &self,
        set: Parameters,
        _: OnFault,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        kem::generate_public(
            self.backend(),
            set.level,
            jobs,
            &|jobs| self.invert(set.level, jobs),
            &|jobs, _| self.multiply(set.level, jobs),
        )
    }

    /// Encapsulates.
    fn encapsulate(
        &self,
        set: Parameters,
        _: OnFault,
        jobs: &mut [Encapsulation<'_>],
    ) -> Result<(), Fault> {
        kem::encapsulate(self.backend(), set, jobs, &|jobs, _| {
            self.multiply(set.level, jobs)
        })
    }

    /// Decapsulates.
    fn decapsulate(
        &self,
        set: Parameters,
        _: OnFault,
        jobs: &mut [Decapsulation<'_>],
    ) -> Result<(), Fault> {
        kem::decapsulate(self.backend(), set, jobs, &|jobs| self.decode(set, jobs))
    }
}

#[cfg(feature = "std")]
static INSTALLED: std::sync::OnceLock<&'static dyn Accelerator> = std::sync::OnceLock::new();

/// Makes the ordinary calls of the whole process use `accelerator`, falling back to the CPU.
///
/// # Errors
///
/// [`Error::AlreadyInstalled`](crate::Error) if one was installed before. That one stays.
#[cfg(feature = "std")]
pub fn install(accelerator: &'static dyn Accelerator) -> Result<(), crate::Error> {
    (INSTALLED.set(accelerator)).map_err(|_| crate::Error::AlreadyInstalled)
}

pub(crate) fn installed() -> Option<&'static dyn Accelerator> {
    core::cfg_select! {
        feature = "std" => { INSTALLED.get().copied() }
        _ => { None }
    }
}
