//! Ephemeral keys, made ahead of time.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{fmt, mem};

use bike_core::{EncapsulationKey, EphemeralKey, Level};

use crate::Error;
use crate::process::{self, Process};

/// A larger batch saves little more, and keeps an empty pool waiting longer.
const MAX_BATCH: usize = 64;

type Pair = (EphemeralKey<Level>, EncapsulationKey<Level>);

/// A bounded stock of ephemeral keys, which a thread of its own refills in batches.
///
/// A key from a batch is cheaper than a single one, and the caller does not wait for it. Each is
/// handed out once. Dropping the pool [closes](Self::close) it.
///
/// ```
/// use bike_rustls::{KeyPool, Level};
///
/// let pool = KeyPool::new(Level::L1, 16)?;
/// let (key, public) = pool.take();
/// let (ciphertext, sent) = public.encapsulate();
/// assert_eq!(key.decapsulate(&ciphertext)?, sent);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Forks
///
/// A forked child's memory is a copy of its parent's, so neither uses a key from before the fork.
/// The parent wipes those at its next call, and makes new ones. In the child the pool is empty for
/// good, and never waits for a lock or a thread. So make the pool after forking where you can.
pub struct KeyPool {
    shared: Arc<Shared>,
    owner: Process,
    misses: AtomicU64,
    #[cfg(feature = "metrics")]
    exported_misses: std::panic::AssertUnwindSafe<metrics::Counter>,
}

/// What the pool shares with its thread.
struct Shared {
    level: Level,
    capacity: usize,
    stock: Mutex<Stock>,
    /// Signalled when a batch fits, and on closing.
    wake: Condvar,
}

struct Stock {
    /// Oldest first.
    pairs: VecDeque<Pair>,
    /// How often the process had forked when the oldest key was begun.
    children: usize,
    closed: bool,
    refiller: Option<JoinHandle<()>>,
}

impl KeyPool {
    /// The most keys that a pool can hold.
    pub const MAX_CAPACITY: usize = 1 << 14;

    /// Starts a pool of at most `capacity` keys, and returns without waiting for them.
    ///
    /// A batch is half the capacity, up to 64 keys, and is made whenever one fits. So 128 is
    /// enough for full batches, and more absorbs longer bursts.
    ///
    /// # Errors
    ///
    /// If the capacity is zero or above [`Self::MAX_CAPACITY`], or the thread cannot start.
    pub fn new(level: Level, capacity: usize) -> Result<Self, Error> {
        if !(1..=Self::MAX_CAPACITY).contains(&capacity) {
            return Err(Error::Capacity(capacity));
        }
        let owner = Process::current().map_err(Error::Start)?;
        let shared = Arc::new(Shared {
            level,
            capacity,
            stock: Mutex::new(Stock {
                pairs: VecDeque::with_capacity(capacity),
                children: 0,
                closed: false,
                refiller: None,
            }),
            wake: Condvar::new(),
        });
        let refiller = thread::Builder::new().name("bike-key-pool".into()).spawn({
            let shared = shared.clone();
            move || shared.refill()
        });
        shared.lock().refiller = Some(refiller.map_err(Error::Start)?);
        Ok(Self {
            shared,
            owner,
            misses: AtomicU64::new(0),
            #[cfg(feature = "metrics")]
            exported_misses: std::panic::AssertUnwindSafe({
                let name = "bike_key_pool_misses_total";
                metrics::describe_counter!(name, "Keys that were made on the spot");
                metrics::counter!(name, "level" => level.number().to_string())
            }),
        })
    }

    /// Hands out a key and its public key. If none is ready, makes one on the spot.
    ///
    /// # Panics
    ///
    /// If the operating system has no randomness to give.
    pub fn take(&self) -> (EphemeralKey<Level>, EncapsulationKey<Level>) {
        (self.take_or_miss()).unwrap_or_else(|| self.level().generate_ephemeral())
    }

    pub(crate) fn take_or_miss(&self) -> Option<Pair> {
        let pair = self.take_ready();
        if pair.is_none() {
            self.misses.fetch_add(1, Relaxed);
            #[cfg(feature = "metrics")]
            self.exported_misses.increment(1);
        }
        pair
    }

    /// The level of the keys.
    pub fn level(&self) -> Level {
        self.shared.level
    }

    /// How many keys are ready.
    pub fn available(&self) -> usize {
        self.own_stock().map_or(0, |stock| stock.pairs.len())
    }

    /// How many keys had to be made on the spot.
    pub fn misses(&self) -> u64 {
        self.misses.load(Relaxed)
    }

    /// Wipes the keys and ends the thread, waiting for a batch in the making so as to wipe that
    /// too. From then on every key is made on the spot.
    pub fn close(&self) {
        let refiller = self.own_stock().and_then(|mut stock| {
            stock.closed = true;
            stock.pairs = VecDeque::new();
            stock.refiller.take()
        });
        if let Some(refiller) = refiller {
            self.shared.wake.notify_one();
            // If it panicked, that has been reported, and unwinding has wiped its batch.
            refiller.join().ok();
        }
    }

    fn take_ready(&self) -> Option<Pair> {
        let mut stock = self.own_stock()?;
        let pair = stock.pairs.pop_front()?;
        if self.shared.room(&stock) == self.shared.batch() {
            self.shared.wake.notify_one();
        }
        Some(pair)
    }

    /// The only way to the stock. A parent first wipes the keys that a child has seen. A child gets
    /// no stock, and wipes its copy if it can.
    fn own_stock(&self) -> Option<MutexGuard<'_, Stock>> {
        if self.owner.is_current() {
            let mut stock = self.shared.lock();
            if !stock.pairs.is_empty() && stock.children != process::children() {
                stock.pairs.clear();
                self.shared.wake.notify_one();
            }
            return Some(stock);
        }
        if let Ok(mut inherited) = self.shared.stock.try_lock() {
            inherited.pairs.clear();
        }
        None
    }
}

impl Drop for KeyPool {
    fn drop(&mut self) {
        self.close();
        if !self.owner.is_current() {
            // Even dropping the thread's handle would touch a thread that is not there.
            mem::forget(self.shared.clone());
        }
    }
}

impl fmt::Debug for KeyPool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeyPool")
            .field("level", &self.level())
            .field("capacity", &self.shared.capacity)
            .finish_non_exhaustive()
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Stock> {
        // No panic can leave the stock half changed.
        self.stock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn batch(&self) -> usize {
        self.capacity.div_ceil(2).min(MAX_BATCH)
    }

    fn room(&self, stock: &Stock) -> usize {
        self.capacity - stock.pairs.len()
    }

    /// Waits until a batch fits, and says whether the pool is still open.
    fn await_room(&self) -> bool {
        let is_full = |stock: &mut Stock| !stock.closed && self.room(stock) < self.batch();
        let stock = self.wake.wait_while(self.lock(), is_full);
        !stock.unwrap_or_else(PoisonError::into_inner).closed
    }

    fn refill(&self) {
        while self.await_room() {
            self.restock(|| generate(self.level, self.batch()));
        }
    }

    fn restock(&self, make: impl FnOnce() -> Vec<Pair>) {
        let children = process::children();
        let batch = make();
        let mut stock = self.lock();
        // Dropping stale keys here would keep the thread busy for as long as forks go on.
        if stock.pairs.is_empty() {
            stock.children = children;
        }
        if !stock.closed {
            stock.pairs.extend(batch);
        }
    }
}

fn generate(level: Level, count: usize) -> Vec<Pair> {
    let pairs = level.generate_batch(count).into_iter();
    pairs
        .map(|(key, public)| (key.into_ephemeral(), public))
        .collect()
}
