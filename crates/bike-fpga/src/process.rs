//! What a `fork` means to the driver: the child can tell that it is one, and holds no board.
//!
//! A lock on a device belongs to the open file, which a child shares. If the child kept it, the
//! board would stay busy after the parent's death. So a fork handler closes the child's copies.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, process};

#[cfg(unix)]
pub(crate) use unix::Uninherited;

/// Grows in the child at each `fork`.
static GENERATION: AtomicUsize = AtomicUsize::new(0);

/// A process's identity.
///
/// Neither half is enough alone. A descendant can have the same id, once that is free again or in
/// another PID namespace, and a bare `clone` system call runs no fork handler.
#[derive(Clone, Copy)]
pub(crate) struct Process {
    id: u32,
    generation: usize,
}

impl Process {
    pub(crate) fn current() -> io::Result<Self> {
        #[cfg(unix)]
        unix::watch_forks()?;
        Ok(Self {
            id: process::id(),
            generation: GENERATION.load(Relaxed),
        })
    }

    pub(crate) fn is_current(self) -> bool {
        !self.has_forked() && self.id == process::id()
    }

    /// The half of the test that needs no system call.
    pub(crate) fn has_forked(self) -> bool {
        self.generation != GENERATION.load(Relaxed)
    }
}

#[cfg(unix)]
mod unix {
    use std::cell::RefCell;
    use std::io;
    use std::ops::{Deref, DerefMut};
    use std::os::fd::{AsRawFd, RawFd};
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    struct Files {
        open: Vec<RawFd>,
        /// How often this process has forked.
        forks: usize,
    }

    static FILES: Mutex<Files> = Mutex::new(Files {
        open: Vec::new(),
        forks: 0,
    });

    thread_local! {
        /// The forking thread holds the list across the fork, so that the child finds it whole.
        static HELD: RefCell<Option<MutexGuard<'static, Files>>> = const { RefCell::new(None) };
    }

    fn files() -> MutexGuard<'static, Files> {
        FILES.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn release() -> Option<MutexGuard<'static, Files>> {
        HELD.try_with(RefCell::take).ok().flatten()
    }

    extern "C" fn before_fork() {
        // This fails only in a thread that is ending. Its child then keeps the files.
        HELD.try_with(|held| held.borrow_mut().get_or_insert_with(files).forks += 1)
            .ok();
    }

    extern "C" fn in_parent() {
        drop(release());
    }

    #[allow(unsafe_code)]
    extern "C" fn in_child() {
        super::GENERATION.fetch_add(1, Relaxed);
        if let Some(mut files) = release() {
            for file in files.open.drain(..) {
                // SAFETY: the file's owner is a board's thread, which the child does not have. So
                // nothing uses the number again, or closes it a second time.
                unsafe { libc::close(file) };
            }
        }
    }

    #[allow(unsafe_code)]
    pub(super) fn watch_forks() -> io::Result<()> {
        // A `Once` is a lock that a fork could catch held, whereas the handlers may run twice.
        static WATCHING: AtomicBool = AtomicBool::new(false);

        if !WATCHING.load(Acquire) {
            // SAFETY: the child's handler only counts, closes files and releases its own lock.
            match unsafe {
                libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child))
            } {
                0 => WATCHING.store(true, Release),
                code => return Err(io::Error::from_raw_os_error(code)),
            }
        }
        Ok(())
    }

    /// An open file that no forked child keeps. Only a board's own thread may hold one.
    pub(crate) struct Uninherited<F: AsRawFd>(F);

    impl<F: AsRawFd> Uninherited<F> {
        /// Calls `open` again if a fork may have copied its file before that was listed.
        ///
        /// The doubtful file stays open meanwhile. Only a card's first descriptor makes the kernel
        /// reset it, so the next attempt is quick, and can fit between two forks.
        pub(crate) fn open(mut open: impl FnMut() -> io::Result<F>) -> io::Result<Self> {
            watch_forks()?;
            let mut doubtful = None;
            loop {
                let forks = files().forks;
                let file = open()?;
                let mut files = files();
                files.open.push(file.as_raw_fd());
                let is_safe = files.forks == forks;
                drop(files);
                if is_safe {
                    return Ok(Self(file));
                }
                drop(doubtful.replace(Self(file)));
            }
        }

        /// For a file that admits one opener, and opens at once. A fork waits for that.
        #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
        pub(crate) fn open_between_forks(open: impl FnOnce() -> io::Result<F>) -> io::Result<Self> {
            watch_forks()?;
            let mut files = files();
            let file = open()?;
            files.open.push(file.as_raw_fd());
            Ok(Self(file))
        }
    }

    impl<F: AsRawFd> Deref for Uninherited<F> {
        type Target = F;

        fn deref(&self) -> &F {
            &self.0
        }
    }

    impl<F: AsRawFd> DerefMut for Uninherited<F> {
        fn deref_mut(&mut self) -> &mut F {
            &mut self.0
        }
    }

    impl<F: AsRawFd> Drop for Uninherited<F> {
        fn drop(&mut self) {
            files().open.retain(|&file| file != self.0.as_raw_fd());
        }
    }
}
