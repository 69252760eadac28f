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
use bike_fpga::Kind;
use serde_json::Value;

use card::{CARDS, Offer};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Encapsulation stays on the CPU.
const OPERATIONS: [Kind; 2] = [Kind::Keygen, Kind::Decaps];

/// The lines of the page between which the tables stand.
const BEGIN: &str = "<!-- make bench-driver: begin -->\n";
const END: &str = "<!-- make bench-driver: end -->\n";

/// Everything that is known about one operation at one level.
struct Case {
    kind: Kind,
    level: Level,
    /// What one thread takes for each job of a batch, if it does the job itself.
    cpu_micros: f64,
    /// What it still takes if a board does the job.
    host_micros: f64,
    /// How many jobs a second the driver sustained.
    sustained: f64,
    /// In the order of [`CARDS`].
    offers: Vec<Offer>,
}

impl Case {
    fn new(kind: Kind, level: Level, cpu: &Value, cycles: &[Value]) -> Result<Self> {
        let mut cases = cpu["cases"].as_array().into_iter().flatten();
        let case = cases
            .find(|case| case["level"] == level.number() && case["operation"] == kind.to_string());
        let lack = |name| format!("the host's times lack {name} of {kind} at {level}");
        let figure = |name| case.and_then(|case| case[name].as_f64()).ok_or(lack(name));
        let offers = CARDS.iter().map(|card| card.offer(kind, level, cycles));
        Ok(Self {
            kind,
            level,
            cpu_micros: figure("cpu_micros")?,
            host_micros: figure("host_micros")?,
            sustained: figure("per_second")?,
            offers: offers.collect::<Result<_>>()?,
        })
    }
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

    let mut cases = Vec::new();
    for level in Level::ALL {
        for kind in OPERATIONS {
            cases.push(Case::new(kind, level, &cpu, &cycles)?);
        }
    }

    let text = read(page)?;
    let (before, rest) = (text.split_once(BEGIN)).ok_or("the page has no beginning mark")?;
    let (_, after) = rest.split_once(END).ok_or("the page has no end mark")?;
    let tables = tables::render(&cases, &cpu);
    fs::write(page, [before, BEGIN, &tables, END, after].concat())?;
    chart::draw(chart, &cases)
}
