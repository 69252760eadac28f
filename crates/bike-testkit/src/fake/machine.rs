//! A clock that moves only when something takes time, and a CPU whose jobs take a fixed time on it.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use bike_core::accelerator::{Accelerator, Decoding, Fault, Inversion, Product};
use bike_core::{Backend, Level, Parameters};
use bike_fpga::internals::Machine;

thread_local! {
    static CPU_TIME: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A host on which each inversion, product and decoding takes [`FakeMachine::PER_JOB`].
#[derive(Default)]
pub struct FakeMachine {
    nanos: AtomicU64,
}

impl FakeMachine {
    /// So an encapsulation or a decapsulation takes this long, and a key generation twice that.
    pub const PER_JOB: Duration = Duration::from_micros(500);

    /// Lets time pass.
    pub fn advance(&self, time: Duration) {
        self.nanos.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    /// Keeps the calling thread busy.
    pub(super) fn work(&self, time: Duration) {
        self.advance(time);
        CPU_TIME.set(CPU_TIME.get() + time);
    }

    fn work_on(&self, jobs: usize) -> Backend {
        self.work(Self::PER_JOB * jobs as u32);
        Backend::detect()
    }
}

impl Machine for FakeMachine {
    fn now(&self) -> Duration {
        Duration::from_nanos(self.nanos.load(Relaxed))
    }

    fn cpu_time(&self) -> Duration {
        CPU_TIME.get()
    }

    fn cpu(&self) -> &dyn Accelerator {
        self
    }
}

impl Accelerator for FakeMachine {
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        self.work_on(jobs.len()).invert(level, jobs)
    }

    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        self.work_on(jobs.len()).multiply(level, jobs)
    }

    fn decode(&self, set: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        self.work_on(jobs.len()).decode(set, jobs)
    }
}
