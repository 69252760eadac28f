//! Telling a process from its forked descendants, and noticing its forks, without a lock.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, process};

/// Grows in the child at each `fork`.
static FORKS: AtomicUsize = AtomicUsize::new(0);

/// Grows in the parent after each `fork`.
static CHILDREN: AtomicUsize = AtomicUsize::new(0);

/// How often this process has forked since it first took its [identity](Process::current).
pub(crate) fn children() -> usize {
    CHILDREN.load(Relaxed)
}

/// A process's identity.
///
/// Neither half is enough alone. A descendant can have the same id, once that is free again or in
/// another PID namespace, and a bare `clone` system call runs no fork handler.
#[derive(Clone, Copy)]
pub(crate) struct Process {
    id: u32,
    forks: usize,
}

impl Process {
    pub(crate) fn current() -> io::Result<Self> {
        #[cfg(unix)]
        count_forks()?;
        Ok(Self {
            id: process::id(),
            forks: FORKS.load(Relaxed),
        })
    }

    pub(crate) fn is_current(self) -> bool {
        self.forks == FORKS.load(Relaxed) && self.id == process::id()
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn count_forks() -> io::Result<()> {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::{Acquire, Release};

    // A `Once` is a lock that a fork could catch held, whereas counting twice does no harm.
    static COUNTING: AtomicBool = AtomicBool::new(false);

    extern "C" fn in_parent() {
        CHILDREN.fetch_add(1, Relaxed);
    }

    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
    }

    if !COUNTING.load(Acquire) {
        // SAFETY: the handlers only add to an atomic, which a forked child may do.
        match unsafe { libc::pthread_atfork(None, Some(in_parent), Some(in_child)) } {
            0 => COUNTING.store(true, Release),
            code => return Err(io::Error::from_raw_os_error(code)),
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::test_fork::{in_child, take_turn};

    #[test]
    fn a_descendant_with_the_same_id_is_told_apart() {
        let _turn = take_turn();
        let parent = Process::current().unwrap();
        in_child(|| {
            let id = process::id();
            assert!(!Process { id, ..parent }.is_current());
        });
        assert!(parent.is_current());
    }

    #[test]
    fn a_descendant_that_ran_no_fork_handler_is_told_apart() {
        let _turn = take_turn();
        let parent = Process::current().unwrap();
        in_child(|| {
            FORKS.store(parent.forks, Relaxed);
            assert!(!parent.is_current());
        });
    }
}
