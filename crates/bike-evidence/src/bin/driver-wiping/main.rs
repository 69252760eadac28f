//! Runs exchanges on a board, then searches all of this process's memory for their secrets.
//!
//! Start it under `bike-sim`, which keeps the board's own state in another process. Or give it a
//! number, and it runs that many jobs on fake boards. The search covers the stacks of all threads,
//! the DMA pages, and every heap block that was ever allocated.

// A long run on fake boards.
mod soak;

// Each way into the driver, once.
mod ways;

// Copies of the memory, and what is looked for in them.
mod search;

// What the exchanges draw.
mod randomness;

// The allocator.
mod heap;

use std::env;
use std::error::Error;
use std::hint::black_box;

use bike_fpga::{Config, Fpga, Kind, Routing};
use bike_testkit::fake::TILE;
use search::{needles, search, snapshot};

fn main() -> Result<(), Box<dyn Error>> {
    let mut snapshots = Vec::new();
    let (fpga, exchanges) = match env::args().nth(1) {
        Some(jobs) => {
            let half = jobs.parse::<usize>()? / 2;
            let first = soak::run(half, Routing::Always, Kind::ALL)?;
            snapshots.push(("the soak of whole operations", snapshot()?));
            drop(first);
            let fpga = soak::run(half, Routing::SaveCpu, TILE)?;
            snapshots.push(("the soak of decodings", snapshot()?));
            (fpga, soak::EXCHANGES)
        }
        None => {
            let mut config = Config::from_env()?;
            config.routing = Routing::Always;
            let fpga = Fpga::open(&config)?;
            for (name, way) in ways::WAYS {
                way(&fpga);
                snapshots.push((name, snapshot()?));
            }
            (fpga, 1)
        }
    };
    let counters = fpga.counters();
    assert!(counters.total_on_board() > 0, "no job ran on the board");
    drop(fpga);
    snapshots.push(("closing", snapshot()?));

    let kinds = black_box(needles(0)).len();
    let planted = snapshot()?;
    let needles = Vec::from_iter((0..exchanges).flat_map(needles));
    assert_eq!(
        search(planted, &needles)?.len(),
        kinds,
        "a planted copy was missed"
    );
    for (what, memory) in snapshots {
        let found = search(memory, &needles)?;
        if !found.is_empty() {
            return Err(format!("after {what}, memory holds {found:?}").into());
        }
    }
    println!(
        "ok     no secret in memory after {} jobs on the board, {} cancelled, {} retries and {} fallbacks; all {kinds} planted copies found",
        counters.total_on_board(),
        counters.cancelled,
        counters.retries,
        counters.total_fallbacks(),
    );
    Ok(())
}
