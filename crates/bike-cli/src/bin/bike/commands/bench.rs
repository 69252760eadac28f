//! `bike bench`.

use std::hint::black_box;
use std::iter::zip;
use std::time::{Duration, Instant};

use bike_core::{Level, Parameters, Spec};
use bike_fpga::Spread;
use clap::Args;
use cpu_time::ProcessTime;
use serde_json::{Value, json};

use crate::engine::{BATCH, Engine, fresh_seeds};
use crate::failure::{Context, Failure, Result};
use crate::files::print;
use crate::messages::{self, Progress, one_line};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike bench
  bike bench --level 1 --seconds 2 --json

One thread makes the calls, singly and then in batches. Each row has the median time of one \
operation, and the mean CPU time that it took on all of the process's threads, which is what a board \
can save. With a board, the link to it is measured too.")]
pub struct Bench {
    /// Measure only this level: 1, 3 or 5
    #[arg(long)]
    level: Option<Level>,
    /// The version of BIKE: 5.1 or 5.2
    #[arg(long, value_name = "VERSION", default_value = "5.1")]
    spec: Spec,
    /// The operations in a batch
    #[arg(long, value_name = "N", default_value_t = BATCH as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=4096))]
    batch: u16,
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

const OPERATIONS_PER_LEVEL: usize = 6;

struct Measurement {
    level: Level,
    operation: &'static str,
    /// The operations in each call.
    batch: usize,
    /// Per operation.
    microseconds: f64,
    cpu_microseconds: f64,
    /// What a board that was asked for did not do, if anything.
    note: String,
}

impl Measurement {
    fn rate(&self) -> f64 {
        1e6 / self.microseconds
    }

    fn json(&self) -> Value {
        json!({
            "level": self.level.number(),
            "operation": self.operation,
            "batch": self.batch,
            "microseconds": self.microseconds,
            "per_second": self.rate(),
            "cpu_microseconds": self.cpu_microseconds,
            "partly_on_cpu": !self.note.is_empty(),
        })
    }
}

/// One kind of access over the link to one board.
struct Access {
    board: String,
    kind: &'static str,
    bytes: usize,
    time: Spread,
}

impl Bench {
    pub fn run(&self, engine: &Engine) -> Result {
        let levels = self.level.map_or(Level::ALL.to_vec(), |level| vec![level]);
        let mut progress = Progress::start("Measuring", OPERATIONS_PER_LEVEL * levels.len());
        let mut results = Vec::new();
        for level in levels {
            // Known answers and the measuring of costs are not to count as any operation's.
            match engine.prepare(Parameters::new(self.spec, level))? {
                None => results.extend(self.measure(engine, level, &mut progress)?),
                Some(reason) if self.level.is_some() => return Err(Failure::about(engine, reason)),
                Some(reason) => messages::say(format!("{level}: not measured, since {reason}")),
            }
        }
        drop(progress);
        let links = measure_links(engine)?;
        print(match self.json {
            true => as_json(engine, self.spec, &results, &links),
            false => as_table(engine, &results, &links),
        })
    }

    fn measure(
        &self,
        engine: &Engine,
        level: Level,
        progress: &mut Progress,
    ) -> Result<Vec<Measurement>> {
        let (batch, set) = (usize::from(self.batch), Parameters::new(self.spec, level));
        let (seeds, messages) = (fresh_seeds(batch)?, fresh_seeds(batch)?);
        let pairs = engine.keypairs(set, &seeds)?;
        let public_keys = || pairs.iter().map(|pair| &pair.1);
        let sent = engine.encapsulate_batch(public_keys(), &messages)?;
        let received = || zip(&pairs, &sent).map(|(pair, sent)| (&pair.0, &sent.0));
        let ((secret_key, public_key), (ciphertext, _)) = (&pairs[0], &sent[0]);

        let operations: [(_, _, &dyn Fn() -> Result); OPERATIONS_PER_LEVEL] = [
            ("keygen", 1, &|| consume(engine.keypair(set, &seeds[0]))),
            ("encaps", 1, &|| {
                consume(engine.encapsulate(public_key, &messages[0]))
            }),
            ("decaps", 1, &|| {
                consume(engine.decapsulate(secret_key, ciphertext))
            }),
            ("keygen", batch, &|| consume(engine.keypairs(set, &seeds))),
            ("encaps", batch, &|| {
                consume(engine.encapsulate_batch(public_keys(), &messages))
            }),
            ("decaps", batch, &|| {
                consume(engine.decapsulate_batch(received()))
            }),
        ];
        let measurements = operations.into_iter().map(|(operation, batch, call)| {
            let (times, note) = engine.noting_the_cpu(|| self.time(call))?;
            let [microseconds, cpu_microseconds] = times.map(|time| micros(time) / batch as f64);
            progress.advance(1);
            Ok(Measurement {
                level,
                operation,
                batch,
                microseconds,
                cpu_microseconds,
                note,
            })
        });
        measurements.collect()
    }

