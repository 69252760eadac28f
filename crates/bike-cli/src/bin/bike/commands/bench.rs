//! `bike bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use bike_core::Level;
use clap::Args;
use serde_json::json;

use super::keygen::BATCH;
use crate::engine::{Engine, fresh_seeds};
use crate::failure::Result;
use crate::files::print;
use crate::messages::Progress;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike bench
  bike bench --level 1 --seconds 2 --json

Each figure is the median time of one operation on one thread.")]
pub struct Bench {
    /// Measure only this level: 1, 3 or 5
    #[arg(long)]
    level: Option<Level>,
    /// How long to measure each operation
    #[arg(long, default_value = "0.25", value_parser = duration)]
    seconds: Duration,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn duration(seconds: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().filter(|s| (0.0..=60.0).contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number from 0 to 60")
}

const OPERATIONS_PER_LEVEL: usize = 4;

struct Measurement {
    level: Level,
    operation: &'static str,
    /// The operations in each call.
    batch: usize,
    /// Per operation.
    microseconds: f64,
}

impl Bench {
    pub fn run(&self, engine: &Engine) -> Result {
        let levels = self.level.map_or(Level::ALL.to_vec(), |level| vec![level]);
        let mut progress = Progress::start("Measuring", OPERATIONS_PER_LEVEL * levels.len());
        let mut results = Vec::new();
        for level in levels {
            let seeds = fresh_seeds(BATCH)?;
            let (secret_key, public_key) = engine.keypair(level, &seeds[0])?;
            let (ciphertext, _) = engine.encapsulate(&public_key, &seeds[1])?;
            let operations: [(_, _, &dyn Fn() -> Result); OPERATIONS_PER_LEVEL] = [
                ("keygen", 1, &|| consume(engine.keypair(level, &seeds[0]))),
                ("encaps", 1, &|| {
                    consume(engine.encapsulate(&public_key, &seeds[1]))
                }),
                ("decaps", 1, &|| {
                    consume(engine.decapsulate(&secret_key, &ciphertext))
                }),
                ("keygen", BATCH, &|| consume(engine.keypairs(level, &seeds))),
            ];
            for (operation, batch, call) in operations {
                let microseconds = self.median(call)?.as_secs_f64() * 1e6 / batch as f64;
                results.push(Measurement {
                    level,
                    operation,
                    batch,
                    microseconds,
                });
                progress.advance(1);
            }
        }
        drop(progress);
        let report = if self.json { as_json } else { as_table };
        print(report(engine, &results))
    }

    /// Calls at least once.
    fn median(&self, call: &dyn Fn() -> Result) -> Result<Duration> {
        let deadline = Instant::now() + self.seconds;
        let mut times = Vec::new();
        while times.is_empty() || Instant::now() < deadline {
            let start = Instant::now();
            call()?;
            times.push(start.elapsed());
        }
        times.sort_unstable();
        Ok(times[times.len() / 2])
    }
}

fn consume<T>(result: Result<T>) -> Result {
    black_box(&result);
    result.map(drop)
}

fn as_table(engine: &Engine, results: &[Measurement]) -> String {
    let mut table = format!("backend: {engine}\n");
    table += "level    operation  batch  microseconds  per second\n";
    for Measurement {
        level,
        operation,
        batch,
        microseconds,
    } in results
    {
        let rate = 1e6 / microseconds;
        table += &format!("{level}  {operation:9}  {batch:5}  {microseconds:12.1}  {rate:10.0}\n");
    }
    table
}

fn as_json(engine: &Engine, results: &[Measurement]) -> String {
    let results = Vec::from_iter(results.iter().map(|result| {
        json!({
            "level": result.level.number(),
            "operation": result.operation,
            "batch": result.batch,
            "microseconds": result.microseconds,
            "per_second": 1e6 / result.microseconds,
        })
    }));
    format!(
        "{:#}\n",
        json!({ "backend": engine.to_string(), "results": results })
    )
}
