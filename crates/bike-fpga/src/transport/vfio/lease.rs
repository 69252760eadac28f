//! A card is ours until the kernel wants to unbind or remove it. The kernel then waits for us to close
//! it, without a limit, and the board's own thread may be idle for as long. So another one listens.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use nix::errno::Errno;
use nix::sys::eventfd::EventFd;

use super::engines::Engines;
use super::window::Window;
use crate::Error;
use crate::protocol::constants::register::{magic, reset};

pub(super) struct OpenCard {
    /// The design's.
    pub(super) registers: Window,
    pub(super) engines: Engines,
}

/// Closes the card when dropped, unless the kernel has asked for that before.
pub(super) struct Lease {
    shared: Arc<Shared>,
    watcher: Option<JoinHandle<()>>,
}

struct Shared {
    card: Mutex<Option<OpenCard>>,
    reclaimed: Arc<AtomicBool>,
    /// Signalled by the kernel, or by the end of the lease.
    request: EventFd,
}

impl Lease {
    pub(super) fn start(
        card: OpenCard,
        reclaimed: Arc<AtomicBool>,
        request: EventFd,
    ) -> Result<Self, Error> {
        let shared = Arc::new(Shared {
            card: Mutex::new(Some(card)),
            reclaimed,
            request,
        });
        let watcher = thread::Builder::new().name("bike-vfio".into()).spawn({
            let shared = shared.clone();
            move || shared.give_back_on_request()
        });
        let watcher = Some(watcher.map_err(|cause| Error::io("start the card's watcher", cause))?);
        Ok(Self { shared, watcher })
    }

    pub(super) fn with_card<T>(
        &self,
        work: impl FnOnce(&mut OpenCard) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Asked before locking, so that a busy board cannot keep the watcher from the lock.
        if self.shared.reclaimed.load(Relaxed) {
            return Err(Error::Reclaimed);
        }
        work(lock(&self.shared.card).as_mut().ok_or(Error::Reclaimed)?)
    }
}

impl Shared {
    fn give_back_on_request(&self) {
        while let Err(errno) = self.request.read() {
            assert_eq!(errno, Errno::EINTR, "an eventfd can be read");
        }
        self.reclaimed.store(true, Relaxed);
        if let Some(card) = lock(&self.card).take() {
            // This wipes the board. The read makes sure that the write has arrived.
            card.registers.write(reset::OFFSET as u32, 1);
            card.registers.read(magic::OFFSET as u32);
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(lock(&self.shared.card).take());
        if self.shared.request.write(1).is_ok() {
            self.watcher.take().map(JoinHandle::join);
        }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
