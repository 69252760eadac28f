//! The live counts. They take no lock, so a forked child can count too.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use bike_core::Level;

#[cfg(feature = "metrics")]
use super::exported::Exported;
use super::{Counters, index, place};
use crate::{Cause, Kind};

/// Something to count.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    OnBoard(Kind),
    OnCpu(Kind),
    Fallback(Cause),
    Unserved(Level),
    Batch,
    Cycle,
    Retry,
    KnownAnswer,
    SetAside,
    Recovery,
    Cancelled,
}

/// One `T` for each [`Event`].
pub(super) struct PerEvent<T> {
    on_board: [T; Kind::ALL.len()],
    on_cpu: [T; Kind::ALL.len()],
    fallbacks: [T; Cause::ALL.len()],
    unserved: [T; Level::ALL.len()],
    batches: T,
    cycles: T,
    retries: T,
    known_answers: T,
    set_aside: T,
    recoveries: T,
    cancelled: T,
}

impl<T> PerEvent<T> {
    pub(super) fn new(make: impl Fn(Event) -> T) -> Self {
        Self {
            on_board: std::array::from_fn(|i| make(Event::OnBoard(Kind::ALL[i]))),
            on_cpu: std::array::from_fn(|i| make(Event::OnCpu(Kind::ALL[i]))),
            fallbacks: std::array::from_fn(|i| make(Event::Fallback(Cause::ALL[i]))),
            unserved: Level::ALL.map(|level| make(Event::Unserved(level))),
            batches: make(Event::Batch),
            cycles: make(Event::Cycle),
            retries: make(Event::Retry),
            known_answers: make(Event::KnownAnswer),
            set_aside: make(Event::SetAside),
            recoveries: make(Event::Recovery),
            cancelled: make(Event::Cancelled),
        }
    }

    pub(super) fn get(&self, event: Event) -> &T {
        match event {
            Event::OnBoard(kind) => &self.on_board[index(kind)],
            Event::OnCpu(kind) => &self.on_cpu[index(kind)],
            Event::Fallback(cause) => &self.fallbacks[cause as usize],
            Event::Unserved(level) => &self.unserved[place(level)],
            Event::Batch => &self.batches,
            Event::Cycle => &self.cycles,
            Event::Retry => &self.retries,
            Event::KnownAnswer => &self.known_answers,
            Event::SetAside => &self.set_aside,
            Event::Recovery => &self.recoveries,
            Event::Cancelled => &self.cancelled,
        }
    }
}

/// The counts of a whole handle.
struct Totals {
    events: PerEvent<AtomicU64>,
    boards_in_service: AtomicI64,
    queue_depth: AtomicI64,
    jobs_sent: AtomicU64,
    /// A sum over jobs that wait side by side, which could overflow in nanoseconds.
    waiting_micros: AtomicU64,
    busy_nanos: AtomicU64,
    saved_nanos: AtomicI64,
}

/// Counts for a handle, or for one of its boards. They all add to the same totals.
pub(crate) struct Tally {
    totals: Arc<Totals>,
    #[cfg(feature = "metrics")]
    exported: std::panic::AssertUnwindSafe<Exported>,
}

impl Tally {
    pub(crate) fn new() -> Self {
        let totals = Totals {
            events: PerEvent::new(|_| AtomicU64::new(0)),
            boards_in_service: AtomicI64::new(0),
            queue_depth: AtomicI64::new(0),
            jobs_sent: AtomicU64::new(0),
            waiting_micros: AtomicU64::new(0),
            busy_nanos: AtomicU64::new(0),
            saved_nanos: AtomicI64::new(0),
        };
        Self {
            totals: Arc::new(totals),
            #[cfg(feature = "metrics")]
            exported: std::panic::AssertUnwindSafe(Exported::new(None)),
        }
    }

    #[cfg_attr(not(feature = "metrics"), expect(unused_variables))]
    pub(crate) fn of_board(&self, name: &str) -> Self {
        Self {
            totals: self.totals.clone(),
            #[cfg(feature = "metrics")]
            exported: std::panic::AssertUnwindSafe(Exported::new(Some(name))),
        }
    }

