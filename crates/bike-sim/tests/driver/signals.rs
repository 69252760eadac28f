//! Real signals, for a stand-in that aborts a transfer on any.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static HANDLED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static HANDLED_HERE: Cell<usize> = const { Cell::new(0) };
}

extern "C" fn count(_signal: libc::c_int) {
    HANDLED.fetch_add(1, Relaxed);
    HANDLED_HERE.set(HANDLED_HERE.get() + 1);
}

/// How many alarms the process has handled.
pub fn handled() -> usize {
    HANDLED.load(Relaxed)
}

/// How many alarms this thread has handled.
pub fn handled_here() -> usize {
    HANDLED_HERE.get()
}

/// Whether this thread blocks the alarm signal.
pub fn are_blocked() -> bool {
    let mut mask = MaybeUninit::zeroed();
    // SAFETY: `mask` is a valid signal set, and a null new set changes nothing.
    unsafe {
        libc::pthread_sigmask(libc::SIG_BLOCK, ptr::null(), mask.as_mut_ptr());
        libc::sigismember(mask.as_ptr(), libc::SIGALRM) == 1
    }
}

/// A thread of this process, by its kernel id.
#[derive(Clone, Copy)]
pub struct Thread(libc::pid_t);

impl Thread {
    pub fn current() -> Self {
        // SAFETY: the call has no preconditions.
        Self(unsafe { libc::gettid() })
    }

    /// Sends the thread an alarm, as a timer would.
    pub fn alarm(self) {
        let handler: extern "C" fn(libc::c_int) = count;
        // SAFETY: the handler only counts, and the signal goes to this process alone.
        unsafe {
            libc::signal(libc::SIGALRM, handler as libc::sighandler_t);
            libc::syscall(libc::SYS_tgkill, libc::getpid(), self.0, libc::SIGALRM);
        }
    }
}
