//! Turns the signals that would end the process into an error, so that its files are taken back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::failure::{Failure, Result};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::default();
    #[cfg(unix)]
    catch_signals(&interrupted).expect("these signals can be caught");
    interrupted
});

#[cfg(unix)]
fn catch_signals(interrupted: &Arc<AtomicBool>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;

    for signal in [SIGINT, SIGTERM] {
        // A second signal ends a process that is stuck in a write.
        flag::register_conditional_default(signal, Arc::clone(interrupted))?;
        flag::register(signal, Arc::clone(interrupted))?;
    }
    // With this caught, a write past the limit on file size fails as on a full disk.
    flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// Fails if a signal has come since the first call.
pub fn check() -> Result {
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err(Failure::Failed("interrupted; no file was changed".into()));
    }
    Ok(())
}
