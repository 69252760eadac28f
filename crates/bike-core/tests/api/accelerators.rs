//! Accelerators get the work that they override, and their faults end in the CPU's result.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bike_core::accelerator::{
    Accelerator, Decoding, Fault, FaultKind, Generation, Inversion, OnFault, Product,
};
use bike_core::{Backend, Bike1, Handle, Kem, Level, Parameters};

use crate::rng;

/// Counts the three basic jobs and has the CPU do them. If faulty, it then spoils the results.
#[derive(Default)]
struct Device {
    faulty: bool,
    jobs: [AtomicUsize; 3],
}

impl Device {
    fn finish<'a>(
        &self,
        kind: usize,
        results: impl Iterator<Item = &'a mut [u8]>,
    ) -> Result<(), Fault> {
        for result in results {
            self.jobs[kind].fetch_add(1, Relaxed);
            if self.faulty {
                result.fill(0xa5);
            }
        }
        if self.faulty {
            Err(Fault::from_error(std::fmt::Error))
        } else {
            Ok(())
        }
    }

    fn counts(&self) -> [usize; 3] {
        self.jobs.each_ref().map(|count| count.load(Relaxed))
    }
}

impl Accelerator for Device {
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        Backend::detect().invert(level, jobs)?;
        self.finish(0, jobs.iter_mut().map(|job| &mut *job.inverse))
    }

    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        Backend::detect().multiply(level, jobs)?;
        self.finish(1, jobs.iter_mut().map(|job| &mut *job.result))
    }

    fn decode(&self, set: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        Backend::detect().decode(set, jobs)?;
        self.finish(2, jobs.iter_mut().map(|job| &mut *job.error))
    }
}

/// Runs one exchange and a batch of two, comparing each result with the CPU's.
fn exchange(handle: Handle<'_>) {
    let run = |handle: Handle<'_>| -> Result<_, Fault> {
        let (dk, ek) = handle.try_generate_keypair_from_rng(Bike1, &mut rng(1))?;
        let (ct, sent) = handle.try_encapsulate_with_rng(&ek, &mut rng(2))?;
        assert_eq!(handle.try_decapsulate(&dk, &ct)?, sent);
        Ok((
            handle.try_generate_batch_from_rng(Bike1, &mut rng(3), 2)?,
            handle.try_encapsulate_batch_with_rng([&ek, &ek], &mut rng(4))?,
            handle.try_decapsulate_batch([(&dk, &ct), (&dk, &ct)])?,
        ))
    };
    assert_eq!(run(handle).unwrap(), run(Handle::installed()).unwrap());
}

#[test]
fn whole_operations_are_composed_from_the_three_jobs() {
    let device = Device::default();
    exchange(Handle::new(&device));
    assert_eq!(device.counts(), [3, 6, 3]);
}

#[test]
fn a_fault_ends_in_the_cpus_result() {
    let device = Device {
        faulty: true,
        ..Device::default()
    };
    let handle = Handle::new(&device);
    exchange(handle.or_cpu());
    assert_eq!(device.counts(), [3, 3, 3]);

    let (key, public) = handle.keypair_from_seed(Bike1, &[7; 64]);
    let (ciphertext, sent) = public.encapsulate();
    assert_eq!(handle.decapsulate(&key, &ciphertext), sent);
    assert_eq!(device.counts(), [4, 3, 4]);
}

#[test]
fn the_strict_calls_return_the_fault() {
    let device = Device {
        faulty: true,
        ..Device::default()
    };
    let handle = Handle::new(&device);
    let (dk, ek) = Bike1::generate_keypair();
    let (ct, _) = ek.encapsulate();
    let faults = [
        handle.try_keypair_from_seed(Bike1, &[0; 64]).err(),
        handle
            .try_generate_keypair_from_rng(Bike1, &mut rng(1))
            .err(),
        handle
            .try_generate_batch_from_rng(Bike1, &mut rng(1), 2)
            .err(),
        handle.try_encapsulate_with_rng(&ek, &mut rng(1)).err(),
        handle
            .try_encapsulate_batch_with_rng([&ek], &mut rng(1))
            .err(),
        handle.try_decapsulate_batch([(&dk, &ct)]).err(),
        handle.try_decapsulate(dk.into_ephemeral(), &ct).err(),
    ];
    for fault in faults.map(Option::unwrap) {
        assert_eq!(fault.kind(), FaultKind::Accelerator);
        assert_eq!(fault.downcast_ref(), Some(&std::fmt::Error));
    }
}

#[test]
fn a_panic_leaves_no_inverse_in_the_public_key() {
    struct Panicking;

    impl Accelerator for Panicking {
        fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
            Backend::detect().invert(level, jobs)?;
            panic!("planted");
        }
    }

    let positions = Vec::from_iter(0..2 * Level::L1.key_weight() as u32);
    let mut public_key = vec![0; Level::L1.public_key_len()];
    let jobs = &mut [Generation {
        seed: &[0; 32],
        positions: &positions,
        public_key: &mut public_key,
    }];
    let generate = || Panicking.generate(Bike1.into(), OnFault::Fail, jobs);
    let panic = catch_unwind(AssertUnwindSafe(generate)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"planted"));
    assert!(public_key.iter().all(|&byte| byte == 0));
}