    /// Starts its metrics. A handle or a board that never opens has none.
    pub(crate) fn export(&self) {
        #[cfg(feature = "metrics")]
        self.exported.start();
    }

    /// Returns the handle's count before.
    pub(crate) fn count(&self, event: Event, times: usize) -> u64 {
        #[cfg(feature = "metrics")]
        self.exported.count(event, times as u64);
        self.totals
            .events
            .get(event)
            .fetch_add(times as u64, Relaxed)
    }

    /// The board may have entered or left service.
    pub(crate) fn in_service(&self, before: bool, after: bool) {
        let change = i64::from(after) - i64::from(before);
        if change != 0 {
            self.totals.boards_in_service.fetch_add(change, Relaxed);
            #[cfg(feature = "metrics")]
            self.exported.boards_in_service.increment(change as f64);
        }
    }

    /// Its queue's depth may have changed.
    pub(crate) fn queue_depth(&self, before: usize, after: usize) {
        let change = after as i64 - before as i64;
        if change != 0 {
            self.totals.queue_depth.fetch_add(change, Relaxed);
            #[cfg(feature = "metrics")]
            self.exported
                .measure(|board| board.queue_depth.increment(change as f64));
        }
    }

    /// A job has left its queue.
    pub(crate) fn sent(&self, waited: Duration) {
        self.totals.jobs_sent.fetch_add(1, Relaxed);
        let micros = waited.as_nanos().div_ceil(1000) as u64;
        self.totals.waiting_micros.fetch_add(micros, Relaxed);
        #[cfg(feature = "metrics")]
        self.exported
            .measure(|board| board.waiting_time.record(waited));
    }

    /// It has had a batch running for this many more cycles.
    pub(crate) fn busy(&self, cycles: u32, clock_khz: u64) {
        self.count(Event::Cycle, cycles as usize);
        let nanos = u64::from(cycles) * 1_000_000 / clock_khz.max(1);
        self.totals.busy_nanos.fetch_add(nanos, Relaxed);
        #[cfg(feature = "metrics")]
        self.exported
            .measure(|board| board.busy_time.increment(nanos as f64 / 1e9));
    }

    #[cfg_attr(not(feature = "metrics"), expect(unused_variables))]
    pub(crate) fn temperature(&self, celsius: f64) {
        #[cfg(feature = "metrics")]
        self.exported.temperature(celsius);
    }

    /// Using it has spared the CPU one time, and cost it another.
    pub(crate) fn cpu_time(&self, avoided: Duration, spent: Duration) {
        // A model may call a cost endless.
        let nanos = |time: Duration| time.min(Duration::from_secs(3600)).as_nanos() as i64;
        let saved = nanos(avoided) - nanos(spent);
        self.totals.saved_nanos.fetch_add(saved, Relaxed);
        #[cfg(feature = "metrics")]
        self.exported
            .measure(|board| board.cpu_time_saved.increment(saved as f64 / 1e9));
    }

    pub(crate) fn snapshot(&self) -> Counters {
        let load = |count: &AtomicU64| count.load(Relaxed);
        let positive = |count: &AtomicI64| count.load(Relaxed).try_into().unwrap_or(0);
        let (totals, events) = (&*self.totals, &self.totals.events);
        Counters {
            on_board: events.on_board.each_ref().map(load),
            on_cpu: events.on_cpu.each_ref().map(load),
            fallbacks: events.fallbacks.each_ref().map(load),
            unserved: events.unserved.each_ref().map(load),
            boards_in_service: positive(&totals.boards_in_service),
            batches: load(&events.batches),
            cycles: load(&events.cycles),
            busy_time: Duration::from_nanos(load(&totals.busy_nanos)),
            retries: load(&events.retries),
            known_answers: load(&events.known_answers),
            set_aside: load(&events.set_aside),
            recoveries: load(&events.recoveries),
            cancelled: load(&events.cancelled),
            queue_depth: positive(&totals.queue_depth),
            jobs_sent: load(&totals.jobs_sent),
            waiting_time: Duration::from_micros(load(&totals.waiting_micros)),
            cpu_time_saved: Duration::from_nanos(positive(&totals.saved_nanos)),
        }
    }
}
