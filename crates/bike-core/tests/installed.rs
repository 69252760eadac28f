//! Installing an accelerator affects the whole process, so this test has one to itself.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bike_core::accelerator::{self, Accelerator, Fault, Product};
use bike_core::{Backend, Bike1, Error, Kem, Level};

struct Unplugged(AtomicUsize);

impl Accelerator for Unplugged {
    fn multiply(&self, _: Level, _: &mut [Product<'_>]) -> Result<(), Fault> {
        self.0.fetch_add(1, Relaxed);
        Err(Fault::new("unplugged"))
    }
}

#[test]
fn the_ordinary_calls_try_the_first_accelerator_installed_and_fall_back() {
    static BOARD: Unplugged = Unplugged(AtomicUsize::new(0));
    assert_eq!(accelerator::install(&BOARD), Ok(()));
    assert_eq!(
        accelerator::install(&Backend::PORTABLE),
        Err(Error::AlreadyInstalled)
    );

    let (key, ek) = Bike1::generate_ephemeral();
    let (ct, sent) = ek.encapsulate();
    assert_eq!(key.decapsulate(&ct), sent);
    assert_eq!(BOARD.0.load(Relaxed), 2);
}
