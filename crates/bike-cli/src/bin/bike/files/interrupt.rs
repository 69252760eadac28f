//! Holds back the signals that would end the process, for as long as it has files to take back.

use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::memory;
use crate::failure::{Failure, Result};

/// How long a wait may go without a look for a signal.
pub const PERIOD: Duration = Duration::from_millis(10);

/// The first signal that was held back, or 0.
static HELD: AtomicI32 = AtomicI32::new(0);

/// While one exists, no signal that can be caught ends the process, however often it comes.
pub struct Shield {
    signals: Vec<i32>,
}

impl Shield {
    pub fn raise() -> Self {
        Self { signals: catch() }
    }

    /// Fails if such a signal has come, or if memory has run out.
    pub fn check(&self) -> Result {
        if HELD.load(SeqCst) != 0 {
            Err(Failure::Stopped("interrupted"))
        } else if memory::has_run_out() {
            Err(Failure::Stopped("out of memory"))
        } else {
            Ok(())
        }
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.signals.iter().copied().for_each(release);
    }
}

/// Dies of the signal that was held back, if any. A shell stops its loop or script only if its child
/// died of Ctrl-C, and takes an exit status to mean that the child has dealt with it.
pub fn obey_signal() {
    match HELD.load(SeqCst) {
        0 => {}
        signal => die_of(signal),
    }
}

#[cfg(unix)]
use unix::{catch, die_of, release};

#[cfg(unix)]
#[allow(unsafe_code)]
mod unix {
    use std::{mem, ptr};

    use libc::*;

    use super::{HELD, SeqCst};

    /// The signals of a crash. Linux tells whether a process sent one, or a real fault.
    const FAULTS: &[c_int] = match cfg!(target_os = "linux") {
        true => &[SIGILL, SIGBUS, SIGFPE, SIGSEGV],
        false => &[],
    };

    /// Catches the signals that would end this process, and returns them. One that it was told to
    /// ignore, as by `nohup`, would not.
    pub fn catch() -> Vec<c_int> {
        let everywhere = [
            SIGHUP, SIGINT, SIGQUIT, SIGTRAP, SIGABRT, SIGUSR1, SIGUSR2, SIGALRM, SIGTERM, SIGXCPU,
            SIGVTALRM, SIGPROF, SIGSYS,
        ];
        let signals = everywhere.into_iter();
        #[cfg(target_os = "linux")]
        let signals = signals
            .chain([SIGSTKFLT, SIGIO, SIGPWR])
            .chain(SIGRTMIN()..=SIGRTMAX());
        let signals = signals.filter(|&signal| has_default_action(signal));
        let signals = Vec::from_iter(signals.chain(FAULTS.iter().copied()));
        for &signal in &signals {
            handle(signal, hold as *const () as sighandler_t);
        }
        // A write past the limit on file size then fails as on a full disk.
        handle(SIGXFSZ, SIG_IGN);
        // Some of these signals dump core, which would put the secrets in a file.
        let none = rlimit {
            rlim_cur: 0,
            rlim_max: 0,
        };
        // SAFETY: this only reads `none`.
        unsafe { setrlimit(RLIMIT_CORE, &none) };
        signals
    }

    extern "C" fn hold(signal: c_int, info: &siginfo_t, _: *mut c_void) {
        if FAULTS.contains(&signal) && info.si_code > 0 {
            // A real crash stays one: the instruction runs again.
            release(signal);
        } else {
            HELD.compare_exchange(0, signal, SeqCst, SeqCst).ok();
        }
    }

    pub fn release(signal: c_int) {
        handle(signal, SIG_DFL);
    }

    pub fn die_of(signal: c_int) {
        // SAFETY: this takes no pointer.
        unsafe { raise(signal) };
        // The first process of a container does not die of its own signals.
        std::process::exit(128 + signal);
    }

    fn handle(signal: c_int, handler: sighandler_t) {
        // SAFETY: zeros are a valid `sigaction`. The one function that is given here is `hold`, which
        // has the type for SA_SIGINFO, and does only what a handler may.
        unsafe {
            let mut action: sigaction = mem::zeroed();
            action.sa_sigaction = handler;
            action.sa_flags = SA_SIGINFO | SA_RESTART;
            sigaction(signal, &action, ptr::null_mut());
        }
    }

    fn has_default_action(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and without a new action this only reads the old.
        unsafe {
            let mut action: sigaction = mem::zeroed();
            sigaction(signal, ptr::null(), &mut action) == 0 && action.sa_sigaction == SIG_DFL
        }
    }
}

#[cfg(not(unix))]
use elsewhere::{catch, die_of, release};

/// No signal is caught, so none is held back.
#[cfg(not(unix))]
mod elsewhere {
    pub fn catch() -> Vec<i32> {
        Vec::new()
    }

    pub fn release(_: i32) {}

    pub fn die_of(_: i32) {}
}
