//! Lets another thread see that a system call has not returned, and says how long it may take.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The least time-out while a board opens or closes, however short that of its jobs is. The kernel
/// resets a card's link each time, which takes 0.1 s, or a whole second before Linux 6.3.
const OPENING_OR_CLOSING: Duration = Duration::from_millis(2500);

#[derive(Clone)]
pub(crate) struct Heartbeat {
    /// A count that is odd during a call.
    calls: Arc<AtomicU64>,
    opens_or_closes: Arc<AtomicBool>,
    timeout: Duration,
}

impl Heartbeat {
    pub(crate) fn new(timeout: Duration) -> Self {
        Self {
            calls: Arc::default(),
            opens_or_closes: Arc::new(true.into()),
            timeout,
        }
    }

    /// Makes a call that may not return. Calls do not nest.
    pub(crate) fn during<T>(&self, call: impl FnOnce() -> T) -> T {
        self.calls.fetch_add(1, Relaxed);
        let result = call();
        self.calls.fetch_add(1, Relaxed);
        result
    }

    /// A number for the call that is under way, if one is.
    pub(crate) fn current_call(&self) -> Option<u64> {
        Some(self.calls.load(Relaxed)).filter(|count| count % 2 == 1)
    }

    /// Whether the board is between its opening and its closing.
    pub(crate) fn set_open(&self, is_open: bool) {
        self.opens_or_closes.store(!is_open, Relaxed);
    }

    /// The time-out that holds now.
    pub(crate) fn timeout(&self) -> Duration {
        match self.opens_or_closes.load(Relaxed) {
            true => self.timeout.max(OPENING_OR_CLOSING),
            false => self.timeout,
        }
    }
}
