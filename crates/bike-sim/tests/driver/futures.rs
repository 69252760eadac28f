//! Many futures on one tokio worker, through the device nodes of `bike-sim run`.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bike_core::{Bike1, Kem};
use bike_fpga::{Config, Fpga, Routing};
use tokio::task::JoinSet;

use crate::host::{PATIENCE, rng};
use crate::processes::on_design;

const CALLS: u64 = 256;

fn threads() -> usize {
    fs::read_dir("/proc/self/task").unwrap().count()
}

/// One operation on the board, with the other end on the CPU.
async fn call(fpga: Arc<Fpga>, seed: u64, decapsulates: bool) {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(seed));
    let (ciphertext, sent) = public.encapsulate_with_rng(&mut rng(seed));
    if decapsulates {
        assert_eq!(fpga.decapsulate_async(&key, &ciphertext).await, sent);
    } else {
        let result = fpga.try_encapsulate_with_rng_async(&public, &mut rng(seed));
        assert_eq!(result.await.unwrap(), (ciphertext, sent));
    }
}

/// One call in `period` is a decapsulation. The others encapsulate, which is quicker to simulate.
fn run(mut config: Config, period: u64) {
    (config.routing, config.deadline) = (Routing::Always, Some(4 * PATIENCE));
    let fpga = Arc::new(Fpga::open(&config).unwrap());
    let threads_before = threads();
    let mut worker = tokio::runtime::Builder::new_current_thread();
    let (most_waiting, mut gaps) = worker.enable_time().build().unwrap().block_on(async {
        let calls = (0..CALLS).map(|seed| call(fpga.clone(), seed, seed % period == 0));
        let (mut calls, mut most_waiting, mut gaps) = (JoinSet::from_iter(calls), 0, Vec::new());
        while !calls.is_empty() {
            let start = Instant::now();
            tokio::time::sleep(Duration::from_millis(5)).await;
            gaps.push(start.elapsed());
            most_waiting = fpga.counters().queue_depth.max(most_waiting);
            assert_eq!(threads(), threads_before);
            while let Some(outcome) = calls.try_join_next() {
                outcome.unwrap();
            }
        }
        (most_waiting, gaps)
    });

    let counters = fpga.counters();
    gaps.sort();
    eprintln!(
        "{CALLS} futures, {most_waiting} at once, in {} trips and on {threads_before} threads; a 5 ms \
         timer ticked {} times: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        counters.batches,
        gaps.len(),
        gaps[gaps.len() / 2],
        gaps[gaps.len() * 99 / 100],
        gaps[gaps.len() - 1],
    );
    assert_eq!(counters.total_on_board(), CALLS);
    assert!(most_waiting > CALLS / 2 && counters.batches < CALLS / 8);
    // A worker that the calls blocked would look at its timers once in 61 tasks.
    assert!(gaps.len() as u64 > counters.batches);
}

#[test]
fn two_hundred_and_fifty_six_share_trips_and_let_a_timer_tick() {
    on_design("kem", &[], |config| run(config, 128));
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn two_hundred_and_fifty_six_decapsulations() {
        on_design("kem", &[], |config| run(config, 1));
    }
}
