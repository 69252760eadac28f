//! How long a board has lately taken over each kind of job, and how far it lags behind its
//! measured costs, by the host's clock.

use std::collections::HashMap;
use std::time::Duration;

use super::queue::Batch;
use crate::Kind;
use crate::protocol::shape::Shape;

/// One call's part of a batch should take no longer than this, since a batch's results come
/// together and other calls wait for the banks. It is long against the cost of a trip.
pub(super) const SLICE: Duration = Duration::from_millis(4);

/// A lag is held against a board for this many times its length. Then calls try the board again,
/// which costs them a small share of their time if it is still slow.
const LAG_LASTS: u32 = 32;

/// The delay that routing should expect of a board, beyond its costs.
#[derive(Default)]
pub(super) struct Lag {
    /// Of the last two batches. One alone may be the host's own pause.
    delays: [Duration; 2],
    noted: Duration,
}

impl Lag {
    pub(super) fn note(&mut self, delay: Duration, now: Duration) {
        (self.delays, self.noted) = ([self.delays[1], delay], now);
    }

    pub(super) fn at(&self, now: Duration) -> Duration {
        let lag = self.delays[0].min(self.delays[1]);
        match now.saturating_sub(self.noted) < lag * LAG_LASTS {
            true => lag,
            false => Duration::ZERO,
        }
    }
}

pub(super) struct Pace {
    cores: u32,
    /// By kind and r: the time in which each core finishes one job.
    rounds: HashMap<(Kind, usize), Duration>,
}

impl Pace {
    pub(super) fn new(cores: usize) -> Self {
        Self {
            cores: cores.max(1) as u32,
            rounds: HashMap::new(),
        }
    }

    fn round(&self, shape: &Shape) -> Option<Duration> {
        self.rounds.get(&(shape.kind, shape.r)).copied()
    }

    /// The most jobs that one call may have in a batch: a slice's worth, and one for every core.
    pub(super) fn share(&self, shape: &Shape) -> usize {
        let rounds = self
            .round(shape)
            .map(|round| SLICE.as_nanos() / round.as_nanos());
        rounds.unwrap_or(1).max(1) as usize * self.cores as usize
    }

    /// How long a batch should take, or less.
    pub(super) fn expected(&self, batch: &Batch) -> Duration {
        let rounds = batch
            .jobs
            .iter()
            .filter_map(|job| self.round(job.receipt.shape()));
        rounds.sum::<Duration>() / self.cores.min(batch.jobs.len() as u32)
    }

    /// Learns from a batch of one kind. One that the host was slow to look at cannot teach much.
    pub(super) fn learn(&mut self, batch: &Batch, time: Duration) {
        let mut classes = (batch.jobs.iter().map(|job| job.receipt.shape())).map(|s| (s.kind, s.r));
        let Some(class) = classes
            .next()
            .filter(|&first| classes.all(|class| class == first))
        else {
            return;
        };
        let rounds = (batch.jobs.len() as u32).div_ceil(self.cores);
        let seen = (time / rounds).max(Duration::from_micros(1));
        let round = self.rounds.entry(class).or_insert(seen);
        *round = (*round * 3 + seen.min(*round * 4)) / 4;
    }
}
