//! Eight threads' jobs, blocking and as futures, under random faults and cancellations: no wrong
//! result, no hang, and nothing left on the board.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Waker};
use std::thread;
use std::time::Duration;

use fastrand::Rng;

use crate::host::{Host, SHORT_TIMEOUT, SmallJob, eventually};
use crate::kernel::{Call, Fault};
use crate::ownership::shows_anything;

const THREADS: usize = 8;
/// How many futures a thread has at a time.
const BURST: usize = 4;

/// Hits about one transfer in 25. The faults that cost a time-out or the board are rarer.
fn random_fault(rng: &mut Rng, call: Call) -> Option<Fault> {
    let (one_in, faults): (u32, &[Fault]) = match call {
        _ if rng.u32(..20_000) == 0 => (1, &[Fault::Vanish]),
        Call::Read(_) | Call::Write(_) => (
            25,
            &[
                Fault::Errno(512),
                Fault::Errno(libc::ETIMEDOUT),
                Fault::Errno(libc::EIO),
                Fault::Count(rng.usize(..64)),
                Fault::Swallow,
                Fault::Stale,
                Fault::Flip(rng.usize(..)),
                Fault::Delay(Duration::from_millis(rng.u64(..10))),
            ],
        ),
        Call::ReadRegister(_) => (1_000, &[Fault::Errno(libc::EIO)]),
        Call::WriteRegister(_) => (2_000, &[Fault::Swallow, Fault::Errno(libc::EIO)]),
        Call::Poll => (5, &[Fault::Swallow, Fault::Spurious]),
    };
    (rng.u32(..one_in) == 0).then(|| faults[rng.usize(..faults.len())])
}

/// Every job's result comes from the Verilog: one that fails is sent again when the board is back.
fn run(jobs: usize) {
    let mut host = Host::new();
    host.config.timeout = SHORT_TIMEOUT;
    host.config.retry_after = Duration::from_millis(1);
    let fpga = host.open();

    let injected = Arc::new(AtomicUsize::new(0));
    let (mut rng, count) = (Rng::with_seed(jobs as u64), injected.clone());
    host.card().inject(move |call| {
        let fault = random_fault(&mut rng, call);
        count.fetch_add(usize::from(fault.is_some() && call != Call::Poll), Relaxed);
        fault
    });

    let finish = |job: &SmallJob| {
        eventually(|| {
            let outcome = job.run(&fpga);
            if outcome.is_err() {
                host.card().state().vanished = false;
            }
            outcome.is_ok()
        });
    };
    // One more is dropped, at some point of its way.
    let finish_together = |jobs: &[SmallJob]| {
        let mut calls = Vec::from_iter(jobs.iter().chain(&jobs[..1]).map(|job| {
            let mut call = Box::pin(job.run_async(&fpga));
            let context = &mut Context::from_waker(Waker::noop());
            call.as_mut().poll(context).is_pending().then_some(call)
        }));
        let mut doomed = calls.pop();
        for (job, call) in jobs.iter().zip(&mut calls) {
            drop(doomed.take_if(|_| job.dense[0] % 2 == 0));
            if call
                .take()
                .is_none_or(|call| pollster::block_on(call).is_err())
            {
                finish(job);
            }
        }
    };
    thread::scope(|scope| {
        for first in 0..THREADS {
            let seeds = (first..jobs).step_by(THREADS);
            let jobs = Vec::from_iter(seeds.map(|seed| SmallJob::random(seed as u64)));
            scope.spawn(move || match first % 4 {
                0 | 1 => jobs.iter().for_each(finish),
                _ => jobs.chunks(BURST).for_each(finish_together),
            });
        }
    });
    host.card().heal();
    finish(&SmallJob::random(0));
    eventually(|| !shows_anything(&mut host.card().state().board));

    let counters = fpga.counters();
    println!(
        "{jobs} jobs in {} batches; {} cancelled, {} faults, {} retries, set aside {} times",
        counters.batches,
        counters.cancelled,
        injected.load(Relaxed),
        counters.retries,
        counters.set_aside
    );
    assert!(
        counters.retries as usize > jobs / 500,
        "the faults were felt"
    );
    assert!(counters.cancelled > 0 && counters.queue_depth == 0);
    assert!((counters.batches as usize) < jobs, "callers shared batches");
}

#[test]
fn three_thousand_jobs() {
    run(3_000);
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn a_hundred_thousand_jobs() {
        run(100_000);
    }
}
