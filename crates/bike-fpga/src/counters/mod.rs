//! What happened, for monitoring. Every count is of public events.

#[cfg(feature = "metrics")]
mod exported;
mod tally;

use std::time::Duration;

use bike_core::Level;
pub(crate) use tally::{Event, Tally};

use crate::{Cause, Kind};

/// Counts since a handle was opened, over all its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    on_board: [u64; Kind::ALL.len()],
    on_cpu: [u64; Kind::ALL.len()],
    fallbacks: [u64; Cause::ALL.len()],
    unserved: [u64; Level::ALL.len()],
    /// Boards that take jobs now.
    pub boards_in_service: u64,
    /// Batches whose results were read from a board.
    pub batches: u64,
    /// Cycles of [their clocks](crate::Capabilities::clock_khz) in which the boards had a batch
    /// running, by their own count. Jobs that run side by side count once.
    pub cycles: u64,
    /// The same as a time.
    pub busy_time: Duration,
    /// Times that a board was reset and its jobs were sent again.
    pub retries: u64,
    /// Known-answer checks that a board passed.
    pub known_answers: u64,
    /// Times that a board was set aside.
    pub set_aside: u64,
    /// Times that a board came back into service.
    pub recoveries: u64,
    /// Jobs that were withdrawn before their results came, as by dropping a future.
    pub cancelled: u64,
    /// Jobs that are in the boards' queues or on the boards now.
    pub queue_depth: u64,
    /// Jobs that have left a queue for a board, each counted once.
    pub jobs_sent: u64,
    /// The time that those jobs spent in the queue, summed.
    pub waiting_time: Duration,
    /// What the boards' jobs would have cost on the CPU, less what sending them cost the host, or
    /// zero if that was more. It is an estimate, from each kind's [`JobCosts`](crate::JobCosts).
    pub cpu_time_saved: Duration,
}

impl Counters {
    /// Jobs of this kind whose results came from a board. Known answers are not among them.
    pub fn on_board(&self, kind: Kind) -> u64 {
        self.on_board[index(kind)]
    }

    /// Jobs of this kind that went to the CPU because the routing chose it, or no board runs them.
    pub fn on_cpu(&self, kind: Kind) -> u64 {
        self.on_cpu[index(kind)]
    }

    /// Jobs that got no result from a board for this reason. The ordinary calls did them on the CPU.
    pub fn fallbacks(&self, cause: Cause) -> u64 {
        self.fallbacks[cause as usize]
    }

    /// Those of the CPU's jobs that are at this level, if no board's image holds it.
    pub fn unserved(&self, level: Level) -> u64 {
        self.unserved[place(level)]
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

/// The protocol numbers the kinds from 1.
fn index(kind: Kind) -> usize {
    kind as usize - 1
}

fn place(level: Level) -> usize {
    usize::from(level.number()) / 2
}