    /// Calls at least once. Returns a call's median time, and its mean CPU time on all threads.
    fn time(&self, call: &dyn Fn() -> Result) -> Result<[Duration; 2]> {
        let (deadline, cpu) = (Instant::now() + self.seconds, ProcessTime::now());
        let mut times = Vec::new();
        while times.is_empty() || Instant::now() < deadline {
            let start = Instant::now();
            call()?;
            times.push(start.elapsed());
        }
        let cpu = cpu.elapsed() / times.len() as u32;
        times.sort_unstable();
        Ok([times[times.len() / 2], cpu])
    }
}

fn consume<T>(result: Result<T>) -> Result {
    black_box(&result);
    result.map(drop)
}

fn measure_links(engine: &Engine) -> Result<Vec<Access>> {
    let Some(fpga) = engine.fpga() else {
        return Ok(Vec::new());
    };
    let links = fpga.measure_links().about(engine)?;
    let mut accesses = Vec::new();
    for (board, link) in fpga.boards().into_iter().zip(links) {
        let access = |kind, bytes, time| Access {
            board: board.name.clone(),
            kind,
            bytes,
            time,
        };
        accesses.push(access("register", size_of::<u32>(), link.register));
        for (kind, transfers) in [("write", link.writes), ("read", link.reads)] {
            accesses.extend(transfers.map(|transfer| access(kind, transfer.bytes, transfer.time)));
        }
    }
    Ok(accesses)
}

fn micros(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

fn as_table(engine: &Engine, results: &[Measurement], links: &[Access]) -> String {
    let mut table = format!("backend: {engine}\n");
    table += "level    operation  batch  microseconds  per second  CPU microseconds\n";
    for row in results {
        let (level, operation, batch) = (row.level, row.operation, row.batch);
        let (time, rate, cpu) = (row.microseconds, row.rate(), row.cpu_microseconds);
        table += &format!(
            "{level}  {operation:9}  {batch:5}  {time:12.1}  {rate:10.0}  {cpu:16.1}{}\n",
            row.note
        );
    }
    if !links.is_empty() {
        table += "\nlink      bytes   median µs  99th percentile  board\n";
    }
    for Access {
        board,
        kind,
        bytes,
        time,
    } in links
    {
        let (median, tail, board) = (micros(time.median), micros(time.p99), one_line(board));
        table += &format!("{kind:8} {bytes:6}  {median:10.1}  {tail:15.1}  {board}\n");
    }
    table
}

fn as_json(engine: &Engine, spec: Spec, results: &[Measurement], links: &[Access]) -> String {
    let links = Vec::from_iter(links.iter().map(|access| {
        json!({
            "board": access.board,
            "access": access.kind,
            "bytes": access.bytes,
            "median_microseconds": micros(access.time.median),
            "p99_microseconds": micros(access.time.p99),
        })
    }));
    let report = json!({
        "backend": engine.to_string(),
        "spec": spec.to_string(),
        "results": Vec::from_iter(results.iter().map(Measurement::json)),
        "link": links,
    });
    format!("{report:#}\n")
}
