//! Forking, for the tests.

use std::sync::{Mutex, MutexGuard, PoisonError};
#[cfg(unix)]
use std::{
    io::{self, Read, Write},
    panic::{self, AssertUnwindSafe},
};

/// A fork empties every pool of the process, so tests that fork or fill a pool take turns.
pub(crate) fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that takes longer is taken to hang.
#[cfg(unix)]
const PATIENCE_SECONDS: u32 = 120;

/// Runs `child` in a forked process, and panics if it panics or hangs.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(crate) fn in_child(child: impl FnOnce()) {
    let mut status = -1;
    // SAFETY: `fork` keeps the allocator usable, and the child ends without returning to the
    // test harness.
    unsafe {
        let id = libc::fork();
        if id == 0 {
            libc::alarm(PATIENCE_SECONDS);
            let outcome = panic::catch_unwind(AssertUnwindSafe(child));
            libc::_exit(outcome.is_err().into());
        }
        assert!(id > 0, "{}", io::Error::last_os_error());
        libc::waitpid(id, &mut status, 0);
    }
    assert_eq!(status, 0, "the child failed or hung");
}

/// Returns the result of `child`, which must fit in a pipe's buffer, from a forked process.
#[cfg(unix)]
pub(crate) fn from_child<const N: usize>(child: impl FnOnce() -> [u8; N]) -> [u8; N] {
    let (mut reader, mut writer) = io::pipe().unwrap();
    in_child(|| writer.write_all(&child()).unwrap());
    let mut result = [0; N];
    reader.read_exact(&mut result).unwrap();
    result
}
