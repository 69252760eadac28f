//! What happened, for monitoring. Every count is of public events.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Cause, Kind};

/// Counts since a handle was opened, over all its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    on_board: [u64; Kind::ALL.len()],
    on_cpu: [u64; Kind::ALL.len()],
    fallbacks: [u64; Cause::ALL.len()],
    /// Batches whose results were read from a board.
    pub batches: u64,
    /// Clock cycles that the boards report having computed for.
    pub cycles: u64,
    /// Times that a board was reset and its jobs were sent again.
    pub retries: u64,
    /// Known-answer checks that a board passed.
    pub known_answers: u64,
    /// Times that a board was set aside.
    pub set_aside: u64,
    /// Times that a board came back into service.
    pub recoveries: u64,
}

impl Counters {
    /// Jobs of this kind whose results came from a board. Known answers are not among them.
    pub fn on_board(&self, kind: Kind) -> u64 {
        self.on_board[index(kind)]
    }

    /// Jobs of this kind that went to the CPU because it was faster, or no board runs them.
    pub fn on_cpu(&self, kind: Kind) -> u64 {
        self.on_cpu[index(kind)]
    }

    /// Jobs that got no result from a board for this reason. The ordinary calls did them on the CPU.
    pub fn fallbacks(&self, cause: Cause) -> u64 {
        self.fallbacks[cause as usize]
    }

    /// [`Self::on_board`] over all kinds.
    pub fn total_on_board(&self) -> u64 {
        self.on_board.iter().sum()
    }

    /// [`Self::fallbacks`] over all causes.
    pub fn total_fallbacks(&self) -> u64 {
        self.fallbacks.iter().sum()
    }
}

/// The live counts. They take no lock, so a forked child can count too.
#[derive(Default)]
pub(crate) struct Tally {
    on_board: [AtomicU64; Kind::ALL.len()],
    on_cpu: [AtomicU64; Kind::ALL.len()],
    fallbacks: [AtomicU64; Cause::ALL.len()],
    batches: AtomicU64,
    cycles: AtomicU64,
    retries: AtomicU64,
    known_answers: AtomicU64,
    set_aside: AtomicU64,
    recoveries: AtomicU64,
}

impl Tally {
    pub(crate) fn on_board(&self, kind: Kind, jobs: usize) {
        self.on_board[index(kind)].fetch_add(jobs as u64, Relaxed);
    }

    pub(crate) fn on_cpu(&self, kind: Kind, jobs: usize) {
        self.on_cpu[index(kind)].fetch_add(jobs as u64, Relaxed);
    }

    pub(crate) fn fallback(&self, cause: Cause, jobs: usize) {
        self.fallbacks[cause as usize].fetch_add(jobs as u64, Relaxed);
    }

    pub(crate) fn batch(&self) {
        self.batches.fetch_add(1, Relaxed);
    }

    pub(crate) fn cycles(&self, cycles: u64) {
        self.cycles.fetch_add(cycles, Relaxed);
    }

    pub(crate) fn retry(&self) {
        self.retries.fetch_add(1, Relaxed);
    }

    pub(crate) fn known_answer(&self) {
        self.known_answers.fetch_add(1, Relaxed);
    }

    pub(crate) fn set_aside(&self) {
        self.set_aside.fetch_add(1, Relaxed);
    }

    pub(crate) fn recovery(&self) {
        self.recoveries.fetch_add(1, Relaxed);
    }

    pub(crate) fn snapshot(&self) -> Counters {
        let load = |count: &AtomicU64| count.load(Relaxed);
        Counters {
            on_board: self.on_board.each_ref().map(load),
            on_cpu: self.on_cpu.each_ref().map(load),
            fallbacks: self.fallbacks.each_ref().map(load),
            batches: load(&self.batches),
            cycles: load(&self.cycles),
            retries: load(&self.retries),
            known_answers: load(&self.known_answers),
            set_aside: load(&self.set_aside),
            recoveries: load(&self.recoveries),
        }
    }
}

/// The protocol numbers the kinds from 1.
fn index(kind: Kind) -> usize {
    kind as usize - 1
}
