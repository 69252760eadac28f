//! Writes the figures of `docs/fpga/offload-model.md`, for `make bench-driver`.
//!
//! `offload HOST_TIMES CYCLES PAGE CHART` reads what the driver's benchmark measured and what the
//! hardware's simulations counted, and rewrites the page's tables and its chart.

mod card;
mod chart;
mod tables;

use std::error::Error;
use std::{env, fs};

use bike_core::Level;
use serde_json::Value;

use card::{CARDS, Offer};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Everything that is known about decapsulation at one level.
struct Case {
    level: Level,
    /// What one thread takes for each job of a batch, if it does the job itself.
    cpu_micros: f64,
    /// What all threads still take if a board does the job.
    host_micros: f64,
    /// The part of that on the board's own thread.
    board_thread_micros: f64,
    /// How many jobs a second the driver sustained.
    sustained: f64,
    /// In the order of [`CARDS`].
    offers: Vec<Offer>,
}

impl Case {
    fn new(level: Level, cpu: &Value, cycles: &[Value]) -> Result<Self> {
        let mut cases = cpu["cases"].as_array().into_iter().flatten();
        let case =
            cases.find(|case| case["level"] == level.number() && case["operation"] == "decaps");
        let lack = |name| format!("the host's times lack {name} at {level}");
        let figure = |name| case.and_then(|case| case[name].as_f64()).ok_or(lack(name));
        let offers = CARDS.iter().map(|card| card.offer(level, cycles));
        Ok(Self {
            level,
            cpu_micros: figure("cpu_micros")?,
            host_micros: figure("host_micros")?,
            board_thread_micros: figure("board_thread_micros")?,
            sustained: figure("per_second")?,
            offers: offers.collect::<Result<_>>()?,
        })
    }

    /// The jobs a second that both a card and the driver reach.
    fn rate(&self, offer: &Offer) -> f64 {
        offer.per_second.min(self.sustained)
    }

    /// The threads whose work a card does at this rate, less those that feed it.
    fn threads_freed(&self, offer: &Offer, per_second: f64) -> f64 {
        per_second * (self.cpu_micros - self.host_micros - offer.dma_micros) / 1e6
    }
}

/// Replaces what stands between the marks of this name.
fn fill(page: &str, name: &str, text: &str) -> Result<String> {
    let (begin, end) = (
        format!("<!-- make bench-driver: {name} -->\n"),
        "<!-- make bench-driver: end -->\n",
    );
    let (before, rest) = (page.split_once(&begin)).ok_or(format!("the page lacks {begin}"))?;
    let (_, after) = rest
        .split_once(end)
        .ok_or(format!("the page lacks {end}"))?;
    Ok([before, &begin, "\n", text, "\n", end, after].concat())
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [cpu, cycles, page, chart] = &arguments[..] else {
        return Err("usage: offload HOST_TIMES CYCLES PAGE CHART".into());
    };
    let read = |path: &str| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let cpu: Value = serde_json::from_str(&read(cpu)?)?;
    let cycles = read(cycles)?;
    let cycles = cycles.lines().map(serde_json::from_str);
    let cycles = cycles.collect::<serde_json::Result<Vec<Value>>>()?;

    let cases = Level::ALL.map(|level| Case::new(level, &cpu, &cycles));
    let cases = cases.into_iter().collect::<Result<Vec<_>>>()?;

    let text = fill(&read(page)?, "answer", &tables::answer(&cases, &cpu))?;
    fs::write(page, fill(&text, "figures", &tables::figures(&cases))?)?;
    chart::draw(chart, &cases)
}
